//! The engine's side of the Universal Hive Protocol: a command a line, and `ok` after each answer.

mod best_move;
mod interrupt;
mod options;
mod session;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Read, Write};
use std::ops::RangeInclusive;

pub(crate) use interrupt::Interrupt;
use session::Session;

use crate::notation::{GameStringError, MoveError};

/// Room for a game string of some 100,000 moves.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// Why a command was not carried out. The text is the protocol's answer.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("invalidmove {0}")]
    Move(#[from] MoveError),
    #[error("err {0}")]
    GameString(#[from] GameStringError),
    #[error("err expected {0}")]
    Usage(&'static str),
    #[error("err expected a whole number from {} to {}", .0.start(), .0.end())]
    OutOfRange(RangeInclusive<usize>),
    #[error("err there is no game: start one with newgame")]
    NoGame,
    #[error("err the game is over")]
    GameOver,
    #[error("err cannot undo {asked} of {played} moves")]
    TooFewMoves { asked: usize, played: usize },
    #[error("err there is no such option: list them with options")]
    UnknownOption,
    #[error("err the line is longer than {MAX_LINE_BYTES} bytes")]
    LineTooLong,
}

/// Introduces the engine, then answers commands until `exit` or the end of the input.
///
/// A bad line is answered with `err` or `invalidmove`, and changes nothing.
///
/// ```
/// let mut output = Vec::new();
/// hivebot::engine::uhp::serve(&b"newgame\nplay wS1\n"[..], &mut output)?;
/// assert!(output.ends_with(b"Base;InProgress;Black[1];wS1\nok\n"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve(input: impl BufRead, output: impl Write) -> io::Result<()> {
    serve_with(&Interrupt::default(), input, output)
}

/// [`serve`], with searches that can be cut short.
pub(crate) fn serve_with(
    interrupt: &Interrupt,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut session = Session::new(interrupt);
    let mut answer = session.answer("info");
    loop {
        writeln!(output, "{}\nok", answer.unwrap_or_else(|refusal| refusal.to_string()))?;
        output.flush()?;

        let mut line = Vec::new();
        let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        if length == 0 || line.trim_ascii().eq_ignore_ascii_case(b"exit") {
            return Ok(());
        }
        answer = if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(Refusal::LineTooLong)
        } else {
            session.answer(&String::from_utf8_lossy(&line))
        };
    }
}
