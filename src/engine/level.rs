//! How well the computer plays.

use fastrand::Rng;

use super::score::{LOGIT, Score};
use super::search::{MAX_DEPTH, Search};
use super::solver::win_in_one;
use crate::rules::board::MoveList;
use crate::rules::{Game, Move};

/// For so many plies, every level errs by at least [`OPENING_NOISE`], so that openings vary.
const OPENING_PLIES: usize = 6;
const OPENING_NOISE: Score = LOGIT / 6;

/// A strength from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

/// What holds a level back. These are a person's failings, so that its moves still have a point.
pub(super) struct Weakness {
    /// The share of the moves that it thinks of at all.
    attention: f32,
    /// The most by which it misjudges a move.
    noise: Score,
    depth: u8,
    nodes: u64,
}

impl Level {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(5);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) const fn weakness(self) -> Weakness {
        let (attention, noise, depth, nodes) = match self.0 {
            1 => (0.15, LOGIT, 1, 0),
            2 => (0.5, LOGIT / 2, 1, 0),
            3 => (1.0, LOGIT / 3, 2, 1000),
            4 => (1.0, LOGIT / 16, MAX_DEPTH, 5000),
            _ => (1.0, 0, MAX_DEPTH, u64::MAX),
        };
        Weakness { attention, noise, depth, nodes }
    }
}

impl Weakness {
    /// It thinks of one move only.
    pub const RANDOM: Self = Self { attention: 0.0, noise: 0, depth: 1, nodes: 0 };

    /// Plays with this weakness, within the search's own limits.
    pub fn choose(self, search: Search, game: &Game, seed: u64) -> Option<Move> {
        let Self { attention, mut noise, depth, nodes } = self;
        if game.moves().len() < OPENING_PLIES {
            noise = noise.max(OPENING_NOISE);
        }
        // One seed may serve a whole game.
        let mut rng = Rng::with_seed(seed.wrapping_add(game.board().hash().rotate_left(1)));
        let mut candidates = search.candidates(game);
        // It never overlooks a move that wins on the spot, nor all of its moves.
        let win = win_in_one(&mut game.board(), &mut MoveList::new());
        let noticed = win.or(rng.choice(&candidates).map(|candidate| candidate.mv));
        candidates.retain(|candidate| rng.f32() < attention || Some(candidate.mv) == noticed);
        for candidate in &mut candidates {
            candidate.bias = rng.i32(-noise..=noise);
        }
        let budget = search.budget.nodes(nodes);
        Search { budget, depth: depth.min(search.depth), ..search }.play(game, candidates)
    }
}
