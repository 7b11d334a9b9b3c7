//! What a league's organiser, or a manager of its server, can do to it and its games.

use super::{LeagueChange, leagues};
use crate::play::{
    Audience, Correction, Departure, Event, GameInfo, GameState, League, LeagueEvent, LeagueId,
    Phase, Refusal, Timestamp, UserId, Verdict,
};
use crate::service::games::{ChangedBy, GameChange, GameSnapshot, change};
use crate::service::{Actor, Caller, Result};
use crate::store::{AT_ONCE, Db, Transaction, Work};

/// A league that the caller is in charge of.
pub async fn open(caller: Caller<'_>, id: LeagueId) -> Result<League> {
    let league = leagues::open(caller, id).await?;
    caller.actor.check_in_charge(&league)?;
    Ok(league)
}

pub async fn start(caller: Caller<'_>, id: LeagueId) -> Result<LeagueChange> {
    let (mut tx, mut league) = write_in_charge(caller, id).await?;
    let event = league.start(&tx.entrants_ratings(id).await?, caller.now().moment)?;
    leagues::commit(caller, tx, league, event).await
}

pub async fn cancel(caller: Caller<'_>, id: LeagueId) -> Result<LeagueChange> {
    let (tx, mut league) = write_in_charge(caller, id).await?;
    let event = league.cancel()?;
    leagues::commit(caller, tx, league, event).await
}

pub async fn schedule(
    caller: Caller<'_>,
    id: LeagueId,
    starts_at: Option<Timestamp>,
) -> Result<LeagueChange> {
    let (tx, mut league) = write_in_charge(caller, id).await?;
    league.schedule(starts_at, caller.now())?;
    leagues::commit(caller, tx, league, LeagueEvent::Scheduled).await
}

/// The player forfeits, but their games under way are aborted: an organiser must not be able
/// to cost them rating.
pub async fn remove_entrant(
    caller: Caller<'_>,
    id: LeagueId,
    user: UserId,
    seen: Phase,
) -> Result<LeagueChange> {
    let (mut tx, mut league) = write_in_charge(caller, id).await?;
    league.check_phase(seen)?;
    let leaver = league.entrant_of(user).ok_or(Refusal::NoSuchEntrant(user))?;
    let me = caller.id();
    let helps_self = league.ends_game_of(me, leaver) || league.annuls_setback_of(me, leaver);
    check_impartial(caller.actor, &league, helps_self)?;
    for (game, _) in league.withdraw(user)? {
        tx.queue(Work::Depart(game, Departure::Removed)).await?;
    }
    let event = league.index_of(user).map_or(LeagueEvent::Changed, LeagueEvent::Removed);
    leagues::commit(caller, tx, league, event).await
}

/// Those in charge can make one of the players the organiser, or themselves. Once the organiser
/// has left, any player can take over.
pub async fn hand_over(caller: Caller<'_>, id: LeagueId, to: UserId) -> Result<LeagueChange> {
    caller.throttle()?;
    let (is_self, mut tx) = (to == caller.id(), caller.write().await?);
    let mut league = leagues::load(&mut tx, caller.actor, id).await?;
    let is_vacant = is_self && league.needs_organiser();
    if !(is_vacant && league.has(to)) {
        let in_charge = caller.actor.check_in_charge(&league);
        in_charge.map_err(|refusal| if is_vacant { Refusal::NotInLeague } else { refusal })?;
    }
    if !is_self && !league.has(to) {
        return Err(Refusal::NoSuchEntrant(to).into());
    }
    caller.remember(&mut tx, league.venue.club).await?;
    league.hand_over(tx.player(league.venue.club, to).await?.ok_or(Refusal::NotAPlayer)?)?;
    leagues::commit(caller, tx, league, LeagueEvent::NewOrganiser).await
}

/// Puts off the deadline of a league game.
pub async fn extend_game(
    caller: Caller<'_>,
    game: GameSnapshot<'_>,
    days: u8,
) -> Result<GameChange> {
    caller.throttle()?;
    let mut tx = caller.write().await?;
    let league = league_in_charge(&mut tx, caller.actor, game.info).await?;
    league.check_not_over()?;
    let extend = |state: &mut GameState, _| {
        let (me, info) = (caller.id(), &state.info);
        let fills_own_bank = info.banks.is_some() && info.color_of(me).is_some();
        check_impartial(caller.actor, &league, info.waits_for(me) || fills_own_bank)?;
        state.extend(days)
    };
    let change = change::apply(&mut tx, ChangedBy::Caller(caller), game, extend).await?;
    tx.commit().await?;
    Ok(change)
}

/// What [`correct_result`] would do. It changes nothing.
pub async fn try_correction(
    caller: Caller<'_>,
    game: &GameInfo,
    verdict: Verdict,
) -> Result<(League, Correction)> {
    let mut league = league_in_charge(&mut caller.read().await?, caller.actor, game).await?;
    let correction = correct(caller.actor, &mut league, game, verdict)?;
    Ok((league, correction))
}

/// Changes a league game's result, the standings and the ratings together, unless the result is no
/// longer the one that the caller saw.
pub async fn correct_result(
    caller: Caller<'_>,
    game: GameSnapshot<'_>,
    seen: Verdict,
    verdict: Verdict,
) -> Result<LeagueChange> {
    caller.throttle()?;
    let mut tx = caller.write().await?;
    let mut league = league_in_charge(&mut tx, caller.actor, game.info).await?;
    if league.result_of(game.info.id) != Some(seen) {
        return Err(Refusal::ResultChanged.into());
    }
    let info = game.reload(&mut tx).await?.ok_or(Refusal::NoSuchGame)?.info;
    let correction = correct(caller.actor, &mut league, &info, verdict)?;
    // The league's notice goes to those who hold the two places, who may be replacements.
    let is_replaced =
        |side| info.seats[side].user().is_some_and(|it| league.index_of(it).is_none());
    let audience = Audience::of(is_replaced);
    let decide = |state: &mut GameState, _| Ok(Event { audience, ..state.correct(verdict)? });
    change::apply(&mut tx, ChangedBy::Bot(caller.service, AT_ONCE), game, decide).await?;
    leagues::commit(caller, tx, league, LeagueEvent::Corrected(correction)).await
}

pub(super) async fn write_in_charge(
    caller: Caller<'_>,
    id: LeagueId,
) -> Result<(Transaction, League)> {
    let mut tx = caller.write().await?;
    let league = leagues::load(&mut tx, caller.actor, id).await?;
    caller.actor.check_in_charge(&league)?;
    Ok((tx, league))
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
    game: &GameInfo,
    verdict: Verdict,
) -> Result<Correction, Refusal> {
    let was = Verdict::from(game.outcome.ok_or(Refusal::GameRunning)?);
    let correction = league.correct(game.id, verdict)?;
    // An annulled loss scores no more than a loss, but gives its rating back.
    let gains =
        |side| verdict.half_points(side) > was.half_points(side) || was == Verdict::Won(!side);
    check_impartial(actor, league, game.color_of(actor.person.id).is_some_and(gains))?;
    Ok(correction)
}

/// Anyone can organise a rated league, so only a manager may do what helps their own game.
pub(super) fn check_impartial(
    actor: &Actor,
    league: &League,
    helps_self: bool,
) -> Result<(), Refusal> {
    if helps_self && !actor.manages(league) { Err(Refusal::OwnGame) } else { Ok(()) }
}
