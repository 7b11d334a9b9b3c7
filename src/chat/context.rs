//! One request: who asks, in which language, and how the answer reaches them.

use super::Chat;
use super::protocol::custom_id::Control;
use super::protocol::{Answer, Button, Input, Message, Origin, Press, Reply};
use super::views::{board, game_event};
use crate::chat::text::game::GameText;
use crate::chat::text::markdown;
use crate::i18n::{Language, t};
use crate::play::{MessageId, Place, Refusal, UserId};
use crate::service::{self, Actor, Change, Profile, Result, Service};

pub(super) struct Context<'a> {
    pub chat: &'a Chat,
    pub service: &'a Service,
    pub actor: Actor,
    pub profile: Profile,
    /// For private answers.
    pub language: Language,
    pub press: Option<&'a Press>,

    can_post: bool,
}

impl<'a> Context<'a> {
    pub async fn begin(chat: &'a Chat, origin: Origin, input: &'a Input) -> Result<Self> {
        let actor = Actor {
            person: origin.person,
            server: origin.server.ok_or(Refusal::NotInServer)?,
            here: Place::open(origin.channel, origin.parent),
            can_start_thread: origin.can_start_thread,
            manages_server: origin.manages_server,
            locale: origin.locale,
            server_locale: origin.server_locale,
        };
        let profile = chat.service.profile(&actor).await?;
        let chosen = profile.preferences.language.as_ref();
        Ok(Self {
            chat,
            service: &chat.service,
            language: Language::closest_to(chosen.unwrap_or(&actor.locale)),
            press: if let Input::Press(press) = input { Some(press) } else { None },

            can_post: origin.can_post,
            actor,
            profile,
        })
    }

    pub fn me(&self) -> UserId {
        self.actor.person.id
    }

    pub fn text(&self, id: &str) -> String {
        self.language.text(id)
    }

    /// A button whose label is the message `id`.
    pub fn button(&self, id: &str, control: &Control) -> Button {
        Button::new(self.text(id), control)
    }

    /// What was chosen in the menu, or typed into the modal.
    pub fn chosen<T: std::str::FromStr>(&self) -> Result<T, Refusal> {
        let value = self.press.and_then(|press| press.value.as_deref());
        value.and_then(|value| value.trim().parse().ok()).ok_or(Refusal::UnknownButton)
    }

    /// Answers privately: in place of the private message that was pressed, if there is one.
    pub fn show(&self, message: Message) -> Reply {
        if self.pressed_in_private() { Answer::Replace(message) } else { Answer::Private(message) }
            .into()
    }

    pub fn pressed_in_private(&self) -> bool {
        self.press.is_some_and(|press| press.private)
    }

    /// The message that was pressed, if everyone can see it.
    pub fn pressed_in_public(&self) -> Option<MessageId> {
        self.press.filter(|press| !press.private).map(|press| press.message)
    }

    /// Whether a notice for `place` should be the answer itself. A private message that was pressed
    /// is better replaced, unless the bot could then not post the notice.
    pub fn can_answer_in(&self, place: Place) -> bool {
        place.channel == self.actor.here.channel
            && place.is_open()
            && !(self.pressed_in_private() && self.can_post)
    }

    /// Answers with the notice of a change, or else lets its notice go out and says so in private.
    pub async fn tell(&self, Change { state, event, lease }: Change) -> Reply {
        if !self.can_answer_in(state.info.place) {
            drop(lease);
            let mut receipt = game_event::receipt(
                self.language,
                &state,
                event,
                self.service.now(),
                self.actor.here.channel,
            );
            // A forced pass or a new game can leave the turn with the one who acted.
            let my_turn = state.info.waits_for(self.me()) && event.kind.begins_turn();
            if my_turn {
                let status = GameText::new(self.language, &state, self.service.now()).status();
                receipt.text = markdown::lines([receipt.text, status]);
            }
            let to_picker = my_turn.then(|| board::move_button(self.language, &state.info));
            return self.show(receipt.with_buttons(to_picker));
        }
        let message = game_event::public(self.chat, &state, event).await;
        Answer::Public(message, Some(lease)).into()
    }

    /// The note that notices could not be delivered, once.
    pub async fn take_missed_notice(&self) -> Option<Message> {
        const MOST_NAMED: usize = 50;
        let missed = Some(&self.profile.missed).filter(|missed| !missed.is_empty())?;
        if let Err(error) = self.service.clear_missed(&self.actor).await {
            service::report(&error);
        }
        let games =
            missed.iter().take(MOST_NAMED).map(markdown::number).collect::<Vec<_>>().join(", ");
        Some(Message::new(t!(self.language, "missed-notice", games = games, count = missed.len())))
    }
}
