//! The order of a league: by points, then by head-to-head in a round robin or Buchholz in a Swiss,
//! then by Sonneborn-Berger.

use std::cmp::Reverse;

use super::League;

/// In half points.
const BYE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// From 1. Those whom no tie-break parts share one.
    pub rank: usize,
    pub entrant: usize,
    pub half_points: u32,
    /// In half points: the sum of the opponents' in a Swiss (Buchholz), and in a round robin those
    /// scored against players with the same total.
    pub first_tie_break: u32,
    /// In quarter points: each opponent's points, times what was scored against them.
    pub sonneborn_berger: u32,
}

impl League {
    /// Those who left come last, so that none of them wins.
    pub fn standings(&self) -> Vec<Standing> {
        let results = Vec::from_iter((0..self.entrants.len()).map(|own| self.results_of(own)));
        let byes = |own: usize| u32::from(self.entrants[own].bye.is_some());
        let sum = |own: usize, term: &dyn Fn(usize, u32) -> u32| -> u32 {
            results[own].iter().map(|&(opponent, scored)| term(opponent, scored)).sum()
        };
        let points = Vec::from_iter(
            (0..results.len()).map(|own| sum(own, &|_, scored| scored) + BYE * byes(own)),
        );
        // For the tie-breaks, a bye is a win against someone with one's own score, but no more than
        // draws in every round would give. A leader must not gain by having had one.
        let of_bye = |own: usize| byes(own) * points[own].min(self.round().unwrap_or(0).into());
        let first_tie_break = |own: usize| match self.settings.format.is_swiss() {
            true => sum(own, &|opponent, _| points[opponent]) + of_bye(own),
            false => {
                sum(own, &|opponent, scored| scored * u32::from(points[opponent] == points[own]))
            }
        };
        let merit = |own: usize| {
            let sonneborn_berger =
                sum(own, &|opponent, scored| scored * points[opponent]) + BYE * of_bye(own);
            (!self.entrants[own].has_left(), points[own], first_tie_break(own), sonneborn_berger)
        };
        let merits = Vec::from_iter((0..results.len()).map(merit));

        let mut order = Vec::from_iter(0..results.len());
        order.sort_by_key(|&entrant| Reverse(merits[entrant]));
        let standing = |entrant: usize| {
            let (_, half_points, first_tie_break, sonneborn_berger) = merits[entrant];
            let rank = 1 + merits.iter().filter(|&&other| other > merits[entrant]).count();
            Standing { rank, entrant, half_points, first_tie_break, sonneborn_berger }
        };
        order.into_iter().map(standing).collect()
    }

    /// Whether a tie-break sets an entrant apart from someone with the same points.
    pub fn is_placed_by_tie_break(&self, own: &Standing, standings: &[Standing]) -> bool {
        let key = |it: &Standing| (self.entrants[it.entrant].has_left(), it.half_points);
        standings.iter().any(|other| key(other) == key(own) && other.rank != own.rank)
    }

    /// The opponent in each of an entrant's decided games that counts, and the half points scored.
    fn results_of(&self, own: usize) -> Vec<(usize, u32)> {
        let result = self.pairings_of(own).filter(|(pairing, _)| self.counts(pairing)).filter_map(
            |(pairing, color)| {
                Some((pairing.entrant(!color), pairing.verdict?.half_points(color).into()))
            },
        );
        result.collect()
    }
}
