//! Why the bot says no.

use strum::IntoStaticStr;

use super::{ChannelId, GameId, UserId};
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
    TooFast,

    ChallengeSelf,
    ChallengeBot,
    ChallengeOutsider,
    ChallengeClosed,
    /// Nobody else would see an open challenge.
    NeedsOpponent,
    /// A private game needs both players to take direct messages.
    OwnDmClosed,
    DmClosed(UserId),
    /// This person has blocked the asker.
    Blocked(UserId),
    AskedEnough(UserId),
    BlockSelf,
    TooManyBlocks,
    OwnChallenge,
    NotChallenged,
    NotChallenger,
    TooManyChallenges,
    TooManyGames(UserId),
    PositionBreaksRules {
        number: usize,
        cause: IllegalMove,
    },
    PositionHasOtherBugs,
    PositionOver,
    PositionTooLong,
    NoImport,
    NeedsClock,
    NeverRated,
    RatedNeedsClub,
    HandicapFromPosition,
    /// It goes by two people's results.
    AutoNeedsOpponent,
    SeriesNeedsPeople,
    SeriesOver,

    NoSuchGame,
    NoGames,
    NoGameWaiting,
    NotAPlayer,
    NotYourTurn(Option<UserId>),
    OutOfTime,
    GameOver,
    GameRunning,
    OpponentGone,
    RematchRunning(GameId),
    /// The control was made for an earlier position of this game.
    Stale(GameId),
    Illegal(IllegalMove),

    OfferAlreadyOpen,
    OfferRepeated,
    OfferClosed,
    OwnOffer,
    NothingToTakeBack,
    RatedTakeback,
    ComputerPlaysOn,
    NotOverdue,
    OwnDeadline,

    AlreadyAway,
    NotAway,
    TooFewVacationDays {
        left: u8,
    },

    ImportOneOf,
    UploadUnavailable,
    NoSuchMove {
        last: usize,
    },

    LineGone,
    LineChanged,
    AnalysisTooLong,
    TooManyBranches,
    NoteTooLong,
    TooManyNotes,
    PlanOnOwnTurn,
    PlanNeedsAnswer,
    PlanTooLong,
    TooManyPlans,

    NotShareable,
    NothingToShare,
    SharesSavedLine,
    NoAnalysis,
    /// A daily puzzle and a server's games need a channel that the bot can post in.
    CannotPostIn(ChannelId),

    /// The computer keeps out of games between people.
    NoHelp,
    LevelOrAdaptive,
    SearchBusy,
    ReviewRunning,
    NothingToReview,

    NoSuchLeague,
    TooManyLeagues,
    LeagueNameTooLong,
    LeagueNameInvisible,
    OtherFormatsOption(&'static str),
    BadStartTime,
    StartTimeOutOfRange,
    AlreadyInLeague,
    NotInLeague,
    LeftLeague,
    TooLateToJoin,
    NotPaused,
    InvitationClosed,
    NotInvited,
    NoSuchEntrant(UserId),
    HasPlaceInLeague(UserId),
    NeedsMember,
    LeagueFull {
        limit: usize,
    },
    LeagueTooSmall,
    LeagueStarted,
    LeagueOver,
    NotOrganiser,
    AlreadyOrganiser(UserId),
    NotLeagueGame,
    SameResult,
    /// Someone else has corrected it since the question was asked.
    ResultChanged,
    TooManyExtraDays {
        left: u8,
    },
    /// The deadline would fall after the end of the game's Swiss round.
    PastRoundEnd {
        left: u8,
    },
    /// An organiser may not favour themselves.
    OwnGame,
}
