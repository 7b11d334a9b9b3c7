//! The wins that a person missed in their own games, as their puzzles.
//!
//! A game is searched once, when its player next asks for a puzzle, so nothing is spent on those
//! who never do.

use time::Duration;

use crate::engine::puzzle::{MissedWin, missed_wins};
use crate::play::{Attempt, Credit, GameId, GameInfo, GameState, Line, NewLine, Refusal};
use crate::service::games::{Provenance, fair_play, loading};
use crate::service::{Caller, Error, Result};
use crate::store::unless_damaged;

/// Long enough to have forgotten the answer that a review gave.
const WAIT: Duration = Duration::days(3);
/// For one request. The next goes on from there.
const MOST_GAMES_SEARCHED: u32 = 5;

/// The next such puzzle and its game, the latest game first.
pub async fn hand_out(caller: Caller<'_>) -> Result<Option<(Line<Attempt>, GameInfo)>> {
    let (me, ended_by) = (caller.id(), caller.now().wall + -WAIT);
    let games = caller.read().await?.games_to_practise(me, ended_by, MOST_GAMES_SEARCHED).await?;
    if !games.is_empty() {
        caller.throttle()?;
    }
    for (game, waiting) in games {
        match take_from(caller, game, waiting).await {
            // It keeps until their running game has left this position.
            Ok(None) | Err(Error::Refused(Refusal::NoHelp)) => {}
            found => return found,
        }
    }
    Ok(None)
}

async fn take_from(
    caller: Caller<'_>,
    id: GameId,
    waiting: Option<Vec<MissedWin>>,
) -> Result<Option<(Line<Attempt>, GameInfo)>> {
    let state = unless_damaged(loading::load(caller.service, id).await)?.flatten();
    let wins = match &state {
        Some(state) => find_wins(caller, state, waiting).await?,
        None => Vec::new(),
    };
    let mut tx = caller.write_remembered().await?;
    tx.save_missed_wins(caller.id(), id, wins.get(1..).unwrap_or_default()).await?;
    let mut puzzle = None;
    if let Some((GameState { info, game, .. }, win)) = state.zip(wins.first()) {
        let attempt = Attempt::new(win.moves, Credit::Full);
        let new = NewLine::new(attempt, game.rewound(win.ply), Some(id));
        puzzle = Some((tx.add_line(caller.id(), new, caller.now().moment).await?, info));
    }
    tx.commit().await?;
    Ok(puzzle)
}

async fn find_wins(
    caller: Caller<'_>,
    GameState { info, game, .. }: &GameState,
    waiting: Option<Vec<MissedWin>>,
) -> Result<Vec<MissedWin>> {
    // As a line, since a running game may have been set up from one of its positions.
    let input = fair_play::may_use_engine(caller, Provenance::Line(Some(info.id)), game).await?;
    if let Some(waiting) = waiting {
        return Ok(waiting);
    }
    let (side, first_ply) = (info.color_of(caller.id()), info.opening_plies);
    input.search(caller, move |_, game, _| Some(missed_wins(game, side?, first_ply))).await
}
