//! The messages that tell of a challenge.

use super::board::Picture;
use crate::chat::Chat;
use crate::chat::protocol::custom_id::{Control, Response};
use crate::chat::protocol::{Button, Message, Style};
use crate::chat::text::{game, markdown};
use crate::i18n::{Language, t};
use crate::play::{Challenge, Now, Player};

pub(crate) async fn public(chat: &Chat, challenge: &Challenge) -> Message {
    let language = Language::closest_to(&challenge.locale);
    let notifies = Vec::from_iter(challenge.audience().and_then(Player::to_mention));
    Message { notifies, ..with_controls(chat, language, challenge).await }
}

pub(crate) async fn with_controls(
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

pub(crate) fn direct(challenge: &Challenge, to: &Player, now: Now) -> Message {
    let language = Language::closest_to(&to.locale);
    let text = describe(language, challenge, Some(markdown::mention(to.person.id)), now);
    let link = t!(language, "link-challenge", channel = markdown::channel(challenge.place.channel));
    Message::new(markdown::lines([text].into_iter().chain((!challenge.declined).then_some(link))))
}

fn describe(
    language: Language,
    challenge: &Challenge,
    audience: Option<String>,
    now: Now,
) -> String {
    if let Some(opponent) = challenge.opponent.as_ref().filter(|_| challenge.declined) {
        let player = markdown::name(&opponent.person.name);
        return t!(language, "challenge-declined", challenger = audience, player = player);
    }
    let challenger = markdown::name(&challenge.challenger.person.name);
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

fn address(player: &Player) -> String {
    player.to_mention().map_or_else(|| markdown::name(&player.person.name), markdown::mention)
}
