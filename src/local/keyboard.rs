//! Lines from standard input.

use std::io::{self, BufRead, Read};

use crate::chat::protocol::MAX_UPLOAD_BYTES;

pub(super) enum Typed {
    Line(String),
    /// Longer than the largest record that could be pasted.
    TooLong,
    End,
}

/// Waits for the next line. Bytes that are not UTF-8 become replacement characters.
pub(super) async fn read() -> io::Result<Typed> {
    tokio::task::spawn_blocking(|| read_from(&mut io::stdin().lock())).await?
}

fn read_from(input: &mut impl BufRead) -> io::Result<Typed> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_UPLOAD_BYTES as u64).read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Ok(Typed::End);
    }
    if length == MAX_UPLOAD_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Typed::TooLong);
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Typed::Line(line.trim_start_matches('\u{feff}').trim().to_owned()))
}
