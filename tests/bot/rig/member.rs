//! Someone in a server, who types commands and presses buttons.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::time::timeout;

use super::world::{Asked, BOT_PERMISSIONS, Channel, user_json};
use super::{BOT, Discord, Kind, PATIENCE, Post, SERVERS, TOKEN_MARK};

const MANAGE_SERVER: u64 = 1 << 5;

type Rewrite = Arc<dyn Fn(&mut Value) + Send + Sync>;

#[derive(Clone)]
pub struct Member {
    pub discord: Discord,
    pub id: u64,
    pub server: u64,
    pub channel: u64,
    pub manages_server: bool,
    /// Changes each of their events before it is sent.
    pub rewrite: Option<Rewrite>,
}

#[derive(Clone, Copy)]
pub enum Arg<'a> {
    Text(&'a str),
    /// The option that autocomplete is for.
    Typing(&'a str),
    Integer(i64),
    Boolean(bool),
    Person(u64),
    /// An id in the stand-in's files, and the size that it is said to have.
    File(u64, usize),
}

/// An interaction on its way.
pub struct Sent {
    discord: Discord,
    id: u64,
    server: u64,
    event: Value,
}

impl Member {
    /// A newcomer, in a channel of their own.
    pub fn new(discord: &Discord, server: u64) -> Self {
        let mut world = discord.world();
        let (id, channel) = (world.new_id(), world.new_channel());
        Self { discord: discord.clone(), id, server, channel, manages_server: false, rewrite: None }
    }

    /// A newcomer, in a channel of this kind.
    pub fn in_new(discord: &Discord, kind: Kind) -> Self {
        let member = Self::new(discord, SERVERS[0]);
        discord.world().channels.entry(member.channel).or_default().kind = kind;
        member
    }

    pub fn in_dm(&self) -> Self {
        Self { channel: self.discord.world().dm_of(self.id), ..self.clone() }
    }

    pub fn rewriting(&self, rewrite: impl Fn(&mut Value) + Send + Sync + 'static) -> Self {
        Self { rewrite: Some(Arc::new(rewrite)), ..self.clone() }
    }

    /// A newcomer to the same channel.
    pub fn neighbor(&self) -> Self {
        Self { id: self.discord.world().new_id(), ..self.clone() }
    }

    pub fn command(&self, path: &str, args: &[(&str, Arg<'_>)]) -> Sent {
        let mut resolved = json!({});
        let mut options = args.iter().map(|arg| self.option(arg, &mut resolved)).collect();
        let words: Vec<_> = path.split(' ').collect();
        for (word, kind) in words[1..].iter().rev().zip(1..) {
            options = json!([{ "name": word, "type": kind, "options": options }]);
        }
        let data = json!({
            "id": "1", "type": 1, "name": words[0], "options": options, "resolved": resolved,
        });
        let typing = args.iter().any(|(_, arg)| matches!(arg, Arg::Typing(_)));
        self.send(if typing { 4 } else { 2 }, &data, None)
    }

    /// A command from the Apps menu of a person.
    pub fn use_app_on(&self, person: u64) -> Sent {
        let mut resolved = json!({});
        self.option(&("", Arg::Person(person)), &mut resolved);
        let data = json!({
            "id": "1", "type": 2, "name": "", "target_id": person.to_string(), "resolved": resolved,
        });
        self.send(2, &data, None)
    }

    /// The same, of a message.
    pub fn use_app_on_message(&self, post: &Post) -> Sent {
        let (id, mut resolved) = (post.id.to_string(), json!({}));
        resolved["messages"][&id] = post.json();
        self.send(
            2,
            &json!({ "id": "1", "type": 3, "name": "", "target_id": id, "resolved": resolved }),
            None,
        )
    }

    pub fn press(&self, post: &Post, label: &str) -> Sent {
        let id = post.button(label).unwrap_or_else(|| panic!("no button {label} on {post:?}"));
        self.press_id(post, &id)
    }

    pub fn press_id(&self, post: &Post, custom_id: &str) -> Sent {
        self.send(3, &json!({ "custom_id": custom_id, "component_type": 2 }), Some(post))
    }

    /// Submits the modal that a press on `post` opened.
    pub fn fill(&self, post: &Post, modal: &Value, text: &str) -> Sent {
        let field = json!({ "type": 4, "custom_id": "text", "value": text });
        let rows = json!([{ "type": 1, "components": [field] }]);
        self.send(
            5,
            &json!({ "custom_id": modal["data"]["custom_id"], "components": rows }),
            Some(post),
        )
    }

    fn option(&self, &(name, arg): &(&str, Arg<'_>), resolved: &mut Value) -> Value {
        let (kind, value) = match arg {
            Arg::Text(text) | Arg::Typing(text) => (3, json!(text)),
            Arg::Integer(number) => (4, json!(number)),
            Arg::Boolean(yes) => (5, json!(yes)),
            Arg::Person(id) => {
                resolved["users"][id.to_string()] = user_json(id);
                resolved["members"][id.to_string()] = json!({ "roles": [] });
                (6, json!(id.to_string()))
            }
            Arg::File(id, size) => {
                let (id, url) = (id.to_string(), format!("{}/files/{id}", self.discord.url()));
                resolved["attachments"][&id] = json!({
                    "id": id, "filename": "game.txt", "size": size, "url": url, "proxy_url": url,
                });
                (11, json!(id))
            }
        };
        json!({ "name": name, "type": kind, "value": value, "focused": matches!(arg, Arg::Typing(_)) })
    }

    fn send(&self, kind: u8, data: &Value, pressed: Option<&Post>) -> Sent {
        let mut world = self.discord.world();
        let (id, channel) = (world.new_id(), pressed.map_or(self.channel, |post| post.channel));
        let Channel { parent, kind: place, .. } =
            world.channels.get(&channel).copied().unwrap_or_default();
        let mut event = json!({
            "id": id.to_string(), "type": kind, "data": data, "token": format!("{TOKEN_MARK}{id}"),
            "application_id": BOT.to_string(), "app_permissions": BOT_PERMISSIONS.to_string(),
            "guild_id": self.server.to_string(), "channel_id": channel.to_string(),
            "channel": {
                "id": channel.to_string(), "type": if parent.is_some() { 11 } else { 0 },
                "parent_id": parent.map(|parent| parent.to_string()),
            },
            "member": {
                "user": user_json(self.id), "roles": [], "deaf": false, "mute": false, "flags": 0,
                "permissions": (MANAGE_SERVER * u64::from(self.manages_server)).to_string(),
            },
            "message": pressed.map(Post::json), "locale": "en-US", "guild_locale": "en-US",
            "version": 1, "entitlements": [], "attachment_size_limit": 10 << 20,
        });
        event["authorizing_integration_owners"] = json!({ "0": self.server.to_string() });
        match place {
            Kind::Open => {}
            Kind::Staff => event["app_permissions"] = json!("0"),
            Kind::BotDm | Kind::Chat | Kind::Strict => {
                event["authorizing_integration_owners"] = json!({ "1": self.id.to_string() });
                event["context"] = json!(if place == Kind::BotDm { 1 } else { 2 });
                (event["user"], event["member"], event["guild_id"]) =
                    (user_json(self.id), Value::Null, Value::Null);
            }
        }
        self.rewrite.iter().for_each(|rewrite| rewrite(&mut event));
        let asked = Asked {
            user: self.id,
            channel,
            pressed: pressed.map(|post| post.id),
            sent: Instant::now(),
            answer: None,
            original: None,
            follow_ups: Vec::new(),
            has_expired: false,
            reply: None,
            changed: Arc::default(),
        };
        world.asked.insert(id, asked);
        world.gateway.dispatch(self.server, "INTERACTION_CREATE", &event);
        Sent { discord: self.discord.clone(), id, server: self.server, event }
    }
}

impl Sent {
    /// Has the gateway deliver the very same event again.
    pub fn repeat(&self) {
        self.discord.world().gateway.dispatch(self.server, "INTERACTION_CREATE", &self.event);
    }

    pub fn expire(&self) {
        self.discord.world().asked.get_mut(&self.id).expect("an interaction").has_expired = true;
    }

    /// The first answer, and how long it took.
    pub async fn answer(&self) -> (Value, Duration) {
        self.wait(PATIENCE, |asked| asked.answer.clone()).await.expect("a first answer")
    }

    /// The message that came of it, at once or after a deferral.
    pub async fn reply(&self) -> Post {
        self.timed_reply().await.0
    }

    pub async fn timed_reply(&self) -> (Post, Duration) {
        self.reply_within(PATIENCE).await.expect("a reply")
    }

    pub async fn reply_within(&self, patience: Duration) -> Option<(Post, Duration)> {
        self.wait(patience, |asked| asked.reply.clone()).await
    }

    async fn wait<T>(&self, patience: Duration, find: impl Fn(&Asked) -> Option<T>) -> Option<T> {
        let changed = Arc::clone(&self.discord.world().asked[&self.id].changed);
        let found = async {
            loop {
                let next_change = changed.notified();
                if let Some(found) = find(&self.discord.world().asked[&self.id]) {
                    return found;
                }
                next_change.await;
            }
        };
        timeout(patience, found).await.ok()
    }
}
