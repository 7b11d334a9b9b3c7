//! What a league's organiser, or a manager of its server, can do to it and its games.

use super::challenges::check_room;
use super::{
    Actor, Change, Known, LeagueChange, Result, Service, Subject, blocks, games, leagues, notices,
    ratings,
};
use crate::play::{
    Audience, Correction, Departure, Event, GameId, GameInfo, GameState, League, LeagueEvent,
    LeagueId, Person, Phase, Refusal, Timestamp, UserId, Verdict,
};
use crate::store::{Db, Task, Transaction};

impl Service {
    pub async fn start_league(&self, actor: &Actor, id: LeagueId) -> Result<LeagueChange> {
        let (mut tx, mut league) = self.write_in_charge(actor, id).await?;
        let event = league.start(&tx.entrants_ratings(id).await?)?;
        self.commit_league(tx, actor, league, event).await
    }

    pub async fn cancel_league(&self, actor: &Actor, id: LeagueId) -> Result<LeagueChange> {
        let (tx, mut league) = self.write_in_charge(actor, id).await?;
        let event = league.cancel()?;
        self.commit_league(tx, actor, league, event).await
    }

    pub async fn schedule_league(
        &self,
        actor: &Actor,
        id: LeagueId,
        starts_at: Option<Timestamp>,
    ) -> Result<LeagueChange> {
        let (tx, mut league) = self.write_in_charge(actor, id).await?;
        league.schedule(starts_at, self.now())?;
        self.commit_league(tx, actor, league, LeagueEvent::Scheduled).await
    }

    /// The player forfeits, but their games under way are aborted: an organiser must not be able
    /// to cost them rating.
    pub async fn remove_entrant(
        &self,
        actor: &Actor,
        id: LeagueId,
        user: UserId,
        seen: Phase,
    ) -> Result<LeagueChange> {
        let (mut tx, mut league) = self.write_in_charge(actor, id).await?;
        if league.phase == Phase::Running && seen == Phase::Open {
            return Err(Refusal::LeagueStarted.into());
        }
        let unplayed = tx.unplayed_games(id).await?;
        check_impartial(actor, &league, league.ends_game_of(actor.person.id, user, &unplayed))?;
        let under_way = league.withdraw(user)?.into_iter().map(|(game, _)| game).collect();
        let event = league.index_of(user).map_or(LeagueEvent::Changed, LeagueEvent::Removed);
        self.commit_removal(tx, actor, league, event, under_way).await
    }

    pub async fn replace_entrant(
        &self,
        actor: &Actor,
        id: LeagueId,
        old: UserId,
        new: &Person,
    ) -> Result<LeagueChange> {
        self.throttle(actor)?;
        let (mut tx, mut league) = self.write_in_charge(actor, id).await?;
        if league.phase == Phase::Open {
            return Err(Refusal::LeagueNotStarted.into());
        }
        let (me, unplayed) = (actor.person.id, tx.unplayed_games(id).await?);
        check_impartial(actor, &league, league.ends_game_of(me, old, &unplayed))?;
        blocks::check_welcome(&mut tx, me, new.id).await?;
        check_room(&mut tx, league.venue.club, new.id).await?;
        tx.remember_person(league.venue.club, new, &actor.locale).await?;
        if !blocks::take_ping(&mut tx, me, new.id, self.now().moment).await? {
            return Err(Refusal::AskedEnough(new.id).into());
        }
        let new = tx.player(league.venue.club, new.id).await?.ok_or(Refusal::NotAPlayer)?;
        let (place, under_way) = league.replace(old, new, &unplayed)?;
        self.commit_removal(tx, actor, league, LeagueEvent::Replaced(place), under_way).await
    }

    /// Those in charge can make one of the players the organiser, or themselves. Once the organiser
    /// has left, any player can take over.
    pub async fn hand_over_league(
        &self,
        actor: &Actor,
        id: LeagueId,
        to: UserId,
    ) -> Result<LeagueChange> {
        self.throttle(actor)?;
        let (is_self, mut tx) = (to == actor.person.id, self.store.write().await?);
        let mut league = leagues::load(&mut tx, actor, id).await?;
        let is_vacant = is_self && league.needs_organiser();
        if !(is_vacant && league.has(to)) {
            actor
                .check_in_charge(&league)
                .map_err(|refusal| if is_vacant { Refusal::NotInLeague } else { refusal })?;
        }
        if !is_self && !league.has(to) {
            return Err(Refusal::NoSuchEntrant(to).into());
        }
        self.remember(&mut tx, actor, league.venue.club).await?;
        league.hand_over(tx.player(league.venue.club, to).await?.ok_or(Refusal::NotAPlayer)?)?;
        self.commit_league(tx, actor, league, LeagueEvent::NewOrganiser).await
    }

