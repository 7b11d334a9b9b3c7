//! One request: who asks, in which language, and how the answer reaches them.

use super::Chat;
use super::protocol::custom_id::Control;
use super::protocol::{Answer, Button, Input, Message, Press, Reply};
use super::text::game::GameText;
use super::text::markdown;
use super::views::{board, game_event, notice};
use crate::i18n::{Language, t};
use crate::play::{
    ColorWish, Event, EventKind, GameInfo, GameState, MessageId, Person, Place, Refusal,
    TimeControl, UserId,
};
use crate::service::{
    self, Access, Actor, Change, Held, Obstacle, Profile, Proposal, Result, Service, Subject,
};

pub(super) struct Context<'a> {
    pub chat: &'a Chat,
    pub service: &'a Service,
    pub actor: Actor,
    pub profile: Profile,
    /// For private answers.
    pub language: Language,
    pub press: Option<&'a Press>,
}

impl<'a> Context<'a> {
    pub async fn begin(chat: &'a Chat, actor: Actor, input: &'a Input) -> Result<Self> {
        let profile = chat.service.profile(&actor).await?;
        let chosen = profile.preferences.language.as_ref();
        Ok(Self {
            chat,
            service: &chat.service,
            language: Language::closest_to(chosen.unwrap_or(&actor.locale)),
            press: if let Input::Press(press) = input { Some(press) } else { None },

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

    /// A game here, under the usual terms. Outside a club or a DM, the bot may have no way to
    /// remind a player, so there is no clock.
    pub fn proposal(&self, opponent: Option<Person>, color: ColorWish) -> Proposal {
        let mut terms = self.profile.server.defaults;
        if self.actor.access == Access::AnswerOnly(Obstacle::UserInstall) {
            terms.time_control = TimeControl::Unlimited;
        }
        Proposal::new(self.actor.venue(), opponent, color, terms)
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

    /// Makes a change's notice the answer itself, if that notice is for this channel. A private
    /// message that was pressed is better replaced, and the notice then goes out by itself.
    pub async fn announce(&self, subject: Subject<'_>, held: Held) -> Option<Answer> {
        let lease = held.here.filter(|_| !self.pressed_in_private())?;
        let me = subject.players().into_iter().find(|player| player.person.id == self.me());
        let message = match me.filter(|_| self.actor.access == Access::OwnDm) {
            Some(me) => notice::direct(self.chat, subject, me).await,
            None => notice::public(self.chat, subject).await,
        };
        Some(Answer::Public(message, Some(lease)))
    }

    /// Answers with the notice of a change to a game, or else with a private receipt.
    pub async fn tell(&self, Change { state, event, held }: Change) -> Reply {
        let mut reply = match self.announce(Subject::Game(&state, event), held).await {
            Some(answer) => answer.into(),
            None => self.show(self.receipt(&state, event)),
        };
        if event.kind == EventKind::Started {
            reply.aside = self.answer_only_advice(&state.info).await;
        }
        reply
    }

    fn receipt(&self, state: &GameState, event: Event) -> Message {
        let now = self.service.now();
        let mut receipt = game_event::receipt(self.language, state, event, now, &self.actor);
        // A forced pass or a new game can leave the turn with the one who acted.
        let my_turn = state.info.waits_for(self.me()) && event.kind.begins_turn();
        if my_turn {
            receipt.text =
                markdown::lines([receipt.text, GameText::new(self.language, state, now).status()]);
        }
        receipt.with_buttons(my_turn.then(|| board::move_button(self.language, &state.info)))
    }

    /// What the bot cannot do here and how to let it in, with a channel's first game.
    async fn answer_only_advice(&self, game: &GameInfo) -> Option<Message> {
        let Access::AnswerOnly(obstacle) = self.actor.access else { return None };
        let is_first = self
            .service
            .is_first_game_here(&self.actor, game)
            .await
            .inspect_err(service::report)
            .ok()?;
        is_first.then(|| {
            Message::new(t!(self.language, "answer-only", obstacle = obstacle.to_string()))
        })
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
