//! Files that people send in place of a record.

use image::ImageFormat::{Avif, Gif, Jpeg, Png, Tiff, WebP};

use super::RecordError;

/// How zip, empty zip, gzip, 7z and RAR files begin.
const ARCHIVES: [&[u8]; 5] =
    [b"PK\x03\x04", b"PK\x05\x06", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"];

/// The refusal for a file that begins as an archive, a picture or other data does.
pub(super) fn refusal(bytes: &[u8]) -> Option<RecordError> {
    // The marks of the other formats, such as `BM` and `P1`, could also begin a title.
    let is_picture =
        matches!(image::guess_format(bytes), Ok(Png | Jpeg | Gif | WebP | Tiff | Avif))
            || bytes.get(4..11) == Some(b"ftyphei");
    if ARCHIVES.iter().any(|mark| bytes.starts_with(mark)) {
        Some(RecordError::Archive)
    } else if is_picture {
        Some(RecordError::Picture)
    } else {
        // Text may be padded with zeros, but has no long run of them inside.
        let has_gap = bytes.windows(5).any(|five| matches!(five, [0, 0, 0, 0, 1..=255]));
        has_gap.then_some(RecordError::NotARecord)
    }
}
