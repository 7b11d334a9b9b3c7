//! One request: who asks, in which language, and how the answer reaches them.

use super::Chat;
use super::protocol::{Answer, Button, Control, Input, Message, Press, PressedEdit, Reply, Share};
use super::text::markdown;
use crate::i18n::{Language, t};
use crate::notation::{Record, RecordError};
use crate::play::{ColorWish, GameId, MessageId, Person, Refusal, TimeControl, UserId};
use crate::rules::{Game, RuleSet};
use crate::service::games::Proposal;
use crate::service::people::profiles;
use crate::service::{self, Access, Actor, Caller, Obstacle, Result, Service, Workload};
use crate::store::Profile;

#[derive(Clone)]
pub(super) struct Context<'a> {
    pub chat: &'a Chat,
    pub service: &'a Service,
    pub actor: Actor,
    pub profile: Profile,
    /// For private answers.
    pub language: Language,
    pub press: Option<&'a Press>,
    /// The answer is being made for the whole channel.
    is_shared: bool,
}

impl<'a> Context<'a> {
    pub async fn begin(chat: &'a Chat, actor: Actor, input: &'a Input) -> Result<Self> {
        let profile = profiles::load(Caller { service: &chat.service, actor: &actor }).await?;
        let chosen = profile.preferences.language.as_ref();
        Ok(Self {
            chat,
            service: &chat.service,
            language: Language::closest_to(chosen.unwrap_or(&actor.locale))
                .in_client(&actor.locale),
            press: if let Input::Press(press) = input { Some(press) } else { None },
            actor,
            profile,
            is_shared: false,
        })
    }

    /// The same request, for making what the whole channel will read.
    pub fn for_channel(&self) -> Self {
        let community = self.actor.server.as_ref().and_then(|server| server.locale.as_ref());
        let set = self.profile.server.language.as_ref().or(community);
        let language = set.map_or(self.language, |tag| Language::closest_to(tag));
        Self { language, is_shared: true, ..self.clone() }
    }

    /// The one person who will read the answer, if it is not for the whole channel.
    pub fn reader(&self) -> Option<UserId> {
        (!self.is_shared).then(|| self.me())
    }

    /// Whether anyone else is in the channel.
    pub fn has_company(&self) -> bool {
        self.actor.access != Access::OwnDm
    }

    pub fn share_button(&self, what: Share) -> Option<Button> {
        (self.has_company() && !self.is_shared)
            .then(|| self.button("button-share", &Control::Share(what)))
    }

    pub fn me(&self) -> UserId {
        self.actor.person.id
    }

    pub fn caller(&self) -> Caller<'_> {
        Caller { service: self.service, actor: &self.actor }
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

    /// The same from a position, under the usual rules if it keeps to them.
    pub fn proposal_from(
        &self,
        position: &Game,
        source: Option<GameId>,
    ) -> Result<Proposal, Refusal> {
        let under = |rules| {
            let mut proposal = self.proposal(None, ColorWish::Random);
            proposal.terms.variant.rules = rules;
            proposal.starting_from(position, source)
        };
        under(self.profile.server.defaults.variant.rules).or_else(|_| under(RuleSet::Classic))
    }

    pub async fn read_record(
        &self,
        bytes: Vec<u8>,
    ) -> Result<Result<Record, RecordError>, Refusal> {
        self.caller().run_slow(Workload::Quick, move || Record::read(&bytes)).await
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

    /// The row that was pressed has done its job.
    pub fn without_pressed_row(&self, reply: Reply) -> Reply {
        Reply { pressed: self.pressed_in_public().map(|_| PressedEdit::RemoveRow), ..reply }
    }

    /// The note that notices could not be delivered, once.
    pub async fn take_missed_notice(&self) -> Option<Message> {
        const MOST_NAMED: usize = 50;
        let missed = Some(&self.profile.missed).filter(|missed| !missed.is_empty())?;
        if let Err(error) = profiles::clear_missed(self.caller()).await {
            service::report(&error);
        }
        let games =
            missed.iter().take(MOST_NAMED).map(markdown::number).collect::<Vec<_>>().join(", ");
        Some(Message::new(t!(self.language, "missed-notice", games, count = missed.len())))
    }
}
