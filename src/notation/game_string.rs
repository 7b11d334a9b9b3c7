//! A whole game as one line: `Base+MLP;InProgress;White[2];wS1;bG1 -wS1`.

use super::{ParseMoveError, ResolveError, WrittenMove};
use crate::rules::{Color, Ending, Expansions, Game, IllegalMove, MissingPieces, RuleSet, Variant};

const STATES: [&str; 5] = ["NotStarted", "InProgress", "Draw", "WhiteWins", "BlackWins"];

/// Why a text is not a game string. Each variant holds the start of the field at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameStringError {
    /// The first field is wrong.
    #[error("\"{0}\" is not a game type, such as Base or Base+MLP")]
    GameType(String),
    /// The second field is wrong.
    #[error("\"{0}\" is not a game state, such as NotStarted or InProgress")]
    State(String),
    /// The third field is wrong or missing.
    #[error("\"{0}\" is not a turn, such as White[1]")]
    Turn(String),
    /// A move cannot be played.
    #[error("move {number}, \"{text}\": {cause}")]
    Move {
        /// Its place among both sides' moves, from 1.
        number: usize,
        /// The move as it was written.
        text: String,
        /// What is wrong with it.
        cause: MoveError,
    },
}

/// Why a text cannot be played as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// It is not notation.
    #[error(transparent)]
    Unreadable(#[from] ParseMoveError),
    /// It names no cell.
    #[error(transparent)]
    Unresolved(#[from] ResolveError),
    /// It breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// The moves of a game, each as [`WrittenMove::of`] writes it.
pub fn written_moves(game: &Game) -> Vec<WrittenMove> {
    let mut earlier = game.clone();
    let mut written = Vec::with_capacity(game.moves().len());
    while let Some(mv) = earlier.undo() {
        written.push(WrittenMove::of(&earlier, mv));
    }
    written.reverse();
    written
}

/// Writes a game's type, state, turn and moves. The format has no place for the rule set.
///
/// The type of a game with a handicap lists the missing pieces, as in `Base+M-wA2-wA3`. Only
/// hivebot reads that.
pub fn game_string(game: &Game) -> String {
    spelled_game_string(game, &written_moves(game))
}

/// [`game_string`], with the game's moves in the spellings given.
pub(crate) fn spelled_game_string(game: &Game, spellings: &[WrittenMove]) -> String {
    let state = state(game, game.ending().map(Ending::winner));
    let side = match game.turn() {
        Color::White => "White",
        Color::Black => "Black",
    };
    let missing = game.missing().iter().map(|piece| format!("-{piece}"));
    let game_type = [game_type(game)].into_iter().chain(missing).collect();
    let mut fields = vec![game_type, state.to_owned(), format!("{side}[{}]", game.turn_number())];
    fields.extend(spellings.iter().map(WrittenMove::to_string));
    fields.join(";")
}

pub(super) fn game_type(game: &Game) -> String {
    match game.variant().expansions {
        Expansions::NONE => "Base".to_owned(),
        expansions => format!("Base+{expansions}"),
    }
}

/// The word for a game that is going on, is drawn or has a winner.
pub(super) fn state(game: &Game, winner_if_over: Option<Option<Color>>) -> &'static str {
    match winner_if_over {
        None if game.moves().is_empty() => "NotStarted",
        None => "InProgress",
        Some(None) => "Draw",
        Some(Some(Color::White)) => "WhiteWins",
        Some(Some(Color::Black)) => "BlackWins",
    }
}

/// Replays a game string, or starts a game of a bare type such as `Base+MLP`.
///
/// The state and turn must be well formed, but the moves decide them: other programs record
/// resignations there, and count repetitions differently. For the same reason, the moves may go on
/// past a repetition.
pub fn parse_game_string(text: &str, rules: RuleSet) -> Result<Game, GameStringError> {
    parse_spelled_game_string(text, rules).map(|(game, _)| game)
}

/// [`parse_game_string`], which also keeps each move as it was spelled.
pub(crate) fn parse_spelled_game_string(
    text: &str,
    rules: RuleSet,
) -> Result<(Game, Vec<WrittenMove>), GameStringError> {
    let mut fields = text.trim().split_terminator(';').map(str::trim);
    let game_type = fields.next().unwrap_or_default();
    let (expansions, missing) =
        parse_game_type(game_type).ok_or_else(|| GameStringError::GameType(excerpt(game_type)))?;
    if let Some(state) = fields.next() {
        if !STATES.contains(&state) {
            return Err(GameStringError::State(excerpt(state)));
        }
        let turn = fields.next().unwrap_or_default();
        if moves_before_turn(turn).is_none() {
            return Err(GameStringError::Turn(excerpt(turn)));
        }
    }
    let mut game = Game::without(Variant { expansions, rules }, missing);
    let spellings = (1..).zip(fields).map(|(number, text)| {
        replay(&mut game, text).map_err(|cause| GameStringError::Move {
            number,
            text: excerpt(text),
            cause,
        })
    });
    let spellings = spellings.collect::<Result<_, _>>()?;
    Ok((game, spellings))
}

fn parse_game_type(text: &str) -> Option<(Expansions, MissingPieces)> {
    let (text, missing) = split_missing(text);
    let expansions = match text.strip_prefix("Base")? {
        "" => Expansions::NONE,
        "+" => return None,
        rest => rest.strip_prefix('+')?.parse().ok()?,
    };
    Some((expansions, missing.parse().ok()?))
}

/// Splits `Base+M-wA2-wA3` before its missing pieces.
pub(super) fn split_missing(game_type: &str) -> (&str, &str) {
    let starts_piece = |&at: &usize| game_type[at + 1..].starts_with(['w', 'b', 'W', 'B']);
    let start = game_type.match_indices('-').map(|(at, _)| at).find(starts_piece);
    game_type.split_at(start.unwrap_or(game_type.len()))
}

/// How many moves come before a turn such as `Black[2]`.
pub(super) fn moves_before_turn(text: &str) -> Option<usize> {
    let (side, number) = text.strip_suffix(']')?.split_once('[')?;
    let side = ["White", "Black"].iter().position(|&name| name == side)?;
    Some(number.parse::<usize>().ok()?.saturating_sub(1).saturating_mul(2) | side)
}

fn replay(game: &mut Game, text: &str) -> Result<WrittenMove, MoveError> {
    let written: WrittenMove = text.parse()?;
    game.play_past_repetition(written.resolve(game)?)?;
    Ok(written)
}

/// Enough of a field to recognise it, on one line, however long or odd the input is.
pub(super) fn excerpt(field: &str) -> String {
    field.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
