//! The messages that tell of a challenge.

use super::board::Picture;
use super::control::{Control, Response};
use super::words::game;
use super::{Button, Chat, Message, Style, markup};
use crate::i18n::{Language, t};
use crate::play::{Challenge, Notices, Now, Player, UserId};

pub(super) async fn public(chat: &Chat, challenge: &Challenge) -> Message {
    let language = Language::closest_to(&challenge.locale);
    let button =
        |id, response| Button::new(language.text(id), &Control::Challenge(challenge.id, response));
    let opponent = challenge.opponent_id();
    let accept = button("button-accept", Response::Accept).styled(Style::Agree).meant_for(opponent);
    let decline = opponent.map(|_| button("button-decline", Response::Decline).meant_for(opponent));
    let cancel =
        button("button-cancel", Response::Cancel).meant_for(Some(challenge.challenger.person.id));
    let notifies = challenge.opponent.iter().flat_map(notified).collect();
    let text =
        describe(language, challenge, challenge.opponent.as_ref().map(address), chat.service.now());
    let message = if challenge.opening.moves().is_empty() {
        Message::new(text)
    } else {
        Picture::unnamed(language, &challenge.opening).with_text(chat, text).await
    };
    Message { notifies, ..message }
        .with_buttons([Some(accept), decline, Some(cancel)].into_iter().flatten())
}

pub(super) fn direct(challenge: &Challenge, to: &Player, now: Now) -> Message {
    let language = Language::closest_to(&to.locale);
    let text = describe(language, challenge, Some(markup::mention(to.person.id)), now);
    let link = t!(language, "link-challenge", channel = markup::channel(challenge.channel));
    Message::new(markup::lines([text, link]))
}

fn describe(
    language: Language,
    challenge: &Challenge,
    opponent: Option<String>,
    now: Now,
) -> String {
    let challenger = markup::name(&challenge.challenger.person.name);
    markup::lines([
        match opponent {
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

/// The player, if they want mentions.
pub(super) fn notified(player: &Player) -> Vec<UserId> {
    Vec::from_iter((player.notices == Notices::Mention).then_some(player.person.id))
}

pub(super) fn address(player: &Player) -> String {
    match player.notices {
        Notices::Mention => markup::mention(player.person.id),
        Notices::Dm | Notices::None => markup::name(&player.person.name),
    }
}
