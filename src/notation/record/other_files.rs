//! Files that people send in place of a record.

use infer::MatcherType;

use super::RecordError;

/// The library also counts the likes of PDF as archives.
const ARCHIVES: [&str; 8] = ["zip", "gz", "7z", "rar", "tar", "bz2", "xz", "zst"];

/// The refusal for a file that begins as an archive, a picture or other data does.
pub(super) fn refusal(bytes: &[u8]) -> Option<RecordError> {
    // Signatures such as `BM` and `GIF` could also begin a title.
    let is_binary = |c: char| c.is_control() && !c.is_whitespace();
    let is_words = |text: &str| text.contains(char::is_whitespace) && !text.contains(is_binary);
    if str::from_utf8(bytes).is_ok_and(is_words) {
        return None;
    }
    match infer::get(bytes).map(|kind| (kind.matcher_type(), kind.extension())) {
        Some((MatcherType::Image, _)) => Some(RecordError::Picture),
        Some((_, extension)) if ARCHIVES.contains(&extension) => Some(RecordError::Archive),
        Some((MatcherType::Archive | MatcherType::Doc, _)) => Some(RecordError::NotARecord),
        _ => {
            // Text may be padded with zeros, but has no long run of them inside.
            let has_gap = bytes.windows(5).any(|five| matches!(five, [0, 0, 0, 0, 1..=255]));
            has_gap.then_some(RecordError::NotARecord)
        }
    }
}
