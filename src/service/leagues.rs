//! Taking part in a league. Each change to one also starts the games that it makes room for, and
//! brings its table up to date.

use super::places::{Thread, venue_for_game};
use super::{Actor, Held, Result, Service, StoreError, Subject, games, notices};
use crate::play::{
    Audience, Departure, GameId, League, LeagueEvent, LeagueId, LeagueNumber, LeagueSettings, Now,
    Phase, Refusal, Setup, Timestamp, UserId, Venue, Verdict, limits,
};
use crate::rules::Game;
use crate::store::{Db, Task, Transaction, unless_damaged};

/// A committed change to a league.
pub(crate) struct LeagueChange {
    pub league: League,
    pub event: LeagueEvent,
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

    /// A league whose standings are to be drawn.
    pub async fn standings(&self, actor: &Actor, id: LeagueId) -> Result<League> {
        self.throttle(actor)?;
        self.league(actor, id).await
    }

    /// The same, for everyone in the actor's channel to see.
    pub async fn shared_standings(&self, actor: &Actor, id: LeagueId) -> Result<League> {
        let league = self.standings(actor, id).await?;
        league.venue.admits(actor.viewer()).then_some(league).ok_or(Refusal::NotShareable.into())
    }

    pub async fn league_numbered(&self, actor: &Actor, number: LeagueNumber) -> Result<LeagueId> {
        let id = self.store.read().await?.league_numbered(actor.in_club()?, number).await?;
        Ok(id.ok_or(Refusal::NoSuchLeague)?)
    }

    pub async fn create_league(
        &self,
        actor: &Actor,
        settings: &LeagueSettings,
        starts_at: Option<Timestamp>,
    ) -> Result<LeagueChange> {
        let mut tx = self.write_as(actor).await?;
        let mut league = self.open_league(&mut tx, actor, actor.venue(), settings, None).await?;
        league.schedule(starts_at, self.now())?;
        self.commit_league(tx, actor, league, LeagueEvent::Opened).await
    }

    /// Lets a player of a finished league open another like it, unless someone has done so.
    pub async fn next_season(&self, actor: &Actor, id: LeagueId) -> Result<LeagueChange> {
        let mut tx = self.store.write().await?;
        let last = load(&mut tx, actor, id).await?;
        if let Some(next) = tx.next_season(id).await? {
            let league = load(&mut tx, actor, next).await?;
            return Ok(LeagueChange { league, event: LeagueEvent::Changed, held: Held::default() });
        }
        if !last.has(actor.person.id) {
            actor.check_in_charge(&last).map_err(|_| Refusal::NotInLeague)?;
        }
        self.remember(&mut tx, actor, last.venue.club).await?;
        let league = self.open_league(&mut tx, actor, last.venue, &last.settings, Some(id)).await?;
        self.commit_league(tx, actor, league, LeagueEvent::Opened).await
    }

    pub async fn join_league(&self, actor: &Actor, id: LeagueId) -> Result<League> {
        let mut tx = self.write_as(actor).await?;
        let league = enter(&mut tx, actor, id).await?;
        Ok(self.commit_league(tx, actor, league, LeagueEvent::Changed).await?.league)
    }

    /// Leaves a league that is in the phase that the actor saw, since the price depends on it.
    pub async fn leave_league(&self, actor: &Actor, id: LeagueId, seen: Phase) -> Result<League> {
        let (me, mut tx) = (actor.person.id, self.store.write().await?);
        let mut league = load(&mut tx, actor, id).await?;
        league.check_not_over()?;
        if league.phase == Phase::Running && seen == Phase::Open {
            return Err(Refusal::LeagueStarted.into());
        }
        if !league.has(me) && (league.organiser_id() != Some(me) || league.organiser_left) {
            return Err(Refusal::NotInLeague.into());
        }
        withdraw(&mut tx, &mut league, me, self.now()).await?;
        tx.commit().await?;
        self.leases.wake();
        Ok(league)
    }

    /// Starts the leagues whose time has come, and closes those that nobody has started.
    pub(super) async fn check_open_leagues(&self) -> Result<(), StoreError> {
        let due = self.store.read().await?.due_leagues(self.now()).await?;
        for id in due {
            let mut tx = self.store.write().await?;
            let Some(mut league) = unless_damaged(tx.league(id).await)?.flatten() else { continue };
            if let Some(event) = league.pass_time(&tx.entrants_ratings(id).await?, self.now()) {
                save(&mut tx, &mut league, Some(event), self.now()).await?;
                notices::queue(&mut tx, Subject::League(&league, event)).await?;
                tx.commit().await?;
            }
        }
        Ok(())
    }

