//! Bytes to plain text.

use encoding_rs::UTF_8;

/// The text, with `\n` as its only control character and nothing invisible.
pub(super) fn text(bytes: &[u8]) -> String {
    // This follows a byte-order mark, so it also reads UTF-16.
    let (decoded, ..) = UTF_8.decode(bytes);
    let visible =
        decoded.replace(['\0', '\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'], "");
    // Text that was converted twice ends its lines in CR CR LF.
    let lines = visible.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    lines.replace(|c: char| c.is_control() && c != '\n', " ")
}
