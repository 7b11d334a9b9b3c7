//! The commands in the Apps menu of a person or a message. Each stands for a slash command.

use super::Command;
use crate::i18n::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AppCommand {
    /// On a person.
    Challenge,
    /// On a message.
    ShowGame,
}

impl AppCommand {
    pub const ALL: [Self; 2] = [Self::Challenge, Self::ShowGame];

    pub fn name(self, language: Language) -> String {
        language.text(match self {
            Self::Challenge => "app-challenge",
            Self::ShowGame => "app-show-game",
        })
    }

    pub fn command(self) -> Command {
        match self {
            Self::Challenge => Command::Challenge,
            Self::ShowGame => Command::Import,
        }
    }
}

/// The part of a chat message that may be a game: from a game string or a link on to the end of its
/// line, or else the longest piece of code, or else all of it.
pub(crate) fn record_in(message: &str) -> &str {
    let start =
        ["Base;", "Base+", "https://"].into_iter().filter_map(|mark| message.find(mark)).min();
    let is_pgn = message.contains("[GameType");
    if let Some(rest) = start.filter(|_| !is_pgn).map(|start| &message[start..]) {
        let ends: &[char] =
            if rest.starts_with("Base") { &['\n', '`'] } else { &['\n', '`', ' ', '>'] };
        return rest.split(ends).next().unwrap_or(rest);
    }
    message.split('`').skip(1).step_by(2).max_by_key(|code| code.len()).unwrap_or(message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_found_among_other_words() {
        for (message, record) in [
            ("look: Base+M;InProgress;Black[1];wM\nwhat now?", "Base+M;InProgress;Black[1];wM"),
            ("is `Base;InProgress;Black[1];wS1` good?", "Base;InProgress;Black[1];wS1"),
            ("after `wS1`:\n```\n1. wS1\n2. bS1 wS1-\n``` I lost", "\n1. wS1\n2. bS1 wS1-\n"),
            ("see <https://example.com/?a=b> now", "https://example.com/?a=b"),
            ("[GameType \"Base+M\"]\n1. wM", "[GameType \"Base+M\"]\n1. wM"),
            ("wS1;bS1 wS1-", "wS1;bS1 wS1-"),
        ] {
            assert_eq!(record_in(message), record);
        }
    }
}
