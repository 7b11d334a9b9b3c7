//! Who an interaction is from, and what the bot may do where they are.

use serenity::model::Permissions;
use serenity::model::channel::ChannelType;

use crate::discord::payload::{Interaction, User};
use crate::discord::permissions::Granted;
use crate::discord::servers::{JoinedServers, ServerKind};
use crate::play::{ChannelId, Person, ServerId, UserId};
use crate::service::{Access, Actor, Obstacle, Presence};

/// Discord gives this for every server that has no language of its own.
const DEFAULT_LOCALE: &str = "en-US";
const BOT_DM_CONTEXT: u8 = 1;
const SERVER_INSTALL: &str = "0";

/// `None` if it names no person or no channel.
pub(super) fn actor(it: &Interaction, locale: &str, joined: &JoinedServers) -> Option<Actor> {
    let (member, channel) = (it.member.as_ref(), it.channel.as_ref());
    let user = member.and_then(|member| member.user.as_ref()).or(it.user.as_ref())?;
    let (server, kind) = (presence(it, joined), channel.and_then(|channel| channel.kind));
    let granted = member.and_then(|member| member.permissions).unwrap_or_default();
    // Outside a thread, the parent is a category.
    let parent = channel.and_then(|channel| channel.parent_id).filter(|_| is_thread(kind));
    Some(Actor {
        person: person(user, member.and_then(|member| member.nick.as_deref())),
        locale: locale.to_owned(),
        channel: ChannelId(channel.map(|channel| channel.id).or(it.channel_id)?.get()),
        parent: parent.map(|parent| ChannelId(parent.get())),
        access: match &server {
            Some(server) if server.has_bot => access(kind, it.app_permissions.unwrap_or_default()),
            Some(_) => Access::AnswerOnly(Obstacle::NoBotUser),
            None if it.context == Some(BOT_DM_CONTEXT) => Access::OwnDm,
            None => Access::AnswerOnly(Obstacle::UserInstall),
        },
        manages_server: server.is_some() && granted.allows(Permissions::MANAGE_GUILD),
        server,
    })
}

pub(super) fn person(user: &User, nickname: Option<&str>) -> Person {
    Person {
        id: UserId(user.id.get()),
        name: user.global_name.as_ref().unwrap_or(&user.username).clone(),
        nickname: nickname.map(str::to_owned),
        username: user.username.clone(),
    }
}

/// `None` outside a server, and in one that has added neither the bot nor its commands.
fn presence(it: &Interaction, joined: &JoinedServers) -> Option<Presence> {
    let id = ServerId(it.guild_id?.get());
    let kind = joined.get(id);
    let is_own = |locale: &String| locale != DEFAULT_LOCALE || kind == Some(ServerKind::Community);
    let has_app = kind.is_some() || it.authorizing_integration_owners.contains_key(SERVER_INSTALL);
    has_app.then(|| Presence {
        id,
        locale: it.guild_locale.clone().filter(is_own),
        has_bot: kind.is_some(),
    })
}

/// In a channel of a server that has the bot.
pub(super) fn access(kind: Option<ChannelType>, granted: Granted) -> Access {
    let in_threads = Permissions::SEND_MESSAGES_IN_THREADS;
    let send = if is_thread(kind) { in_threads } else { Permissions::SEND_MESSAGES };
    let is_voice = matches!(kind, Some(ChannelType::Voice | ChannelType::Stage));
    if !granted.allows(Permissions::VIEW_CHANNEL) {
        Access::AnswerOnly(Obstacle::HiddenChannel)
    } else if is_voice && !granted.allows(Permissions::CONNECT) {
        Access::AnswerOnly(Obstacle::VoiceChannel)
    } else if kind == Some(ChannelType::PrivateThread) {
        Access::AnswerOnly(Obstacle::PrivateThread)
    } else if !granted.allows(send | Permissions::ATTACH_FILES) {
        Access::AnswerOnly(Obstacle::ReadOnly)
    } else if kind == Some(ChannelType::Text)
        && granted.allows(Permissions::CREATE_PUBLIC_THREADS | in_threads)
    {
        Access::OpenWithThreads
    } else {
        Access::Open
    }
}

fn is_thread(kind: Option<ChannelType>) -> bool {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    matches!(kind, Some(PublicThread | PrivateThread | NewsThread))
}
