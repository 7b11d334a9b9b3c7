//! The bot, and the tools for whoever hosts it.

mod backup;
mod bot;
mod change_application;
mod check;
mod env_file;
mod forget;
mod log;
mod settings;

use std::num::NonZeroU64;
use std::path::PathBuf;

use crate::play::UserId;

pub(super) use bot::run_bot;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Copy the bot's database to a new file, also while the bot runs
    Backup {
        /// Where to put the copy; it must not exist yet
        file: PathBuf,
    },
    /// Verify the settings and the database, and replay every game
    Check,
    /// Let the database be used with another Discord application's token
    ChangeApplication,
    /// Resign one person's games and erase all that is stored about them, also while the bot runs
    Forget {
        /// Their Discord id, which is a number
        user_id: NonZeroU64,
    },
}

pub(super) fn run(tool: &Tool) -> anyhow::Result<()> {
    log::start();
    let settings = settings::Settings::load()?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    match tool {
        Tool::Backup { file } => runtime.block_on(backup::run(&settings, file)),
        Tool::ChangeApplication => runtime.block_on(change_application::run(&settings)),
        Tool::Check => runtime.block_on(check::run(&settings)),
        Tool::Forget { user_id } => runtime.block_on(forget::run(&settings, UserId(user_id.get()))),
    }
}
