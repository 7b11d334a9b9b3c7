//! Games between people: seats, challenge, offers, clock and outcome, and leagues and ratings.
//!
//! Everything here is pure. The time comes in as an argument, and a refused act changes nothing.

mod challenge;
mod clock;
mod computer;
mod daily_puzzle;
mod draft;
mod event;
mod game;
mod ids;
mod league;
mod lesson;
pub(crate) mod limits;
mod offers;
mod opening;
mod original;
mod outcome;
mod person;
mod plans;
mod puzzle;
mod rating;
mod refusal;
mod terms;
#[cfg(test)]
mod tests;
mod time;
mod vacation;
mod venue;
pub(crate) mod wire;

pub(crate) use challenge::{Challenge, ChallengeStatus, ColorWish};
pub(crate) use clock::{Clock, Stage};
pub(crate) use computer::{Computer, ComputerWish};
pub(crate) use daily_puzzle::DailyPuzzle;
pub(crate) use draft::{Draft, DraftKind, GameRef, Purpose};
pub(crate) use event::{Audience, Event, EventKind, Interruption};
pub(crate) use game::{GameInfo, GameState, Setup};
pub(crate) use ids::{
    ApplicationId, ChallengeId, ChannelId, DraftId, GameId, GameNumber, IdFloor, JobId, LeagueId,
    LeagueNumber, MessageId, PlanId, ServerId, UserId, Version,
};
pub(crate) use league::{
    Correction, Cycles, Departure, Entrant, League, LeagueEvent, LeagueFormat, LeagueLabel,
    LeagueSettings, Pairing, Phase, Standing,
};
pub(crate) use lesson::{Exercise, Goal, Lesson, Miss};
pub(crate) use offers::{Fate, Offer, OfferKind, Offers};
pub(crate) use opening::opening_from;
pub(crate) use original::{Original, Sharing};
pub(crate) use outcome::{Abort, Draw, Outcome, Verdict, Victory};
pub(crate) use person::{NotifyBy, Person, Player, Preferences, RemindMe, Seat};
pub(crate) use plans::{Plan, Plans};
pub(crate) use puzzle::{Attempt, Credit, PuzzleState, Streak};
pub(crate) use rating::{RatedResult, Rating, RatingChange, Rerated, Tally};
pub(crate) use refusal::Refusal;
pub(crate) use terms::{ServerSettings, Terms, TimeControl};
pub(crate) use time::{Moment, Now, Timestamp};
pub(crate) use vacation::Vacation;
pub(crate) use venue::{DisplaySettings, Place, PlaceState, Venue, Viewer};

use crate::rules::{Color, Game, IllegalMove, Move, Piece};

/// The side that makes the move with this index.
pub(crate) fn mover_of(ply: usize) -> Color {
    Color::ALL[ply % 2]
}

/// The piece that a move takes somewhere, unless it is a pass.
pub(crate) fn piece_of(mv: Move) -> Option<Piece> {
    if let Move::Piece { piece, .. } = mv { Some(piece) } else { None }
}

/// Plays a move, then every pass that it forces.
pub(crate) fn play_through_passes(game: &mut Game, mv: Move) -> Result<(), IllegalMove> {
    game.play(mv)?;
    play_forced_passes(game);
    Ok(())
}

/// Ends even when neither side can move, because that repeats the position.
fn play_forced_passes(game: &mut Game) {
    while game.play(Move::Pass).is_ok() {}
}
