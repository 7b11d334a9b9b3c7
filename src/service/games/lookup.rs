//! Which game a command means.

use super::loading;
use crate::play::{GameId, GameInfo, GameNumber, GameState, MessageId, Refusal, UserId};
use crate::service::notices::{arrivals, delivery};
use crate::service::{Caller, Result, report};
use crate::store::{self, MessageOwner};

/// As many as a menu holds.
const MOST_IN_CHANNEL: usize = 25;

/// What a command wants of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// One of mine that waits for me.
    MyTurn,
    /// One of mine that is running.
    Running,
    /// This thread's, or else my latest to end.
    Finished,
    /// Any game, to look at.
    Any,
}

/// A game as a command or a menu names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameKey {
    /// What people type. Outside a club, several of a person's games can have the same one.
    Number(GameNumber),
    Id(GameId),
}

pub(crate) enum GameLookup {
    One(GameId),
    Several(Vec<GameInfo>),
}

/// Opens a game that the caller may see.
pub async fn open(caller: Caller<'_>, game: GameId) -> Result<GameState> {
    let mut state = loading::peek(caller, game).await?;
    // Looking works even when nothing can be saved.
    start_own_clock(caller, &mut state.info).await.unwrap_or_else(|error| report(&error));
    delivery::retry_refused(caller, &state.info).await.unwrap_or_else(|error| report(&error));
    Ok(state)
}

/// A player who opens their game knows of their turn.
async fn start_own_clock(caller: Caller<'_>, game: &mut GameInfo) -> store::Result<()> {
    let Some(untold) = game.untold_turn().filter(|_| game.waits_for(caller.id())) else {
        return Ok(());
    };
    let (mut tx, now) = (caller.write().await?, caller.now().moment);
    arrivals::start_clock(&mut tx, untold, now).await?;
    tx.commit().await.map(|()| game.clock.start(now))
}

/// The game with this key, or else the only one that the caller can mean.
pub async fn find(caller: Caller<'_>, key: Option<GameKey>, need: Need) -> Result<GameLookup> {
    let game = match (key, caller.actor.club()) {
        (Some(GameKey::Id(game)), _) => game,
        (Some(GameKey::Number(number)), Some(club)) => {
            let game = caller.read().await?.game_numbered(club, number).await?;
            game.ok_or(Refusal::NoSuchGame)?
        }
        (Some(GameKey::Number(number)), None) => match numbered(caller, number, need).await? {
            games if games.len() > 1 => return Ok(GameLookup::Several(games)),
            games => games.first().ok_or(Refusal::NoSuchGame)?.id,
        },
        (None, _) => match candidates(caller, need).await? {
            games if games.len() > 1 => return Ok(GameLookup::Several(games)),
            games => games.first().ok_or(Refusal::NoGames)?.id,
        },
    };
    Ok(GameLookup::One(game))
}

/// Those of a person's running games that are listed for the caller: first those that wait for
/// that person, with the most urgent on top.
pub async fn running(caller: Caller<'_>, player: UserId) -> Result<Vec<GameInfo>> {
    let (mut games, viewer) = (caller.read().await?.running_games(player).await?, caller.viewer());
    games.retain(|game| game.is_visible_to(viewer) && game.venue.is_listed_for(viewer));
    games.sort_by_key(|game| (!game.waits_for(player), game.urgency(caller.now().moment)));
    Ok(games)
}

/// The most urgent game that waits for the caller, wherever it is. Those listed here come first.
pub async fn next_waiting(caller: Caller<'_>) -> Result<GameState> {
    let games = caller.read().await?.running_games(caller.id()).await?;
    let waiting = games.iter().filter(|game| game.waits_for(caller.id()));
    let next = waiting.min_by_key(|game| {
        (!game.venue.is_listed_for(caller.viewer()), game.urgency(caller.now().moment))
    });
    open(caller, next.ok_or(Refusal::NoGameWaiting)?.id).await
}

