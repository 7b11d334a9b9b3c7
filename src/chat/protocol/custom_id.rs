//! What a button or menu does, and its `custom_id`.
//!
//! An id is a format version followed by JSON. It says what to do, never who may do it. An id that
//! no longer parses is answered with its message's game or challenge, as that stands.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use super::Topic;
use crate::engine::puzzle::PuzzleId;
use crate::play::{
    ChallengeId, GameId, GameRef, LeagueId, Lesson, LineId, Offer, Refusal, UserId, Verdict,
    Version, wire,
};
use crate::rules::{Expansions, Hex, Piece};

const FORMAT: &str = "1";
/// Discord's limit.
const LONGEST_ID: usize = 100;

#[derive(Clone, Debug, PartialEq, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Control {
    Challenge(ChallengeId, Response),
    /// For the game as it stood at this version.
    Game(GameId, Version, GameAction),
    /// A menu of games by id, for a command that did not say which.
    WhichGame(GameAction),
    Pick(PickerSource, PickerStep),
    Analysis(LineId, Version, AnalysisStep),
    View(GameRef, View),
    Puzzle(LineId, Version, PuzzleStep),
    /// Of this many moves, or else of as many as suit the solver.
    NewPuzzle(Option<u8>),
    /// The same, with bugs that were asked for.
    PuzzleWith(Option<u8>, #[serde(with = "wire::text")] Expansions),
    /// Opens a puzzle that was posted.
    Solve(PuzzleId),
    Share(Share),
    League(LeagueId, LeagueStep),
    WhichLeague(LeagueStep),
    Manage(LeagueId, ManageStep),
    /// Confirms the correction of a league game's result.
    Correct {
        game: GameId,
        was: Verdict,
        is: Verdict,
    },
    NextGame,
    Leaderboard(usize),
    Inbox(GameList, usize),
    Settings,
    Setting(Setting),
    /// The rules, at the topic chosen or else the first.
    Rules,
    Topic(Topic),
    /// The lesson chosen, or else the first.
    Lessons,
    Watch(usize),
    OpenChallenge,
    PlayComputer,
    /// A game against the computer at this level.
    PlayLevel(u8),
    /// Shows the vacation, or begins one of the days chosen.
    Vacation,
    EndVacation,
    Block(UserId),
    /// A menu of those who are blocked.
    Unblock,
    AskToForget,
    Forget,
    AnyChannel,
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Response {
    Show,
    Accept,
    Decline,
    Cancel,
}

/// Something to do with one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameAction {
    Board,
    Move,
    Type(String),
    Analyse,
    Plans,
    RemovePlan,
    More,
    Describe,
    Export(Format),
    History,
    Replay,
    Draw,
    Takeback,
    Accept(Offer),
    Decline(Offer),
    Resign,
    ConfirmResign,
    Claim,
    GiveTime,
    Rematch,
    /// A rematch that begins a series.
    Series,
    HandicapRematch,
    StopSeries,
    Hint,
    Review,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Format {
    #[default]
    Uhp,
    Pgn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    /// The position after so many moves.
    At(usize, Arrow),
    AskWhere,
    Jump,
    Replay,
    /// These three start from the position after so many moves.
    ChallengeAt(usize),
    ComputerAt(usize),
    Analyse(usize),
    Review,
    /// The better move at the review's turning point with this index.
    TurningPoint(usize),
    /// Analyses the line that follows that move.
    BetterLine(usize),
    Puzzle(usize),
}

/// Tells apart two buttons of one message that lead to the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Arrow {
    First,
    Back,
    Forward,
    Last,
}

/// The position that a picker works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PickerSource {
    Game(GameId, Version),
    Analysis(LineId, Version),
    Puzzle(LineId, Version),
    /// The exercise with this index.
    Lesson(Lesson, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PickerStep {
    Pieces,
    Destinations(#[serde(with = "wire::text")] Piece),
    /// One page of a piece's destinations.
    Page(#[serde(with = "wire::text")] Piece, usize),
    /// A numbered destination.
    Cell(#[serde(with = "wire::text")] Piece, #[serde(with = "wire::HexForm")] Hex),
    Stuck,
    /// Asks for a move in words, which comes back as `Typed`.
    Type,
    Typed,
    /// Shows the piece that solves an exercise.
    Hint,
    /// One of a message's menus of moves.
    Move(usize),
    Confirm(#[serde(with = "wire::text")] Piece, #[serde(with = "wire::HexForm")] Hex),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AnalysisStep {
    Undo,
    Forward,
    /// The alternative with this index.
    Switch(usize),
    /// A menu of branches by index.
    Branch,
    Restart,
    DeleteMove,
    /// Asks for a note, which comes back as `WriteNote`.
    Note,
    WriteNote,
    DeleteNote,
    Save,
    /// Previews the line's first move in the game, and offers to keep the rest.
    Play,
    /// Accepts that offer, for the game at this version.
    PlayLine(Version),
    More,
    Engine,
    Challenge,
    /// Privately.
    ChallengeOpponent,
    Computer,
}

/// What to post to the channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Share {
    /// After so many moves.
    Position(GameRef, usize),
    Replay(GameRef),
    Review(GameRef),
    /// The review's turning point with this index.
    TurningPoint(GameRef, usize),
    Line(LineId, Version),
    LineReplay(LineId, Version),
    Puzzle(PuzzleId),
    Profile(UserId),
    Leaderboard(usize),
    League(LeagueId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PuzzleStep {
    Hint,
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LeagueStep {
    Join,
    Leave,
    ConfirmLeave,
    Start,
    /// At the page that has the asker on it.
    Standings,
    Cancel,
    ConfirmCancel,
    StandingsPage(usize),
    /// A page of the running games.
    Games(usize),
    ConfirmRemove(UserId),
    TakeOver,
    NextSeason,
    ComeBack,
    /// These two answer the offer of the place with this index.
    AcceptPlace(usize),
    DeclinePlace(usize),
}

/// A step in an organiser's private menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ManageStep {
    Actions,
    /// Asks for a time, which comes back as `SetStartTime`.
    AskStartTime,
    SetStartTime,
    /// A page of the players or games that an action can be about.
    List(ManageAction, usize),
    /// The menu on such a page.
    Choose(ManageAction),
    /// A menu of people, to offer them the place with this index.
    Invite(usize),
    /// A menu of days.
    Extend(GameId),
    /// A menu of results.
    Correct(GameId),
}

/// What an organiser can do to one player or game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ManageAction {
    Extend,
    Correct,
    Remove,
    Replace,
    HandOver,
}

/// A list of someone's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameList {
    Running(UserId),
    Finished(UserId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Setting {
    Notices,
    Language,
    Confirm,
    ConfirmTaps,
    /// Shows its menu, or saves what was chosen in it.
    Reminders,
}

impl Control {
    pub fn id(&self) -> String {
        let json =
            serde_json::to_string(self).expect("a control has no map, and so always has JSON");
        format!("{FORMAT}{json}")
    }

    /// Only typed text can make an id too long.
    pub fn fits(&self) -> bool {
        self.id().len() <= LONGEST_ID
    }

    pub fn from_id(id: &str) -> Result<Self, Refusal> {
        let json = id.strip_prefix(FORMAT).filter(|_| id.len() <= LONGEST_ID);
        json.and_then(|json| serde_json::from_str(json).ok()).ok_or(Refusal::UnknownButton)
    }
}
