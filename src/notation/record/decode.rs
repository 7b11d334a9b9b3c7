//! Bytes to text, however an editor saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text, with `\n` as its only control character. `None` for a file that is not text.
pub(super) fn text(bytes: &[u8]) -> Option<String> {
    let (decoded, ..) = encoding(bytes).decode(bytes);
    let decoded = decoded.trim_end_matches('\0');
    if decoded.contains('\0') {
        return None;
    }
    // Text that was converted twice ends its lines in CR CR LF.
    let lines = decoded.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let plain = lines.chars().filter_map(|c| match c {
        '\n' | '\r' => Some('\n'),
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => None,
        _ if c.is_control() => Some(' '),
        _ => Some(c),
    });
    Some(plain.collect())
}

/// The encoding of a file without a byte-order mark. Where there is one, `decode` follows it.
fn encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
