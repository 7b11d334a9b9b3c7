//! The game that follows a game: a rematch, or the next of a series.

use super::{GameInfo, GameState, Setup};
use crate::play::{
    Abort, Audience, Event, EventKind, Handicap, Outcome, Refusal, Verdict, Victory,
};
use crate::rules::{ByColor, Color, Game};

/// A game's part in a series, in which each game starts the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    /// From 1.
    pub game: u32,
    /// Another game follows this one.
    pub goes_on: bool,
}

impl Series {
    pub const FIRST: Self = Self { game: 1, goes_on: true };

    /// A game that was aborted or lost on time may mean that someone has gone.
    pub(super) fn after(self, outcome: Outcome) -> Self {
        let is_left = matches!(outcome, Outcome::Aborted(_) | Outcome::Won(_, Victory::Timeout));
        Self { goes_on: self.goes_on && !is_left, ..self }
    }
}

impl GameInfo {
    pub fn series_goes_on(&self) -> bool {
        self.series.is_some_and(|series| series.goes_on)
    }

    /// Makes this the last game of its series, if it is in one.
    pub fn end_series(&mut self) {
        self.series = self.series.map(|series| Series { goes_on: false, ..series });
    }

    /// The handicap of the same players' next game, as the one who has this colour now sees it.
    pub fn next_handicap(&self, color: Color) -> Handicap {
        self.handicap.after(self.outcome.map_or(Verdict::Aborted, Verdict::from)).seen_by(color)
    }
}

impl GameState {
    /// The position that its players' next game starts from, before any handicap.
    pub fn next_opening(&self) -> Game {
        if self.info.is_set_up() {
            self.game.rewound(self.info.opening_plies)
        } else {
            Game::new(self.info.terms.variant)
        }
    }

    /// It stays in the same place, so that a series has one thread.
    pub fn next_in_series(&self) -> Option<Setup> {
        let info = &self.info;
        let series = info.series.filter(|it| it.goes_on && info.players().count() == 2)?;
        info.outcome.map(|_| Setup {
            venue: info.venue,
            display: info.display.clone(),
            seats: ByColor::from_fn(|color| info.seats[!color].clone()),
            terms: info.terms,
            opening: self.next_opening(),
            handicap: info.next_handicap(Color::Black),
            series: Some(Series { game: series.game + 1, ..series }),
            rematch_of: Some(info.id),
            league: None,
        })
    }

    /// A game that the series began by itself is called off too, until each player has moved.
    pub fn stop_series(&mut self, by: Color) -> Result<Event, Refusal> {
        let series = self.info.series.filter(|it| it.goes_on).ok_or(Refusal::SeriesOver)?;
        self.info.end_series();
        if series.game > 1 && self.info.outcome.is_none() && !self.is_under_way() {
            self.finish(Outcome::Aborted(Abort::SeriesStopped));
        }
        Ok(self.info.event(EventKind::SeriesStopped(by), Audience::One(!by)))
    }
}
