//! The computer opponent, and the tools that test and train it.

mod best_move;
mod matches;
mod measurements;
mod training;

use std::path::Path;
use std::process::Command;

const HIVEBOT: &str = env!("CARGO_BIN_EXE_hivebot");

/// What the program prints when it is run in a directory: its output, or else its error.
fn run(directory: &Path, arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(HIVEBOT).current_dir(directory).args(arguments).output();
    let output = output.expect("the binary runs");
    let text = |bytes| String::from_utf8(bytes).expect("text");
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}
