//! Moving by taps: a piece, a numbered cell, a preview. It works on any position.

mod destinations;
mod pieces;
mod preview;

use std::fmt;
use std::str::FromStr;

use super::games::board::{self, Picture};
use super::games::pieces::playable;
use crate::chat::Context;
use crate::chat::protocol::{Button, Control, Message, PickerSource, PickerStep};
use crate::chat::text::{game, markdown};
use crate::play::{Analysis, Attempt, Exercise, GameInfo, GameState, Line, Refusal};
use crate::render::Mode;
use crate::rules::{ByColor, Color, Game, Hex, Move, Piece};
pub(crate) use destinations::{destinations, hint};
pub(crate) use pieces::{pieces, question, stuck};
pub(crate) use preview::{ends_badly, needs_confirm, preview};

/// A position to pick a move in, and what surrounds it.
pub(crate) struct PickerBoard {
    pub source: PickerSource,
    pub game: Game,
    pub names: ByColor<String>,
    pub kind: BoardKind,
    /// Stands above the pieces. Later steps leave it out.
    pub heading: String,
    /// Stands above the next step, whichever that is.
    pub lead: String,
    /// Stand below the pieces.
    pub buttons: Vec<Button>,
}

pub(crate) enum BoardKind {
    /// A stored game's current position.
    Live(Box<GameInfo>),
    Analysis(Box<Line<Analysis>>),
    Lesson(Box<Exercise>),
    Puzzle(Box<Line<Attempt>>),
}

impl PickerBoard {
    /// Anyone who may see the game can look at its moves.
    pub fn live(
        context: &Context<'_>,
        GameState { info, game, .. }: GameState,
    ) -> Result<Self, Refusal> {
        info.check_running()?;
        Ok(Self {
            source: PickerSource::Game(info.id, info.version),
            game,
            names: game::drawn_names(context.language, &info),
            kind: BoardKind::Live(Box::new(info)),
            heading: String::new(),
            lead: String::new(),
            buttons: Vec::new(),
        })
    }

    /// A game in which it is the asker's turn.
    pub fn own_turn(context: &Context<'_>, state: GameState) -> Result<Self, Refusal> {
        let board = Self::live(context, state)?;
        board.check_mover(context).map(|()| board)
    }

    pub fn after(self, lead: String) -> Self {
        Self { lead: markdown::lines([self.lead, lead]), ..self }
    }

    pub fn check_mover(&self, context: &Context<'_>) -> Result<(), Refusal> {
        match self.info() {
            Some(info) if !info.waits_for(context.me()) => {
                Err(Refusal::NotYourTurn(info.seats[info.turn].user()))
            }
            _ => Ok(()),
        }
    }

    /// A move on it costs nothing, and so needs no preview.
    pub fn is_analysis(&self) -> bool {
        matches!(self.kind, BoardKind::Analysis(_))
    }

    /// The piece to play, if there is no other.
    pub fn only_piece(&self) -> Option<Piece> {
        <[Piece; 1]>::try_from(playable(&self.game)).ok().map(|[only]| only)
    }

    /// The piece's move, if it has no other.
    pub fn only_move_of(&self, piece: Piece) -> Option<PieceMove> {
        <[Hex; 1]>::try_from(board::destinations(&self.game, piece))
            .ok()
            .map(|[to]| PieceMove { piece, to })
    }

    pub fn info(&self) -> Option<&GameInfo> {
        if let BoardKind::Live(info) = &self.kind { Some(info) } else { None }
    }

    fn picture(&self, context: &Context<'_>) -> Picture<'_> {
        let mode = match self.kind {
            BoardKind::Live(_) => None,
            BoardKind::Analysis(_) => Some(Mode::Analysis),
            BoardKind::Lesson(_) => Some(Mode::Lesson),
            BoardKind::Puzzle(_) => Some(Mode::Puzzle),
        };
        Picture {
            live: self.info(),
            mode,
            marks_last_move: mode != Some(Mode::Lesson),
            ..Picture::new(context.language, &self.game, self.names.clone())
        }
    }

    /// One step: these lines under the lead, and a picture.
    async fn step(
        &self,
        context: &Context<'_>,
        picture: Picture<'_>,
        lines: impl IntoIterator<Item = String>,
    ) -> Message {
        let text = markdown::lines([self.lead.clone()].into_iter().chain(lines));
        Message {
            step_of: self.info().map(|info| (info.id, info.version)),
            ..picture.with_text(context.chat, text).await
        }
    }

    fn button(&self, label: String, step: PickerStep) -> Button {
        Button::new(label, &Control::Pick(self.source, step))
    }

    /// Leads back to the pieces, unless there is no other.
    fn other_piece_button(&self, context: &Context<'_>) -> Option<Button> {
        let has_other = self.only_piece().is_none() || self.info().is_none();
        has_other.then(|| self.button(context.text("button-other-piece"), PickerStep::Pieces))
    }
}

/// A move that is no pass, as the value of a menu entry: `wA1 -2 3`.
#[derive(Clone, Copy)]
pub(crate) struct PieceMove {
    pub piece: Piece,
    pub to: Hex,
}

impl PieceMove {
    pub fn of(mv: Move) -> Option<Self> {
        if let Move::Piece { piece, to } = mv { Some(Self { piece, to }) } else { None }
    }

    pub fn into_move(self) -> Move {
        Move::Piece { piece: self.piece, to: self.to }
    }
}

impl fmt::Display for PieceMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.piece, self.to.q, self.to.r)
    }
}

impl FromStr for PieceMove {
    type Err = Box<dyn std::error::Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [piece, q, r] = <[&str; 3]>::try_from(&text.split(' ').collect::<Vec<_>>()[..])?;
        Ok(Self { piece: piece.parse()?, to: Hex::new(q.parse()?, r.parse()?) })
    }
}

/// The names in the picture of a puzzle or an exercise.
pub(crate) fn solver_names(context: &Context<'_>, solver: Color) -> ByColor<String> {
    ByColor::from_fn(|color| match color == solver {
        true => game::drawn_person(&context.actor.person),
        false => context.text("puzzle-defender"),
    })
}
