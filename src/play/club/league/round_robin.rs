//! The schedule of a round robin: who plays whom, with which colour and in what order.

use super::{Cycles, Pairing};

/// Every pair once for each cycle, in rounds in which nobody plays twice.
pub(super) fn schedule(entrants: usize, cycles: Cycles) -> Vec<Pairing> {
    // With an odd number of rounds, entrants i and j meet in round (i + j) mod rounds. If the
    // entrants are even, the last one meets i in round 2i mod rounds, in which i is otherwise free.
    let rounds = (entrants - 1) | 1;
    let round =
        |&(low, high): &(usize, usize)| (low + if high == rounds { low } else { high }) % rounds;
    let mut pairs: Vec<_> =
        (0..entrants).flat_map(|high| (0..high).map(move |low| (low, high))).collect();
    pairs.sort_by_key(round);

    let pairing = |(white, black)| Pairing::new(white, black, None);
    // i < j has White if j - i is odd, which gives everyone as many Whites as Blacks, or one apart.
    let first = pairs
        .iter()
        .map(|&(low, high)| if (high - low) % 2 == 1 { (low, high) } else { (high, low) });
    let second =
        first.clone().map(|(white, black)| (black, white)).filter(|_| cycles == Cycles::Double);
    first.chain(second).map(pairing).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::play::{League, LeagueFormat};

    #[test]
    fn everyone_meets_everyone_in_rounds_with_balanced_colours() {
        for entrants in League::FEWEST..=LeagueFormat::MOST_IN_ROUND_ROBIN {
            let single = schedule(entrants, Cycles::Single);
            let met: HashSet<_> =
                single.iter().map(|it| (it.white.min(it.black), it.white.max(it.black))).collect();
            assert_eq!([met.len(), single.len()], [entrants * (entrants - 1) / 2; 2]);
            for entrant in 0..entrants {
                let whites = single.iter().filter(|it| it.white == entrant).count();
                assert!(whites.abs_diff(entrants - 1 - whites) <= 1, "{entrant} of {entrants}");
            }
            for round in single.chunks(entrants / 2) {
                let playing: HashSet<_> =
                    round.iter().flat_map(|it| [it.white, it.black]).collect();
                assert_eq!(playing.len(), 2 * round.len());
            }
            let double = schedule(entrants, Cycles::Double);
            let seatings: HashSet<_> = double.iter().map(|it| (it.white, it.black)).collect();
            assert_eq!([seatings.len(), double.len()], [2 * single.len(); 2]);
        }
    }
}
