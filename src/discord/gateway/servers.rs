//! Which servers the bot is in, so that the data of those that removed it can expire.

use std::collections::HashSet;

use serenity::model::gateway::ShardInfo;
use tokio::sync::mpsc::UnboundedReceiver;

use crate::backoff::Backoff;
use crate::chat::Chat;
use crate::play::ServerId;
use crate::service::{Service, StoreError, report};

pub(crate) enum Membership {
    /// All the servers of one shard, as listed at a login.
    Listed(Option<ShardInfo>, HashSet<ServerId>),
    /// Discord says this of each listed server too, as it loads.
    Joined(ServerId),
    Removed(ServerId),
}

/// Stores each change, in order. None may be lost, or a server in use could be erased.
pub(crate) async fn follow(chat: Chat, mut changes: UnboundedReceiver<Membership>) {
    let mut present = HashSet::new();
    while let Some(change) = changes.recv().await {
        match &change {
            Membership::Listed(shard, servers) => {
                present.retain(|&server| !serves(*shard, server));
                present.extend(servers);
            }
            Membership::Joined(server) if present.insert(*server) => {}
            Membership::Joined(_) => continue,
            Membership::Removed(server) => _ = present.remove(server),
        }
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
        Membership::Joined(server) => service.note_presence(&[(server, true)]).await,
        Membership::Removed(server) => service.note_presence(&[(server, false)]).await,
    }
}

/// Discord deals servers out to shards by the time in their ids.
fn serves(shard: Option<ShardInfo>, server: ServerId) -> bool {
    shard.is_none_or(|ShardInfo { id, total }| {
        (server.0 >> 22).checked_rem(total.into()) == Some(id.0.into())
    })
}
