//! Who an interaction is from, and what the bot may do where they are.

use serenity::model::Permissions;
use serenity::model::application::Interaction;
use serenity::model::channel::ChannelType;
use serenity::model::user::User;

use super::origin::Origin;
use crate::discord::servers::{JoinedServers, ServerKind};
use crate::play::{ChannelId, Person, ServerId, UserId};
use crate::service::{Access, Actor, Obstacle, Presence};

/// Discord gives this for every server that has no language of its own.
const DEFAULT_LOCALE: &str = "en-US";

/// `None` for a kind of interaction that the bot never asks for.
pub(super) fn actor(interaction: &Interaction, joined: &JoinedServers) -> Option<Actor> {
    // serenity has a type for each kind of interaction, all with these fields.
    macro_rules! read {
        ($it:expr, $origin:expr) => {{
            let (it, member, origin) = ($it, $it.member.as_ref(), $origin);
            let server = it.guild_id.and_then(|id| {
                presence(ServerId(id.get()), it.guild_locale.as_deref(), origin, joined)
            });
            let kind = it.channel.as_ref().map(|channel| channel.kind);
            let granted = member.and_then(|member| member.permissions);
            // Outside a thread, the parent is a category.
            let parent =
                it.channel.as_ref().and_then(|it| it.parent_id).filter(|_| is_thread(kind));
            Actor {
                person: person(&it.user, member.and_then(|member| member.nick.as_deref())),
                locale: it.locale.clone(),
                channel: ChannelId(it.channel_id.get()),
                parent: parent.map(|parent| ChannelId(parent.get())),
                access: match &server {
                    Some(server) => access(server, kind, it.app_permissions),
                    None if origin == Origin::Dm => Access::OwnDm,
                    None => Access::AnswerOnly(Obstacle::UserInstall),
                },
                manages_server: server.is_some() && allows(granted, Permissions::MANAGE_GUILD),
                server,
            }
        }};
    }
    Some(match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            read!(it, Origin::read(&it.authorizing_integration_owners, it.context))
        }
        Interaction::Component(it) => {
            read!(it, Origin::read(&it.authorizing_integration_owners, it.context))
        }
        Interaction::Modal(it) => read!(it, Origin::split_off(&it.data.custom_id).1),
        _ => return None,
    })
}

pub(super) fn person(user: &User, nickname: Option<&str>) -> Person {
    Person {
        id: UserId(user.id.get()),
        name: user.display_name().to_owned(),
        nickname: nickname.map(str::to_owned),
        username: user.name.clone(),
    }
}

/// `None` for a server that has added neither the bot nor its commands.
fn presence(
    id: ServerId,
    locale: Option<&str>,
    origin: Origin,
    joined: &JoinedServers,
) -> Option<Presence> {
    let kind = joined.get(id);

    let locale =
        locale.filter(|&locale| locale != DEFAULT_LOCALE || kind == Some(ServerKind::Community));
    (kind.is_some() || origin == Origin::Server).then(|| Presence {
        id,
        locale: locale.map(str::to_owned),
        has_bot: kind.is_some(),
    })
}

fn access(server: &Presence, kind: Option<ChannelType>, granted: Option<Permissions>) -> Access {
    let in_threads = Permissions::SEND_MESSAGES_IN_THREADS;
    let send = if is_thread(kind) { in_threads } else { Permissions::SEND_MESSAGES };
    if !server.has_bot {
        Access::AnswerOnly(Obstacle::NoBotUser)
    } else if !allows(granted, Permissions::VIEW_CHANNEL) {
        Access::AnswerOnly(Obstacle::HiddenChannel)
    } else if kind == Some(ChannelType::PrivateThread) {
        Access::AnswerOnly(Obstacle::PrivateThread)
    } else if !allows(granted, send | Permissions::ATTACH_FILES) {
        Access::AnswerOnly(Obstacle::ReadOnly)
    } else if kind == Some(ChannelType::Text)
        && allows(granted, Permissions::CREATE_PUBLIC_THREADS | in_threads)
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

fn allows(granted: Option<Permissions>, needed: Permissions) -> bool {
    granted.is_some_and(|granted| granted.administrator() || granted.contains(needed))
}
