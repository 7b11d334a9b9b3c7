//! Messages that show a position.

use super::buttons::{claim_buttons, game_button, open_offer_buttons};
use super::{pieces, rivalry};
use crate::chat::protocol::{
    Button, Control, GameAction, Message, PickerSource, ROWS, Share, ShownBoard, Style,
};
use crate::chat::text::game::{self, GameText};
use crate::chat::text::{self, markdown, position};
use crate::chat::{Chat, Context};
use crate::engine::{ComputerResult, Level};
use crate::i18n::{Language, t};
use crate::play::{Computer, GameInfo, GameRef, GameState, Outcome, Rivalry, Sharing, Verdict};
use crate::render::{Captions, Mode, Scene};
use crate::rules::{ByColor, Game, Hex, Move, Piece, StuckPiece};

/// A position, and all that goes into its picture.
pub(crate) struct Picture<'a> {
    pub language: Language,
    pub game: &'a Game,
    pub names: ByColor<String>,
    /// The stored game whose current position this is.
    pub live: Option<&'a GameInfo>,
    /// A piece to mark, and its destinations to number.
    pub choice: Option<(Piece, &'a [Hex])>,
    pub marks_last_move: bool,
    pub mode: Option<Mode>,
    /// For a preview, the position before its move.
    pub before: Option<&'a Game>,
    pub stuck: Vec<StuckPiece>,
    /// For a game that did not end on the board.
    pub verdict: Option<Verdict>,
    /// What a screen reader says before the position.
    pub description: Option<String>,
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
            mode: None,
            before: None,
            stuck: Vec::new(),
            verdict: None,
            description: None,
        }
    }

    /// With the colours for names.
    pub fn unnamed(language: Language, game: &'a Game) -> Self {
        Self::new(language, game, ByColor::from_fn(|color| text::color(language, color)))
    }

    pub fn of(language: Language, state: &'a GameState) -> Self {
        let names = game::drawn_names(language, &state.info);
        let verdict = state.info.outcome.map(Verdict::from);
        Self { live: Some(&state.info), verdict, ..Self::new(language, &state.game, names) }
    }

    pub async fn with_text(self, chat: &Chat, text: String) -> Message {
        let Self { language, game, live, choice, mode, before, verdict, .. } = self;
        let mut captions = captions(language, self.names, game, verdict);
        if before.is_some() && game.ending().is_none() {
            // The turn has not passed yet.
            captions.status.clear();
        }
        let mut scene = Scene::new(game, captions);
        if let Some(mode) = mode {
            let caption = match mode {
                Mode::Preview => "caption-preview",
                Mode::Analysis => "caption-analysis",
                Mode::Lesson => "caption-lesson",
                Mode::Puzzle => "caption-puzzle",
            };
            scene = scene.marked_as(mode, language.text(caption));
        }
        if let Some(before) = before {
            scene = scene.framed_as(before);
        }
        if !self.stuck.is_empty() {
            scene = scene.with_stuck(self.stuck);
        }
        if !self.marks_last_move {
            scene = scene.without_last_move();
        }
        if let Some((piece, destinations)) = choice {
            scene = scene.with_choice(piece, destinations);
        }
        let alt_text = position::alt_text(language, game, self.description);
        let file = chat.pictures.png("board", alt_text, move || scene.png()).await;
        let to_move = live.filter(|_| verdict.is_none()).and_then(|it| it.seats[it.turn].user());
        let destinations = choice.map(|(_, cells)| cells.to_vec()).unwrap_or_default();
        let board = ShownBoard {
            game: game.clone(),
            number: live.map(|it| it.number),
            to_move,
            is_study: mode.is_some_and(|mode| mode != Mode::Preview),
            destinations,
        };
        Message { file: Some(file), board: Some(board), ..Message::new(text) }
    }
}

/// Where a piece may go, in reading order.
pub(crate) fn destinations(game: &Game, chosen: Piece) -> Vec<Hex> {
    let destination = |legal| match legal {
        Move::Piece { piece, to } if piece == chosen => Some(to),
        _ => None,
    };
    let mut cells: Vec<_> = game.legal_moves().into_iter().filter_map(destination).collect();
    cells.sort_by_key(|cell| (cell.r, cell.q));
    cells
}

