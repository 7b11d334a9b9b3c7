//! Passes each gateway event to the part that handles it. Only the fields in use are read.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::model::id::{GuildId, UserId};
use tokio::sync::mpsc::UnboundedSender;
use twilight_gateway::ShardId;

use crate::discord::interaction::Dispatcher;
use crate::discord::servers::{Membership, ServerKind};
use crate::play::ServerId;

#[derive(Deserialize)]
struct Event<'a> {
    #[serde(rename = "t")]
    name: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    body: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Ready {
    user: Bot,
    guilds: Vec<Server>,
}

#[derive(Deserialize)]
struct Bot {
    id: UserId,
}

#[derive(Deserialize)]
struct Server {
    id: GuildId,
    features: Option<Vec<String>>,
    /// It is having an outage, and still has the bot.
    unavailable: Option<bool>,
}

#[derive(Clone)]
pub(crate) struct EventHandler {
    pub dispatcher: Arc<Dispatcher>,
    pub membership: UnboundedSender<Membership>,
}

impl EventHandler {
    /// Returns at once.
    pub fn handle(&self, shard: ShardId, json: &str) {
        if let Ok(Event { name: Some(name), body }) = serde_json::from_str(json)
            && let Err(error) = self.act(shard, name, body.map_or("null", RawValue::get))
        {
            // Any other cause may quote a token, or what someone typed.
            let cause = Some(error.to_string()).filter(|it| it.starts_with("missing field"));
            let cause = cause.as_deref().unwrap_or("a value has an unexpected form");
            tracing::warn!("cannot read Discord's {name} event: {cause}; look for a newer hivebot");
        }
    }

    fn act(&self, shard: ShardId, name: &str, body: &str) -> serde_json::Result<()> {
        let change = match name {
            "INTERACTION_CREATE" => return self.dispatcher.take(body),
            "READY" => {
                let Ready { user, guilds } = serde_json::from_str(body)?;
                self.dispatcher.log_in(user.id);
                Membership::Listed(shard, guilds.iter().map(Server::id).collect())
            }
            "RESUMED" => {
                self.dispatcher.note_resume();
                return Ok(());
            }
            "GUILD_CREATE" | "GUILD_UPDATE" => {
                let server: Server = serde_json::from_str(body)?;
                Membership::Joined(server.id(), server.kind())
            }
            "GUILD_DELETE" => match serde_json::from_str(body)? {
                Server { unavailable: Some(true), .. } => return Ok(()),
                server => Membership::Removed(server.id()),
            },
            _ => return Ok(()),
        };
        if self.dispatcher.servers.apply(&change) {
            // The channel closes only as the bot ends.
            let _ = self.membership.send(change);
        }
        Ok(())
    }
}

impl Server {
    fn id(&self) -> ServerId {
        ServerId(self.id.get())
    }

    fn kind(&self) -> ServerKind {
        let is_community = self.features.iter().flatten().any(|feature| feature == "COMMUNITY");
        if is_community { ServerKind::Community } else { ServerKind::Ordinary }
    }
}
