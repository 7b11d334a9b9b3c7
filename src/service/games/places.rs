//! Which place a game gets.

use crate::play::{GameId, GameInfo, MessageId, Place, PlaceState, Venue};
use crate::service::{Access, Actor, Caller, Service};
use crate::store::{self, Db};

pub async fn save(service: &Service, game: GameId, place: Place) -> store::Result<()> {
    let mut tx = service.store.write().await?;
    tx.save_place(game, place).await?;
    tx.commit().await
}

/// Whether a game's place is the caller's channel, and has had no other game.
pub async fn is_first_game_here(caller: Caller<'_>, game: &GameInfo) -> store::Result<bool> {
    Ok(game.venue.channel() == Some(caller.actor.channel)
        && !caller.read().await?.has_other_game_in(caller.actor.channel, game.id).await?)
}

/// The venue of a game that is arranged in `venue`, by this actor if by any. One that is not public
/// stays where it is. Its thread, if it gets one there, hangs from `anchor`.
pub(in crate::service) async fn venue_for_game(
    db: &mut Db,
    venue: Venue,
    actor: Option<&Actor>,
    anchor: Option<MessageId>,
) -> store::Result<Venue> {
    let Venue { club: Some(club), place: Some(here), is_public: true } = venue else {
        return Ok(venue);
    };
    let settings = db.server(club).await?;
    let mut elsewhere = settings.channel.filter(|&channel| channel != here.channel);
    if elsewhere.is_none() && settings.threads && here.parent.is_some() {
        // A game arranged in another game's thread goes beside it.
        let games = db.games_in(here.channel, 1).await?;
        elsewhere = games.first().and_then(|game| Some(game.venue.place?.public_parent()?.channel));
    }
    // Away from the actor's channel, the bot learns what it may do by trying.
    let (mut place, may_have_thread, anchor) =
        match (elsewhere, actor.filter(|it| it.channel == here.channel)) {
            (Some(channel), _) => (Place::open(channel, None), true, None),
            (None, Some(actor)) => (here, actor.access == Access::OpenWithThreads, anchor),
            (None, None) => (here, here == Place::open(here.channel, None), None),
        };
    if settings.threads && may_have_thread {
        place.state = PlaceState::WantsThread(anchor);
    }
    Ok(Venue { place: Some(place), ..venue })
}
