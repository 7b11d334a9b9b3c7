//! The engine gives no help in a running game between people. It is a courtesy, and easy to evade.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::engine::Thinker;
use crate::play::{GameId, GameInfo, Refusal};
use crate::rules::Game;
use crate::service::{Caller, Result, Workload};
use crate::store::{self, unless_damaged};

/// Before this many moves, many games pass through the same position by chance.
const COMMON_OPENING_PLIES: usize = 6;

/// Where some moves come from.
#[derive(Clone, Copy)]
pub(in crate::service) enum Provenance<'a> {
    /// They are this game's own.
    Game(&'a GameInfo),
    /// They were tried or imported, and began from this game if from any.
    Line(Option<GameId>),
}

/// Moves that the engine may help someone with. Only [`may_use_engine`] makes one.
pub(in crate::service) struct EngineInput(Arc<Game>);

/// Refuses what is taken from a running game between people, whoever asks. Of moves that were not
/// all played here, it also refuses those that come near the position in one of the caller's own.
pub async fn may_use_engine(
    caller: Caller<'_>,
    from: Provenance<'_>,
    game: &Game,
) -> Result<EngineInput> {
    let (is_allowed, is_played_here) = match from {
        Provenance::Game(info) => (info.allows_engine(), info.opening_plies == 0),
        Provenance::Line(Some(source)) => {
            let source = caller.read().await?.game(source).await?;
            (source.is_none_or(|it| it.info.allows_engine()), false)
        }
        Provenance::Line(None) => (true, false),
    };
    let game = Arc::new(game.clone());
    if !is_allowed || !is_played_here && is_near_own_game(caller, &game).await? {
        return Err(Refusal::NoHelp.into());
    }
    Ok(EngineInput(game))
}

/// It holds one of the caller's games in memory at a time.
async fn is_near_own_game(caller: Caller<'_>, game: &Arc<Game>) -> store::Result<bool> {
    let running = caller.read().await?.running_games(caller.id()).await?;
    for info in running.iter().filter(|info| !info.allows_engine()) {
        let Some(live) = caller.read().await?.game(info.id).await? else { continue };
        let game = Arc::clone(game);
        let is_near = move || Ok(game.comes_near(&live.replay()?.game, COMMON_OPENING_PLIES));
        let is_near = caller.service.slow_work.run(Workload::Quick, Some(caller.id()), is_near);
        if unless_damaged(is_near.await)? == Some(true) {
            return Ok(true);
        }
    }
    Ok(false)
}

impl EngineInput {
    pub fn game(&self) -> &Game {
        &self.0
    }

    /// A quick search, in the caller's turn.
    pub async fn search<T: Send + 'static>(
        self,
        caller: Caller<'_>,
        search: impl FnOnce(&mut Thinker, &Game, &AtomicBool) -> Option<T> + Send + 'static,
    ) -> Result<T> {
        let search = move |thinker: &mut Thinker, stop: &AtomicBool| search(thinker, &self.0, stop);
        let found = caller.service.slow_work.search(Workload::Quick, Some(caller.id()), search);
        Ok(found.await.flatten().ok_or(Refusal::SearchBusy)?)
    }
}
