//! Reading a record that is named on the command line.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Context;

use crate::notation::{MAX_RECORD_BYTES, Record, RecordError};

/// Reads the record in a file, or on standard input for `-`.
pub(super) fn read_file(path: &Path) -> anyhow::Result<Record> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".to_owned(), read_bounded(io::stdin()))
    } else {
        (path.display().to_string(), File::open(path).and_then(read_bounded))
    };
    let failure = || format!("cannot read {name}");
    read(&bytes.with_context(failure)?).with_context(failure)
}

/// Reads a record, and passes on the reader's remarks.
pub(super) fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    Record::read(bytes).inspect(|record| record.remarks.iter().for_each(note))
}

pub(super) fn note(remark: impl Display) {
    // The work is still worth doing when standard error is closed.
    let _ = writeln!(io::stderr(), "note: {remark}");
}

/// Reads just enough to tell that a source is too large.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
