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
    /// In a Swiss, the sum of the opponents' half points.
    pub buchholz: Option<u32>,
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
        let buchholz = |own: usize| {
            let of_opponents = sum(own, &|opponent, _| points[opponent]);
            self.settings.format.is_swiss().then_some(of_opponents + of_bye(own))
        };
        let merit = |own: usize| {
            let head_to_head =
                sum(own, &|opponent, scored| scored * u32::from(points[opponent] == points[own]));
            let sonneborn_berger =
                sum(own, &|opponent, scored| scored * points[opponent]) + BYE * of_bye(own);
            (
                !self.entrants[own].withdrawn,
                points[own],
                buchholz(own).unwrap_or(head_to_head),
                sonneborn_berger,
            )
        };
        let merits = Vec::from_iter((0..results.len()).map(merit));

        let mut order = Vec::from_iter(0..results.len());
        order.sort_by_key(|&entrant| Reverse(merits[entrant]));
        let standing = |entrant: usize| Standing {
            rank: 1 + merits.iter().filter(|&&other| other > merits[entrant]).count(),
            entrant,
            half_points: points[entrant],
            buchholz: buchholz(entrant),
        };
        order.into_iter().map(standing).collect()
    }

    /// The half points that `own` has from each game with `other`, or `None` until it is decided.
    pub fn results_between(&self, own: usize, other: usize) -> Vec<Option<u8>> {
        let between =
            self.pairings_of(own).filter(|&(pairing, color)| pairing.entrant(!color) == other);
        between.map(|(pairing, color)| Some(pairing.verdict?.half_points(color))).collect()
    }

    /// The opponent in each of an entrant's decided games, and the half points scored.
    fn results_of(&self, own: usize) -> Vec<(usize, u32)> {
        let result = self.pairings_of(own).filter_map(|(pairing, color)| {
            Some((pairing.entrant(!color), pairing.verdict?.half_points(color).into()))
        });
        result.collect()
    }
}
