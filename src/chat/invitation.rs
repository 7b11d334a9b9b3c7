//! The messages that tell of a challenge.

use super::board::Picture;
use super::control::{Control, Response};
use super::words::game;
use super::{Button, Chat, Message, Style, markup};
use crate::i18n::{Language, t};
use crate::play::{Challenge, Now, Player};

pub(super) async fn public(chat: &Chat, challenge: &Challenge) -> Message {
    let language = Language::closest_to(&challenge.locale);
    let notifies = Vec::from_iter(challenge.audience().and_then(Player::to_mention));
    Message { notifies, ..with_controls(chat, language, challenge).await }
}

pub(super) async fn with_controls(
    chat: &Chat,
    language: Language,
    challenge: &Challenge,
) -> Message {
    let text = describe(language, challenge, challenge.audience().map(address), chat.service.now());
    if challenge.declined {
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

pub(super) fn direct(challenge: &Challenge, to: &Player, now: Now) -> Message {
    let language = Language::closest_to(&to.locale);
    let text = describe(language, challenge, Some(markup::mention(to.person.id)), now);
    let link = t!(language, "link-challenge", channel = markup::channel(challenge.place.channel));
    Message::new(markup::lines([text].into_iter().chain((!challenge.declined).then_some(link))))
}

fn describe(
    language: Language,
    challenge: &Challenge,
    audience: Option<String>,
    now: Now,
) -> String {
    if let Some(opponent) = challenge.opponent.as_ref().filter(|_| challenge.declined) {
        let player = markup::name(&opponent.person.name);
        return t!(language, "challenge-declined", challenger = audience, player = player);
    }
    let challenger = markup::name(&challenge.challenger.person.name);
    markup::lines([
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
        match challenge.opening.moves().len() {
            0 => String::new(),
            count => t!(language, "challenge-position", count = count),
        },
        t!(
            language,
            "challenge-expires",
            time = markup::relative_time(now.wall_time_of(challenge.expires))
        ),
    ])
}

fn address(player: &Player) -> String {
    player.to_mention().map_or_else(|| markup::name(&player.person.name), markup::mention)
}
