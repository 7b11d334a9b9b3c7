//! Compares pictures with reference files. The renderer's unit tests use it too.
//!
//! After a deliberate change, `UPDATE_PICTURES=1 cargo test` rewrites the references. Look at them
//! before committing.

use std::io::Cursor;
use std::path::Path;
use std::{env, fs};

/// What a file shows, however it was compressed.
#[derive(PartialEq)]
pub struct Picture {
    pub size: (u32, u32),
    /// Each pixel's red, green and blue, and its alpha if the file has any.
    pub samples: Vec<u8>,
}

pub fn decode(file: &[u8]) -> Picture {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().expect("a PNG header");
    let mut samples = vec![0; reader.output_buffer_size().expect("a modest size")];
    reader.next_frame(&mut samples).expect("PNG pixels");
    Picture { size: reader.info().size(), samples }
}

pub fn assert_matches_file(file: &[u8], path: &str) {
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(&reference, file).expect("a writable reference");
    }
    assert!(file.len() <= 60_000, "{path} takes {} bytes", file.len());
    let is_alike = decode(file) == decode(&fs::read(&reference).expect("a reference picture"));
    assert!(is_alike, "the picture differs from {path}; UPDATE_PICTURES=1 writes it there");
}

pub fn assert_matches_reference(file: &[u8], name: &str) {
    assert_matches_file(file, &format!("tests/data/pictures/{name}.png"));
}
