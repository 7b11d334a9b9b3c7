//! The messages that tell of a challenge.

use super::board::Picture;
use crate::chat::Chat;
use crate::chat::protocol::custom_id::{Control, Response};
use crate::chat::protocol::{Button, Message, Style};
use crate::chat::text::{game, markdown};
use crate::i18n::{Language, t};
use crate::play::{Challenge, ChallengeStatus, Now, Player, UserId};

pub(crate) async fn show(
    chat: &Chat,
    language: Language,
    challenge: &Challenge,
    mentioned: &[UserId],
) -> Message {
    let address = |Player { person, .. }: &Player| match mentioned.contains(&person.id) {
        true => markdown::mention(person.id),
        false => markdown::name(person.shown_name()),
    };
    let text = describe(language, challenge, challenge.audience().map(address), chat.service.now());
    if !challenge.is_open() {
        return Message::new(text);
    }
    let message = match challenge.opening.moves() {
        [] => Message::new(text),
        _ => Picture::unnamed(language, &challenge.opening).with_text(chat, text).await,
    };
    let button = |id, response, user| {
        Button::new(language.text(id), &Control::Challenge(challenge.id, response)).meant_for(user)
    };
    let opponent = challenge.opponent_id();
    let buttons = [
        Some(button("button-accept", Response::Accept, opponent).styled(Style::Agree)),
        opponent.map(|_| button("button-decline", Response::Decline, opponent)),
        Some(button("button-cancel", Response::Cancel, Some(challenge.challenger.person.id))),
    ];
    message.with_buttons(buttons.into_iter().flatten())
}

fn describe(
    language: Language,
    challenge: &Challenge,
    audience: Option<String>,
    now: Now,
) -> String {
    if let Some(opponent) = challenge.opponent.as_ref().filter(|_| !challenge.is_open()) {
        let player = markdown::name(opponent.person.shown_name());
        let id = if challenge.status == ChallengeStatus::Declined {
            "challenge-declined"
        } else {
            "challenge-unreachable"
        };
        return t!(language, id, challenger = audience, player = player);
    }
    let challenger = markdown::name(challenge.challenger.person.shown_name());
    markdown::lines([
        match audience {
            Some(opponent) => {
                t!(language, "challenge", challenger = &challenger, opponent = opponent)
            }
            None => t!(language, "challenge-open", challenger = &challenger),
        },
        t!(
            language,
            "challenge-color",
            challenger = &challenger,
            color = challenge.color.to_string()
        ),
        game::terms(language, challenge.terms),
        if challenge.venue.place.is_none() {
            language.text("challenge-private")
        } else {
            String::new()
        },
        match challenge.opening.moves().len() {
            0 => String::new(),
            count => t!(language, "challenge-position", count = count),
        },
        t!(
            language,
            "challenge-expires",
            time = markdown::relative_time(now.wall_time_of(challenge.expires))
        ),
    ])
}
