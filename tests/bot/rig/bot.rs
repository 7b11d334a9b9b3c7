//! The real binary, and the folder that it runs in.

use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::{Discord, PATIENCE, eventually};

pub const TOKEN: &str = "bot-secret.of.the-stand-in";

pub struct Home {
    discord: Discord,
    folder: TempDir,
    pub binary: PathBuf,
}

pub struct Bot {
    process: Child,
    log: Arc<Mutex<String>>,
    reader: JoinHandle<()>,
}

impl Home {
    pub fn new(discord: &Discord) -> Self {
        // Beside the build, because the system's folder may be in memory, where commits are free.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a temporary folder");
        Self { discord: discord.clone(), folder, binary: env!("CARGO_BIN_EXE_hivebot").into() }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `hivebot`, with no settings but those that lead it to the stand-in.
    pub fn command(&self) -> Command {
        // An ignored SIGXFSZ lets a limit on the size of files stand in for a full disk.
        self.command_ignoring("XFSZ")
    }

    pub fn command_ignoring(&self, signal: &str) -> Command {
        let mut command = Command::new("/bin/sh");
        command.arg("-c").arg(format!(r#"trap "" {signal}; exec "$0" "$@""#)).arg(&self.binary);
        command.current_dir(&self.folder).env_clear().kill_on_drop(true).stdin(Stdio::null());
        command.env("DISCORD_TOKEN", TOKEN).env("DISCORD_API_URL", self.discord.url());
        command
    }

    /// Starts the bot, and waits until it is connected.
    pub async fn start(&self) -> Bot {
        Bot::spawn(&mut self.command()).connected().await
    }

    /// The files in `backups`, by name.
    pub fn backups(&self) -> Vec<PathBuf> {
        let entries = self.path("backups").read_dir().into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    /// A connection of the test's own to the bot's database.
    pub async fn database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.path("hive.db"));
        options.busy_timeout(PATIENCE).connect().await.expect("the bot's database")
    }

    /// Waits until no notice is left to send.
    pub async fn settle(&self) {
        let mut database = self.database().await;
        let select =
            "SELECT count(*) FROM jobs WHERE lane != 'alarm' AND (due = 0 OR attempts > 0)";
        // A long backlog may take its time, as long as it shrinks.
        let mut fewest = i64::MAX;
        while fewest > 0 {
            fewest = eventually("the next notice", async || {
                let left = sqlx::query_scalar(select).fetch_one(&mut database).await;
                Some(left.expect("the jobs")).filter(|&left| left < fewest)
            })
            .await;
            tokio::time::sleep(Duration::from_millis(fewest.min(500).cast_unsigned())).await;
        }
    }
}

impl Bot {
    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().expect("the binary");
        let mut lines = BufReader::new(process.stderr.take().expect("a pipe")).lines();
        let log = Arc::new(Mutex::new(String::new()));
        let written = Arc::clone(&log);
        let reader = tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                written.lock().unwrap_or_else(PoisonError::into_inner).extend([&line, "\n"]);
            }
        });
        Self { process, log, reader }
    }

    pub async fn connected(self) -> Self {
        self.logs("connected to Discord").await;
        self
    }

    pub fn pid(&self) -> Pid {
        let id = self.process.id().and_then(|id| Pid::from_raw(id.cast_signed()));
        id.expect("a running bot")
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits until the log holds this.
    pub async fn logs(&self, text: &str) {
        eventually(text, async || {
            let ended = self.reader.is_finished();
            let found = self.log().contains(text);
            assert!(found || !ended, "the bot ended without logging {text:?}");
            found.then_some(())
        })
        .await;
    }

    pub async fn suspend(&self, length: Duration) {
        kill_process(self.pid(), Signal::STOP).expect("a running bot");
        tokio::time::sleep(length).await;
        kill_process(self.pid(), Signal::CONT).expect("a stopped bot");
    }

    /// SIGKILL. Returns the log.
    pub async fn kill(self) -> String {
        self.end_by(Signal::KILL).await.1
    }

    pub async fn end_by(self, signal: Signal) -> (ExitStatus, String) {
        kill_process(self.pid(), signal).expect("a running bot");
        self.ended().await
    }

    /// Waits for the end, and returns the log with it.
    pub async fn ended(mut self) -> (ExitStatus, String) {
        let status = timeout(PATIENCE, self.process.wait()).await.expect("an end");
        let _ = (&mut self.reader).await;
        (status.expect("a status"), self.log())
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{:.5000}", self.log());
        }
    }
}

/// Whether a tool succeeded, and all that it said.
pub async fn run(command: &mut Command) -> (bool, String) {
    let output = command.output().await.expect("the binary");
    let said = [output.stdout, output.stderr].concat();
    (output.status.success(), String::from_utf8_lossy(&said).into())
}

/// Runs a bot that must fail to start, and returns what it says.
pub async fn refusal(command: &mut Command) -> String {
    let (status, log) = Bot::spawn(command).ended().await;
    assert_eq!(status.code(), Some(1), "{log}");
    log
}
