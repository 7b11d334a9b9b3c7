//! Discord's markdown as plain text.

use super::players::LocalPlayer;
use crate::i18n::Language;
use crate::play::{Timestamp, UserId};

/// Stands for a space inside notation, where a line must not break.
pub(super) const GLUE: &str = "\u{a0}";

pub(super) fn plain(markdown: &str, language: Language) -> String {
    let mut in_block = false;
    let lines = markdown.lines().filter_map(|line| {
        if line.starts_with("```") {
            in_block = !in_block;
            return None;
        }
        Some(if in_block { line.to_owned() } else { plain_line(line, language) })
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn plain_line(line: &str, language: Language) -> String {
    let heading = ["-# ", "# ", "## ", "### "].iter().find_map(|mark| line.strip_prefix(mark));
    let mut rest = heading.unwrap_or(line);
    let mut plain = String::new();
    while let Some(at) = rest.find(['\\', '`', '<', '[', '*', '_', '~', '|']) {
        plain.push_str(&rest[..at]);
        let (mark, after) = rest[at..].split_at(1);
        let (text, after) = span(mark, after, language).unwrap_or((mark.to_owned(), after));
        plain.push_str(&text);
        rest = after;
    }
    plain + rest
}

/// What a mark and its span stand for, and what follows them. `None` if it is just a character.
fn span<'a>(mark: &str, after: &'a str, language: Language) -> Option<(String, &'a str)> {
    match mark {
        "\\" => {
            let (escaped, after) = after.split_at_checked(1)?;
            escaped
                .starts_with(|c: char| c.is_ascii_punctuation())
                .then(|| (escaped.to_owned(), after))
        }
        "`" => after.split_once('`').map(|(code, after)| (code.trim().replace(' ', GLUE), after)),
        "<" => {
            after.split_once('>').and_then(|(tag, after)| Some((tag_text(tag, language)?, after)))
        }
        "[" => {
            let (label, after) = after.split_once("](<")?;
            after.split_once(">)").map(|(url, after)| (format!("{label}: {url}"), after))
        }
        "*" => Some((String::new(), after)),
        _ => Some((String::new(), after.strip_prefix(mark)?)),
    }
}

/// A mention, channel, time or command, from between its angle brackets.
fn tag_text(tag: &str, language: Language) -> Option<String> {
    match tag.split_at_checked(1)? {
        ("@", id) => Some(match LocalPlayer::with_id(UserId(id.parse().ok()?)) {
            Some(player) => player.name(language),
            None => language.text("local-computer"),
        }),
        ("#", _) => Some("#hive".to_owned()),
        ("t", time) => {
            let time = Timestamp(time.strip_prefix(':')?.split(':').next()?.parse().ok()?).utc();
            Some(format!("{} {:02}:{:02} UTC", time.date(), time.hour(), time.minute()))
        }
        ("/", _) => Some(tag.split_once(':')?.0.to_owned()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_go_and_text_stays() {
        for (markdown, expected) in [
            ("-# **Game 1** · <@2>, in <#1>", "Game 1 · Player 2, in #hive"),
            (r"**\*a\*\_\<@1\> \\**", r"*a*_<@1> \"),
            (r"`wA1 bQ\ ` or `wA1 \bQ`", "wA1\u{a0}bQ\\ or wA1\u{a0}\\bQ"),
            ("<t:86460:R>, </hive move:7>", "1970-01-02 00:01 UTC, /hive move"),
            ("[a] b", "[a] b"),
            ("[Open](<https://a.b/c_d>).", "Open: https://a.b/c_d."),
            ("```\n# a *b*\n```\n~~c~~", "# a *b*\nc"),
            (r"1 < 2 > a_b | \é `", r"1 < 2 > a_b | \é `"),
        ] {
            assert_eq!(plain(markdown, Language::default()), expected);
        }
    }

    #[test]
    fn fuzz_escaped_text_stays_text() {
        let samples = ["**a** <@2> <t:86460:R> </hive move:7> `b` [c](<d>)", "```\n-# e\n```"];
        crate::fuzz::texts(&samples, |text| {
            assert!(plain(text, Language::default()).lines().count() <= text.lines().count());
            let name = crate::chat::text::markdown::name(text);
            let visible = |text: String| text.replace('\u{200b}', "");
            let unescaped = crate::chat::text::markdown::plain_name(text);
            assert_eq!(visible(plain(&name, Language::default())), visible(unescaped));
        });
    }
}
