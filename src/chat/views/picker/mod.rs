//! Moving by taps: a piece, a destination, a preview. It works on any position.

mod steps;

use std::fmt;
use std::str::FromStr;

pub(crate) use steps::{destinations, pieces, preview, question, warnings};

use super::board::Picture;
use crate::chat::Context;
use crate::chat::protocol::Button;
use crate::chat::protocol::custom_id::Source;
use crate::chat::text::{game, markdown};
use crate::i18n::t;
use crate::play::{GameInfo, GameState, Refusal};
use crate::rules::{ByColor, Game, Hex, Move, Piece};

/// A position that the asker may move in, and what surrounds it.
pub(crate) struct PickerBoard {
    pub source: Source,
    pub game: Game,
    pub names: ByColor<String>,
    /// The stored game whose current position this is.
    pub live: Option<GameInfo>,
    /// Stands above every step.
    pub heading: String,
    /// Stand below the menus.
    pub buttons: Vec<Button>,
}

impl PickerBoard {
    /// A game in which it is the asker's turn.
    pub fn live(
        context: &Context<'_>,
        GameState { info, game, .. }: GameState,
    ) -> Result<Self, Refusal> {
        info.check_running()?;
        if !info.waits_for(context.me()) {
            return Err(Refusal::NotYourTurn(info.seats[info.turn].user()));
        }
        let opponent = game::name(context.language, &info.seats[!info.turn]);
        let (number, color) =
            (markdown::number(info.number), crate::chat::text::color_key(info.turn));
        Ok(Self {
            source: Source::Game(info.id, info.version),
            game,
            names: game::drawn_names(context.language, &info),
            heading: t!(
                context.language,
                "picker-heading",
                game = number,
                opponent = opponent,
                color = color
            ),
            live: Some(info),
            buttons: Vec::new(),
        })
    }

    /// Puts a line above the heading.
    pub fn after(self, lead: String) -> Self {
        Self { heading: markdown::lines([lead, self.heading]), ..self }
    }

    fn picture(&self, context: &Context<'_>) -> Picture<'_> {
        let picture = Picture::new(context.language, &self.game, self.names.clone());
        Picture { live: self.live.as_ref(), ..picture }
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

    fn into_move(self) -> Move {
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
