//! A server's settings.

use crate::play::{ChannelId, Terms};

/// What a server's managers have chosen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ServerSettings {
    /// Where new games go. `None` leaves each where it was arranged.
    pub channel: Option<ChannelId>,
    pub threads: bool,
    /// Whether an old board keeps its picture, rather than folding to a line.
    pub keeps_pictures: bool,
    /// Whether a result is posted in the channel above its game's thread.
    pub posts_results: bool,
    pub defaults: Terms,
    /// `None` follows the server's language in Discord.
    pub language: Option<String>,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            channel: None,
            threads: true,
            keeps_pictures: false,
            posts_results: true,
            defaults: Terms::default(),
            language: None,
        }
    }
}
