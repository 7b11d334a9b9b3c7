//! The paths of Discord's REST API that the bot uses.

use std::fmt;
use std::mem::{Discriminant, discriminant};

use serenity::model::id::{ApplicationId, ChannelId, GuildId, InteractionId, MessageId, UserId};

/// It has no `Debug`, which would show an interaction's token.
#[derive(Clone)]
pub(crate) enum Route {
    Application,
    Gateway,
    /// A page of the bot's servers.
    Servers {
        after: Option<GuildId>,
    },
    Commands(ApplicationId),
    Emojis(ApplicationId),
    DirectChannels,
    Messages(ChannelId),
    Message(ChannelId, MessageId),
    Threads(ChannelId, Option<MessageId>),
    ThreadMember(ChannelId, UserId),
    /// An interaction's first answer. Discord says what it made of it.
    Answer(InteractionId, String),
    FollowUps(ApplicationId, String),
    /// A follow-up, or with `None` the message that the first answer made or updated.
    FollowUp(ApplicationId, String, Option<MessageId>),
}

/// Discord counts a route's requests apart for each channel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Bucket(Discriminant<Route>, Option<ChannelId>);

impl Route {
    pub fn bucket(&self) -> Bucket {
        let channel = match *self {
            Self::Messages(channel)
            | Self::Message(channel, _)
            | Self::Threads(channel, _)
            | Self::ThreadMember(channel, _) => Some(channel),
            _ => None,
        };
        Bucket(discriminant(self), channel)
    }

    pub(super) fn path(&self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Application => write!(f, "applications/@me"),
            Self::Gateway => write!(f, "gateway/bot"),
            Self::Servers { after: None } => write!(f, "users/@me/guilds"),
            Self::Servers { after: Some(last) } => write!(f, "users/@me/guilds?after={last}"),
            Self::Commands(application) => write!(f, "applications/{application}/commands"),
            Self::Emojis(application) => write!(f, "applications/{application}/emojis"),
            Self::DirectChannels => write!(f, "users/@me/channels"),
            Self::Messages(channel) => write!(f, "channels/{channel}/messages"),
            Self::Message(channel, id) => write!(f, "channels/{channel}/messages/{id}"),
            Self::Threads(channel, None) => write!(f, "channels/{channel}/threads"),
            Self::Threads(channel, Some(anchor)) => {
                write!(f, "channels/{channel}/messages/{anchor}/threads")
            }
            Self::ThreadMember(thread, user) => {
                write!(f, "channels/{thread}/thread-members/{user}")
            }
            Self::Answer(id, token) => {
                write!(f, "interactions/{id}/{token}/callback?with_response=true")
            }
            Self::FollowUps(application, token) => write!(f, "webhooks/{application}/{token}"),
            Self::FollowUp(application, token, None) => {
                write!(f, "webhooks/{application}/{token}/messages/@original")
            }
            Self::FollowUp(application, token, Some(id)) => {
                write!(f, "webhooks/{application}/{token}/messages/{id}")
            }
        })
    }
}