    /// Commits what the actor has done, with its notice.
    pub(super) async fn commit_league(
        &self,
        mut tx: Transaction,
        actor: &Actor,
        mut league: League,
        event: LeagueEvent,
    ) -> Result<LeagueChange> {
        // No answer can stand in for an edit.
        let announced = Some(event).filter(|&event| event != LeagueEvent::Changed);
        save(&mut tx, &mut league, announced, self.now()).await?;
        let held = match announced {
            Some(event) => {
                self.commit_with_notice(tx, actor, Subject::League(&league, event)).await?
            }
            None => tx.commit().await.map(|()| Held::default())?,
        };
        self.leases.wake();
        Ok(LeagueChange { league, event, held })
    }

    /// The actor is its organiser, and its first entrant.
    async fn open_league(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
        venue: Venue,
        settings: &LeagueSettings,
        previous: Option<LeagueId>,
    ) -> Result<League> {
        let (me, club) = (actor.person.id, venue.club.ok_or(Refusal::NotInServer)?);
        let mut active = tx.leagues(club, limits::LEAGUES).await?;
        active.retain(|league| !league.is_over());
        let own = active.iter().filter(|league| league.organiser_id() == Some(me)).count();
        if active.len() >= limits::LEAGUES || own >= limits::LEAGUES_ORGANISED {
            return Err(Refusal::TooManyLeagues.into());
        }
        let id = tx.add_league(venue, me, settings, previous, self.now()).await?;
        enter(tx, actor, id).await
    }
}

pub(super) async fn load(db: &mut Db, actor: &Actor, id: LeagueId) -> Result<League> {
    let league = db.league(id).await?.filter(|league| league.is_visible_to(actor.viewer()));
    Ok(league.ok_or(Refusal::NoSuchLeague)?)
}

async fn enter(db: &mut Db, actor: &Actor, id: LeagueId) -> Result<League> {
    let mut league = load(db, actor, id).await?;
    league
        .join(db.player(league.venue.club, actor.person.id).await?.ok_or(Refusal::NotAPlayer)?)?;
    Ok(league)
}

/// Takes a person out, as a player and as organiser. They resign their games under way.
pub(super) async fn withdraw(
    tx: &mut Transaction,
    league: &mut League,
    user: UserId,
    now: Now,
) -> Result<()> {
    if league.has(user) {
        for (game, color) in league.withdraw(user)? {
            tx.queue(Task::Depart(game, Departure::Left(color)), None).await?;
        }
    }
    if league.step_down(user) {
        notices::queue(tx, Subject::League(league, LeagueEvent::OrganiserLeft)).await?;
    }
    Ok(save(tx, league, None, now).await?)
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
    save(tx, &mut league, None, now).await
}

/// Stores a changed league with all that follows from the change: its next round or its end, the
/// games that can start, and its table, unless the caller has `announced` an event that shows it.
async fn save(
    tx: &mut Transaction,
    league: &mut League,
    announced: Option<LeagueEvent>,
    now: Now,
) -> Result<(), StoreError> {
    let table = league.go_on().unwrap_or(LeagueEvent::Changed);
    tx.delete_table_edit(league.id).await?;
    if !announced.is_some_and(LeagueEvent::shows_table) {
        notices::queue(tx, Subject::League(league, table)).await?;
    }
    while let Some((pairing, seats)) = league.next_to_start() {
        let terms = league.settings.terms;
        let setup = Setup {
            venue: venue_for_game(tx, league.venue, Thread::at(league.venue, None, None)).await?,
            display: league.display.clone(),
            rematch_of: None,
            seats,
            terms,
            opening: Game::new(terms.variant),
            league: Some(league.label()),
        };
        let (state, event) = games::begin(tx, setup, Audience::Both, now).await?;
        notices::queue(tx, Subject::Game(&state, event)).await?;
        league.pairings[pairing].game = Some(state.info.id);
        league.game_numbers.insert(state.info.id, state.info.number);
    }
    tx.save_league(league, now.wall).await
}
