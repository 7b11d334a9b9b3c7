//! The log, on standard error.

use std::io;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// The levels are fixed, because below them the libraries log tokens.
pub(super) fn start() {
    let levels = Targets::new()
        .with_target("hivebot", LevelFilter::INFO)
        .with_target("serenity", LevelFilter::WARN)
        // It quotes the events that it cannot read, tokens and all.
        .with_target("serenity::gateway::ws", LevelFilter::OFF);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    tracing_subscriber::registry().with(lines).with(levels).init();
}
