//! Games of the engine against itself, with what it thought of each position.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use crate::engine::budget::Budget;
use crate::engine::eval::Weights;
use crate::engine::score::Score;
use crate::engine::search::{Search, TranspositionTable};
use crate::notation::{GameStringError, game_string, parse_game_string};
use crate::rules::{Bug, Expansions, Game, RuleSet, Variant};

const MAX_PLIES: usize = 160;
/// The chance of a random move in the opening, and later. Search meets mostly bad positions, so
/// the evaluation has to see some.
const WHIMS: [f32; 2] = [0.4, 0.05];
const OPENING_PLIES: usize = 8;

/// What the engine thought before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Thought {
    pub score: Score,
    /// It played a random move instead of its choice.
    pub whim: bool,
}

/// A game under tournament rules. As text it is the game string, a tab, and the score before each
/// move, with `?` after it for a random move.
pub(crate) struct Played {
    pub(super) game: Game,
    pub(super) thoughts: Vec<Thought>,
}

/// Plays a game with so many positions searched for each move. The seed also picks the expansions.
pub(crate) fn self_play(weights: &Weights, nodes: u64, seed: u64) -> Played {
    let mut rng = Rng::with_seed(seed);
    let expansions = match rng.u8(..5) {
        0 | 1 => Expansions::NONE,
        2 | 3 => Expansions::ALL,
        _ => Bug::ALL.into_iter().filter(|_| rng.bool()).fold(Expansions::NONE, Expansions::with),
    };
    let mut game = Game::new(Variant { expansions, rules: RuleSet::Tournament });
    let mut table = TranspositionTable::default();
    table.reset(1 << 18);
    let search =
        Search { weights, contempt: 0, ..Search::new(&table, Budget::UNLIMITED.nodes(nodes)) };
    let mut thoughts = Vec::new();
    while thoughts.len() < MAX_PLIES
        && let Some(choice) = search.best(&game)
    {
        let whim = rng.f32() < WHIMS[usize::from(thoughts.len() >= OPENING_PLIES)];
        let random = if whim { rng.choice(game.legal_moves()) } else { None };
        game.play_unchecked(random.unwrap_or(choice.mv));
        thoughts.push(Thought { score: choice.score, whim });
    }
    Played { game, thoughts }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t", game_string(&self.game))?;
        self.thoughts
            .iter()
            .try_for_each(|it| write!(f, "{}{} ", it.score, if it.whim { "?" } else { "" }))
    }
}

/// Why a line is not a game from self-play.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ParsePlayedError {
    #[error(transparent)]
    Game(#[from] GameStringError),
    #[error("expected a tab after the game, and then a score for each move")]
    Scores,
}

impl FromStr for Played {
    type Err = ParsePlayedError;

    fn from_str(line: &str) -> Result<Self, ParsePlayedError> {
        let (game, scores) = line.split_once('\t').ok_or(ParsePlayedError::Scores)?;
        let game = parse_game_string(game, RuleSet::Tournament)?;
        let thought = |text: &str| {
            let score = text.trim_end_matches('?').parse::<i16>().ok()?.into();
            Some(Thought { score, whim: text.ends_with('?') })
        };
        let thoughts: Option<Vec<_>> = scores.split_whitespace().map(thought).collect();
        let thoughts = thoughts.filter(|thoughts| thoughts.len() == game.moves().len());
        Ok(Self { game, thoughts: thoughts.ok_or(ParsePlayedError::Scores)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_lines() {
        crate::fuzz::texts(&["Base;InProgress;White[2];wS1;bG1 wS1-\t12 -7? "], |line| {
            if let Ok(played) = line.parse::<Played>() {
                assert_eq!(
                    played.to_string().parse::<Played>().unwrap().to_string(),
                    played.to_string()
                );
            }
        });
    }
}