/// How many running games the caller has in all, whether or not they are listed here.
pub async fn count_running(caller: Caller<'_>) -> Result<usize> {
    Ok(caller.read().await?.running_game_ids(caller.id()).await?.len())
}

pub async fn finished(
    caller: Caller<'_>,
    player: UserId,
    skip: usize,
    most: usize,
) -> Result<Vec<GameInfo>> {
    Ok(caller.read().await?.finished_games(caller.viewer(), player, skip, most).await?)
}

/// Anyone's running games that the caller may see from where they are, each with its count of moves.
pub async fn to_watch(
    caller: Caller<'_>,
    skip: usize,
    most: usize,
) -> Result<Vec<(GameInfo, usize)>> {
    let (mut db, mut games) = (caller.read().await?, Vec::new());
    for game in db.games_to_watch(caller.viewer(), skip, most).await? {
        let moves = db.count_moves(game.id).await?;
        games.push((game, moves));
    }
    Ok(games)
}

/// Anyone's games in the caller's channel: those running, or else the last to end.
pub async fn here(caller: Caller<'_>) -> Result<Vec<GameInfo>> {
    let mut games = caller.read().await?.games_in(caller.actor.channel, MOST_IN_CHANNEL).await?;
    games.retain(|game| game.venue.admits(caller.viewer()));
    Ok(games)
}

/// Outside a club, a number means a game in this channel, or else one that suits the command.
async fn numbered(caller: Caller<'_>, number: GameNumber, need: Need) -> Result<Vec<GameInfo>> {
    let mut games = caller.read().await?.games_numbered(caller.viewer(), number).await?;
    games.retain(|game| game.is_visible_to(caller.viewer()));
    narrow(&mut games, |game| game.venue.channel() == Some(caller.actor.channel));
    narrow(&mut games, |game| match need {
        Need::MyTurn => game.waits_for(caller.id()),
        Need::Running => game.outcome.is_none(),
        Need::Finished => game.outcome.is_some(),
        Need::Any => true,
    });
    Ok(games)
}

async fn candidates(caller: Caller<'_>, need: Need) -> Result<Vec<GameInfo>> {
    let me = caller.id();
    if need == Need::Finished {
        // In a game's own thread, that game is meant even if it can only be refused.
        let mut games = match caller.actor.parent {
            Some(_) => here(caller).await?,
            None => Vec::new(),
        };
        if games.is_empty() {
            games = finished(caller, me, 0, 1).await?;
        }
        if !games.is_empty() {
            return Ok(games);
        }
    }
    let (mut games, elsewhere): (Vec<_>, Vec<_>) = (running(caller, me).await?.into_iter())
        .partition(|game| game.venue.channel() == Some(caller.actor.channel));

    // In a game's own thread, a command is about that game even once it has ended.
    if games.is_empty() && caller.actor.parent.is_some() {
        games = here(caller).await?;
        games.retain(|game| need == Need::Any || game.color_of(me).is_some());
    }
    if games.is_empty() {
        games = elsewhere;
    }
    if games.is_empty() && need == Need::Any {
        games = here(caller).await?;
    }
    if games.is_empty() && need == Need::Any {
        games = finished(caller, me, 0, 1).await?;
    }
    if need == Need::MyTurn && games.len() > 1 {
        games.retain(|game| game.waits_for(me));
        if games.is_empty() {
            return Err(Refusal::NoGameWaiting.into());
        }
    }
    Ok(games)
}

/// Keeps those that fit, unless none does: one of the others can then say why.
pub fn narrow<T>(candidates: &mut Vec<T>, fits: impl Fn(&T) -> bool) {
    if candidates.iter().any(&fits) {
        candidates.retain(fits);
    }
}

/// What a posted message shows, unless that message is out of date.
pub async fn shown_in(caller: Caller<'_>, message: MessageId) -> Result<Option<MessageOwner>> {
    Ok(caller.read().await?.owner_of(message).await?)
}
