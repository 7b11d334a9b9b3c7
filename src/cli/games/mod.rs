//! The tools for players, which need no Discord.

mod render;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Draw a position as a PNG file
    Render(render::Args),
}

pub(super) fn run(tool: &Tool) -> anyhow::Result<()> {
    match tool {
        Tool::Render(args) => render::run(args),
    }
}
