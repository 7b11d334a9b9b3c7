//! One reminder for several games that wait for the same person.

use super::{Service, StoreError, notices};
use crate::play::{Audience, Event, GameInfo, Moment};
use crate::store::{Db, Transaction};

impl Service {
    /// The other games that a reminder of this one lists, the most urgent first.
    pub async fn also_waiting(
        &self,
        game: &GameInfo,
        is_direct: bool,
    ) -> Result<Vec<GameInfo>, StoreError> {
        let mut db = self.store.read().await?;
        let mut games = listed(&mut db, game, is_direct, self.now().moment).await?;
        games.sort_by_key(|game| self.urgency(game));
        Ok(games)
    }
}

/// If an event reminds its player, the games that it lists need no reminder of their own for now.
pub(super) async fn share(
    tx: &mut Transaction,
    game: &GameInfo,
    event: Event,
    now: Moment,
) -> Result<(), StoreError> {
    if !event.kind.is_reminder() || event.audience == Audience::Nobody {
        return Ok(());
    }
    let mut others = listed(tx, game, game.reminds_directly(), now).await?;
    for other in &mut others {
        if let Some(event) = other.note_reminder(now) {
            notices::queue_event(tx, other, event, now).await?;
        }
    }
    tx.save_deadlines(&Vec::from_iter(&others), now).await
}

async fn listed(
    db: &mut Db,
    game: &GameInfo,
    is_direct: bool,
    now: Moment,
) -> Result<Vec<GameInfo>, StoreError> {
    let Some(mover) = game.seats[game.turn].user() else { return Ok(Vec::new()) };
    let mut games = db.running_games(mover).await?;
    games.retain(|other| other.is_listed_in_reminder(game, is_direct, now));
    Ok(games)
}
