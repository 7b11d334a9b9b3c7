//! Someone in a channel, and their exchanges with the bot.

use std::fmt;

use super::{CHANNEL, SERVER, Seen, World, discord_limits, transport};
use crate::chat::protocol::{Answer, Input, Message, Origin, Press, Request, Suggestion};
use crate::play::{ChannelId, Person, ServerId, UserId};

#[derive(Clone)]
pub struct Member {
    pub(super) world: World,
    pub origin: Origin,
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
        let origin = Origin {
            person,
            server: Some(SERVER),
            channel: CHANNEL,
            parent: None,
            can_start_thread: false,
            can_post: true,
            manages_server: false,
            locale: "en-US".into(),
            server_locale: "en-US".into(),
        };
        Self { world, origin, is_heard: true }
    }

    pub fn id(&self) -> UserId {
        self.origin.person.id
    }

    pub fn direct_channel(&self) -> ChannelId {
        transport::direct_channel(self.id())
    }

    /// The same person in other circumstances.
    pub fn with(&self, change: impl FnOnce(&mut Origin)) -> Self {
        let mut changed = self.clone();
        change(&mut changed.origin);
        changed
    }

    pub fn in_channel(&self, channel: ChannelId) -> Self {
        self.with(|origin| origin.channel = channel)
    }

    pub fn in_server(&self, server: ServerId) -> Self {
        self.with(|origin| origin.server = Some(server))
    }

    pub fn speaking(&self, locale: &str) -> Self {
        self.with(|origin| origin.locale = locale.into())
    }

    pub fn as_manager(&self) -> Self {
        self.with(|origin| origin.manages_server = true)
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
        Request { origin: self.origin.clone(), input }
    }

    /// Does what a front end does with a reply.
    async fn exchange(&self, input: Input) -> Seen {
        let pressed_in_private = matches!(input, Input::Press(Press { private: true, .. }));
        let chat = self.world.chat();
        let reply = chat.answer(self.request(input)).await;
        let shown = |message| Seen::new(self.world.next_message(), self.origin.channel, message);
        let mut seen = match reply.answer {
            Answer::Private(message) => Seen { private: true, ..shown(message) },
            Answer::Replace(message) => Seen { private: pressed_in_private, ..shown(message) },
            Answer::Public(message, lease) => {
                if let Some(lease) = lease.filter(|_| self.is_heard) {
                    chat.delivered(lease).await;
                }
                shown(message)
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
