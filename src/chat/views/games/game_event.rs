//! The messages that tell what has happened in a game.

use super::board::{self, Picture};
use super::buttons;
use super::rivalry;
use crate::chat::Chat;
use crate::chat::protocol::{GameAction, Message};
use crate::chat::text::game::{self, GameText};
use crate::chat::text::{self, markdown, moves};
use crate::i18n::{Language, t};
use crate::play::{Abort, Audience, Event, EventKind, GameInfo, GameState, Now, Outcome, UserId};
use crate::service::{Access, Actor};

const MOST_MOVES_FOLDED: usize = 4;

pub(crate) async fn show(
    chat: &Chat,
    language: Language,
    state: &GameState,
    event: Event,
    mentioned: &[UserId],
) -> Message {
    let info = &state.info;
    let game_text = GameText::new(language, state, chat.service.now());
    let is_result = event.kind == EventKind::ResultAbove;
    let is_last_board = info.outcome.is_some() && event.kind.shows_board();
    let has_score = event.kind == EventKind::Started || is_last_board || is_result;
    let rivalry = if has_score { rivalry::load(chat, info).await } else { None };
    let event_text = markdown::lines([
        event_text(&GameText { mentioned, ..game_text }, event),
        rivalry::score(language, info, rivalry.as_ref()),
        if is_last_board { rivalry::series(language, info) } else { String::new() },
    ]);
    // Whoever that text leaves out is mentioned above it.
    let mut left_out = mentioned.to_vec();
    left_out.retain(|&user| !event_text.contains(&markdown::mention(user)));
    let text =
        markdown::lines([GameText { mentioned: &left_out, ..game_text }.heading(), event_text]);

    match event.kind {
        EventKind::Offered(offer) => {
            let labels = ["button-accept", "button-decline"].map(|id| language.text(id));
            Message::new(text).with_buttons(buttons::offer_buttons(info, offer, labels))
        }
        EventKind::Overdue => {
            Message::new(text).with_buttons(buttons::claim_buttons(language, info))
        }
        EventKind::ResultAbove => result_above(chat, language, state, text).await,
        EventKind::SeriesStopped(_) if info.outcome.is_some() => {
            let rivalry = rivalry::load(chat, info).await;
            Message::new(text).with_buttons(rivalry::rematch_buttons(
                language,
                info,
                rivalry.as_ref(),
            ))
        }
        kind if kind.shows_board() => {
            let message = Picture::of(language, state).with_text(chat, text).await;
            board::with_controls(message, language, state, rivalry.as_ref(), None)
        }
        _ => Message::new(text),
    }
}

/// The board as it stands, for the game's place. It notifies nobody.
pub(crate) async fn latest(chat: &Chat, state: &GameState) -> Message {
    let moved = EventKind::Moved { first_ply: state.game.last_change_ply() };
    let event = state.info.event(moved, Audience::Nobody);
    show(chat, text::game_language(&state.info), state, event, &[]).await
}

/// For those who have not followed the game: its last picture, and the ways to see the rest.
async fn result_above(chat: &Chat, language: Language, state: &GameState, text: String) -> Message {
    let thread = state.info.venue.channel().map(markdown::channel);
    let link = thread.map(|channel| t!(language, "link-place", channel));
    let text = markdown::lines([text].into_iter().chain(link));
    let buttons = [("button-review", GameAction::Review), ("button-replay", GameAction::Replay)]
        .map(|(id, action)| buttons::game_button(language, id, &state.info, action));
    let message = Picture::of(language, state).with_text(chat, text).await;
    message.with_buttons(buttons.into_iter().filter(|_| state.game.moves().len() >= 2))
}

/// The one line that a board becomes when the next is posted. It is stored, so it names no person.
pub(crate) fn folded(language: Language, state: &GameState, event: Event) -> String {
    let what = match event.kind {
        EventKind::Moved { first_ply } => {
            let first_ply =
                first_ply.max(state.game.moves().len().saturating_sub(MOST_MOVES_FOLDED));
            let reports = moves::reports_since(language, &state.game, first_ply);
            let numbered = (first_ply + 1..).zip(reports.lines());
            Vec::from_iter(numbered.map(|(number, it)| format!("{number}. {it}"))).join(" · ")
        }
        EventKind::Started => game::terms_of(language, &state.info),
        EventKind::TookBack { .. } => language.text("folded-took-back"),
        EventKind::MoreTime | EventKind::Extended { .. } => language.text("folded-more-time"),
        EventKind::Overdue => language.text("folded-overdue"),
        _ => language.text("folded-reminder"),
    };
    t!(language, "folded", game = markdown::number(state.info.number), what)
}

