//! Why the bot says no.

use strum::IntoStaticStr;

use super::{GameId, UserId};
use crate::rules::IllegalMove;

/// Something that a person may not do, as opposed to a fault of the bot. Each is worded by the
/// message `refusal-` followed by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Refusal {
    NotInServer,
    UnknownCommand,
    UnknownButton,
    BadOption(&'static str),
    ManagersOnly,

    ChallengeSelf,
    ChallengeBot,
    ChallengeClosed,
    OwnChallenge,
    NotChallenged,
    NotChallenger,
    TooManyChallenges,
    TooManyGames(UserId),

    NoSuchGame,
    NoGames,
    NoGameWaiting,
    NotAPlayer,
    NotYourTurn(Option<UserId>),
    GameOver,
    GameRunning,
    OpponentGone,
    /// The control was made for an earlier position of this game.
    Stale(GameId),
    Illegal(IllegalMove),

    OfferAlreadyOpen,
    OfferRepeated,
    OfferClosed,
    OwnOffer,
    NothingToTakeBack,
    NotOverdue,
    OwnDeadline,

    AlreadyAway,
    NotAway,
    TooFewVacationDays {
        left: u8,
    },

    DraftGone,
    DraftChanged,
    DraftTooLong,
    PlanOnOwnTurn,
    PlanNeedsAnswer,
    PlanTooLong,
    TooManyPlans,
}
