//! The first engine's score, and how sure it is.

use std::fmt;

/// The normal distribution has 95% within so many standard deviations.
const Z: f64 = 1.96;

#[derive(Default)]
pub(super) struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    /// The share of the points, between the ends of Wilson's interval. That treats each game as
    /// won or lost, so draws make it err on the wide side, and it holds near 0% and 100% too.
    fn score(&self) -> [f64; 3] {
        let games = f64::from(self.wins + self.draws + self.losses);
        let share = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let doubt = Z * Z / games;
        let middle = (share + doubt / 2.0) / (1.0 + doubt);
        let margin = (doubt * (share * (1.0 - share) + doubt / 4.0)).sqrt() / (1.0 + doubt);
        [(middle - margin).max(0.0), share, middle + margin]
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        let [low, score, high] = self.score().map(|share| 100.0 * share);
        write!(f, "+{wins} ={draws} -{losses}: {score:.1}% (95% interval {low:.1}% to {high:.1}%)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let text = |wins, draws, losses| Tally { wins, draws, losses }.to_string();
        assert_eq!(text(40, 20, 40), "+40 =20 -40: 50.0% (95% interval 40.4% to 59.6%)");
        assert_eq!(text(10, 0, 0), "+10 =0 -0: 100.0% (95% interval 72.2% to 100.0%)");
    }
}
