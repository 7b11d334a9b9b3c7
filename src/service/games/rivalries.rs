//! Two people's results against each other.

use crate::play::{GameInfo, Rivalry, UserId, Venue};
use crate::service::Service;
use crate::store::{self, Db};

/// From White's view, for those who can see this game. `None` unless it is between two people.
pub async fn of_game(service: &Service, game: &GameInfo) -> store::Result<Option<Rivalry>> {
    let Some(players) = game.seats.white.user().zip(game.seats.black.user()) else {
        return Ok(None);
    };
    between(&mut service.store.read().await?, players, game.venue).await.map(Some)
}

pub(super) async fn between(
    db: &mut Db,
    (first, second): (UserId, UserId),
    shown_in: Venue,
) -> store::Result<Rivalry> {
    Ok(Rivalry::new(db.meetings(first, second).await?, shown_in))
}
