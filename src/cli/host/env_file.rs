//! Reads a `.env` file as editors and shells really save it.
//!
//! The usual libraries follow the shell: they stop at `TOKEN=Bot abc` or a Windows path, and then
//! quote the line, token and all. No error here quotes a value.

use encoding_rs::UTF_8;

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

/// Names in upper case, with their values, in the file's order.
pub(super) fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>, EnvFileError> {
    // This follows a byte-order mark, so it also reads the UTF-16 that PowerShell writes.
    let (text, ..) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n");
    (text.split(['\n', '\r']).map(trim).zip(1..))
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| assignment(line, number))
        .collect()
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
