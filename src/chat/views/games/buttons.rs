//! The buttons that act on one game.

use crate::chat::protocol::{Button, Control, GameAction, Style};
use crate::i18n::{Language, t};
use crate::play::{GameInfo, Offer};

pub(crate) fn open_offer_buttons(
    language: Language,
    info: &GameInfo,
) -> impl Iterator<Item = Button> {
    info.offers.open().iter().flat_map(move |&offer| {
        let label = |id| t!(language, id, kind = offer.kind.to_string());
        offer_buttons(info, offer, [label("button-accept-offer"), label("button-decline-offer")])
    })
}

pub(crate) fn game_button(
    language: Language,
    id: &str,
    info: &GameInfo,
    action: GameAction,
) -> Button {
    Button::new(language.text(id), &Control::Game(info.id, info.version, action))
}

pub(crate) fn move_button(language: Language, info: &GameInfo) -> Button {
    let button = game_button(language, "button-move", info, GameAction::Move);
    button.styled(Style::Primary).meant_for(info.seats[info.turn].user())
}

pub(crate) fn offer_buttons(
    info: &GameInfo,
    offer: Offer,
    [accept, decline]: [String; 2],
) -> [Button; 2] {
    let button = |label, action| {
        let control = Control::Game(info.id, info.version, action);
        Button::new(label, &control).meant_for(info.seats[!offer.by].user())
    };
    [
        button(accept, GameAction::Accept(offer)).styled(Style::Agree),
        button(decline, GameAction::Decline(offer)),
    ]
}

/// What the waiting player can do about a missed deadline.
pub(crate) fn claim_buttons(language: Language, info: &GameInfo) -> [Button; 2] {
    let waiting = info.seats[!info.turn].user();
    [("button-claim", GameAction::Claim), ("button-give-time", GameAction::GiveTime)]
        .map(|(id, action)| game_button(language, id, info, action).meant_for(waiting))
}
