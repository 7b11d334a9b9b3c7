//! Showing a channel what one person was looking at.

use super::lines;
use crate::play::{
    Analysis, GameRef, Line, NewLine, Refusal, SharedCopy, Sharing, StudiedGame, StudiedKind,
};
use crate::rules::Game;
use crate::service::games::loading;
use crate::service::{Caller, Result};
use crate::store::unless_damaged;

/// What everyone in the caller's channel can open: the game itself, or a copy with its review.
pub async fn share(caller: Caller<'_>, studied: &StudiedGame) -> Result<GameRef> {
    let (game, subject) = (studied.game(), studied.reference());
    if may_publish(caller, studied, game).await? == Sharing::Open {
        return Ok(subject);
    }
    let kind = SharedCopy { channel: caller.actor.channel, verdict: studied.verdict() };
    let new =
        NewLine { kind, game: game.clone(), base: studied.first_ply(), source: studied.source() };
    let review = caller.read().await?.review(subject, game).await?;
    let mut tx = caller.write_remembered().await?;
    let copy = GameRef::Line(tx.add_line(caller.id(), new, caller.now().moment).await?.id);
    if let Some(review) = review {
        tx.add_review(copy, game, &review).await?;
    }
    tx.commit().await?;
    Ok(copy)
}

/// A copy of an analysis, which everyone in the caller's channel can open.
pub async fn share_analysis(
    caller: Caller<'_>,
    studied: &StudiedGame,
    Line { game, base, source, .. }: Line<Analysis>,
) -> Result<StudiedGame> {
    may_publish(caller, studied, &game).await?;
    let kind = SharedCopy { channel: caller.actor.channel, verdict: None };
    let copy = lines::add(caller, NewLine { kind, game, base, source }).await?;
    Ok(copy.map(StudiedKind::Copy).into())
}

/// Whether the caller's channel may see these moves, which are from `studied`. It may not see a
/// game that is closed to it, nor the caller's conditional moves.
pub async fn may_publish(
    caller: Caller<'_>,
    studied: &StudiedGame,
    moves: &Game,
) -> Result<Sharing> {
    caller.throttle()?;
    let sharing = studied.sharing(caller.viewer());
    if sharing == Sharing::Forbidden {
        return Err(Refusal::NotShareable.into());
    }
    check_plans_hidden(caller, moves).await.map(|()| sharing)
}

/// Whether the caller may show these moves to one person, in a private challenge. A player may do
/// that with their own game, wherever it was played.
pub async fn may_send_privately(
    caller: Caller<'_>,
    studied: &StudiedGame,
    moves: &Game,
) -> Result<()> {
    if studied.state().is_none_or(|state| state.info.color_of(caller.id()).is_none()) {
        return may_publish(caller, studied, moves).await.map(drop);
    }
    caller.throttle()?;
    check_plans_hidden(caller, moves).await
}

/// An import has no source, so each of the caller's games is compared.
async fn check_plans_hidden(caller: Caller<'_>, moves: &Game) -> Result<()> {
    let planned = caller.read().await?.games_with_plans(caller.id()).await?;
    for game in planned {
        if let Some(state) = unless_damaged(loading::load(caller.service, game).await)?.flatten()
            && let Some(me) = state.info.color_of(caller.id())
            && let Some(line) = state.continuation(moves)
            && state.plans.are_given_away(me, line)
        {
            return Err(Refusal::SharesSavedLine.into());
        }
    }
    Ok(())
}
