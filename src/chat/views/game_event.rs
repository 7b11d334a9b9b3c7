//! The messages that tell what has happened in a game.

use super::board::{self, Picture};
use crate::chat::Chat;
use crate::chat::protocol::Message;
use crate::chat::text::game::{self, GameText};
use crate::chat::text::markdown;
use crate::i18n::{Language, t};
use crate::play::{ChannelId, Event, EventKind, GameInfo, GameState, Now, PlaceState, Player};

/// For the game's own place. It notifies those of the audience who want mentions.
pub(crate) async fn public(chat: &Chat, state: &GameState, event: Event) -> Message {
    let (info, language) = (&state.info, Language::closest_to(&state.info.locale));
    let told = event.audience.colors().filter_map(|color| info.seats[color].player());
    let notifies: Vec<_> = told.filter_map(Player::to_mention).collect();
    let game_text = GameText::new(language, state, chat.service.now());
    let event_text = event_text(&GameText { mentioned: &notifies, ..game_text }, event);
    // Whoever that text leaves out is mentioned above it.
    let mut left_out = notifies.clone();
    left_out.retain(|&user| !event_text.contains(&markdown::mention(user)));
    let text =
        markdown::lines([GameText { mentioned: &left_out, ..game_text }.heading(), event_text]);

    let message = match event.kind {
        EventKind::Offered(offer) => {
            let labels = ["button-accept", "button-decline"].map(|id| language.text(id));
            Message::new(text).with_buttons(board::offer_buttons(info, offer, labels))
        }
        EventKind::Overdue => Message::new(text).with_buttons(board::claim_buttons(language, info)),
        EventKind::Declined(_) | EventKind::Away(_) => Message::new(text),
        _ => {
            let message = Picture::of(language, state).with_text(chat, text).await;
            board::with_controls(message, language, state)
        }
    };
    Message { notifies, ..message }
}

/// For a direct message, where buttons would have no server to act in.
pub(crate) async fn direct(chat: &Chat, state: &GameState, event: Event, to: &Player) -> Message {
    let language = Language::closest_to(&to.locale);
    let game_text = GameText::new(language, state, chat.service.now());
    let event_text = event_text(&GameText { mentioned: &[to.person.id], ..game_text }, event);
    let text = markdown::lines([game_text.heading(), event_text, link(language, &state.info)]);
    Picture::of(language, state).with_text(chat, text).await
}

/// For the person who acted, when the event itself is posted separately.
pub(crate) fn receipt(
    language: Language,
    state: &GameState,
    event: Event,
    now: Now,
    here: ChannelId,
) -> Message {
    let game_text = GameText::new(language, state, now);
    let what = match event.kind {
        EventKind::Moved { first_ply } => game_text.moves_since(first_ply),
        EventKind::Started => game::terms_of(language, &state.info),
        EventKind::Offered(offer) => game_text.offer(offer),
        _ => event_text(&game_text, event),
    };
    let is_here = state.info.place.is_open() && state.info.place.channel == here;
    let link = (!is_here).then(|| link(language, &state.info));
    Message::new(markdown::lines([game_text.heading(), what].into_iter().chain(link)))
}

fn link(language: Language, info: &GameInfo) -> String {
    let channel = markdown::channel(info.place.channel);
    match info.place.state {
        PlaceState::Open | PlaceState::OwnThread => t!(language, "link-channel", channel = channel),
        PlaceState::WantsThread(_) => t!(language, "link-thread", channel = channel),
        PlaceState::Lost => t!(language, "link-lost", game = markdown::number(info.number)),
    }
}

fn event_text(game_text: &GameText<'_>, event: Event) -> String {
    let (language, info) = (game_text.language, &game_text.state.info);
    let name = |color| game_text.name(color);
    let time = |moment| markdown::relative_time(game_text.now.wall_time_of(moment));
    let lead = match event.kind {
        EventKind::Started => t!(language, "event-started", terms = game::terms_of(language, info)),
        EventKind::Moved { first_ply } => {
            GameText { mentioned: &[], ..*game_text }.moves_since(first_ply)
        }
        EventKind::TookBack { asker } => {
            t!(
                language,
                "event-took-back",
                player = GameText { mentioned: &[], ..*game_text }.name(asker)
            )
        }
        EventKind::Ended => String::new(),
        EventKind::Reminder => language.text("event-reminder"),
        EventKind::MoreTime => t!(language, "event-more-time", player = name(!info.turn)),
        EventKind::Offered(offer) | EventKind::Declined(offer) => {
            let id = if event.kind == EventKind::Offered(offer) {
                "event-offered"
            } else {
                "event-declined"
            };
            let (asker, other, kind) = (name(offer.by), name(!offer.by), offer.kind.to_string());
            return t!(language, id, asker = asker, other = other, kind = kind);
        }
        EventKind::Overdue => {
            let (waiting, late, time) =
                (name(!info.turn), name(info.turn), time(info.abandoned_at()));
            return t!(language, "event-overdue", waiting = waiting, late = late, time = time);
        }
        EventKind::Away(color) => {
            let back = info.seats[color].player().map_or(game_text.now.moment, |it| it.away_until);
            let time = markdown::date_and_time(game_text.now.wall_time_of(back));
            return t!(
                language,
                "event-away",
                away = name(color),
                other = name(!color),
                time = time
            );
        }
    };
    markdown::lines([lead, game_text.status()])
}
