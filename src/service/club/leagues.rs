//! Taking part in a league. Each change to one also starts the games that it makes room for, and
//! brings its table up to date.

use crate::play::{
    Audience, Departure, GameId, Handicap, League, LeagueEvent, LeagueId, LeagueLabel,
    LeagueNumber, LeagueSettings, Now, Outcome, Phase, Refusal, Setup, Timestamp, UserId, Venue,
    limits,
};
use crate::rules::{Color, Game};
use crate::service::games::{change, places};
use crate::service::notices::{HeldNotices, Subject, queue};
use crate::service::{Actor, Caller, Result, Service};
use crate::store::{self, Db, Transaction, Work, unless_damaged};

/// A committed change to a league.
pub(crate) struct LeagueChange {
    pub league: League,
    pub event: LeagueEvent,
    pub held: HeldNotices,
}

/// Those not over, then the latest.
pub async fn list(caller: Caller<'_>) -> Result<Vec<League>> {
    let mut leagues =
        caller.read().await?.leagues(caller.actor.in_club()?, limits::LEAGUES).await?;
    leagues.retain(|league| league.is_visible_to(caller.viewer()));
    Ok(leagues)
}

pub async fn open(caller: Caller<'_>, id: LeagueId) -> Result<League> {
    load(&mut caller.read().await?, caller.actor, id).await
}

/// A league whose standings are to be drawn.
pub async fn standings(caller: Caller<'_>, id: LeagueId) -> Result<League> {
    caller.throttle()?;
    open(caller, id).await
}

/// The same, for everyone in the caller's channel to see.
pub async fn shared_standings(caller: Caller<'_>, id: LeagueId) -> Result<League> {
    let league = standings(caller, id).await?;
    league.venue.admits(caller.viewer()).then_some(league).ok_or(Refusal::NotShareable.into())
}

pub async fn numbered(caller: Caller<'_>, number: LeagueNumber) -> Result<LeagueId> {
    let id = caller.read().await?.league_numbered(caller.actor.in_club()?, number).await?;
    Ok(id.ok_or(Refusal::NoSuchLeague)?)
}

pub async fn create(
    caller: Caller<'_>,
    settings: &LeagueSettings,
    starts_at: Option<Timestamp>,
) -> Result<LeagueChange> {
    let mut tx = caller.write_remembered().await?;
    let mut league = add(caller, &mut tx, caller.actor.venue(), settings, None).await?;
    league.schedule(starts_at, caller.now())?;
    commit(caller, tx, league, LeagueEvent::Opened).await
}

/// Lets a player of a finished league open another like it, unless someone has done so.
pub async fn next_season(caller: Caller<'_>, id: LeagueId) -> Result<LeagueChange> {
    let mut tx = caller.write().await?;
    let last = load(&mut tx, caller.actor, id).await?;
    if let Some(next) = tx.next_season(id).await? {
        let league = load(&mut tx, caller.actor, next).await?;
        let (event, held) = (LeagueEvent::Changed, HeldNotices::default());
        return Ok(LeagueChange { league, event, held });
    }
    if !last.has(caller.id()) {
        caller.actor.check_in_charge(&last).map_err(|_| Refusal::NotInLeague)?;
    }
    caller.remember(&mut tx, last.venue.club).await?;
    let league = add(caller, &mut tx, last.venue, &last.settings, Some(id)).await?;
    commit(caller, tx, league, LeagueEvent::Opened).await
}

pub async fn join(caller: Caller<'_>, id: LeagueId) -> Result<League> {
    let mut tx = caller.write_remembered().await?;
    let league = enter(&mut tx, caller.actor, id).await?;
    Ok(commit(caller, tx, league, LeagueEvent::Changed).await?.league)
}

pub async fn come_back(caller: Caller<'_>, id: LeagueId) -> Result<League> {
    let mut tx = caller.write().await?;
    let mut league = load(&mut tx, caller.actor, id).await?;
    league.come_back(caller.id())?;
    Ok(commit(caller, tx, league, LeagueEvent::Changed).await?.league)
}

/// Leaves a league that is in the phase that the caller saw, since the price depends on it.
pub async fn leave(caller: Caller<'_>, id: LeagueId, seen: Phase) -> Result<League> {
    let (me, mut tx) = (caller.id(), caller.write().await?);
    let mut league = load(&mut tx, caller.actor, id).await?;
    league.check_not_over()?;
    league.check_phase(seen)?;
    if !league.has(me) && (league.organiser_id() != Some(me) || league.organiser_left) {
        return Err(Refusal::NotInLeague.into());
    }
    withdraw(&mut tx, &mut league, me, caller.now()).await?;
    tx.commit().await?;
    caller.service.leases.wake();
    Ok(league)
}