/// `verdict` is for a game that did not end on the board.
pub(crate) fn captions(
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
        colors: ByColor::from_fn(|color| text::color(language, color)),
        status: language.text(status),
        status_of,
        queen_due: language.text("caption-queen-due"),
        handicap: language.text("caption-handicap"),
    }
}

/// The current board of a game for the asker alone, under `lead`.
pub(crate) async fn private(context: &Context<'_>, state: &GameState, lead: String) -> Message {
    let (language, now) = (context.language, context.service.now());
    let game_text = GameText::new(language, state, now);
    let info = &state.info;
    let rivalry =
        if info.outcome.is_some() { rivalry::load(context.chat, info).await } else { None };
    let mut lines = vec![lead, game_text.heading(), game_text.last_moves(), game_text.status()];
    lines.push(rivalry::score(language, info, rivalry.as_ref()));
    // After the first moves, the terms are under More.
    if !state.is_under_way() {
        lines.extend([game_text.handicap(), format!("-# {}", game::terms_of(language, info))]);
    }
    let message =
        Picture::of(language, state).with_text(context.chat, markdown::lines(lines)).await;
    let kept_waiting = info.keeps_waiting(context.me(), now.moment);
    let claims = kept_waiting.then(|| claim_buttons(language, info));
    let share =
        context.share_button(Share::Position(GameRef::Game(info.id), state.game.moves().len()));
    let share = share.filter(|_| info.sharing(context.actor.viewer()) != Sharing::Forbidden);
    let message = with_controls(message, language, state, rivalry.as_ref(), share);
    with_row_if_room(message, claims.into_iter().flatten())
}

/// Adds a board's pieces, its own row of buttons, and one for open offers.
pub(crate) fn with_controls(
    message: Message,
    language: Language,
    state: &GameState,
    rivalry: Option<&Rivalry>,
    share: Option<Button>,
) -> Message {
    let info = &state.info;
    let button = |id, action| game_button(language, id, info, action);
    let (is_over, seats) = (info.outcome.is_some(), &info.seats);
    let was_played = is_over && state.game.moves().len() >= 2;
    let source = PickerSource::Game(info.id, info.version);
    let (message, stuck) = match seats[info.turn].user().filter(|_| !is_over) {
        None => (message, None),
        mover => pieces::add_rows(message, language, &state.game, source, mover),
    };
    let rematch =
        if is_over { rivalry::rematch_buttons(language, info, rivalry) } else { Vec::new() };
    let message = message.with_buttons(next_step_button(language, info).into_iter().chain(rematch));
    let row = [
        stuck,
        was_played.then(|| button("button-replay", GameAction::Replay)),
        was_played.then(|| button("button-review", GameAction::Review)),
        (!is_over || was_played).then(|| button("button-analyse", GameAction::Analyse)),
        (!is_over && info.computer().is_some()).then(|| button("button-hint", GameAction::Hint)),
        share,
        rivalry::stop_button(language, info).filter(|_| !is_over && !state.is_under_way()),
        Some(button("button-more", GameAction::More)),
    ];
    let message = message.with_buttons(row.into_iter().flatten());
    with_row_if_room(message, open_offer_buttons(language, info))
}

/// After a win against a level: the next level, or after the last one, people.
fn next_step_button(language: Language, info: &GameInfo) -> Option<Button> {
    let (_, Computer::Fixed(level), ComputerResult::Lost) = info.computer_result()? else {
        return None;
    };
    let button = match Level::new(level.number() + 1).map(Level::number) {
        Some(next) => {
            Button::new(t!(language, "button-next-level", level = next), &Control::PlayLevel(next))
        }
        None => Button::new(language.text("button-open-challenge"), &Control::OpenChallenge)
            .enabled_if(info.venue.place.is_some()),
    };
    Some(button.styled(Style::Agree))
}

/// Whatever does not fit is under More.
fn with_row_if_room(message: Message, buttons: impl IntoIterator<Item = Button>) -> Message {
    if message.rows.len() < ROWS { message.with_buttons(buttons) } else { message }
}
