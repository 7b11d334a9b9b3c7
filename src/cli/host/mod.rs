//! The bot, and the tools for whoever hosts it.

#[derive(clap::Subcommand)]
pub(super) enum Tool {}

pub(super) fn run(tool: &Tool) -> anyhow::Result<()> {
    match *tool {}
}

pub(super) fn run_bot() -> anyhow::Result<()> {
    anyhow::bail!("name a command; `hivebot --help` lists them")
}
