//! All that the stand-in knows.

use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant, UNIX_EPOCH};

use serde_json::{Value, json};
use tokio::sync::Notify;

use super::gateway::Gateway;
use super::{Post, Trouble};

/// The id of the bot's account and of its application.
pub const BOT: u64 = 77;
/// The application's owner.
pub const OWNER: u64 = 99;
/// What the bot's invite link asks for.
pub const BOT_PERMISSIONS: u64 = 309_237_763_072;
pub const VIEW_CHANNEL: u64 = 1 << 10;
/// With two shards, each serves one of them.
pub const SERVERS: [u64; 2] = [2 << 22, 3 << 22];
/// Every interaction's token begins with this.
pub const TOKEN_MARK: &str = "interaction-secret-";

type Plan = Box<dyn FnMut(&str) -> Option<Trouble> + Send>;

pub struct World {
    pub address: SocketAddr,
    pub gateway: Gateway,
    pub channels: HashMap<u64, Channel>,
    /// As they stand, after any edits.
    pub posts: BTreeMap<u64, Post>,
    /// As they were first posted.
    pub history: BTreeMap<u64, Post>,
    pub emojis: Vec<Value>,
    pub asked: HashMap<u64, Asked>,
    pub commands: Value,
    pub application: Value,
    /// Each person's DM with the bot.
    pub dms: HashMap<u64, u64>,
    /// Messages by their nonces.
    pub nonces: HashMap<String, u64>,
    /// What people have attached, by id.
    pub files: HashMap<u64, Vec<u8>>,
    /// Every request so far, such as `POST channels/1/messages`.
    pub requests: Vec<String>,
    /// Those that use a token in a way that Discord does not document.
    pub misuses: Vec<String>,
    pub trouble: Plan,
    /// The people whose DMs refuse the bot's own posts.
    pub closed_dms: Vec<u64>,
    /// The bot may post in no server's channel.
    pub lacks_permissions: bool,
    last_id: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Channel {
    /// Set for a thread.
    pub parent: Option<u64>,
    pub locked: bool,
    pub kind: Kind,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// In a server, where the bot may post.
    #[default]
    Open,
    /// In a server, and hidden from the bot.
    Staff,
    BotDm,
    /// Between people, one of whom has added the app.
    Chat,
    /// In a server without the app, which makes every answer private.
    Strict,
}

/// An interaction, and what has come of it.
pub struct Asked {
    pub user: u64,
    pub channel: u64,
    pub pressed: Option<u64>,
    pub sent: Instant,
    /// The first answer, and how long it took.
    pub answer: Option<(Value, Duration)>,
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
    /// Its 3 seconds are over.
    pub has_expired: bool,
    /// The first message with text that it brought, and how long that took.
    pub reply: Option<(Post, Duration)>,
    pub changed: Arc<Notify>,
}

impl World {
    pub(super) fn new(address: SocketAddr) -> Self {
        Self {
            address,
            gateway: Gateway::new(address),
            channels: HashMap::new(),
            posts: BTreeMap::new(),
            history: BTreeMap::new(),
            emojis: Vec::new(),
            asked: HashMap::new(),
            commands: Value::Null,
            application: json!({
                "id": BOT.to_string(), "owner": user_json(OWNER),
                "integration_types_config": { "0": {}, "1": {} },
            }),
            dms: HashMap::new(),
            nonces: HashMap::new(),
            files: HashMap::new(),
            requests: Vec::new(),
            misuses: Vec::new(),
            trouble: Box::new(|_| None),
            closed_dms: Vec::new(),
            lacks_permissions: false,
            last_id: 0,
        }
    }

    pub fn new_id(&mut self) -> u64 {
        // As in Discord, an id tells when it was made.
        let since_2015 =
            (UNIX_EPOCH + Duration::from_secs(1_420_070_400)).elapsed().unwrap_or_default();
        self.last_id = (self.last_id + 1).max((since_2015.as_millis() as u64) << 22);
        self.last_id
    }

    pub fn new_channel(&mut self) -> u64 {
        let id = self.new_id();
        self.channels.insert(id, Channel::default());
        id
    }

    pub(super) fn add_post(&mut self, post: Post) {
        self.history.insert(post.id, post.clone());
        self.posts.insert(post.id, post);
    }

    pub fn dm_of(&mut self, user: u64) -> u64 {
        let new = self.new_id();
        let id = *self.dms.entry(user).or_insert(new);
        self.channels.entry(id).or_insert(Channel { kind: Kind::BotDm, ..Channel::default() });
        id
    }

    /// A server that the bot is in from now on.
    pub fn new_server(&mut self) -> u64 {
        let id = self.new_id();
        self.gateway.servers.push(id);
        self.gateway.dispatch(id, "GUILD_CREATE", &json!({ "id": id.to_string() }));
        id
    }

    /// The messages that everyone has seen, oldest first, as they were posted.
    pub fn public(&self) -> impl DoubleEndedIterator<Item = &Post> {
        self.history.values().filter(|post| post.only_for.is_none())
    }

    /// The channel that holds a message, or holds its thread.
    pub fn top_channel(&self, post: &Post) -> u64 {
        self.channels[&post.channel].parent.unwrap_or(post.channel)
    }

    /// The texts that someone has got in their DM with the bot.
    pub fn sent_to(&self, user: u64) -> Vec<&str> {
        let direct = self.public().filter(|post| self.dms.get(&user) == Some(&post.channel));
        direct.map(|post| post.text.as_str()).collect()
    }

    pub fn count_requests(&self, part: &str) -> usize {
        self.requests.iter().filter(|line| line.contains(part)).count()
    }
}

pub(super) fn user_json(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("user{}", id % 10_000), "bot": id == BOT })
}
