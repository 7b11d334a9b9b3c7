//! Pairing a Swiss round, as the cheapest way to match all players with someone they have not met.

use std::cmp::{Ordering, Reverse};
use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use super::{Attendance, League, Pairing, Standing};
use crate::rules::Color;

/// Someone to be paired.
struct Candidate {
    entrant: usize,
    /// A game that is still running counts as a draw.
    half_points: u32,
    opponents: Vec<usize>,
    had_bye: bool,
    /// They joined late, or were paused.
    missed_a_round: bool,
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
    /// A bye for someone who has sat out a round already.
    sits_out_again: bool,
    /// For a bye, how many players stand lower.
    above_bottom: usize,
    denies_firm_wish: bool,
    score_gap: usize,
    denies_wish: bool,
    /// Among players with the same score, the top half should meet the bottom half in order.
    off_order: usize,
}

impl League {
    /// `None` if it would take a second game of some pair, or a second bye.
    pub(super) fn pair(&mut self, round: u8) -> Option<()> {
        let present = self
            .standings()
            .into_iter()
            .filter(|it| self.entrants[it.entrant].attendance == Attendance::Playing);
        let mut field =
            Vec::from_iter(present.map(|standing| Candidate::of(self, standing, round)));
        field.sort_by_key(|candidate| Reverse(candidate.half_points));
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
        Some(())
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
    fn of(league: &League, Standing { entrant, half_points, .. }: Standing, round: u8) -> Self {
        let games =
            league.pairings_of(entrant).map(|(pairing, color)| (pairing.entrant(!color), color));
        let (opponents, colors): (_, Vec<_>) = games.unzip();
        let had_bye = league.entrants[entrant].bye.is_some();
        let missed_a_round = (1..round).any(|round| !league.took_part(entrant, round));
        let running = league.pairings_of(entrant).filter(|(pairing, _)| pairing.is_running());
        let half_points = half_points + running.count() as u32;
        Self {
            entrant,
            half_points,
            opponents,
            had_bye,
            missed_a_round,
            wish: Wish::after(&colors),
        }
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
            return (!higher.had_bye).then(|| Self {
                sits_out_again: higher.missed_a_round,
                above_bottom: field.len() - 1 - high,
                ..Self::default()
            });
        };
        if higher.opponents.contains(&lower.entrant) {
            return None;
        }
        let same_wish = higher.wish.zip(lower.wish).filter(|(a, b)| a.color == b.color);
        let gap = higher.half_points.abs_diff(lower.half_points) as usize;
        let level = field.iter().filter(|it| it.half_points == higher.half_points).count();
        let best_distance = if gap == 0 { level / 2 } else { 1 };
        Some(Self {
            sits_out_again: false,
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
            self.sits_out_again.into(),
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
