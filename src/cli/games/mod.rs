//! The tools for players, which need no Discord.

mod convert;
mod input;
mod local;
mod render;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Play in the terminal, with two people at one keyboard
    Local(local::Args),
    /// Draw a position as a PNG file, or a whole game as a GIF
    Render(render::Args),
    /// Print a game record as a game string or as Hive PGN
    Convert(convert::Args),
}

pub(super) fn run(tool: &Tool) -> anyhow::Result<()> {
    match tool {
        Tool::Local(args) => local::run(args),
        Tool::Render(args) => render::run(args),
        Tool::Convert(args) => convert::run(args),
    }
}
