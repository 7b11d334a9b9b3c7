//! The messages that tell of a challenge.

use super::board::Picture;
use crate::chat::Chat;
use crate::chat::protocol::{Button, Control, Message, Response, Style};
use crate::chat::text::{self, Mover, game, handicap, markdown};
use crate::i18n::{Language, t};
use crate::play::{Challenge, ChallengeStatus, GameInfo, Now, Player, UserId};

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
    let addressed =
        if challenge.is_open() { challenge.opponent.as_ref() } else { Some(&challenge.challenger) };
    let text = describe(language, challenge, addressed.map(address), chat.service.now());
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

/// For the opponent's own copy.
pub(crate) fn block_button(
    language: Language,
    challenge: &Challenge,
    reader: UserId,
) -> Option<Button> {
    let is_invited = challenge.is_open() && challenge.opponent_id() == Some(reader);
    is_invited.then(|| {
        Button::new(language.text("button-block"), &Control::Block(challenge.challenger.person.id))
    })
}

/// What a challenge's message becomes once it is answered: `game` if that began.
pub(crate) fn answered(
    language: Language,
    challenge: &Challenge,
    game: Option<&GameInfo>,
) -> Message {
    let name = |player: &Player| markdown::name(player.person.shown_name());
    let (challenger, rematch) =
        (name(&challenge.challenger), text::flag(challenge.rematch_of.is_some()));
    let Some(info) = game else {
        let player = challenge.opponent.as_ref().map(name);
        return Message::new(match challenge.status {
            ChallengeStatus::Open => t!(language, "challenge-cancelled", player = challenger),
            _ => t!(language, "challenge-was-declined", player, challenger, rematch),
        });
    };
    let player = info.players().find(|it| it.person.id != challenge.challenger.person.id).map(name);
    let game = markdown::number(info.number);
    let accepted = t!(language, "challenge-accepted", player, challenger, rematch, game);
    let moved_to = info.venue.channel().filter(|&it| Some(it) != challenge.venue.channel());
    let link = moved_to.map(|it| t!(language, "link-channel", channel = markdown::channel(it)));
    Message::new(markdown::lines([accepted].into_iter().chain(link)))
}

fn describe(
    language: Language,
    challenge: &Challenge,
    audience: Option<String>,
    now: Now,
) -> String {
    if let Some(opponent) = challenge.opponent.as_ref().filter(|_| !challenge.is_open()) {
        let player = markdown::name(opponent.person.shown_name());
        let is_declined = challenge.status == ChallengeStatus::Declined;
        let id = if is_declined { "challenge-declined" } else { "challenge-unreachable" };
        return t!(language, id, challenger = audience, player);
    }
    let challenger = markdown::name(challenge.challenger.person.shown_name());
    let id = if challenge.rematch_of.is_some() { "challenge-rematch" } else { "challenge" };
    let handicap = handicap_line(language, challenge);
    let lead = match audience {
        Some(opponent) => t!(language, id, challenger = &challenger, opponent),
        None => t!(language, "challenge-open", challenger = &challenger),
    };
    let (turn, count) = (challenge.opening.turn(), challenge.opening.moves().len());
    let (color, first) = (challenge.color.to_string(), text::color_key(turn));
    let mut lines = vec![lead, t!(language, "challenge-color", challenger, color, first)];
    lines.extend([game::terms(language, challenge.terms), handicap]);
    lines.extend(challenge.is_series.then(|| language.text("challenge-series")));
    lines.extend(challenge.venue.place.is_none().then(|| language.text("challenge-private")));
    let side = text::color(language, turn);
    lines.extend((count > 0).then(|| t!(language, "challenge-position", count, side)));
    let time = markdown::relative_time(now.wall_time_of(challenge.expires));
    lines.push(t!(language, "challenge-expires", time));
    markdown::lines(lines)
}

/// Who gives what.
fn handicap_line(language: Language, challenge: &Challenge) -> String {
    let name = |player: &Player| markdown::name(player.person.shown_name());
    let giver = match &challenge.opponent {
        _ if challenge.handicap.step() > 0 => name(&challenge.challenger),
        Some(opponent) => name(opponent),
        None => language.text("challenge-whoever-accepts"),
    };
    let sentences = match &challenge.handicap.bugs()[..] {
        [] => handicap::of_game(language, &challenge.opening),
        bugs => vec![handicap::given(language, &Mover::Player(giver), bugs)],
    };
    handicap::line(language, sentences, challenge.handicap.is_auto)
}