    /// Puts off the deadline of a league game.
    pub async fn extend_game(&self, actor: &Actor, game: Known<'_>, days: u8) -> Result<Change> {
        self.throttle(actor)?;
        let mut tx = self.store.write().await?;
        let before = game.reload(&mut tx).await?.ok_or(Refusal::NoSuchGame)?;
        let league = league_in_charge(&mut tx, actor, &before.info).await?;
        league.check_not_over()?;
        let (me, info) = (actor.person.id, &before.info);
        let fills_own_bank = info.banks.is_some() && info.color_of(me).is_some();
        check_impartial(actor, &league, info.waits_for(me) || fills_own_bank)?;
        let mut state = before.clone();
        let event = state.extend(days)?;
        games::save(&mut tx, &before, &mut state, self.now()).await?;
        self.commit_change(tx, actor, state, event).await
    }

    /// What [`Self::correct_result`] would do. It changes nothing.
    pub async fn try_correction(
        &self,
        actor: &Actor,
        mut state: GameState,
        verdict: Verdict,
    ) -> Result<(League, Correction)> {
        let mut league =
            league_in_charge(&mut self.store.read().await?, actor, &state.info).await?;
        let (correction, _) = correct(actor, &mut league, &mut state, verdict)?;
        Ok((league, correction))
    }

    /// Changes a league game's result, the standings and the ratings together.
    pub async fn correct_result(
        &self,
        actor: &Actor,
        game: Known<'_>,
        verdict: Verdict,
    ) -> Result<LeagueChange> {
        self.throttle(actor)?;
        let (mut tx, now) = (self.store.write().await?, self.now());
        let before = game.reload(&mut tx).await?.ok_or(Refusal::NoSuchGame)?;
        let mut league = league_in_charge(&mut tx, actor, &before.info).await?;
        let mut state = before.clone();
        let (correction, event) = correct(actor, &mut league, &mut state, verdict)?;
        games::save(&mut tx, &before, &mut state, now).await?;
        ratings::correct(&mut tx, &mut state, now.wall).await?;
        notices::queue(&mut tx, Subject::Game(&state, event)).await?;
        self.commit_league(tx, actor, league, LeagueEvent::Corrected(correction)).await
    }

    async fn write_in_charge(&self, actor: &Actor, id: LeagueId) -> Result<(Transaction, League)> {
        let mut tx = self.store.write().await?;
        let league = leagues::load(&mut tx, actor, id).await?;
        actor.check_in_charge(&league)?;
        Ok((tx, league))
    }

    async fn commit_removal(
        &self,
        mut tx: Transaction,
        actor: &Actor,
        league: League,
        event: LeagueEvent,
        under_way: Vec<GameId>,
    ) -> Result<LeagueChange> {
        for game in under_way {
            tx.queue(Task::Depart(game, Departure::Removed), None).await?;
        }
        self.commit_league(tx, actor, league, event).await
    }
}

async fn league_in_charge(db: &mut Db, actor: &Actor, game: &GameInfo) -> Result<League> {
    let league =
        leagues::load(db, actor, game.league.as_ref().ok_or(Refusal::NotLeagueGame)?.id).await?;
    actor.check_in_charge(&league)?;
    Ok(league)
}

fn correct(
    actor: &Actor,
    league: &mut League,
    state: &mut GameState,
    verdict: Verdict,
) -> Result<(Correction, Event), Refusal> {
    let was = Verdict::from(state.info.outcome.ok_or(Refusal::GameRunning)?);
    let correction = league.correct(state.info.id, verdict)?;
    // An annulled loss scores no more than a loss, but gives its rating back.
    let gains =
        |side| verdict.half_points(side) > was.half_points(side) || was == Verdict::Won(!side);
    check_impartial(actor, league, state.info.color_of(actor.person.id).is_some_and(gains))?;
    // The league's notice goes to those who hold the two places, who may be replacements.
    let is_replaced =
        |side| state.info.seats[side].user().is_some_and(|it| league.index_of(it).is_none());
    let audience = Audience::of(is_replaced);
    Ok((correction, Event { audience, ..state.correct(verdict)? }))
}

/// Anyone can organise a rated league, so only a manager may do what helps their own game.
fn check_impartial(actor: &Actor, league: &League, helps_self: bool) -> Result<(), Refusal> {
    if helps_self && !actor.manages(league) { Err(Refusal::OwnGame) } else { Ok(()) }
}
