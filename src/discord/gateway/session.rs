//! One stretch of connection to the gateway, with all its shards.

use std::collections::HashSet;
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use twilight_gateway::queue::InMemoryQueue;
use twilight_gateway::{ConfigBuilder, Intents, ShardId};

use super::events::EventHandler;
use super::shard::{Connection, Signal, is_address};
use crate::discord::ConnectError;
use crate::discord::rest::Failure;

/// Where and how Discord wants the bot to connect.
#[derive(Deserialize)]
pub(super) struct Gateway {
    url: String,
    pub shards: u32,
    pub session_start_limit: LoginLimit,
}

#[derive(Deserialize)]
pub(super) struct LoginLimit {
    pub total: u32,
    pub remaining: u32,
    /// In milliseconds.
    pub reset_after: u64,
    pub max_concurrency: u16,
}

/// Dropping it drops its connections.
pub(super) struct Session {
    pub shards: u32,
    /// How many of them have logged in, again or for the first time.
    pub logins: u32,
    up: HashSet<ShardId>,
    connections: JoinSet<Result<(), ConnectError>>,
    signals: UnboundedReceiver<Signal>,
    stop: CancellationToken,
}

impl Session {
    pub fn start(
        gateway: &Gateway,
        authorization: &str,
        handler: &EventHandler,
    ) -> Result<Self, ConnectError> {
        if !is_address(&gateway.url) {
            return Err(Failure::Malformed("the gateway has no usable address".into()).into());
        }
        let LoginLimit { total, remaining, reset_after, max_concurrency } =
            gateway.session_start_limit;
        let (reset_after, shards) = (Duration::from_millis(reset_after), gateway.shards.max(1));
        // The supervisor has waited for these logins already.
        let remaining = remaining.max(shards);
        // GUILDS is not privileged. It tells of removal from a server.
        let config = ConfigBuilder::new(authorization.to_owned(), Intents::GUILDS)
            // Without this, twilight connects to Discord's own gateway, whatever a proxy names.
            .proxy_url(gateway.url.trim_end_matches('/').to_owned())
            .queue(InMemoryQueue::new(
                max_concurrency,
                remaining,
                reset_after,
                total.max(remaining),
            ))
            .build();
        let ((sender, signals), stop) = (mpsc::unbounded_channel(), CancellationToken::new());
        let connect = |number| {
            let id = ShardId::new(number, shards);
            Connection::new(id, config.clone(), handler.clone(), sender.clone()).run(stop.clone())
        };
        let connections = (0..shards).map(connect).collect();
        Ok(Self { shards, logins: 0, up: HashSet::new(), connections, signals, stop })
    }

    pub fn is_up(&self) -> bool {
        self.up.len() == self.shards as usize
    }

    /// Waits until a shard logs in, comes up or goes down. Fails if Discord turns one away for good.
    pub async fn changed(&mut self) -> Result<(), ConnectError> {
        tokio::select! {
            Some(signal) = self.signals.recv() => match signal {
                Signal::LoggedIn => self.logins += 1,
                Signal::Up(shard) => _ = self.up.insert(shard),
                Signal::Down(shard) => _ = self.up.remove(&shard),
            },
            // One that has panicked stays down, which ends the session.
            Some(ended) = self.connections.join_next() => ended.unwrap_or_else(|_| {
                self.up.clear();
                Ok(())
            })?,
            else => std::future::pending().await,
        }
        Ok(())
    }

    pub async fn close(mut self) {
        self.stop.cancel();
        while self.connections.join_next().await.is_some() {}
    }
}