/// For the person who acted, when the event itself is posted separately.
pub(crate) fn receipt(
    language: Language,
    state: &GameState,
    event: Event,
    now: Now,
    actor: &Actor,
) -> Message {
    let game_text = GameText::new(language, state, now);
    let what = match event.kind {
        EventKind::Moved { first_ply } => game_text.moves_since(first_ply),
        EventKind::Started => game::terms_of(language, &state.info),
        EventKind::Offered(offer) => game_text.offer(offer),
        _ => event_text(&game_text, event),
    };
    Message::new(markdown::lines([game_text.heading(), what, link(language, &state.info, actor)]))
}

/// Where the game is shown, unless that is where the actor is.
fn link(language: Language, info: &GameInfo, actor: &Actor) -> String {
    match info.venue.place {
        None if actor.access == Access::OwnDm => String::new(),
        None => language.text("link-dm"),
        Some(place) if place.wants_thread() => {
            t!(language, "link-thread", channel = markdown::channel(place.channel))
        }
        Some(place) if place.channel == actor.channel => String::new(),
        Some(place) => t!(language, "link-channel", channel = markdown::channel(place.channel)),
    }
}

fn event_text(game_text: &GameText<'_>, event: Event) -> String {
    let (language, info) = (game_text.language, &game_text.state.info);
    let unmentioned = GameText { mentioned: &[], ..*game_text };
    let name = |color| game_text.name(color);
    let time = |moment| markdown::relative_time(game_text.now.wall_time_of(moment));
    let lead = match event.kind {
        EventKind::Started => {
            let (rematch, terms) =
                (text::flag(info.rematch_of.is_some()), game::terms_of(language, info));
            let begins = match info.series {
                Some(series) if series.game > 1 => t!(language, "series-next", count = series.game),
                _ => t!(language, "event-started", rematch, terms),
            };
            markdown::lines([begins, game_text.handicap()])
        }
        EventKind::Moved { first_ply } => unmentioned.moves_since(first_ply),
        EventKind::TookBack { asker } => {
            t!(language, "event-took-back", player = unmentioned.name(asker))
        }
        EventKind::Ended | EventKind::ResultAbove => String::new(),
        EventKind::SeriesStopped(by) => {
            let stopped = t!(language, "series-stopped", player = name(by));
            return match info.outcome {
                None => format!("{stopped} {}", language.text("series-last-game")),
                Some(Outcome::Aborted(Abort::SeriesStopped)) => {
                    markdown::lines([stopped, game_text.status()])
                }
                Some(_) => stopped,
            };
        }
        EventKind::Reminder => language.text("event-reminder"),
        EventKind::LastCall => {
            let now = game_text.now.moment;
            let ends = info.deadline(now).filter(|&it| it > now || info.is_strict());
            t!(language, "event-last-call", time = time(ends.unwrap_or(info.abandoned_at(now))))
        }
        EventKind::Extended { days } => t!(language, "event-extended", days),
        EventKind::Back(color) => {
            return t!(language, "event-back", back = name(color), other = name(!color));
        }
        EventKind::Resumed(cause) => {
            let last_move = unmentioned.last_moves();
            markdown::lines([t!(language, "event-resumed", cause = cause.to_string()), last_move])
        }
        EventKind::MoreTime => t!(language, "event-more-time", player = name(!info.turn)),
        EventKind::Offered(offer) | EventKind::Declined(offer) => {
            let is_new = event.kind == EventKind::Offered(offer);
            let id = if is_new { "event-offered" } else { "event-declined" };
            let (asker, other, kind) = (name(offer.by), name(!offer.by), offer.kind.to_string());
            return t!(language, id, asker, other, kind);
        }
        EventKind::Overdue => {
            let (waiting, late, time) =
                (name(!info.turn), name(info.turn), time(info.abandoned_at(game_text.now.moment)));
            return t!(language, "event-overdue", waiting, late, time);
        }
        EventKind::Away(color) => {
            let back = info.seats[color].player().map_or(game_text.now.moment, |it| it.away_until);
            let date = |moment| markdown::date_and_time(game_text.now.wall_time_of(moment));
            let (away, other) = (name(color), name(!color));
            let round_ends = info.round_ends().filter(|&end| end < back);
            let cut_short =
                round_ends.map(|end| t!(language, "event-away-round-ends", time = date(end)));
            let away = t!(language, "event-away", away, other, time = date(back));
            return markdown::lines([away].into_iter().chain(cut_short));
        }
    };
    markdown::lines([lead, game_text.status()])
}
