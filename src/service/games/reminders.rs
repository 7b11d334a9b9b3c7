//! One reminder for several games that wait for the same person.

use crate::play::{Audience, Event, GameInfo, Moment};
use crate::service::Service;
use crate::service::notices::queue;
use crate::store::{self, Db, Transaction};

/// The other games that a reminder of this one lists, the most urgent first.
pub async fn also_waiting(
    service: &Service,
    game: &GameInfo,
    is_direct: bool,
) -> store::Result<Vec<GameInfo>> {
    let mut db = service.store.read().await?;
    let mut games = listed(&mut db, game, is_direct, service.now().moment).await?;
    games.sort_by_key(|game| game.urgency(service.now().moment));
    Ok(games)
}

/// If an event reminds its player, the games that it lists need no reminder of their own for now.
pub(super) async fn share(
    tx: &mut Transaction,
    game: &GameInfo,
    event: Event,
    now: Moment,
) -> store::Result<()> {
    if !event.kind.is_reminder() || event.audience == Audience::Nobody {
        return Ok(());
    }
    let mut others = listed(tx, game, game.reminds_directly(), now).await?;
    for other in &mut others {
        if let Some(event) = other.note_reminder(now) {
            queue::add_event(tx, other, event, now).await?;
        }
    }
    tx.save_clocks_of(&others, now).await
}

async fn listed(
    db: &mut Db,
    game: &GameInfo,
    is_direct: bool,
    now: Moment,
) -> store::Result<Vec<GameInfo>> {
    let Some(mover) = game.seats[game.turn].user() else { return Ok(Vec::new()) };
    let mut games = db.running_games(mover).await?;
    games.retain(|other| other.is_listed_in_reminder(game, is_direct, now));
    Ok(games)
}
