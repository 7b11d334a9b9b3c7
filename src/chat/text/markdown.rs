//! Discord's markdown, and how to keep people's text out of it.

use std::fmt::Display;

use unicode_normalization::char::is_combining_mark;

use crate::play::{ChannelId, Timestamp, UserId};

/// As long as a name in Discord can be.
const LONGEST_NAME: usize = 32;

pub(crate) fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub(crate) fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A link that shows as its label, with no preview.
pub(crate) fn link(label: &str, url: &str) -> String {
    format!("[{label}](<{url}>)")
}

/// Such as "in 2 days", in the reader's language.
pub(crate) fn relative_time(time: Timestamp) -> String {
    format!("<t:{}:R>", time.0)
}

/// In the reader's time zone.
pub(crate) fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:f>", time.0)
}

/// An id for a message's argument. As text, it is never rounded or grouped.
pub(crate) fn number(id: impl Display) -> String {
    id.to_string()
}

/// Notation. The space keeps a last backslash from escaping the closing mark.
pub(crate) fn code(notation: impl Display) -> String {
    let notation = notation.to_string();
    let space = if notation.ends_with('\\') { " " } else { "" };
    format!("`{notation}{space}`")
}

/// Someone's name in bold, whatever it holds.
pub(crate) fn name(name: &str) -> String {
    format!("**{}**", escape(&plain_name(name)))
}

/// Someone's name for a place that has no markdown, such as a menu.
pub(crate) fn plain_name(name: &str) -> String {
    let line = one_line(name);
    if line.is_empty() { "?".to_owned() } else { cut(&line, LONGEST_NAME) }
}

/// Text that shows as it is: no formatting, link, emoji or mention.
pub(crate) fn escape(text: &str) -> String {
    // Discord finds an invite such as discord.gg/abc even without its scheme.
    let (mut escaped, may_be_link) = (String::new(), text.contains('/'));
    for character in one_line(text).chars() {
        if r"\*_~|`<>[]#:".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
        // A backslash stops neither that nor @everyone, but a space of no width does.
        if character == '@' || character == '.' && may_be_link {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// Whether it shows anything but blanks.
pub(crate) fn is_visible(text: &str) -> bool {
    // Formatting marks, fillers, the empty Braille pattern, and tags.
    let is_blank = |c| {
        matches!(
            c,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{3164}' | '\u{ffa0}'
        ) || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{2800}')
            || matches!(c, '\u{fff9}'..='\u{fffc}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
    };
    one_line(text).chars().any(|c| c != ' ' && !is_combining_mark(c) && !is_blank(c))
}

/// Without line breaks, and without the marks that would turn the rest of a line around.
pub(crate) fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || turns_text(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether it is a mark that changes the direction of what follows.
pub(crate) fn turns_text(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// At most `most` characters however they are counted, ending in an ellipsis if some are lost.
pub(crate) fn cut(text: &str, most: usize) -> String {
    if text.encode_utf16().count() <= most {
        return text.to_owned();
    }
    let mut length = 0;
    let fits = |character: &char| {
        length += character.len_utf16();
        length < most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Joins the lines that say something.
pub(crate) fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_shows_as_text() {
        assert_eq!(name("*a*_[b](c://d)"), r"**\*a\*\_\[b\](c\://d)**");
        assert_eq!(name("<@1> @here"), "**\\<@\u{200b}1\\> @\u{200b}here**");
        assert_eq!(name(" a\n# b\u{202e}\\"), r"**a \# b \\**");
        assert_eq!(name("\u{0}"), "**?**");
    }

    #[test]
    fn a_last_backslash_leaves_the_closing_mark_alone() {
        assert_eq!(code(r"wA1 bQ\"), r"`wA1 bQ\ `");
        assert_eq!(code(r"wA1 \bQ"), r"`wA1 \bQ`");
    }

    #[test]
    fn cutting_counts_as_discord_may() {
        assert_eq!(cut("abcd", 4), "abcd");
        assert_eq!(cut("abcde", 4), "abc…");
        assert_eq!(cut("🐝🐝🐝", 4), "🐝…");
    }
}
