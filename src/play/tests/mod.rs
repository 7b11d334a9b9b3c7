//! Games as values: no database, no messages, and the time as an argument.

mod banks;
mod clocks;
mod leagues;
mod offers;
mod plans;
mod vacations;

use ::time::Duration;
use ::time::macros::datetime;

use super::*;
use crate::notation::WrittenMove;
use crate::rules::{ByColor, Game, Move};

/// So long after noon on 1 March, when every game here begins.
fn after(span: Duration) -> Now {
    let seconds = datetime!(2026-03-01 12:00 UTC).unix_timestamp() + span.whole_seconds();
    Now { moment: Moment(seconds), wall: Timestamp(seconds) }
}

fn at(span: Duration) -> Moment {
    after(span).moment
}

fn seat(id: u64) -> Seat {
    Seat::Taken(Player {
        person: Person { id: UserId(id), name: "A".into(), nickname: None, username: "a".into() },
        notices: NotifyBy::Mention,
        reminders: RemindMe::Once,
        locale: "en-US".into(),
        direct_channel: None,
        away_until: Moment(0),
    })
}

/// Three days a move, unless the terms say otherwise.
fn begin(terms: Terms) -> GameState {
    let setup = Setup {
        venue: Venue::PRIVATE,
        display: DisplaySettings::default(),
        handicap: Handicap::NONE,
        series: None,
        rematch_of: None,
        seats: ByColor { white: seat(1), black: seat(2) },
        terms,
        opening: Game::new(terms.variant),
        league: None,
    };
    let mut state = GameState::begin(GameId(1), GameNumber(1), setup, after(Duration::ZERO));
    state.info.clock.start(at(Duration::ZERO));
    state
}

/// Each side has moved once, at the very start.
fn under_way(terms: Terms) -> GameState {
    let mut state = begin(terms);
    for text in ["wA1", "bG1 wA1-"] {
        play(&mut state, text, at(Duration::ZERO)).unwrap();
    }
    state
}

fn rated() -> Terms {
    Terms { rated: true, ..Terms::default() }
}

/// Moves that follow one another from where the game stands.
fn line(state: &GameState, texts: &str) -> Vec<Move> {
    let mut game = state.game.clone();
    let read = |text: &str| {
        let mv = text.parse::<WrittenMove>().unwrap().resolve(&game).unwrap();
        game.play(mv).map(|()| mv).unwrap()
    };
    texts.split(';').map(read).collect()
}

fn play(state: &mut GameState, text: &str, now: Moment) -> Result<Event, Refusal> {
    let event = state.play(state.info.turn, state.info.version, line(state, text)[0], now);
    // The other player is told at once.
    state.info.clock.start(now);
    event
}
