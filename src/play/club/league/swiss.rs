//! Pairing a Swiss round, as the cheapest way to match all players with someone they have not met.

use std::cmp::Ordering;
use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use super::{League, LeagueFormat, Pairing, Standing};
use crate::rules::Color;

/// Someone to be paired.
struct Candidate {
    entrant: usize,
    half_points: u32,
    opponents: Vec<usize>,
    had_bye: bool,
    wish: Option<Wish>,
}

/// The colour that someone is due.
#[derive(Clone, Copy)]
struct Wish {
    color: Color,
    /// The other colour would be their third in a row, or three more than of this one.
    is_firm: bool,
    imbalance: usize,
}

/// What is wrong with one pair. No sum of the later faults outweighs one of an earlier.
#[derive(Default)]
struct Cost {
    /// For a bye, how many players stand lower.
    above_bottom: usize,
    denies_firm_wish: bool,
    score_gap: usize,
    denies_wish: bool,
    /// Among players with the same score, the top half should meet the bottom half in order.
    off_order: usize,
}

impl League {
    /// How many rounds a Swiss has with its present entrants.
    pub fn rounds(&self) -> Option<u8> {
        let LeagueFormat::Swiss { rounds } = self.settings.format else { return None };
        let entrants = self.entrants.len().max(Self::FEWEST);
        // Each round halves those who have won every game.
        let enough = entrants.next_power_of_two().ilog2() as usize;
        let until_all_have_met = (entrants - 1) | 1;
        u8::try_from(rounds.map_or(enough, usize::from).min(until_all_have_met)).ok()
    }

    /// The latest round of a Swiss that has started.
    pub fn round(&self) -> Option<u8> {
        self.pairings.last()?.round
    }

    /// The entrant who sits that round out.
    pub fn bye(&self) -> Option<usize> {
        let round = self.round()?;
        self.entrants.iter().position(|entrant| entrant.bye == Some(round) && !entrant.withdrawn)
    }

    /// Returns the new round. There is none after the last, or if it would take a second game of
    /// some pair or a second bye.
    pub(super) fn pair_next_round(&mut self) -> Option<u8> {
        let round =
            Some(self.round().unwrap_or(0) + 1).filter(|&round| Some(round) <= self.rounds())?;
        let staying =
            self.standings().into_iter().filter(|it| !self.entrants[it.entrant].withdrawn);
        let field = Vec::from_iter(staying.map(|standing| Candidate::of(self, standing)));
        for (board, (high, low)) in cheapest_pairs(&field)?.into_iter().enumerate() {
            let high = &field[high];
            let Some(low) = field.get(low) else {
                self.entrants[high.entrant].bye = Some(round);
                continue;
            };
            self.pairings.push(match high.color_against(low, board) {
                Color::White => Pairing::new(high.entrant, low.entrant, Some(round)),
                Color::Black => Pairing::new(low.entrant, high.entrant, Some(round)),
            });
        }
        Some(round)
    }
}

/// Pairs of indexes into the field, from the top. The index after the last stands for the bye.
fn cheapest_pairs(field: &[Candidate]) -> Option<Vec<(usize, usize)>> {
    let places = field.len().next_multiple_of(2);
    let all = (0..places).flat_map(|low| (0..low).map(move |high| (high, low)));
    let edges =
        all.filter_map(|(high, low)| Some((high, low, Cost::of(field, high, low)?.weight())));
    let graph = UnGraph::<(), i128, usize>::from_edges(edges);
    let Ok(matching) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
    let mut pairs = Vec::from_iter(matching.into_iter().map(|(a, b)| (a.min(b), a.max(b))));
    pairs.sort_unstable();
    (field.len() >= 2 && 2 * pairs.len() == places).then_some(pairs)
}

impl Candidate {
    fn of(league: &League, Standing { entrant, half_points, .. }: Standing) -> Self {
        let games =
            league.pairings_of(entrant).map(|(pairing, color)| (pairing.entrant(!color), color));
        let (opponents, colors): (_, Vec<_>) = games.unzip();
        let had_bye = league.entrants[entrant].bye.is_some();
        Self { entrant, half_points, opponents, had_bye, wish: Wish::after(&colors) }
    }

    /// The stronger wish is granted, or else this player's, who stands higher. Without wishes the
    /// boards take turns.
    fn color_against(&self, lower: &Self, board: usize) -> Color {
        let strength = |wish: Option<Wish>| wish.map(|wish| (wish.is_firm, wish.imbalance));
        match (self.wish, lower.wish) {
            (own, Some(theirs)) if strength(lower.wish) > strength(own) => !theirs.color,
            (Some(own), _) => own.color,
            (None, _) => Color::ALL[board % 2],
        }
    }
}

impl Wish {
    fn after(colors: &[Color]) -> Option<Self> {
        let last = *colors.last()?;
        let whites = colors.iter().filter(|&&color| color == Color::White).count();
        let (blacks, is_repeated) = (colors.len() - whites, colors.ends_with(&[last; 2]));
        let color = match whites.cmp(&blacks) {
            Ordering::Less if !is_repeated => Color::White,
            Ordering::Greater if !is_repeated => Color::Black,
            _ => !last,
        };
        let imbalance = whites.abs_diff(blacks);
        Some(Self { color, is_firm: is_repeated || imbalance >= 2, imbalance })
    }
}

impl Cost {
    /// Room for the sum of one fault over a whole round.
    const BITS: u32 = 20;

    /// `None` if the pair is not allowed.
    fn of(field: &[Candidate], high: usize, low: usize) -> Option<Self> {
        let higher = &field[high];
        let Some(lower) = field.get(low) else {
            return (!higher.had_bye)
                .then(|| Self { above_bottom: field.len() - 1 - high, ..Self::default() });
        };
        if higher.opponents.contains(&lower.entrant) {
            return None;
        }
        let same_wish = higher.wish.zip(lower.wish).filter(|(a, b)| a.color == b.color);
        let gap = higher.half_points.abs_diff(lower.half_points) as usize;
        let level = field.iter().filter(|it| it.half_points == higher.half_points).count();
        let best_distance = if gap == 0 { level / 2 } else { 1 };
        Some(Self {
            above_bottom: 0,
            denies_firm_wish: same_wish.is_some_and(|(a, b)| a.is_firm && b.is_firm),
            // Squares prefer two small faults to one large one.
            score_gap: gap.pow(2),
            denies_wish: same_wish.is_some(),
            off_order: (low - high).abs_diff(best_distance).pow(2),
        })
    }

    /// The matching takes the heaviest pairs.
    fn weight(&self) -> i128 {
        let faults = [
            self.above_bottom,
            self.denies_firm_wish.into(),
            self.score_gap,
            self.denies_wish.into(),
            self.off_order,
        ];
        let most = (1 << Self::BITS) - 1;
        faults.into_iter().fold(0, |weight, fault| (weight << Self::BITS) + most - fault as i128)
    }
}
