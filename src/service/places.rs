//! Where a game lives.

use super::{Actor, Service, StoreError};
use crate::play::{GameId, GameInfo, MessageId, Place, PlaceState, ServerId};
use crate::store::Db;

impl Service {
    pub async fn move_game(&self, game: GameId, place: Place) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        tx.save_place(game, place).await?;
        tx.commit().await
    }

    /// Brings a game that has lost its place to where one of its players is using it.
    pub async fn rehome(&self, actor: &Actor, game: &mut GameInfo) -> Result<(), StoreError> {
        if game.place.state == PlaceState::Lost && game.color_of(actor.person.id).is_some() {
            game.place = actor.here;
            self.move_game(game.id, game.place).await?;
        }
        Ok(())
    }
}

/// Where a game that is arranged `here` lives. Its thread hangs from `anchor` where it can.
pub(super) async fn place_for_game(
    db: &mut Db,
    server: ServerId,
    here: Place,
    can_start_thread: bool,
    anchor: Option<MessageId>,
) -> Result<Place, StoreError> {
    let (settings, _) = db.server(server).await?;
    let mut elsewhere = settings.channel.filter(|&channel| channel != here.channel);
    if elsewhere.is_none() && settings.threads && here.parent.is_some() {
        // A rematch goes beside the last game's thread. Any other thread may be private.
        let games = db.games_in(server, here.channel, 1).await?;
        elsewhere =
            here.parent.filter(|_| games.iter().any(|it| it.place.state == PlaceState::OwnThread));
    }
    let (place, may_have_thread, anchor) = match elsewhere {
        // What the bot may do there shows when it tries.
        Some(channel) => (Place::open(channel, None), true, None),
        None => (here, can_start_thread, anchor),
    };
    Ok(match settings.threads && may_have_thread {
        true => Place { state: PlaceState::WantsThread(anchor), ..place },
        false => place,
    })
}
