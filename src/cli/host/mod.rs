//! The bot, and the tools for whoever hosts it.

mod backup;
mod bot;
mod change_application;
mod check;
mod doctor;
mod env_file;
mod forget;
mod log;
mod restore;
mod settings;
mod setup;
mod start_anew;
mod stopping;

use std::io;
use std::num::NonZeroU64;
use std::path::PathBuf;

use tokio::runtime::Runtime;

use super::path;
use crate::host::restore::DamagedGames;
use crate::play::UserId;
use settings::Settings;

pub(super) use bot::run_bot;
pub(super) use stopping::pause_after_error;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Ask for the bot's token, save it, and print the link that adds the bot to a server
    Setup,
    /// Check the token, the application, the servers, the database, the disk and the backups
    Doctor,
    /// Put a backup, or another machine's database, in the place of the bot's database
    Restore {
        /// The file to take the games from; it is not changed
        #[arg(value_parser = path::parser())]
        file: PathBuf,
        /// Take it even if some of its games are damaged
        #[arg(long)]
        force: bool,
    },
    /// Copy the bot's database to a new file, also while the bot runs
    Backup {
        /// Where to put the copy; it must not exist yet
        #[arg(value_parser = path::parser())]
        file: PathBuf,
    },
    /// Verify the settings and the database, and replay every game, without contacting Discord
    Check,
    /// Resign one person's games and erase all that is stored about them, also while the bot runs
    Forget {
        /// Their Discord id, which is a number
        user_id: NonZeroU64,
    },
    /// Create an empty database, for a bot that has run before and is to leave its games behind
    StartAnew,
    /// Let the database be used with another Discord application's token
    ChangeApplication,
}

pub(super) fn run(tool: &Tool) -> anyhow::Result<()> {
    log::start();
    let settings = || Settings::load().inspect(Settings::log_warnings);
    runtime()?.block_on(async {
        match tool {
            Tool::Setup => setup::run(&settings()?).await,
            Tool::Doctor => doctor::run().await,
            Tool::Restore { file, force } => {
                let damaged = if *force { DamagedGames::Accept } else { DamagedGames::Refuse };
                restore::run(&settings()?, file, damaged).await
            }
            Tool::Backup { file } => backup::run(&settings()?, file).await,
            Tool::Check => check::run(&settings()?).await,
            Tool::Forget { user_id } => forget::run(&settings()?, UserId(user_id.get())).await,
            Tool::StartAnew => start_anew::run(&settings()?).await,
            Tool::ChangeApplication => change_application::run(&settings()?).await,
        }
    })
}

fn runtime() -> io::Result<Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
