//! A notice as a message, for its place or for one person.

use super::club::league;
use super::games::{challenge, game_event, reminder};
use crate::chat::Chat;
use crate::chat::protocol::Message;
use crate::chat::text::league::LeagueText;
use crate::chat::text::{self, markdown};
use crate::i18n::{Language, t};
use crate::play::{ChannelId, Fate, Player, UserId};
use crate::service::LiveMessage;
use crate::service::notices::{Arrival, Subject};

pub(crate) async fn show(chat: &Chat, subject: Subject<'_>, recipient: Option<&Player>) -> Message {
    match recipient {
        Some(player) => direct(chat, subject, player).await,
        None => public(chat, subject).await,
    }
}

/// What to store of that message once it is in this channel.
pub(crate) fn arrival(
    subject: Subject<'_>,
    recipient: Option<&Player>,
    channel: ChannelId,
) -> Arrival {
    let language =
        recipient.map_or_else(|| language(subject), |player| Language::closest_to(&player.locale));
    let line = match subject {
        Subject::Game(state, event)
            if recipient.is_some() || !state.info.display.keeps_pictures =>
        {
            Some(game_event::folded(language, state, event))
        }
        Subject::League(it, _) => Some(league::folded(LeagueText::new(language, it))),
        _ => None,
    };
    Arrival::new(subject, recipient.map(|player| player.person.id), channel, language.tag(), line)
}

/// What takes the place of a message that is out of date, if anything.
pub(crate) fn outdated(message: &LiveMessage, fate: Option<Fate>) -> Option<Message> {
    let language = Language::closest_to(&message.language);
    let closed = fate.map(|fate| {
        t!(language, "offer-closed", kind = message.role.to_string(), fate = fate.to_string())
    });
    closed.or_else(|| message.line.clone()).map(Message::new)
}

/// It notifies only those who want mentions.
async fn public(chat: &Chat, subject: Subject<'_>) -> Message {
    let notifies = subject.notified().into_iter().filter_map(Player::to_mention).collect();
    compose(chat, language(subject), subject, notifies, false).await
}

/// It has those of the public one's buttons that are for its reader, and a link to the place.
async fn direct(chat: &Chat, subject: Subject<'_>, to: &Player) -> Message {
    let (language, is_notified) =
        (Language::closest_to(&to.locale), subject.notified().contains(&to));
    let notifies = Vec::from_iter(is_notified.then_some(to.person.id));
    let message = compose(chat, language, subject, notifies, true).await.only_for(to.person.id);
    let message = match subject {
        Subject::Challenge(it) => {
            message.with_buttons(challenge::block_button(language, it, to.person.id))
        }
        _ => message,
    };
    let planned = subject.planners().contains(&to).then(|| language.text("plan-played"));
    let channel = subject.venue().channel().map(markdown::channel);
    let link = channel.map(|channel| t!(language, "link-place", channel));
    let text = markdown::lines(planned.into_iter().chain([message.text]).chain(link));
    Message { text, is_silent: !is_notified, ..message }
}

/// For the place, instead of a direct message that was refused.
pub(crate) fn mention(subject: Subject<'_>, player: &Player) -> Message {
    let (language, user) = (language(subject), player.person.id);
    let about = match subject {
        Subject::Game(state, _) => {
            t!(language, "dm-refused-game", game = markdown::number(state.info.number))
        }
        Subject::Challenge(_) => language.text("dm-refused-challenge"),
        Subject::League(..) => language.text("dm-refused-league"),
    };
    let text = t!(language, "dm-refused", player = markdown::mention(user), about);
    Message { notifies: vec![user], ..Message::new(text) }
}

/// The language of its place.
pub(crate) fn language(subject: Subject<'_>) -> Language {
    let set = match subject {
        Subject::Game(state, _) => &state.info.display.language,
        Subject::Challenge(challenge) => &challenge.display.language,
        Subject::League(league, _) => &league.display.language,
    };
    text::public_language(set.as_deref(), subject.players().into_iter())
}

async fn compose(
    chat: &Chat,
    language: Language,
    subject: Subject<'_>,
    notifies: Vec<UserId>,
    is_direct: bool,
) -> Message {
    let message = match subject {
        Subject::Game(state, event) => {
            let mut message = game_event::show(chat, language, state, event, &notifies).await;
            // Only the copy that notifies the player lists their other games.
            if event.kind.is_reminder() && !notifies.is_empty() {
                let others = reminder::also_waiting(chat, language, &state.info, is_direct).await;
                message.text = markdown::lines([message.text, others]);
            }
            message
        }
        Subject::Challenge(it) => challenge::show(chat, language, it, &notifies).await,
        Subject::League(league, event) => {
            league::show(chat, LeagueText { language, league, mentioned: &notifies }, event).await
        }
    };
    Message { notifies, ..message }
}
