//! Glicko-2 ratings. Each game is a rating period of its own, so that its result shows at once.

mod correction;
mod leader;

pub(crate) use correction::{RatedResult, Rerated};
pub(crate) use leader::Leader;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use time::Duration;

use crate::play::{GameState, Verdict};
use crate::rules::{ByColor, Color};

/// Rating points to one unit of the scale on which volatility is measured.
const GLICKO2_SCALE: f64 = 173.7178;
/// A rating whose deviation is above this says little yet.
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// Each of these without a rated result makes a rating less certain.
const IDLE_PERIOD: Duration = Duration::WEEK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self::from_library(Glicko2Rating::new())
    }
}

impl Rating {
    /// A game counts once each side has had so many turns, by when both queens are placed.
    pub const FEWEST_TURNS: usize = 4;

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    /// Glicko-2's step for each period without a game, but never less certain than a newcomer's.
    pub fn after_idle(self, idle: Duration) -> Self {
        let periods = (idle / IDLE_PERIOD).floor().max(0.0);
        let growth = self.volatility * GLICKO2_SCALE * periods.sqrt();
        Self { deviation: self.deviation.hypot(growth).min(Self::default().deviation), ..self }
    }

    /// `None` for a game that was aborted.
    fn after_game(self, opponent: Self, verdict: Verdict, side: Color) -> Option<Self> {
        let result = match verdict {
            Verdict::Won(winner) if winner == side => Outcomes::WIN,
            Verdict::Won(_) => Outcomes::LOSS,
            Verdict::Drawn => Outcomes::DRAW,
            Verdict::Aborted => return None,
        };
        Some(self.after(&[(opponent, result)]))
    }

    fn after(self, games: &[(Self, Outcomes)]) -> Self {
        let games: Vec<_> =
            games.iter().map(|&(other, result)| (other.to_library(), result)).collect();
        Self::from_library(glicko2_rating_period(&self.to_library(), &games, &Glicko2Config::new()))
    }

    fn from_library(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self { value: rating, deviation, volatility }
    }

    fn to_library(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility }
    }
}

impl GameState {
    /// The players' new ratings, if this game has ended in a way that counts.
    pub fn rate(&self, old: ByColor<Rating>) -> Option<ByColor<Rating>> {
        let outcome =
            self.info.outcome.filter(|_| self.info.terms.rated && self.is_long_enough())?;
        let new = |color| old[color].after_game(old[!color], outcome.into(), color);
        Some(ByColor { white: new(Color::White)?, black: new(Color::Black)? })
    }

    /// Whether it has had enough moves to say something about its players.
    pub fn is_long_enough(&self) -> bool {
        self.game.turn_number() > Rating::FEWEST_TURNS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_idle_rating_grows_less_certain_as_in_periods_without_games() {
        let settled = Rating { value: 1700.0, deviation: 60.0, volatility: 0.06 };
        let by_library = (0..52).fold(settled, |rating, _| rating.after(&[]));
        let idle = |days| settled.after_idle(Duration::days(days));
        assert!((idle(365).deviation - by_library.deviation).abs() < 0.01);
        assert_eq!([idle(-9), idle(6)], [settled; 2]);
        assert_eq!(idle(99_999), Rating { deviation: 350.0, ..settled });
    }

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds as it goes.
    #[test]
    fn the_worked_example_of_the_paper_comes_out() {
        let rated = |value, deviation| Rating { value, deviation, volatility: 0.06 };
        let new = rated(1500.0, 200.0).after(&[
            (rated(1400.0, 30.0), Outcomes::WIN),
            (rated(1550.0, 100.0), Outcomes::LOSS),
            (rated(1700.0, 300.0), Outcomes::LOSS),
        ]);
        assert!((new.value - 1464.06).abs() < 0.02, "{new:?}");
        assert!((new.deviation - 151.52).abs() < 0.01, "{new:?}");
        assert!((new.volatility - 0.05999).abs() < 0.00001, "{new:?}");
    }
}
