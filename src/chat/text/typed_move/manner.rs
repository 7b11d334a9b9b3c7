//! What a sentence says of how its piece gets there.

use super::travel::Travel;
use crate::rules::{Bug, Game, Hex, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Verb {
    /// The piece comes from the hand.
    New,
    /// The game's word for playing from the hand, which people also say of a move.
    Place,
    /// The piece is set down, wherever it comes from.
    Put,
    /// Says only that the destination follows.
    Go,
    /// The piece is on the table.
    Move,
    Slide,
    Jump,
    Climb,
    /// The piece comes down from the top of the hive.
    Descend,
    /// Towards the top of the picture.
    GoUp,
    GoDown,
    Throw,
}

#[derive(Debug)]
pub(super) struct Manner {
    pub verbs: Vec<Verb>,
    /// The bug that a mosquito copies.
    pub model: Option<Bug>,
    /// The pieces that may throw it. Empty unless it is thrown.
    pub throwers: Vec<Piece>,
}

impl Manner {
    pub fn says(&self, verb: Verb) -> bool {
        self.verbs.contains(&verb)
    }

    /// Of the pieces that fit the mover's name, those that can be played so. Only the first in hand
    /// counts, since copies are placed in order.
    pub fn movers(&self, game: &Game, named: Vec<Piece>) -> Vec<Piece> {
        let (mut movers, in_hand): (Vec<_>, Vec<_>) =
            named.into_iter().partition(|&it| game.cell_of(it).is_some());
        if self.says(Verb::New) && !in_hand.is_empty() {
            movers.clear();
        }
        if movers.is_empty() || !self.starts_on_the_table() {
            movers.extend(in_hand.first());
        }
        movers
    }

    /// Whether a piece from the hand is meant, if one fits.
    pub fn prefers_the_hand(&self) -> bool {
        self.says(Verb::Place) && !self.says(Verb::Move)
    }

    fn starts_on_the_table(&self) -> bool {
        let is_a_way_to_move = |verb: &Verb| !matches!(verb, Verb::New | Verb::Go);
        self.model.is_some()
            || !self.throwers.is_empty()
            || (!self.sets_down() && self.verbs.iter().any(is_a_way_to_move))
    }

    fn sets_down(&self) -> bool {
        self.says(Verb::Place) || self.says(Verb::Put)
    }

    /// Whether a legal move of one of the [`movers`](Self::movers) goes this way.
    pub fn fits(&self, game: &Game, piece: Piece, to: Hex) -> bool {
        let Some(travel) = Travel::of(game, piece, to) else { return self.throwers.is_empty() };
        if !self.throwers.is_empty() {
            return self.throwers.iter().any(|&thrower| travel.is_thrown_by(thrower));
        }
        // People let an ant hop and a grasshopper slide. Only a mosquito has ways to tell apart.
        let moves_as_any = |bugs: &[Bug]| {
            piece.bug() != Bug::Mosquito || bugs.iter().any(|&bug| travel.moves_as(bug))
        };
        let crosses_the_hive = travel.moves_as(Bug::Ladybug);
        let allows = |verb: &Verb| match verb {
            Verb::Slide => moves_as_any(&Vec::from_iter(
                Bug::ALL.into_iter().filter(|&bug| bug != Bug::Grasshopper),
            )),
            Verb::Jump => moves_as_any(&[Bug::Grasshopper, Bug::Ladybug, Bug::Beetle]),
            Verb::Climb => crosses_the_hive || travel.ends_on_top() || travel.starts_on_top(),
            Verb::Descend => crosses_the_hive || travel.starts_on_top() || self.sets_down(),
            _ => true,
        };
        self.model.is_none_or(|bug| travel.moves_as(bug)) && self.verbs.iter().all(allows)
    }
}
