//! Running a league: each change to it also starts the games that it makes room for.

use super::places::{Thread, venue_for_game};
use super::{Actor, Held, Result, Service, StoreError, Subject, games, notices};
use crate::play::{
    Audience, GameId, League, LeagueId, LeagueNumber, LeagueSettings, Now, Phase, Refusal, Setup,
    UserId, Verdict, limits,
};
use crate::rules::Game;
use crate::store::{Db, Transaction, unless_damaged};

/// A league that has entered a phase.
pub(crate) struct LeagueChange {
    pub league: League,
    pub held: Held,
}

impl Service {
    /// Those not over, then the latest.
    pub async fn leagues(&self, actor: &Actor) -> Result<Vec<League>> {
        let mut leagues =
            self.store.read().await?.leagues(actor.in_club()?, limits::LEAGUES).await?;
        leagues.retain(|league| league.is_visible_to(actor.viewer()));
        Ok(leagues)
    }

    pub async fn league(&self, actor: &Actor, id: LeagueId) -> Result<League> {
        load(&mut self.store.read().await?, actor, id).await
    }

    /// A league whose crosstable is to be drawn.
    pub async fn standings(&self, actor: &Actor, id: LeagueId) -> Result<League> {
        self.throttle(actor)?;
        self.league(actor, id).await
    }

    pub async fn league_numbered(&self, actor: &Actor, number: LeagueNumber) -> Result<LeagueId> {
        let id = self.store.read().await?.league_numbered(actor.in_club()?, number).await?;
        Ok(id.ok_or(Refusal::NoSuchLeague)?)
    }

    /// The organiser is its first entrant.
    pub async fn create_league(
        &self,
        actor: &Actor,
        settings: &LeagueSettings,
    ) -> Result<LeagueChange> {
        let (me, club) = (actor.person.id, actor.in_club()?);
        let mut tx = self.write_as(actor).await?;
        let mut active = tx.leagues(club, limits::LEAGUES).await?;
        active.retain(|league| !league.is_over());
        let own = active.iter().filter(|league| league.organiser == Some(me)).count();
        if active.len() >= limits::LEAGUES || own >= limits::LEAGUES_ORGANISED {
            return Err(Refusal::TooManyLeagues.into());
        }
        let id = tx.add_league(actor.venue(), me, settings, self.now().wall).await?;
        let league = enter(&mut tx, actor, id, self.now()).await?;
        self.commit_league_change(tx, actor, league).await
    }

    pub async fn join_league(&self, actor: &Actor, id: LeagueId) -> Result<League> {
        let mut tx = self.write_as(actor).await?;
        let league = enter(&mut tx, actor, id, self.now()).await?;
        tx.commit().await?;
        Ok(league)
    }

    /// Leaves a league that is in the phase that the actor saw, since the price depends on it.
    pub async fn leave_league(&self, actor: &Actor, id: LeagueId, seen: Phase) -> Result<League> {
        let mut tx = self.store.write().await?;
        let league = load(&mut tx, actor, id).await?;
        if league.phase == Phase::Running && seen == Phase::Open {
            return Err(Refusal::LeagueStarted.into());
        }
        let under_way = withdraw(&mut tx, league, actor.person.id, self.now()).await?;
        for (game, due) in under_way.into_iter().zip(self.paced()) {
            games::leave(&mut tx, game, actor.person.id, self.now(), due).await?;
        }
        let league = tx.league(id).await?.ok_or(Refusal::NoSuchLeague)?;
        tx.commit().await?;
        self.leases.wake();
        Ok(league)
    }

    /// Lets the organiser or a manager start or cancel a league.
    pub async fn change_league(
        &self,
        actor: &Actor,
        id: LeagueId,
        decide: impl FnOnce(&mut League) -> Result<(), Refusal>,
    ) -> Result<LeagueChange> {
        let mut tx = self.store.write().await?;
        let mut league = load(&mut tx, actor, id).await?;
        actor.check_in_charge(&league)?;
        decide(&mut league)?;
        advance(&mut tx, &mut league, self.now()).await?;
        self.commit_league_change(tx, actor, league).await
    }

    async fn commit_league_change(
        &self,
        tx: Transaction,
        actor: &Actor,
        league: League,
    ) -> Result<LeagueChange> {
        let held = self.commit_with_notice(tx, actor, Subject::League(&league)).await?;
        Ok(LeagueChange { league, held })
    }
}

async fn load(db: &mut Db, actor: &Actor, id: LeagueId) -> Result<League> {
    let league = db.league(id).await?.filter(|league| league.is_visible_to(actor.viewer()));
    Ok(league.ok_or(Refusal::NoSuchLeague)?)
}

async fn enter(tx: &mut Transaction, actor: &Actor, id: LeagueId, now: Now) -> Result<League> {
    let mut league = load(tx, actor, id).await?;
    league
        .join(tx.player(league.venue.club, actor.person.id).await?.ok_or(Refusal::NotAPlayer)?)?;
    tx.save_league(&league, now.wall).await?;
    Ok(league)
}

/// Forfeits a person's games that have yet to begin. Returns those under way, for the caller to resign.
pub(super) async fn withdraw(
    tx: &mut Transaction,
    mut league: League,
    user: UserId,
    now: Now,
) -> Result<Vec<GameId>> {
    let under_way = league.leave(user)?;
    advance(tx, &mut league, now).await?;
    Ok(under_way)
}

pub(super) async fn game_ended(
    tx: &mut Transaction,
    league: LeagueId,
    (game, verdict): (GameId, Verdict),
    now: Now,
) -> Result<(), StoreError> {
    let Some(mut league) =
        unless_damaged(tx.league(league).await)?.flatten().filter(|it| !it.is_over())
    else {
        return Ok(());
    };
    league.record(game, verdict);
    advance(tx, &mut league, now).await
}

/// Starts every game that can start, ends the league if none is left, and saves it.
async fn advance(tx: &mut Transaction, league: &mut League, now: Now) -> Result<(), StoreError> {
    while let Some((pairing, seats)) = league.next_to_start() {
        let terms = league.settings.terms;
        let setup = Setup {
            venue: venue_for_game(tx, league.venue, Thread::at(league.venue, None, None)).await?,
            display: league.display.clone(),
            rematch_of: None,
            seats,
            terms,
            opening: Game::new(terms.variant),
            league: Some(league.id),
        };
        let (state, event) = games::begin(tx, setup, Audience::Both, now).await?;
        notices::queue(tx, Subject::Game(&state, event)).await?;
        league.pairings[pairing].game = Some(state.info.id);
    }
    if league.finish() {
        notices::queue(tx, Subject::League(league)).await?;
    }
    tx.save_league(league, now.wall).await
}
