//! Loading a game. Its moves are replayed before the write lock is taken, and a long game's off
//! the async threads.

use crate::play::{GameId, GameInfo, GameState, Refusal, UserId};
use crate::rules::Game;
use crate::service::{Caller, Result, Service, Workload};
use crate::store::{self, Db, StoredGame};

/// So many moves are replayed in less time than it takes to draw a board.
const SHORT_GAME: usize = 150;

/// A game as it stood a moment ago.
#[derive(Clone, Copy)]
pub(crate) struct GameSnapshot<'a> {
    pub info: &'a GameInfo,
    pub game: &'a Game,
}

impl<'a> From<&'a GameState> for GameSnapshot<'a> {
    fn from(state: &'a GameState) -> Self {
        Self { info: &state.info, game: &state.game }
    }
}

impl GameSnapshot<'_> {
    /// The game as it stands. It is replayed only if a move has come between.
    pub(in crate::service) async fn reload(self, db: &mut Db) -> store::Result<Option<GameState>> {
        let load = |stored: StoredGame| match stored.info.version == self.info.version {
            true => stored.with_moves(self.game.clone()),
            false => stored.replay(),
        };
        db.game(self.info.id).await?.map(load).transpose()
    }
}

/// A game that the caller may not see does not exist, as far as they can tell.
pub async fn peek(caller: Caller<'_>, game: GameId) -> Result<GameState> {
    let stored = caller.read().await?.game(game).await?;
    let stored =
        stored.filter(|it| it.info.is_visible_to(caller.viewer())).ok_or(Refusal::NoSuchGame)?;
    Ok(replay(caller.service, stored, Some(caller.id())).await?)
}

pub(in crate::service) async fn load(
    service: &Service,
    game: GameId,
) -> store::Result<Option<GameState>> {
    let Some(stored) = service.store.read().await?.game(game).await? else { return Ok(None) };
    let white = stored.info.players().next().map(|player| player.person.id);
    replay(service, stored, white).await.map(Some)
}

async fn replay(
    service: &Service,
    stored: StoredGame,
    user: Option<UserId>,
) -> store::Result<GameState> {
    if stored.count_moves() <= SHORT_GAME {
        return stored.replay();
    }
    service.slow_work.run(Workload::Quick, user, || stored.replay()).await
}