/// Starts the leagues and rounds whose time has come, and closes leagues that nobody has started.
pub(in crate::service) async fn pass_time(service: &Service) -> store::Result<()> {
    let due = service.store.read().await?.due_leagues(service.now()).await?;
    for id in due {
        let mut tx = service.store.write().await?;
        let Some(mut league) = unless_damaged(tx.league(id).await)?.flatten() else { continue };
        if let Some(event) = league.pass_time(&tx.entrants_ratings(id).await?, service.now()) {
            if let Some(event) = save(&mut tx, &mut league, event, service.now()).await? {
                queue::add(&mut tx, Subject::League(&league, event)).await?;
            }
            tx.commit().await?;
        }
    }
    Ok(())
}

/// Commits what the caller has done, with its notice.
pub(super) async fn commit(
    caller: Caller<'_>,
    mut tx: Transaction,
    mut league: League,
    event: LeagueEvent,
) -> Result<LeagueChange> {
    let held = match save(&mut tx, &mut league, event, caller.now()).await? {
        Some(event) => queue::hold(caller, &mut tx, Subject::League(&league, event)).await?,
        None => HeldNotices::default(),
    };
    tx.commit().await?;
    caller.service.leases.wake();
    Ok(LeagueChange { league, event, held })
}

/// The caller is its organiser, and its first entrant.
async fn add(
    caller: Caller<'_>,
    tx: &mut Transaction,
    venue: Venue,
    settings: &LeagueSettings,
    previous: Option<LeagueId>,
) -> Result<League> {
    let (me, club) = (caller.id(), venue.club.ok_or(Refusal::NotInServer)?);
    let mut active = tx.leagues(club, limits::LEAGUES).await?;
    active.retain(|league| !league.is_over());
    let own = active.iter().filter(|league| league.organiser_id() == Some(me)).count();
    if active.len() >= limits::LEAGUES || own >= limits::LEAGUES_ORGANISED {
        return Err(Refusal::TooManyLeagues.into());
    }
    let id = tx.add_league(venue, me, settings, previous, caller.now()).await?;
    enter(tx, caller.actor, id).await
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
pub(in crate::service) async fn withdraw(
    tx: &mut Transaction,
    league: &mut League,
    user: UserId,
    now: Now,
) -> Result<()> {
    if league.has(user) {
        for (game, color) in league.withdraw(user)? {
            tx.queue(Work::Depart(game, Departure::Left(color))).await?;
        }
    }
    if league.step_down(user) {
        queue::add(tx, Subject::League(league, LeagueEvent::OrganiserLeft)).await?;
    }
    save(tx, league, LeagueEvent::Changed, now).await?;
    Ok(())
}

/// A pairing that has a result already keeps it.
pub(in crate::service) async fn record(
    tx: &mut Transaction,
    league: LeagueId,
    (game, outcome): (GameId, Outcome),
    now: Now,
) -> store::Result<()> {
    let league = unless_damaged(tx.league(league).await)?.flatten();
    let Some(mut league) = league.filter(|it| !it.is_over()) else { return Ok(()) };
    if let Some(event) = league.record(game, outcome, now.moment) {
        queue::add(tx, Subject::League(&league, event)).await?;
    }
    save(tx, &mut league, LeagueEvent::Changed, now).await.map(drop)
}

/// Stores a changed league with all that follows from the change: its next round or its end, the
/// games that can start, and its table, unless `event` shows that. Returns the event if it is still
/// to be announced, which a mere edit of the table never is.
async fn save(
    tx: &mut Transaction,
    league: &mut League,
    event: LeagueEvent,
    now: Now,
) -> store::Result<Option<LeagueEvent>> {
    let announced = Some(event).filter(|&event| event != LeagueEvent::Changed);
    let table = league.go_on(now.moment).unwrap_or(LeagueEvent::Changed);
    tx.delete_table_edit(league.id).await?;
    if !announced.is_some_and(LeagueEvent::shows_table) {
        queue::add(tx, Subject::League(league, table)).await?;
    }
    while let Some((pairing, seats)) = league.next_to_start() {
        let terms = league.settings.terms;
        let setup = Setup {
            venue: places::venue_for_game(tx, league.venue, None, None).await?,
            display: league.display.clone(),
            rematch_of: None,
            seats,
            terms,
            opening: Game::new(terms.variant),
            handicap: Handicap::NONE,
            series: None,
            league: Some(LeagueLabel {
                round_ends: league.round_ends(now.moment),
                ..league.label()
            }),
        };
        // Black has nothing to do until White has moved.
        let (state, event) = change::begin(tx, setup, Audience::One(Color::White), now).await?;
        queue::add(tx, Subject::Game(&state, event)).await?;
        league.pairings[pairing].game = Some(state.info.id);
        league.game_numbers.insert(state.info.id, state.info.number);
        league.unplayed.insert(state.info.id);
    }
    tx.save_league(league, now.wall).await.map(|()| announced)
}
