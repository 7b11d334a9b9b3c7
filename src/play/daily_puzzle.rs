//! A channel's puzzle of the day.

use fastrand::Rng;
use time::Duration;

use super::{ChannelId, DisplaySettings, Timestamp};
use crate::engine::puzzle::{self, Puzzle};

const DAY: i64 = Duration::DAY.whole_seconds();

pub(crate) struct DailyPuzzle {
    pub channel: ChannelId,
    pub display: DisplaySettings,
    /// When the next one is due. It keeps its time of day.
    pub next_at: Timestamp,
}

impl DailyPuzzle {
    /// Leaves out the days that the bot has missed.
    pub fn catch_up(&mut self, now: Timestamp) {
        self.next_at.0 += (now - self.next_at).whole_days().max(0) * DAY;
    }

    /// Every channel gets the same on one date, and none comes twice until all have come.
    pub fn puzzle(&self) -> &'static Puzzle {
        let mut puzzles = Vec::from_iter(puzzle::all());
        Rng::with_seed(0).shuffle(&mut puzzles);
        puzzles[self.next_at.0.div_euclid(DAY).rem_euclid(puzzles.len() as i64) as usize]
    }

    /// Goes on to the next day, and returns the wait for it.
    pub fn advance(&mut self, now: Timestamp) -> Duration {
        self.next_at.0 += DAY;
        // The wall clock may have been set back.
        (self.next_at - now).min(Duration::DAY)
    }
}
