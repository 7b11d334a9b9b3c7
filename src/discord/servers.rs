//! Which servers the bot is in, so that the data of those that removed it can expire.

use std::collections::{HashMap, HashSet};

use parking_lot::Mutex;
use tokio::sync::mpsc::UnboundedReceiver;
use twilight_gateway::ShardId;

use crate::backoff::Backoff;
use crate::chat::Chat;
use crate::play::ServerId;
use crate::service::{Service, StoreError, report};

pub(crate) enum Membership {
    /// All the servers of one shard, as listed at a login.
    Listed(ShardId, HashSet<ServerId>),
    /// Discord says this of each listed server too, as it loads or changes.
    Joined(ServerId, ServerKind),
    Removed(ServerId),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ServerKind {
    Ordinary,
    /// It has a language of its own.
    Community,
}

#[derive(Default)]
pub(crate) struct JoinedServers(Mutex<HashMap<ServerId, ServerKind>>);

impl JoinedServers {
    pub fn get(&self, server: ServerId) -> Option<ServerKind> {
        self.0.lock().get(&server).copied()
    }

    /// Returns whether the change is worth storing.
    pub fn apply(&self, change: &Membership) -> bool {
        let mut joined = self.0.lock();
        match change {
            Membership::Listed(shard, servers) => {
                joined.retain(|&server, _| !serves(*shard, server));
                joined.extend(servers.iter().map(|&server| (server, ServerKind::Ordinary)));
            }
            Membership::Joined(server, kind) => return joined.insert(*server, *kind).is_none(),
            Membership::Removed(server) => _ = joined.remove(server),
        }
        true
    }
}

/// Stores each change, in order. None may be lost, or a server in use could be erased.
pub(crate) async fn follow(chat: Chat, mut changes: UnboundedReceiver<Membership>) {
    while let Some(change) = changes.recv().await {
        for pause in Backoff::up_to(60).pauses() {
            let Err(error) = store(chat.service(), &change).await else { break };
            report(&error);
            tokio::time::sleep(pause).await;
        }
    }
}

async fn store(service: &Service, change: &Membership) -> Result<(), StoreError> {
    match *change {
        Membership::Listed(shard, ref servers) => {
            let is_present = |server| serves(shard, server).then(|| servers.contains(&server));
            service.review_presence(is_present).await
        }
        Membership::Joined(server, _) => service.note_presence(&[(server, true)]).await,
        Membership::Removed(server) => service.note_presence(&[(server, false)]).await,
    }
}

/// Discord assigns servers to shards by the timestamp in their ids.
fn serves(shard: ShardId, server: ServerId) -> bool {
    (server.0 >> 22) % u64::from(shard.total()) == u64::from(shard.number())
}
