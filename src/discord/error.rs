//! Why the bot cannot serve Discord.

use reqwest::StatusCode;

use super::rest::Failure;
use crate::play::ApplicationId;
use crate::service::StoreError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ConnectError {
    #[error("Discord rejected DISCORD_TOKEN")]
    Token,
    #[error("cannot reach Discord; check the network, and DISCORD_API_URL if it is set")]
    Unreachable(#[source] Failure),
    #[error("Discord's API refuses the bot; check DISCORD_API_URL, if it is set")]
    Address(#[source] Failure),
    #[error(
        "DISCORD_TOKEN is for application {token}, but the database belongs to application {database}; \
         check both settings, or run `hivebot change-application` to move the games for good"
    )]
    OtherApplication { token: ApplicationId, database: ApplicationId },
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("Discord's gateway closed with code {0}, which allows no reconnection: {cause}", cause = close_cause(*.0))]
    Closed(u16),
    #[error("cannot set up the HTTP client")]
    Client(#[source] reqwest::Error),
}

impl From<Failure> for ConnectError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused { status: StatusCode::UNAUTHORIZED, .. } => Self::Token,
            _ if failure.retry_after().is_some() => Self::Unreachable(failure),
            _ => Self::Address(failure),
        }
    }
}

fn close_cause(code: u16) -> &'static str {
    match code {
        4010 => "invalid shard; restart the bot",
        4011 => "more shards are needed; restart the bot",
        4012 => "invalid API version; look for a newer hivebot",
        4013 | 4014 => "an intent is invalid or not allowed; look for a newer hivebot",
        _ => "look for a newer hivebot",
    }
}
