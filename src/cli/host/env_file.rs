//! Reads and writes a `.env` file as editors and shells really save it.
//!
//! The usual libraries follow the shell: they stop at `TOKEN=Bot abc` or a Windows path, and then
//! quote the line, token and all. No error here quotes a value.

use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::Context;
use encoding_rs::UTF_8;

use crate::store::file::{private, real_path};

pub(super) const NAME: &str = ".env";
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum EnvFileError {
    #[error("line {0} of .env is not of the form NAME=value")]
    Shape(usize),
    #[error("on line {0} of .env, the quotes around the value of {1} do not match")]
    Quotes(usize, String),
    #[error("on line {0} of .env, the value of {1} is not UTF-8; save the file as UTF-8")]
    Encoding(usize, String),
}

/// A missing file is an empty one.
pub(super) fn read() -> anyhow::Result<Vec<u8>> {
    match std::fs::read(NAME) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        read => read.context("cannot read .env"),
    }
}

/// Sets one value, in a file that only its owner can read. The other lines stay.
pub(super) fn save(name: &str, value: &str) -> anyhow::Result<()> {
    let (text, path) = (with_value(&read()?, name, value), real_path(Path::new(NAME)));
    let partial = path.with_added_extension("partial");
    (private::create(&partial).and_then(|mut file| file.write_all(text.as_bytes())))
        .and_then(|()| private::rename(&partial, &path))
        .context("cannot write .env in this folder")
}

/// Names in upper case, with their values, in the file's order.
pub(super) fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>, EnvFileError> {
    (decode(bytes).lines().map(trim).zip(1..))
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| assignment(line, number))
        .collect()
}

fn with_value(bytes: &[u8], name: &str, value: &str) -> String {
    let (text, new) = (decode(bytes), format!("{name}={value}"));
    let sets_it = |line: &str| assignment(trim(line), 0).is_ok_and(|(set, _)| set == name);
    let place = text.lines().position(sets_it).unwrap_or(text.lines().count());
    let mut lines: Vec<_> = text.lines().filter(|line| !sets_it(line)).collect();
    lines.insert(place, &new);
    lines.join("\n") + "\n"
}

fn decode(bytes: &[u8]) -> String {
    // This follows a byte-order mark, so it also reads the UTF-16 that PowerShell writes.
    UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// Also drops the invisible characters that come along when text is pasted or files are joined.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a'))
}

/// What stands between the quotes that open `text`, and what follows them.
pub(super) fn quoted(text: &str) -> Option<(&str, &str)> {
    QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.split_once(close))
}

fn assignment(line: &str, number: usize) -> Result<(String, String), EnvFileError> {
    let (name, value) = line.split_once('=').ok_or(EnvFileError::Shape(number))?;
    let name = trim(name.strip_prefix("export ").unwrap_or(name)).to_ascii_uppercase();
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return Err(EnvFileError::Shape(number));
    }
    match unquote(value) {
        None => Err(EnvFileError::Quotes(number, name)),
        Some(value) if value.contains(char::REPLACEMENT_CHARACTER) => {
            Err(EnvFileError::Encoding(number, name))
        }
        Some(value) => Ok((name, value.to_owned())),
    }
}

/// The value without its quotes and any comment after it.
fn unquote(value: &str) -> Option<&str> {
    if QUOTES.iter().any(|&(open, _)| trim(value).starts_with(open)) {
        let (inside, after) = quoted(trim(value))?;
        return (after.is_empty() || trim(after).starts_with('#')).then(|| trim(inside));
    }
    let comment = value.match_indices('#').find(|&(at, _)| value[..at].ends_with([' ', '\t']));
    Some(trim(comment.map_or(value, |(at, _)| &value[..at])))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pair(name: &str, value: &str) -> (String, String) {
        (name.to_owned(), value.to_owned())
    }

    #[test]
    fn files_are_read_as_people_save_them() {
        let utf16 = "\u{feff}A=b c\r\nD=e\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            "A=b c\nD=e",
            "\u{feff}A=b c\r\n\r\nD=e\r\n",
            "A=b c\rD=e\r",
            "  A = b c  \n\tD\t=\u{a0}e\u{200b}\n",
            "A=\"b c\"\nD=' e ' # why\n",
            "A=“b c”\nD=‘e’\n",
            "# a note\nexport A=b c # why\nd=e\n",
        ];
        for bytes in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain([utf16]) {
            assert_eq!(parse(&bytes), Ok(vec![pair("A", "b c"), pair("D", "e")]), "{bytes:?}");
        }
    }

    #[test]
    fn a_new_value_takes_the_place_of_all_old_ones() {
        assert_eq!(with_value(b"", "A", "z"), "A=z\n");
        let old = b"\xef\xbb\xbf# A=note\r\nexport a = 'b'\r\nD=e\r\nA=c";
        assert_eq!(with_value(old, "A", "z"), "# A=note\nA=z\nD=e\n");
    }

    #[test]
    fn nothing_in_a_value_is_special() {
        let value = r"sqlite:C:\new\$HOME#1's.db?mode=rwc";
        assert_eq!(parse(format!("A={value}").as_bytes()), Ok(vec![pair("A", value)]));
    }

    #[test]
    fn a_bad_line_is_named_by_its_number() {
        assert_eq!(parse(b"A=b\r\n\r\nsecret"), Err(EnvFileError::Shape(3)));
        assert_eq!(parse(b"sec.ret=="), Err(EnvFileError::Shape(1)));
        assert_eq!(parse(b"A=\"b"), Err(EnvFileError::Quotes(1, "A".into())));
        assert_eq!(parse(b"A='b'c"), Err(EnvFileError::Quotes(1, "A".into())));
        assert_eq!(parse(b"# caf\xe9\nA=caf\xe9"), Err(EnvFileError::Encoding(2, "A".into())));
    }

    #[test]
    fn fuzz_files() {
        crate::fuzz::bytes(&[b"# note\r\nexport A=\"b c\" # why\nd = 'e'\nF=g#h"], |bytes| {
            for (name, value) in parse(bytes).unwrap_or_default() {
                assert!(!name.is_empty() && name.is_ascii());
                assert!(value == trim(&value) && !value.contains(['\n', '\r']));
            }
        });
    }
}
