//! What a review says first: where the loser went wrong, as far as the evidence shows it.

use std::cmp::Reverse;

use super::mover;
use crate::rules::Color;

/// A move that cost less than this, out of 100, is not what lost a game.
const BIG_MISTAKE: u8 = 15;
/// A smaller loss may be no more than the engine's own error.
pub(super) const LEAST_MISTAKE: u8 = 12;
/// By how much a longer search may change what one move cost, against another.
const FIRM_LEAD: u8 = 10;
/// Whoever had this much when the game ended lost it to the clock, or gave up too soon.
const REAL_CHANCES: u8 = 40;

/// Moves are given by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Headline {
    /// It cost clearly more than any other mistake of the loser's.
    Move {
        ply: usize,
    },
    /// The costliest mistakes are too close to rank. These are the first and the last of them.
    Stretch {
        first: usize,
        /// By however little.
        costliest: usize,
        last: usize,
    },
    NoBigMistake,
    /// The loser still had real chances when the game ended.
    End,
}

/// One of a side's moves, and how much of their expected score it gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cost {
    pub ply: usize,
    pub points: u8,
}

impl Headline {
    /// `white_chances` has White's expected score before the first move and after each.
    pub fn of(white_chances: &[u8], loser: Color) -> Self {
        if white_chances.last().is_some_and(|&last| chance_of(loser, last) >= REAL_CHANCES) {
            return Self::End;
        }
        let costs = costs(white_chances, loser);
        let Some(most) = costs.first().filter(|most| most.points >= BIG_MISTAKE) else {
            return Self::NoBigMistake;
        };
        let rivals = costs.iter().take_while(|cost| {
            cost.points >= LEAST_MISTAKE && cost.points + FIRM_LEAD > most.points
        });
        let (first, last) = rivals
            .fold((most.ply, most.ply), |(first, last), it| (first.min(it.ply), last.max(it.ply)));
        if first == last {
            Self::Move { ply: first }
        } else {
            Self::Stretch { first, costliest: most.ply, last }
        }
    }

    /// The moves that it rests on.
    pub fn plies(self) -> Vec<usize> {
        match self {
            Self::Move { ply } => vec![ply],
            Self::Stretch { first, costliest, last } => vec![first, costliest, last],
            Self::NoBigMistake | Self::End => Vec::new(),
        }
    }
}

/// A side's moves that cost anything, the costliest first.
pub(crate) fn costs(white_chances: &[u8], side: Color) -> Vec<Cost> {
    let cost = |(ply, &[before, after]): (usize, &[u8; 2])| {
        let points = chance_of(side, before).saturating_sub(chance_of(side, after));
        (mover(ply) == side && points > 0).then_some(Cost { ply, points })
    };
    let mut costs: Vec<_> = white_chances.array_windows().enumerate().filter_map(cost).collect();
    costs.sort_by_key(|cost| Reverse(cost.points));
    costs
}

pub(crate) fn chance_of(side: Color, white_chance: u8) -> u8 {
    let white = white_chance.min(100);
    if side == Color::White { white } else { 100 - white }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_single_move_is_named_only_if_it_cost_much_and_clearly_most() {
        for (chances, expected) in [
            (&[50, 48, 92, 51, 51, 39, 39, 26, 0][..], Headline::Move { ply: 2 }),
            (
                &[92, 51, 86, 42, 42, 39, 39, 26, 0],
                Headline::Stretch { first: 0, costliest: 2, last: 2 },
            ),
            (&[50, 43, 43, 26, 26, 16, 0], Headline::Move { ply: 2 }),
            (&[60, 47, 47, 27, 27, 15, 0], Headline::Stretch { first: 0, costliest: 2, last: 4 }),
            (&[50, 41, 41, 32, 32, 23, 23, 10, 0], Headline::NoBigMistake),
            (&[50, 10, 45], Headline::End),
            (&[50, 50, 0], Headline::NoBigMistake),
        ] {
            assert_eq!(Headline::of(chances, Color::White), expected, "{chances:?}");
        }
        assert_eq!(Headline::of(&[50, 50, 100], Color::Black), Headline::Move { ply: 1 });
    }
}
