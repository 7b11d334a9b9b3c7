//! Loading a game. Its moves are replayed before the write lock is taken, and a long game's off
//! the async threads.

use super::{Actor, Effort, Result, Service, StoreError};
use crate::play::{GameId, GameInfo, GameState, Refusal, UserId};
use crate::rules::Game;
use crate::store::{Db, StoredGame, Transaction};

/// So many moves are replayed in less time than it takes to draw a board.
const SHORT_GAME: usize = 150;

/// A game as it stood a moment ago.
#[derive(Clone, Copy)]
pub(crate) struct Known<'a> {
    pub info: &'a GameInfo,
    pub game: &'a Game,
}

impl<'a> From<&'a GameState> for Known<'a> {
    fn from(state: &'a GameState) -> Self {
        Self { info: &state.info, game: &state.game }
    }
}

impl Known<'_> {
    /// The game as it stands. It is replayed only if a move has come between.
    pub(super) async fn reload(self, db: &mut Db) -> Result<Option<GameState>, StoreError> {
        let load = |stored: StoredGame| match stored.info.version == self.info.version {
            true => stored.with_moves(self.game.clone()),
            false => stored.replay(),
        };
        db.game(self.info.id).await?.map(load).transpose()
    }
}

impl Service {
    /// A game that the actor may not see does not exist, as far as they can tell.
    pub async fn peek(&self, actor: &Actor, game: GameId) -> Result<GameState> {
        let stored = self.store.read().await?.game(game).await?;
        let stored =
            stored.filter(|it| it.info.is_visible_to(actor.viewer())).ok_or(Refusal::NoSuchGame)?;
        Ok(self.replay(stored, Some(actor.person.id)).await?)
    }

    pub(super) async fn load(&self, game: GameId) -> Result<Option<GameState>, StoreError> {
        let Some(stored) = self.store.read().await?.game(game).await? else { return Ok(None) };
        let white = stored.info.players().next().map(|player| player.person.id);
        self.replay(stored, white).await.map(Some)
    }

    /// Begins a transaction that changes a game.
    pub(super) async fn write_game(
        &self,
        game: GameId,
    ) -> Result<(Transaction, Option<GameState>), StoreError> {
        let known = self.load(game).await?;
        let mut tx = self.store.write().await?;
        let state = match &known {
            Some(known) => Known::from(known).reload(&mut tx).await?,
            None => None,
        };
        Ok((tx, state))
    }

    async fn replay(
        &self,
        stored: StoredGame,
        user: Option<UserId>,
    ) -> Result<GameState, StoreError> {
        if stored.count_moves() <= SHORT_GAME {
            return stored.replay();
        }
        self.slow_work.run(Effort::Quick, user, || stored.replay()).await
    }
}
