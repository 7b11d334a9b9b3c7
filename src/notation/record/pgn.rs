//! Writing Hive PGN.
//!
//! Mzinga and hivegame.com both read it line by line, so each tag and each move has a line of its
//! own. hivegame.com takes any other line with a digit for a move, so results are words.

use super::{GameResult, Record};
use crate::notation::game_string::{game_type, state};
use crate::notation::written_moves;

impl Record {
    pub fn pgn(&self) -> String {
        let decision = self.result.and_then(GameResult::decision);
        let state = state(&self.game, decision);
        let date = self.date.map_or_else(
            || "????.??.??".to_owned(),
            |date| format!("{:04}.{:02}.{:02}", date.year(), u8::from(date.month()), date.day()),
        );
        let mut lines = vec![
            tag("GameType", &game_type(&self.game)),
            tag("Date", &date),
            tag("White", self.players.white.as_deref().unwrap_or("?")),
            tag("Black", self.players.black.as_deref().unwrap_or("?")),
            tag("Result", state),
        ];
        let termination = self.result.and_then(GameResult::termination);
        lines.extend(termination.map(|termination| tag("Termination", termination)));
        lines.extend(self.rules.map(|rules| tag("Rules", &rules.to_string())));
        let missing = self.game.missing();
        lines.extend((!missing.is_empty()).then(|| tag("Handicap", &missing.to_string())));
        lines.push(String::new());
        let moves = (1..).zip(written_moves(&self.game));
        lines.extend(moves.map(|(number, written)| format!("{number}. {written}")));
        if decision.is_some() {
            lines.extend([String::new(), state.to_owned()]);
        }
        lines.join("\n") + "\n"
    }
}

fn tag(key: &str, value: &str) -> String {
    let value = value
        .replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ")
        .replace('\\', r"\\")
        .replace('"', "\\\"")
        // hivegame.com looks for these two tags anywhere in a line.
        .replace("[GameType", "[ GameType")
        .replace("[Result", "[ Result");
    format!("[{key} \"{value}\"]")
}
