//! A channel's puzzle of the day.

use fastrand::Rng;
use time::Duration;

use crate::engine::puzzle::{self, Puzzle};
use crate::play::{ChannelId, DisplaySettings, Timestamp};

const DAY: i64 = Duration::DAY.whole_seconds();

pub(crate) struct DailyPuzzle {
    pub channel: ChannelId,
    pub display: DisplaySettings,
    /// When the next one is due. It keeps its time of day.
    pub next_at: Timestamp,
}

impl DailyPuzzle {
    /// The one that came due last. Every channel gets the same on one date, and none comes twice
    /// until all have come.
    pub fn puzzle(&self) -> &'static Puzzle {
        let mut puzzles = Vec::from_iter(puzzle::all());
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
