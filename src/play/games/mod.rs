//! Challenges, and games from their first move to their end.

mod challenge;
mod clock;
mod event;
mod handicap;
mod offers;
mod opening;
mod outcome;
mod plans;
mod rivalry;
mod seat;
mod state;
mod terms;

pub(crate) use challenge::{Challenge, ChallengeStatus, ColorWish};
pub(crate) use clock::{Clock, Interruption, Stage, TurnClock, UntoldTurn};
pub(crate) use event::{Audience, Event, EventKind};
pub(crate) use handicap::{Handicap, HandicapWish};
pub(crate) use offers::{Fate, Offer, OfferKind, Offers};
pub(crate) use opening::opening_from;
pub(crate) use outcome::{Abort, Draw, Outcome, RatingChange, Tally, Verdict, Victory};
pub(crate) use plans::{Plan, Plans, plan_after_first};
pub(crate) use rivalry::{Meeting, Rivalry};
pub(crate) use seat::{Computer, ComputerWish, Seat};
pub(crate) use state::{GameInfo, GameState, LeagueLabel, Series, Setup};
pub(crate) use terms::{Terms, TimeControl};
