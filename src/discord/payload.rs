//! An interaction as Discord sends it, with only the fields that the bot uses. So nothing else that
//! Discord adds, changes or sets to null can make one unreadable, as it would with serenity's models.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serenity::model::application::CommandOptionType;
use serenity::model::channel::ChannelType;
use serenity::model::id::{ApplicationId, ChannelId, GuildId, InteractionId, MessageId, UserId};

use super::permissions::Granted;

// Types of interaction.
pub(super) const COMMAND: u8 = 2;
pub(super) const COMPONENT: u8 = 3;
pub(super) const AUTOCOMPLETE: u8 = 4;
pub(super) const MODAL: u8 = 5;

const EPHEMERAL: u64 = 1 << 6;

/// What it takes to answer. It has no `Debug`, which would show the token.
#[derive(Deserialize)]
pub(crate) struct Address {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: u8,
    #[serde(default, deserialize_with = "null_as_default")]
    pub locale: String,
}

#[derive(Deserialize)]
pub(super) struct Interaction {
    pub data: Data,
    pub guild_id: Option<GuildId>,
    pub guild_locale: Option<String>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    /// In a server, with the user inside it.
    pub member: Option<Member>,
    pub user: Option<User>,
    /// The one whose control was used.
    pub message: Option<Message>,
    pub app_permissions: Option<Granted>,
    pub context: Option<u8>,
    /// The server's id under "0", if a server added the app.
    #[serde(default, deserialize_with = "null_as_default")]
    pub authorizing_integration_owners: HashMap<String, Value>,
}

/// The fields of all kinds of interaction.
#[derive(Deserialize)]
pub(super) struct Data {
    #[serde(default, deserialize_with = "null_as_default")]
    pub name: String,
    #[serde(default, deserialize_with = "null_as_default")]
    pub options: Vec<CommandOption>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub resolved: Resolved,
    /// What a command from the Apps menu was used on.
    pub target_id: Option<String>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub custom_id: String,
    /// The entries chosen in a menu.
    #[serde(default, deserialize_with = "null_as_default")]
    pub values: Vec<String>,
    /// A modal's fields.
    #[serde(default, deserialize_with = "null_as_default")]
    pub components: Vec<Value>,
}

#[derive(Deserialize)]
pub(super) struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: Value,
    #[serde(default, deserialize_with = "null_as_default")]
    pub options: Vec<CommandOption>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub focused: bool,
}

/// What the options name, by id.
#[derive(Default, Deserialize)]
pub(super) struct Resolved {
    #[serde(default, deserialize_with = "null_as_default")]
    pub users: HashMap<String, User>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub members: HashMap<String, Member>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub channels: HashMap<String, Channel>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub attachments: HashMap<String, Attachment>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub messages: HashMap<String, Content>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub bot: bool,
}

#[derive(Deserialize)]
pub(super) struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Granted>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<ChannelId>,
    /// Given for a channel that an option names.
    pub app_permissions: Option<Granted>,
}

#[derive(Deserialize)]
pub(super) struct Attachment {
    pub url: String,
    #[serde(default, deserialize_with = "null_as_default")]
    pub size: u64,
    /// Only pictures and videos have one.
    pub width: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub id: MessageId,
    #[serde(default, deserialize_with = "null_as_default")]
    flags: u64,
    #[serde(default, deserialize_with = "null_as_default")]
    pub components: Vec<Value>,
}

/// What someone's message says.
#[derive(Deserialize)]
pub(super) struct Content {
    #[serde(default, deserialize_with = "null_as_default")]
    pub content: String,
    #[serde(default, deserialize_with = "null_as_default")]
    pub attachments: Vec<Attachment>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub components: Vec<Value>,
    /// What a forwarded message forwards.
    #[serde(default, deserialize_with = "null_as_default")]
    pub message_snapshots: Vec<Snapshot>,
}

#[derive(Deserialize)]
pub(super) struct Snapshot {
    pub message: Option<Content>,
}

impl Message {
    pub fn is_private(&self) -> bool {
        self.flags & EPHEMERAL != 0
    }
}

/// These components and all that they hold, in reading order.
pub(super) fn flatten(components: &[Value]) -> Vec<&Value> {
    let with_children = |component| {
        let (component, mut all): (&Value, _) = (component, vec![component]);
        all.extend(flatten(component["components"].as_array().map_or(&[], Vec::as_slice)));
        all.extend(component.get("component"));
        all
    };
    components.iter().flat_map(with_children).collect()
}

fn null_as_default<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
