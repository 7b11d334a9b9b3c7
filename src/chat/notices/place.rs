//! Messages for the place of a game, challenge or league.

use crate::chat::Chat;
use crate::chat::protocol::{Message, NewThread, Undelivered};
use crate::chat::text::{self, game, markdown};
use crate::play::{
    ChannelId, GameInfo, JobId, LeagueEvent, MessageId, NotifyBy, Place, PlaceState,
};
use crate::service::games::places;
use crate::service::notices::{NotSent, Subject};

/// Discord's limit.
const LONGEST_THREAD_NAME: usize = 100;

/// Follows up a recent request there, or else posts. A game whose own thread is gone moves to the
/// channel above it.
pub(super) async fn send(
    chat: &Chat,
    job: JobId,
    subject: Subject<'_>,
    message: &Message,
) -> Result<(ChannelId, MessageId), NotSent> {
    let (venue, transport) = (subject.venue(), &chat.transport);
    let mut place = venue.place.ok_or(NotSent::Refused)?;
    let game = if let Subject::Game(state, _) = subject { Some(&state.info) } else { None };
    if let Some(game) = game {
        place = start_thread(chat, game, place).await?;
    }
    if let Subject::League(league, LeagueEvent::Changed) = subject
        && let Some(table) = league.table
    {
        match transport.edit(place.channel, table, Some(message)).await {
            // A table that is deleted, or out of reach, is posted anew.
            Err(Undelivered::Refused | Undelivered::Gone) => {}
            edited => return Ok(edited.map(|()| (place.channel, table))?),
        }
    }
    match transport.follow_up(place.channel, message).await {
        // Even an answer-only place in a club is tried, since the bot may have been let in.
        Err(Undelivered::Refused | Undelivered::Gone) if venue.club.is_some() => {}
        sent => return Ok((place.channel, sent?)),
    }
    let (sent, changed) =
        match (transport.post(place.channel, message, job).await, place.public_parent()) {
            (Err(Undelivered::Gone), Some(parent)) => {
                (transport.post(parent.channel, message, job).await, parent)
            }
            (Ok(id), _) if place.state == PlaceState::AnswerOnly => {
                (Ok(id), Place::open(place.channel, place.parent))
            }
            (sent, _) => (sent, place),
        };
    if let Some(game) = game.filter(|_| changed != place) {
        places::save(&chat.service, game.id, changed).await?;
    }
    Ok((changed.channel, sent?))
}

/// The game's place once it wants no thread: the new thread, or its channel if that can have none.
pub(crate) async fn start_thread(
    chat: &Chat,
    info: &GameInfo,
    place: Place,
) -> Result<Place, NotSent> {
    let PlaceState::WantsThread(anchor) = place.state else { return Ok(place) };
    let name =
        markdown::cut(&game::thread_title(text::game_language(info), info), LONGEST_THREAD_NAME);
    let thread = NewThread { channel: place.channel, anchor, name };
    let place = match chat.transport.open_thread(&thread).await {
        Ok(channel) => Place { channel, parent: Some(place.channel), state: PlaceState::OwnThread },
        Err(Undelivered::Later { wait }) => return Err(NotSent::Later(wait)),
        Err(_) => Place::open(place.channel, place.parent),
    };
    // Stored before any other request, so that a crash does not leave a second thread.
    places::save(&chat.service, info.id, place).await?;
    // Being added notifies. Someone who is left out joins at their first mention.
    let joining = info.players().filter(|player| player.notices != NotifyBy::None);
    for player in joining.filter(|_| place.state == PlaceState::OwnThread) {
        if chat.transport.add_to_thread(place.channel, player.person.id).await.is_err() {
            break;
        }
    }
    Ok(place)
}
