//! Messages that show a position.

use super::control::{Control, Verb};
use super::words::game::{self, Narrator};
use super::words::{self, position};
use super::{Button, Chat, Message, ShownBoard, Style, Visit, markup};
use crate::i18n::{Language, t};
use crate::play::{Duel, DuelInfo, Offer, Outcome, Seat, Verdict};
use crate::render::{Captions, Scene};
use crate::rules::{ByColor, Game, Hex, Move, Piece};

/// A position, and all that goes into its picture.
pub(super) struct Picture<'a> {
    pub language: Language,
    pub game: &'a Game,
    pub names: ByColor<String>,
    /// The stored game whose current position this is.
    pub live: Option<&'a DuelInfo>,
    /// A piece to mark, and its destinations to number.
    pub choice: Option<(Piece, &'a [Hex])>,
    pub marks_last_move: bool,
    /// For a game that did not end on the board.
    pub verdict: Option<Verdict>,
}

impl<'a> Picture<'a> {
    pub fn new(language: Language, game: &'a Game, names: ByColor<String>) -> Self {
        Self {
            language,
            game,
            names,
            live: None,
            choice: None,
            marks_last_move: true,
            verdict: None,
        }
    }

    /// With the colours for names.
    pub fn unnamed(language: Language, game: &'a Game) -> Self {
        Self::new(language, game, ByColor::from_fn(|color| words::color(language, color)))
    }

    pub fn of(language: Language, duel: &'a Duel) -> Self {
        let names = game::drawn_names(language, &duel.info);
        let verdict = duel.info.outcome.map(Verdict::from);
        Self { live: Some(&duel.info), verdict, ..Self::new(language, &duel.game, names) }
    }

    pub async fn with_text(self, chat: &Chat, text: String) -> Message {
        let Self { language, game, names, live, choice, marks_last_move, verdict } = self;
        let mut scene = Scene::new(game, captions(language, names, game, verdict));
        if !marks_last_move {
            scene = scene.without_last_move();
        }
        if let Some((piece, destinations)) = choice {
            scene = scene.with_choice(piece, destinations);
        }
        let alt_text = position::alt_text(language, game);
        let file = chat.painter.png("board", alt_text, move || scene.png()).await;
        let to_move = live.filter(|_| verdict.is_none()).and_then(|it| it.seats[it.turn].user());
        let destinations = choice.map(|(_, cells)| cells.to_vec()).unwrap_or_default();
        let board = ShownBoard {
            game: game.clone(),
            number: live.map(|it| it.number),
            to_move,
            destinations,
        };
        Message { file: Some(file), board: Some(board), ..Message::new(text) }
    }
}

/// Where a piece may go, in reading order.
pub(super) fn destinations(game: &Game, chosen: Piece) -> Vec<Hex> {
    let destination = |legal| match legal {
        Move::Piece { piece, to } if piece == chosen => Some(to),
        _ => None,
    };
    let mut cells: Vec<_> = game.legal_moves().into_iter().filter_map(destination).collect();
    cells.sort_by_key(|cell| (cell.r, cell.q));
    cells
}

/// `verdict` is for a game that did not end on the board.
pub(super) fn captions(
    language: Language,
    names: ByColor<String>,
    game: &Game,
    verdict: Option<Verdict>,
) -> Captions {
    let (status, status_of) =
        match verdict.or(game.ending().map(|ending| Outcome::from(ending).into())) {
            None => ("caption-to-move", Some(game.turn())),
            Some(Verdict::Won(winner)) => ("caption-winner", Some(winner)),
            Some(Verdict::Drawn) => ("caption-draw", None),
            Some(Verdict::Aborted) => ("caption-aborted", None),
        };
    Captions {
        names,
        colors: ByColor::from_fn(|color| words::color(language, color)),
        status: language.text(status),
        status_of,
        queen_due: language.text("caption-queen-due"),
    }
}

/// The current board of a game for the visitor alone, under `lead`.
pub(super) async fn private(visit: &Visit<'_>, duel: &Duel, lead: String) -> Message {
    let (language, now) = (visit.language, visit.service.now());
    let narrator = Narrator::new(language, duel, now);
    let last_move = super::news::moves_since(&narrator, duel.game.moves().len().saturating_sub(1));
    let terms = format!("-# {}", game::terms_of(language, &duel.info));
    let text = markup::lines([lead, narrator.heading(), last_move, narrator.status(), terms]);
    let message = Picture::of(language, duel).with_text(visit.chat, text).await;
    let info = &duel.info;
    let kept_waiting = info.keeps_waiting(visit.me(), now.moment);
    let claims = kept_waiting.then(|| claim_buttons(language, info));
    with_controls(message, language, duel).with_buttons(claims.into_iter().flatten())
}

/// Adds a board's row of buttons, and a second one for open offers.
pub(super) fn with_controls(message: Message, language: Language, duel: &Duel) -> Message {
    let info = &duel.info;
    let button = |id, verb| game_button(language, id, info, verb);
    let (is_over, seats) = (info.outcome.is_some(), &info.seats);
    let can_rematch = is_over && seats.white != Seat::Former && seats.black != Seat::Former;
    let was_played = is_over && duel.game.moves().len() >= 2;
    let row = [
        (!is_over).then(|| move_button(language, info)),
        (!is_over).then(|| button("button-plan", Verb::Plan)),
        (!is_over && info.computer().is_some()).then(|| button("button-hint", Verb::Hint)),
        can_rematch.then(|| button("button-rematch", Verb::Rematch).styled(Style::Primary)),
        was_played.then(|| button("button-replay", Verb::Replay)),
        was_played.then(|| button("button-review", Verb::Review)),
        Some(button("button-more", Verb::More)),
    ];
    let offers = info.offers.open().iter().flat_map(|&offer| {
        let label = |id| t!(language, id, kind = offer.kind.to_string());
        offer_buttons(info, offer, [label("button-accept-offer"), label("button-decline-offer")])
    });
    message.with_buttons(row.into_iter().flatten()).with_buttons(offers)
}

pub(super) fn game_button(language: Language, id: &str, info: &DuelInfo, verb: Verb) -> Button {
    Button::new(language.text(id), &Control::Game(info.id, info.version, verb))
}

pub(super) fn move_button(language: Language, info: &DuelInfo) -> Button {
    let button = game_button(language, "button-move", info, Verb::Move);
    button.styled(Style::Primary).meant_for(info.seats[info.turn].user())
}

pub(super) fn offer_buttons(
    info: &DuelInfo,
    offer: Offer,
    [accept, decline]: [String; 2],
) -> [Button; 2] {
    let button = |label, verb| {
        let control = Control::Game(info.id, info.version, verb);
        Button::new(label, &control).meant_for(info.seats[!offer.by].user())
    };
    [
        button(accept, Verb::Accept(offer)).styled(Style::Agree),
        button(decline, Verb::Decline(offer)),
    ]
}

/// What the waiting player can do about a missed deadline.
pub(super) fn claim_buttons(language: Language, info: &DuelInfo) -> [Button; 2] {
    let waiting = info.seats[!info.turn].user();
    [("button-claim", Verb::Claim), ("button-give-time", Verb::GiveTime)]
        .map(|(id, verb)| game_button(language, id, info, verb).meant_for(waiting))
}
