//! Someone in a channel, and their exchanges with the bot.

use std::fmt;

use super::{CHANNEL, SERVER, Seen, World, discord_limits, transport};
use crate::chat::protocol::{
    Answer, Input, Message, Press, PressedEdit, Request, Suggestion, Undelivered,
};
use crate::play::{ChannelId, Person, ServerId, UserId};
use crate::service::{Access, Actor, Obstacle, Presence};

#[derive(Clone)]
pub struct Member {
    pub(super) world: World,
    pub actor: Actor,
    /// Whether their public answers reach the channel.
    is_heard: bool,
}

/// As the value of an option.
impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id().fmt(f)
    }
}

impl Member {
    pub(super) fn new(world: World, person: Person) -> Self {
        let actor = Actor {
            person,
            server: Some(Presence { id: SERVER, locale: None, has_bot: true }),
            channel: CHANNEL,
            parent: None,
            access: Access::Open,
            manages_server: false,
            locale: "en-US".into(),
        };
        Self { world, actor, is_heard: true }
    }

    pub fn id(&self) -> UserId {
        self.actor.person.id
    }

    pub fn direct_channel(&self) -> ChannelId {
        transport::direct_channel(self.id())
    }

    /// The same person in other circumstances.
    pub fn with(&self, change: impl FnOnce(&mut Actor)) -> Self {
        let mut changed = self.clone();
        change(&mut changed.actor);
        changed
    }

    pub fn in_channel(&self, channel: ChannelId) -> Self {
        self.with(|actor| actor.channel = channel)
    }

    pub fn in_server(&self, server: ServerId) -> Self {
        self.with(|actor| actor.server = Some(Presence { id: server, locale: None, has_bot: true }))
    }

    /// In a Community server that has set its language.
    pub fn in_community(&self, locale: &str) -> Self {
        self.with(|actor| actor.server.as_mut().unwrap().locale = Some(locale.into()))
    }

    pub fn in_own_dm(&self) -> Self {
        self.in_channel(self.direct_channel())
            .with(|actor| (actor.server, actor.access) = (None, Access::OwnDm))
    }

    /// In a channel where the bot cannot post.
    pub fn behind(&self, obstacle: Obstacle, channel: ChannelId) -> Self {
        self.world.discord.fail(channel, Undelivered::Refused);
        self.with(|actor| {
            (actor.channel, actor.access) = (channel, Access::AnswerOnly(obstacle));
            match obstacle {
                Obstacle::PrivateThread => actor.parent = Some(CHANNEL),
                Obstacle::NoBotUser => actor.server.as_mut().unwrap().has_bot = false,
                Obstacle::UserInstall => actor.server = None,
                Obstacle::ReadOnly | Obstacle::HiddenChannel | Obstacle::VoiceChannel => {}
            }
        })
    }

    pub fn speaking(&self, locale: &str) -> Self {
        self.with(|actor| actor.locale = locale.into())
    }

    pub fn as_manager(&self) -> Self {
        self.with(|actor| actor.manages_server = true)
    }

    /// The same person, whose public answers are lost on the way.
    pub fn unheard(&self) -> Self {
        Self { is_heard: false, ..self.clone() }
    }

    /// Types the last option of the line, and waits.
    pub fn suggestions(&self, line: &str) -> Vec<Suggestion> {
        let invocation = self.invocation(line);
        let focused = invocation.options.last().unwrap().0.clone();
        let request = self.request(Input::Autocomplete { invocation, focused });
        let reply = self.world.finish(self.world.chat().answer(request));
        let Answer::Suggestions(suggestions) = reply.answer else { panic!("{line}") };
        discord_limits::check_suggestions(&suggestions);
        suggestions
    }

    pub fn send(&self, input: Input) -> Seen {
        self.world.finish(self.exchange(input))
    }

    fn request(&self, input: Input) -> Request {
        Request { actor: self.actor.clone(), input }
    }

    /// Does what a front end does with a reply.
    async fn exchange(&self, input: Input) -> Seen {
        let pressed_in_private = matches!(input, Input::Press(Press { private: true, .. }));
        let pressed = if let Input::Press(press) = &input { Some(press.message) } else { None };
        let chat = self.world.chat();
        if matches!(self.actor.access, Access::AnswerOnly(_)) {
            self.world.discord.state().recently_asked.insert(self.actor.channel);
        }
        let reply = chat.answer(self.request(input)).await;
        let shown = |message| Seen::new(self.world.next_message(), self.actor.channel, message);
        let replacement = match (&reply.answer, &reply.pressed) {
            (Answer::Replace(message), _) => Some(message),
            (_, Some(PressedEdit::Replace(message))) => Some(&**message),
            _ => None,
        };
        if let (Some(id), Some(message)) = (pressed, replacement) {
            self.world.discord.state().edits.insert(id, Some(message.clone()));
        }
        let mut seen = match reply.answer {
            Answer::Private(message) => Seen { private: true, ..shown(message) },
            Answer::Replace(message) => Seen { private: pressed_in_private, ..shown(message) },
            Answer::Remove(receipt) => Seen { private: true, is_removed: true, ..shown(receipt) },
            Answer::Public(message, pending) => {
                let seen = shown(message);
                if let Some(pending) = pending.filter(|_| self.is_heard) {
                    chat.delivered(pending, Some(seen.id)).await;
                }
                seen
            }
            Answer::Modal(modal) => {
                discord_limits::check_modal(&modal);
                let label = Message::new(modal.label.clone());
                Seen { private: true, modal: Some(modal), ..shown(label) }
            }
            Answer::Suggestions(_) => panic!("nothing was being typed"),
        };
        if let Some(mut progress) = reply.progress {
            while progress.changed().await.is_ok() {}
            let last = shown(progress.borrow().clone());
            seen = Seen { private: seen.private, at_first: Some(seen.message.text), ..last };
        }
        Seen { aside: reply.aside.map(|aside| shown(aside).message.text), ..seen }
    }
}

/// Both requests are under way together.
pub fn at_once([(one, first), (other, second)]: [(&Member, Input); 2]) -> [Seen; 2] {
    one.world.finish(async { tokio::join!(one.exchange(first), other.exchange(second)) }).into()
}
