//! The bot, and the tools for whoever hosts it.

mod bot;
mod env_file;
mod settings;

pub(super) use bot::run_bot;

#[derive(clap::Subcommand)]
pub(super) enum Tool {}

pub(super) fn run(tool: &Tool) -> anyhow::Result<()> {
    match *tool {}
}
