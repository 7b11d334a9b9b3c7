//! One stretch of connection to the gateway, with all its shards.
//!
//! serenity reconnects without limit, has no timeout for doing so, and cannot be stopped while it
//! is at it. So its tasks get a runtime of their own, and ending that ends them all. It also keeps
//! heartbeats going however busy the bot is.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use serenity::futures::StreamExt;
use serenity::futures::channel::mpsc::UnboundedReceiver;
use serenity::gateway::{ConnectionStage, GatewayError, ShardManager, ShardManagerOptions};
use serenity::http::Http;
use serenity::model::gateway::{BotGateway, GatewayIntents};
use serenity::model::id::ShardId;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::events::EventHandler;

/// Discord asks for a heartbeat about every 41 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub(crate) struct Session {
    runtime: Option<Runtime>,
    manager: Arc<ShardManager>,
    results: UnboundedReceiver<Result<(), GatewayError>>,
    shards: u32,
    heartbeats: HashMap<ShardId, Heartbeat>,
}

/// serenity shows a heartbeat's acknowledgement only as a new latency.
struct Heartbeat {
    latency: Option<Duration>,
    since: Instant,
}

impl Session {
    /// serenity's `Client` is passed over, because it falls back on Discord's own gateway when a
    /// proxy fails to name one.
    pub fn start(
        gateway: &BotGateway,
        authorization: &str,
        handler: EventHandler,
    ) -> io::Result<Self> {
        let shards = gateway.shards.max(1);
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .thread_name("gateway")
            .enable_all()
            .build()?;
        let entered = runtime.enter();
        let (manager, results) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: vec![],
            raw_event_handlers: vec![Arc::new(handler)],
            shard_index: 0,
            shard_init: shards,
            shard_total: shards,
            ws_url: Arc::new(Mutex::new(gateway.url.clone())),
            // The shards take their token from it, and send nothing through it.
            http: Arc::new(Http::new(authorization)),
            // Not privileged. It tells of removal from a server.
            intents: GatewayIntents::GUILDS,
            presence: None,
        });
        drop(entered);
        let runtime = Some(runtime);
        let session = Self { runtime, manager, results, shards, heartbeats: HashMap::new() };
        session.manager.initialize().map_err(io::Error::other)?;
        Ok(session)
    }

    pub fn shards(&self) -> u32 {
        self.shards
    }

    /// Whether every shard is connected, and has lately heard from Discord.
    pub async fn is_up(&mut self) -> bool {
        let mut alive = 0;
        for (&id, runner) in self.manager.runners.lock().await.iter() {
            let fresh = || Heartbeat { latency: runner.latency, since: Instant::now() };
            let heartbeat = self.heartbeats.entry(id).or_insert_with(fresh);
            if heartbeat.latency != runner.latency {
                *heartbeat = fresh();
            }
            let connected = runner.stage == ConnectionStage::Connected;
            alive += u32::from(connected && heartbeat.since.elapsed() < LONGEST_SILENCE);
        }
        alive == self.shards
    }

    /// Waits until Discord turns the bot away for good, if it ever does.
    pub async fn refusal(&mut self) -> GatewayError {
        match self.results.next().await {
            Some(Err(error)) => error,
            _ => std::future::pending().await,
        }
    }

    /// Tells Discord that the bot is leaving, so that it shows as offline at once.
    pub async fn close(self) {
        let _ = timeout(CLOSE_TIMEOUT, self.manager.shutdown_all()).await;
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
