//! The order of a server's leaderboard.

use std::cmp::{Ordering, Reverse};

use super::Rating;
use crate::play::Tally;

/// Someone who has finished a game in a server.
#[derive(Clone, Debug)]
pub(crate) struct Leader {
    pub name: String,
    pub tally: Tally,
    pub rating: Option<Rating>,
}

impl Leader {
    /// The better rank first: settled ratings, and then everyone else by wins less losses. A few
    /// games against one willing opponent can make a provisional rating as high as any.
    pub fn rank(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }

    /// Ratings count as they are shown.
    fn key(&self) -> impl Ord {
        let shown = |rating: Rating| rating.value.round() as i64;
        let settled = self.rating.filter(|rating| !rating.is_provisional());
        let Tally { won, lost, .. } = self.tally;
        Reverse((settled.map(shown), i64::from(won) - i64::from(lost), won, self.rating.map(shown)))
    }
}
