//! Passes each gateway event to the part that handles it.

use std::sync::Arc;

use serde_json::from_value;
use serenity::async_trait;
use serenity::client::{Context, RawEventHandler};
use serenity::model::application::Interaction;
use serenity::model::event::{Event, GuildDeleteEvent, ReadyEvent, UnknownEvent};
use serenity::model::id::GuildId;
use tokio::sync::mpsc::UnboundedSender;

use crate::discord::interaction::Dispatcher;
use crate::discord::servers::{Membership, ServerKind};
use crate::play::ServerId;

/// What the supervisor is told of.
pub(crate) enum Signal {
    LoggedIn,
    Resumed,
}

pub(crate) struct EventHandler {
    pub dispatcher: Arc<Dispatcher>,
    pub membership: UnboundedSender<Membership>,
    pub signals: UnboundedSender<Signal>,
}

// The channels close only as the bot or the session ends, when nothing reads them any more.
#[async_trait]
impl RawEventHandler for EventHandler {
    async fn raw_event(&self, _: Context, event: Event) {
        let change = match event {
            Event::InteractionCreate(event) => return self.dispatcher.take(event.interaction),
            Event::Ready(ReadyEvent { ready, .. }) => {
                self.dispatcher.log_in(ready.user.id);
                let _ = self.signals.send(Signal::LoggedIn);
                Membership::Listed(ready.shard, ready.guilds.iter().map(|it| id(it.id)).collect())
            }
            Event::Resumed(_) => {
                self.dispatcher.note_resume();
                let _ = self.signals.send(Signal::Resumed);
                return;
            }
            Event::GuildCreate(event) => joined(event.guild.id, &event.guild.features),
            Event::GuildUpdate(event) => joined(event.guild.id, &event.guild.features),
            // An unavailable server is having an outage, and still has the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                Membership::Removed(id(event.guild.id))
            }
            Event::Unknown(event) => match read_unknown(&event) {
                Some(change) => change,
                None => return,
            },
            _ => return,
        };
        if self.dispatcher.servers.apply(&change) {
            let _ = self.membership.send(change);
        }
    }
}

fn joined(server: GuildId, features: &[String]) -> Membership {
    let is_community = features.iter().any(|feature| feature == "COMMUNITY");
    Membership::Joined(
        id(server),
        if is_community { ServerKind::Community } else { ServerKind::Ordinary },
    )
}

fn id(server: GuildId) -> ServerId {
    ServerId(server.get())
}

/// serenity passes on an event whose body it cannot read as unknown, without a word.
fn read_unknown(event: &UnknownEvent) -> Option<Membership> {
    let (kind, body) = (event.kind.as_str(), event.value.clone());
    let cause = match kind {
        // Only the id is needed of these.
        "GUILD_CREATE" | "GUILD_UPDATE" => {
            let features: Vec<String> = from_value(body["features"].clone()).unwrap_or_default();
            return Some(joined(body["id"].as_str()?.parse().ok()?, &features));
        }
        "INTERACTION_CREATE" => from_value::<Interaction>(body).err(),
        "READY" => from_value::<ReadyEvent>(body).err(),
        "GUILD_DELETE" => from_value::<GuildDeleteEvent>(body).err(),
        _ => return None,
    };
    // Any other cause may quote a token, or what someone typed.
    let cause = cause.map(|it| it.to_string()).filter(|it| it.starts_with("missing field"));
    let cause = cause.as_deref().unwrap_or("a value has an unexpected form");
    tracing::warn!("cannot read Discord's {kind} event: {cause}; look for a newer hivebot");
    None
}
