//! A channel's puzzle of the day.

use fastrand::Rng;
use time::Duration;

use crate::engine::puzzle::{self, Puzzle};
use crate::play::{ChannelId, DisplaySettings, MessageId, Person, Timestamp};
use crate::rules::Expansions;

const DAY: i64 = Duration::DAY.whole_seconds();

pub(crate) struct DailyPuzzle {
    pub channel: ChannelId,
    pub display: DisplaySettings,
    /// Its server's default.
    pub expansions: Expansions,
    /// When the next one is due. It keeps its time of day.
    pub next_at: Timestamp,
}

/// The message of one day's puzzle.
pub(crate) struct PuzzlePost {
    pub channel: ChannelId,
    pub message: MessageId,
    pub display: DisplaySettings,
    pub puzzle: &'static Puzzle,
    /// The first to solve it, in order.
    pub first_solvers: Vec<Person>,
    pub solver_count: usize,
}

impl PuzzlePost {
    /// So many names fit a message, whatever they are.
    pub const MOST_NAMED: u32 = 15;
    /// A channel's older posts can be solved, but name nobody more.
    pub const MOST_KEPT: u32 = 7;
}

impl DailyPuzzle {
    /// The one that came due last. Channels with the same expansions get the same on one date, and
    /// none comes twice until all have come.
    pub fn puzzle(&self) -> &'static Puzzle {
        let mut puzzles =
            Vec::from_iter(puzzle::all().iter().filter(|it| it.keeps_to(self.expansions)));
        Rng::with_seed(0).shuffle(&mut puzzles);
        let day = self.next_at.0.div_euclid(DAY) - 1;
        puzzles[day.rem_euclid(puzzles.len() as i64) as usize]
    }

    /// Puts the next one within a day of `now`, which also follows a clock that was set back.
    /// Returns whether one has come due.
    pub fn advance(&mut self, now: Timestamp) -> bool {
        let days = (now - self.next_at).whole_seconds().div_euclid(DAY) + 1;
        self.next_at = self.next_at + Duration::days(days);
        days > 0
    }
}
