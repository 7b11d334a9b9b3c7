//! Finds the point from which there was no recovery.
//!
//! The loser's *best remaining chance* is the best that they have in any position from some move
//! on, so it only falls. The game was lost where it falls most.

use std::ops::RangeInclusive;

use super::finding::Finding;
use super::mover;
use crate::rules::Color;

/// Only the part of a fall within this range counts. Above it a lead is given up but nothing is
/// lost, and below it the game is lost already.
const IN_DOUBT: RangeInclusive<u8> = 15..=50;
/// By how much a first look at a position may be wrong, the likeliest first.
const ERRORS: [i8; 8] = [3, -3, 6, -6, 10, -10, 15, -15];

/// Where a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LostAt {
    /// The index of one of the loser's moves, which is among the review's turning points.
    Move { ply: usize },
    /// The resignation or the clock cost more than any move did.
    End,
}

impl LostAt {
    pub fn ply(self) -> Option<usize> {
        match self {
            Self::Move { ply } => Some(ply),
            Self::End => None,
        }
    }
}

/// By position, the chance that the loser had and did not take, if any.
pub(super) struct Options(Vec<Option<u8>>);

impl Options {
    pub fn new(findings: &[Finding], loser: Color) -> Self {
        let option = |(ply, finding): (usize, &Finding)| {
            let is_last = ply + 1 == findings.len();
            if mover(ply) == loser {
                (is_last || finding.alternative.is_some()).then_some(finding.chance)
            } else {
                is_last.then_some(100 - finding.chance)
            }
        };
        Self(findings.iter().enumerate().map(option).collect())
    }

    /// Of equal falls, the latest.
    pub fn lost_at(&self) -> LostAt {
        let (mut remaining, mut largest, mut lost_at) = (*IN_DOUBT.start(), 0, LostAt::End);
        for (ply, option) in self.0.iter().enumerate().rev() {
            let chance = option.unwrap_or(0).clamp(remaining, *IN_DOUBT.end());
            if chance - remaining > largest {
                largest = chance - remaining;
                lost_at = if ply + 1 == self.0.len() { LostAt::End } else { LostAt::Move { ply } };
            }
            remaining = chance;
        }
        lost_at
    }

    /// Of the positions that `is_open` accepts, the one at which the least error would move the point.
    pub fn most_doubtful(mut self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        let (lost_at, positions) = (self.lost_at(), self.0.len());
        ERRORS.into_iter().find_map(|error| {
            (0..positions).rev().filter(|&ply| is_open(ply)).find(|&ply| {
                let Some(chance) = self.0[ply] else { return false };
                self.0[ply] = Some(chance.saturating_add_signed(error));
                let moves_it = self.lost_at() != lost_at;
                self.0[ply] = Some(chance);
                moves_it
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(chances: &[u8]) -> Options {
        Options(chances.iter().copied().map(Some).collect())
    }

    #[test]
    fn the_game_is_lost_at_the_largest_fall_that_lasts_while_it_is_in_doubt() {
        for (chances, ply) in [
            (&[50, 5, 48, 40, 10, 0][..], Some(3)),
            (&[99, 55, 45, 20, 0], Some(2)),
            (&[30, 18, 17, 0], Some(0)),
            (&[50, 10, 45], None),
            (&[50, 20, 20], Some(0)),
        ] {
            assert_eq!(options(chances).lost_at().ply(), ply, "{chances:?}");
        }
    }

    #[test]
    fn a_position_is_doubtful_only_if_a_small_error_there_moves_the_point() {
        assert_eq!(options(&[80, 70, 34, 0, 0]).most_doubtful(|_| true), Some(2));
        assert_eq!(options(&[80, 70, 34, 0, 0]).most_doubtful(|ply| ply != 2), None);
        assert_eq!(options(&[80, 70, 1, 0]).most_doubtful(|_| true), None);
    }
}
