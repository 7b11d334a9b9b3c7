//! The tools for players, which need no Discord.

mod local;
mod render;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Play in the terminal, with two people at one keyboard
    Local(local::Args),
    /// Draw a position as a PNG file
    Render(render::Args),
}

pub(super) fn run(tool: &Tool) -> anyhow::Result<()> {
    match tool {
        Tool::Local(args) => local::run(args),
        Tool::Render(args) => render::run(args),
    }
}
