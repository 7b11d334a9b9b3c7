//! Which place a game gets.

use crate::play::{GameId, GameInfo, MessageId, Place, PlaceState, Venue};
use crate::service::{Access, Actor, Caller, Service};
use crate::store::{Db, StoreError};

/// Whether a game that stays in the channel where it was arranged may have a thread.
#[derive(Clone, Copy)]
pub(in crate::service) enum Thread {
    No,
    /// It hangs from this message, if there is one.
    Yes(Option<MessageId>),
}

pub async fn save(service: &Service, game: GameId, place: Place) -> Result<(), StoreError> {
    let mut tx = service.store.write().await?;
    tx.save_place(game, place).await?;
    tx.commit().await
}

/// Whether a game's place is the caller's channel, and has had no other game.
pub async fn is_first_game_here(caller: Caller<'_>, game: &GameInfo) -> Result<bool, StoreError> {
    Ok(game.venue.channel() == Some(caller.actor.channel)
        && !caller.read().await?.has_other_game_in(caller.actor.channel, game.id).await?)
}

impl Thread {
    /// For something arranged in `venue`. Away from the caller's channel, the bot learns what it
    /// may do by trying.
    pub fn at(venue: Venue, actor: Option<&Actor>, anchor: Option<MessageId>) -> Self {
        match (venue.place, actor) {
            (Some(place), Some(actor)) if place.channel == actor.channel => match actor.access {
                Access::OpenWithThreads => Self::Yes(anchor),
                _ => Self::No,
            },
            (Some(Place { parent: None, state: PlaceState::Open, .. }), _) => Self::Yes(None),
            _ => Self::No,
        }
    }
}

/// The venue of a game that is arranged in `venue`. One that is not public stays where it is.
pub(in crate::service) async fn venue_for_game(
    db: &mut Db,
    venue: Venue,
    thread: Thread,
) -> Result<Venue, StoreError> {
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
    let (mut place, thread) = match elsewhere {
        Some(channel) => (Place::open(channel, None), Thread::Yes(None)),
        None => (here, thread),
    };
    if let (true, Thread::Yes(anchor)) = (settings.threads, thread) {
        place.state = PlaceState::WantsThread(anchor);
    }
    Ok(Venue { place: Some(place), ..venue })
}
