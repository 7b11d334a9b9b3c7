//! The order of a league: by points, then head-to-head, then Sonneborn-Berger.

use std::cmp::Reverse;

use super::{League, Pairing};
use crate::play::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// From 1. Those whom no tie-break parts share one.
    pub rank: usize,
    pub entrant: usize,
    pub half_points: u32,
    /// Against each entrant in the order of the standings, the half points of each game that is over.
    pub results: Vec<Vec<Option<u8>>>,
}

impl League {
    pub fn standings(&self) -> Vec<Standing> {
        standings(
            &self.entrants.iter().map(|entrant| !entrant.withdrawn).collect::<Vec<_>>(),
            &self.pairings,
        )
    }
}

/// Those who left come last, so that none of them wins.
fn standings(stayed: &[bool], pairings: &[Pairing]) -> Vec<Standing> {
    let entrants = stayed.len();
    let results = |own, other| {
        let theirs = pairings.iter().filter_map(|it| Some((it, it.color_of(own)?)));
        let between = theirs.filter(|(pairing, color)| pairing.entrant(!*color) == other);
        let half_points = between.map(|(pairing, color)| {
            Some(match pairing.verdict? {
                Verdict::Won(winner) if winner == color => 2,
                Verdict::Drawn => 1,
                Verdict::Won(_) | Verdict::Aborted => 0,
            })
        });
        half_points.collect::<Vec<Option<u8>>>()
    };
    // An entrant's half points, with those against each opponent counted so many times.
    let weighted = |own, weight: &dyn Fn(usize) -> u32| -> u32 {
        let against = |other| results(own, other).into_iter().flatten().map(u32::from).sum::<u32>();
        (0..entrants).map(|other| against(other) * weight(other)).sum()
    };
    let points: Vec<_> = (0..entrants).map(|own| weighted(own, &|_| 1)).collect();
    let merit = |own: usize| {
        let head_to_head = weighted(own, &|other| u32::from(points[other] == points[own]));
        (stayed[own], points[own], head_to_head, weighted(own, &|other| points[other]))
    };
    let merits: Vec<_> = (0..entrants).map(merit).collect();

    let mut order: Vec<_> = (0..entrants).collect();
    order.sort_by_key(|&entrant| Reverse(merits[entrant]));
    let standing = |&entrant: &usize| Standing {
        rank: 1 + merits.iter().filter(|&&other| other > merits[entrant]).count(),
        entrant,
        half_points: points[entrant],
        results: order.iter().map(|&other| results(entrant, other)).collect(),
    };
    order.iter().map(standing).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Color;

    /// The entrants in order with their ranks, after these wins and draws.
    fn ranked(
        entrants: usize,
        wins: &[(usize, usize)],
        draws: &[(usize, usize)],
    ) -> Vec<(usize, usize)> {
        let played = |verdict| {
            move |&(white, black)| Pairing { white, black, game: None, verdict: Some(verdict) }
        };
        let wins = wins.iter().map(played(Verdict::Won(Color::White)));
        let pairings: Vec<_> = wins.chain(draws.iter().map(played(Verdict::Drawn))).collect();
        standings(&vec![true; entrants], &pairings).iter().map(|it| (it.entrant, it.rank)).collect()
    }

    #[test]
    fn head_to_head_comes_before_sonneborn_berger() {
        // 0 and 1 have two points each. 0 beat the stronger opponents, but lost to 1.
        let wins = [(1, 0), (1, 4), (0, 2), (0, 3), (2, 1), (2, 4), (2, 5), (3, 1), (3, 4), (3, 5)];
        let order = ranked(6, &wins, &[]);
        assert_eq!(order[2..4], [(1, 3), (0, 4)]);
    }

    #[test]
    fn sonneborn_berger_parts_those_who_drew() {
        // 0 and 1 have a point and a half each, but 1 beat the better opponent.
        assert_eq!(
            ranked(4, &[(0, 3), (1, 2), (2, 3)], &[(0, 1)]),
            [(1, 1), (0, 2), (2, 3), (3, 4)]
        );
    }

    #[test]
    fn a_leader_who_leaves_does_not_win() {
        let won =
            Pairing { white: 0, black: 1, game: None, verdict: Some(Verdict::Won(Color::White)) };
        assert_eq!(standings(&[false, true], &[won])[0].entrant, 1);
    }

    #[test]
    fn a_circle_of_wins_shares_first_place() {
        assert_eq!(ranked(3, &[(0, 1), (1, 2), (2, 0)], &[]), [(0, 1), (1, 1), (2, 1)]);
    }
}
