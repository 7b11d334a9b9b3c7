//! Moving by taps: a piece, a destination, a preview. It works on any position.

mod steps;

use std::fmt;
use std::str::FromStr;

pub(super) use steps::{destinations, pieces, preview, question, warnings};

use super::board::Picture;
use super::control::Source;
use super::words::game;
use super::{Button, Visit, markup};
use crate::i18n::t;
use crate::play::{Duel, DuelInfo, Refusal};
use crate::rules::{ByColor, Game, Hex, Move, Piece};

/// A position that the visitor may move in, and what surrounds it.
pub(super) struct Table {
    pub source: Source,
    pub game: Game,
    pub names: ByColor<String>,
    /// The stored game whose current position this is.
    pub live: Option<DuelInfo>,
    /// Stands above every step.
    pub heading: String,
    /// Stand below the menus.
    pub buttons: Vec<Button>,
}

impl Table {
    /// A game in which it is the visitor's turn.
    pub fn live(visit: &Visit<'_>, Duel { info, game, .. }: Duel) -> Result<Self, Refusal> {
        info.check_running()?;
        if !info.waits_for(visit.me()) {
            return Err(Refusal::NotYourTurn(info.seats[info.turn].user()));
        }
        let opponent = game::name(visit.language, &info.seats[!info.turn]);
        let (number, color) = (markup::number(info.number), super::words::color_key(info.turn));
        Ok(Self {
            source: Source::Game(info.id, info.version),
            game,
            names: game::drawn_names(visit.language, &info),
            heading: t!(
                visit.language,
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
        Self { heading: markup::lines([lead, self.heading]), ..self }
    }

    fn picture(&self, visit: &Visit<'_>) -> Picture<'_> {
        let picture = Picture::new(visit.language, &self.game, self.names.clone());
        Picture { live: self.live.as_ref(), ..picture }
    }
}

/// A move that is no pass, as the value of a menu entry: `wA1 -2 3`.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub piece: Piece,
    pub to: Hex,
}

impl Choice {
    pub fn of(mv: Move) -> Option<Self> {
        if let Move::Piece { piece, to } = mv { Some(Self { piece, to }) } else { None }
    }

    fn into_move(self) -> Move {
        Move::Piece { piece: self.piece, to: self.to }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.piece, self.to.q, self.to.r)
    }
}

impl FromStr for Choice {
    type Err = Box<dyn std::error::Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [piece, q, r] = <[&str; 3]>::try_from(&text.split(' ').collect::<Vec<_>>()[..])?;
        Ok(Self { piece: piece.parse()?, to: Hex::new(q.parse()?, r.parse()?) })
    }
}
