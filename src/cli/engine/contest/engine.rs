//! Another program, spoken to through the Universal Hive Protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail, ensure};

/// How long any answer may take, beyond the time given for thinking.
const PATIENCE: Duration = Duration::from_secs(10);
/// A longer line is cut into several, so that no engine can fill the memory.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// How to start an engine.
pub(super) struct Recipe<'a> {
    /// The program and its arguments, with spaces between them.
    pub command: &'a str,
    /// Names and values.
    pub options: &'a [(String, String)],
}

/// A running engine. Dropping it ends the process.
pub(super) struct Engine {
    process: Child,
    lines: Receiver<String>,
}

impl Engine {
    pub fn start(recipe: &Recipe) -> anyhow::Result<Self> {
        let mut words = recipe.command.split_whitespace();
        let mut command = Command::new(words.next().context("the command is empty")?);
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn()?;
        let mut output = BufReader::new(process.stdout.take().context("it has no output")?);
        // Reading on another thread lets this one give up on an engine that hangs.
        let (sender, lines) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut line = Vec::new();
            while let Ok(1..) = output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        let mut engine = Self { process, lines };
        engine.answer(PATIENCE)?;
        for (name, value) in recipe.options {
            engine.tell(&format!("options set {name} {value}"))?;
        }
        Ok(engine)
    }

    /// Sends a command that takes no thought, and returns the last line of its answer.
    pub fn tell(&mut self, command: &str) -> anyhow::Result<String> {
        self.ask(command, Duration::ZERO)
    }

    /// Sends a command that may take so long, and returns the last line of its answer.
    pub fn ask(&mut self, command: &str, time: Duration) -> anyhow::Result<String> {
        let mut input = self.process.stdin.as_ref().context("it takes no input")?;
        input
            .write_all(format!("{command}\n").as_bytes())
            .map_err(|_| anyhow!("it has crashed"))?;
        let answer = self.answer(time.saturating_add(PATIENCE))?;
        let refused = answer.starts_with("err") || answer.starts_with("invalidmove");
        ensure!(!refused, "it answered \"{command:.60}\" with \"{answer:.200}\"");
        Ok(answer)
    }

    fn answer(&self, limit: Duration) -> anyhow::Result<String> {
        let (start, mut last) = (Instant::now(), String::new());
        while let Some(left) = limit.checked_sub(start.elapsed()) {
            match self.lines.recv_timeout(left) {
                Ok(line) if line == "ok" => return Ok(last),
                Ok(line) => last = line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => bail!("it has crashed"),
            }
        }
        bail!("it gave no answer in {limit:.0?}")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Either fails only if the process is gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
