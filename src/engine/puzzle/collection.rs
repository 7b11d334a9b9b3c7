//! The puzzles that are built in.

use std::fmt;
use std::sync::LazyLock;

use crate::notation::parse_game_string;
use crate::rules::{Expansions, Game, RuleSet};

/// Never changes, and is never given to another puzzle.
pub(crate) type PuzzleId = u32;

/// A position in which the side to move can force a win. It is a line of the file: the fields in
/// order, with tabs between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub id: PuzzleId,
    /// The length of the quickest win, from 1 to 3.
    pub moves: u8,
    pub(in crate::engine) game_string: String,
}

impl Puzzle {
    /// The game so far, with the solver to move.
    pub fn game(&self) -> Game {
        parse_game_string(&self.game_string, RuleSet::Tournament)
            .expect("a test replays each puzzle")
    }

    /// Read without replaying the game.
    pub fn expansions(&self) -> Expansions {
        let header = self.game_string.split(';').next().and_then(|it| it.split_once('+'));
        header.and_then(|(_, letters)| letters.parse().ok()).unwrap_or_default()
    }

    /// Whether its game has no bug beyond these.
    pub fn keeps_to(&self, allowed: Expansions) -> bool {
        self.expansions().bugs().all(|bug| allowed.includes(bug))
    }

    fn parse(line: &str) -> Option<Self> {
        let (id, rest) = line.split_once('\t')?;
        let (moves, game) = rest.split_once('\t')?;
        Some(Self { id: id.parse().ok()?, moves: moves.parse().ok()?, game_string: game.into() })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.id, self.moves, self.game_string)
    }
}

/// Every puzzle, in order of id.
pub(crate) fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../../assets/engine/puzzles.tsv").lines();
        lines.map(|line| Puzzle::parse(line).expect("a test reads each puzzle")).collect()
    });
    &ALL
}

pub(crate) fn find(id: PuzzleId) -> Option<&'static Puzzle> {
    all().iter().find(|puzzle| puzzle.id == id)
}
