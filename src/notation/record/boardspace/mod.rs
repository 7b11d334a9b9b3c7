//! BoardSpace's `.sgf` files, which log gestures instead of moves.

mod gesture;
mod properties;
mod table;
mod winner;

use self::properties::{Property, unescape};
use self::table::{Layout, Seat};
use super::{GameResult, RecordError, Remark, Transcript, date, line_at, names};
use crate::notation::game_string::excerpt;

/// Hive's number among the games of SGF.
const HIVE: &str = "27";

/// `None` unless a game in this format opens in the text's first `within` bytes.
pub(super) fn read(text: &str, within: usize) -> Option<Result<Transcript, RecordError>> {
    properties::find_game(&text[..within]).map(|start| read_from(text, start))
}

fn read_from(text: &str, start: usize) -> Result<Transcript, RecordError> {
    let (properties, rest) = properties::main_line(text, start)?;
    let header = |key| {
        let property = properties.iter().find(|property| property.key == key)?;
        Some((property.line, property.value.trim())).filter(|(_, value)| !value.is_empty())
    };
    let mut table = Layout::default();
    // After the variant's name come a seed and a revision.
    let variant = header("SU").and_then(|(_, setup)| setup.split_whitespace().next());
    table.game.expansions = variant.map(names::expansions).transpose()?;
    if let Some((_, game)) = header("GM").filter(|&(_, game)| game != HIVE) {
        return Err(RecordError::Variant(excerpt(&format!("GM[{game}]"))));
    }

    let Log { handles, gestures } = Log::of(&properties)?;
    if gestures.is_empty() && variant.is_none() {
        return Err(RecordError::NotARecord);
    }
    for (seat, gesture) in gestures {
        table.follow(seat, gesture)?;
    }
    table.close();
    for (seat, handle) in handles {
        let color = table.color_of(seat);
        table.game.players[color] = Some(handle);
    }

    let Layout { mut game, out_of_time, .. } = table;
    if game.result.is_none() {
        let sentence = header("RE").map(|(_, sentence)| unescape(sentence));
        let decision = sentence.as_ref().and_then(|text| winner::named_in(text, &game.players));
        game.result_unclear = decision.is_none() && (sentence.is_some() || out_of_time);
        game.result = decision.map(|decision| match decision {
            Some(winner) if out_of_time => GameResult::Timeout { winner },
            winner => GameResult::Declared { winner },
        });
    }
    // The date is in the player's language, but a game's name ends in `2018-10-28-2007`.
    let date_in_name = |(_, name): (_, &str)| date::parse(name.get(name.len().checked_sub(15)?..)?);
    let stated_date = header("DT").and_then(|(_, date)| date::parse(date));
    game.date = stated_date.or_else(|| header("GN").and_then(date_in_name));
    if let (None, Some((line, _))) = (game.date, header("DT")) {
        game.remark(Remark::TextSkipped { line });
    }
    remark_on_the_rest(&mut game, text, start, rest);
    Ok(game)
}

/// What the properties of the two seats say.
#[derive(Default)]
struct Log<'a> {
    handles: Vec<(Seat, String)>,
    gestures: Vec<(Seat, &'a Property<'a>)>,
}

impl<'a> Log<'a> {
    fn of(properties: &'a [Property<'a>]) -> Result<Self, RecordError> {
        let mut log = Self::default();
        for property in properties {
            let value = property.value.trim();
            let (word, rest) = value.split_once([' ', ':']).unwrap_or((value, ""));
            let seat = match (property.key.as_str(), word.to_ascii_lowercase().as_str()) {
                ("P0", _) => Seat::White,
                ("P1", _) => Seat::Black,
                // The viewer scrolled, or took back an entry of the log.
                ("P-1", "vcr") => continue,
                ("P-1", "pop") if log.gestures.pop().is_some() => continue,
                ("P-1", _) => return Err(property.unreadable()),
                _ => continue,
            };
            match word.to_ascii_lowercase().as_str() {
                "id" => log.handles.push((seat, unescape(rest.trim().trim_matches('"')))),
                "time" | "ranking" => {}
                _ => log.gestures.push((seat, property)),
            }
        }
        Ok(log)
    }
}

/// Accounts for the text before the game, which opens at `start`, and for the `rest` after it.
fn remark_on_the_rest(game: &mut Transcript, text: &str, start: usize, rest: &str) {
    let next_game = rest.find("GM[").or_else(|| rest.find("SU["));
    if next_game.is_some() {
        game.remark(Remark::SeveralGames);
    }
    let end = text.len() - rest.len();
    for range in [0..start, end..end + next_game.unwrap_or(rest.len())] {
        let first_line = line_at(text, range.start);
        let is_prose = |line: &str| line.contains(char::is_alphanumeric) && !line.contains("```");
        if let Some(index) = text[range].lines().position(is_prose) {
            game.remark(Remark::TextSkipped { line: first_line + index });
        }
    }
}
