//! Delivers a reply, in whichever way the state of its interaction still allows.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::builder::{CreateInteractionResponse as Response, CreateInteractionResponseMessage};
use serenity::model::application::Interaction;
use serenity::model::id;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::origin::Origin;
use super::pressed::Pressed;

use crate::chat::Chat;
use crate::chat::protocol::{Answer, CannedReply, Input, Message, PressedEdit, Reply, Request};
use crate::chat::text::markdown;
use crate::discord::rest::{Failure, outgoing};
use crate::discord::transport::DiscordTransport;
use crate::discord::webhook::{Shown, ShownStep, TOKEN_LIFE, Visibility, Webhook, is_final};
use crate::play::{MessageId, UserId};
use crate::service::Access;

/// Discord's type of answer that edits the pressed message.
const UPDATE_MESSAGE: u8 = 7;
/// An upload counts towards the 3 seconds, so a larger one is deferred first.
const LARGE_FILE_BYTES: usize = 100_000;
const BETWEEN_EDITS: Duration = Duration::from_secs(1);

pub(super) struct Responder {
    transport: Arc<DiscordTransport>,
    webhook: Arc<Webhook>,
    user: UserId,
    origin: Origin,
    pressed: Option<Pressed>,
    is_autocomplete: bool,
    state: AnswerState,
    /// The message that the first answer made or updated, where that is known.
    original: Option<id::MessageId>,
}

#[derive(Clone, Copy, PartialEq)]
enum AnswerState {
    Unanswered,
    /// A private placeholder waits to be filled in.
    Thinking,
    /// The first answer is given. Further messages follow it up.
    Acknowledged,
    /// Nothing more can be shown.
    Over,
}

impl Responder {
    pub fn new(
        transport: Arc<DiscordTransport>,
        interaction: Interaction,
        Request { actor, input }: &Request,
    ) -> Self {
        let webhook = Arc::new(Webhook::new(Arc::clone(&transport.rest), &interaction, actor));
        let is_autocomplete = matches!(input, Input::Autocomplete { .. });
        if matches!(actor.access, Access::AnswerOnly(_)) && !is_autocomplete {
            transport.recent.insert(actor.channel, Arc::clone(&webhook));
        }
        if let Input::Press(press) = input {
            transport.steps.forget(press.message);
        }
        let (user, pressed) = (actor.person.id, Pressed::new(interaction, input));
        Self {
            transport,
            webhook,
            user,
            origin: Origin::of(actor),
            pressed,
            is_autocomplete,
            state: AnswerState::Unanswered,
            original: None,
        }
    }

    /// Defers the answer. The placeholder is private, since the reply may be a refusal.
    pub async fn defer(&mut self) {
        if self.state != AnswerState::Unanswered {
            return;
        }
        let placeholder = CreateInteractionResponseMessage::new().ephemeral(true);
        let (response, state) = match &self.pressed {
            _ if self.is_autocomplete => {
                (Response::Autocomplete(outgoing::suggestions(&[])), AnswerState::Over)
            }
            Some(pressed) if pressed.private => (Response::Acknowledge, AnswerState::Acknowledged),
            _ => (Response::Defer(placeholder), AnswerState::Thinking),
        };
        self.state = match self.webhook.respond(&response, None).await {
            Ok(()) => state,
            Err(failure) => {
                tracing::warn!("cannot defer a slow answer: {failure}");
                AnswerState::Over
            }
        };
    }

    /// Whether Discord has refused a deferral, and so would show nothing.
    pub fn is_over(&self) -> bool {
        self.state == AnswerState::Over
    }

    /// If this fails, or comes too late for a public answer, the queued notice goes out instead.
    pub async fn deliver(mut self, reply: Reply, chat: &Chat) {
        let Err(failure) = self.try_deliver(reply, chat).await else { return };
        tracing::warn!("cannot answer an interaction: {failure}; what it did is saved");
        self.webhook.set_answered();
        if !self.is_autocomplete && !is_final(&failure) {
            let _ = self.say(CannedReply::Unsent).await;
        }
    }

    async fn try_deliver(&mut self, reply: Reply, chat: &Chat) -> Result<(), Failure> {
        let deferrable = match &reply.answer {
            Answer::Private(message) | Answer::Replace(message) => Some(message),
            // A press on a private message is deferred with no placeholder, so a public follow-up can come.
            Answer::Public(message, _) if self.pressed.as_ref().is_some_and(|it| it.private) => {
                Some(message)
            }
            _ => None,
        };
        if deferrable
            .and_then(|it| it.file.as_ref())
            .is_some_and(|file| file.bytes.len() > LARGE_FILE_BYTES)
        {
            self.defer().await;
        }
        if self.is_over() {
            return Ok(());
        }
        if self.is_autocomplete {
            let found =
                if let Answer::Suggestions(found) = &reply.answer { &found[..] } else { &[] };
            let response = Response::Autocomplete(outgoing::suggestions(found));
            return self.webhook.respond(&response, None).await;
        }
        if let (Some(edit), Answer::Private(_) | Answer::Public(..)) =
            (&reply.pressed, &reply.answer)
        {
            self.edit_pressed(edit).await?;
        }
        let step_of = match &reply.answer {
            Answer::Private(message) | Answer::Replace(message) => message.step_of,
            _ => None,
        };
        let shown = self.answer(reply.answer, chat).await?;
        if let (Some((game, version)), Some(id), Shown::Original) = (step_of, self.original, shown)
        {
            let step =
                ShownStep { game, version, user: self.user, webhook: Arc::clone(&self.webhook) };
            self.transport.steps.add(MessageId(id.get()), step).await;
        }
        if let Some(aside) = &reply.aside {
            self.webhook.follow_up(aside, Visibility::Private).await?;
        }
        self.webhook.set_answered();
        drop(reply.held);
        match reply.progress {
            Some(later) => timeout(TOKEN_LIFE, self.update(shown, later)).await.unwrap_or(Ok(())),
            None => Ok(()),
        }
    }

    async fn answer(&mut self, answer: Answer, chat: &Chat) -> Result<Shown, Failure> {
        match answer {
            Answer::Private(message) => self.show(&message, Visibility::Private).await,
            Answer::Replace(message) => self.replace(&message).await,
            Answer::Remove(receipt) => self.remove(&receipt).await,
            Answer::Public(message, pending) if self.state != AnswerState::Thinking => {
                let shown = self.show(&message, Visibility::Public).await?;
                if let Some(pending) = pending.filter(|_| !self.webhook.was_made_private()) {
                    let id = if let Shown::Other(id) = shown { Some(id) } else { self.original };
                    chat.delivered(pending, id.map(|id| MessageId(id.get()))).await;
                }
                Ok(shown)
            }
            Answer::Public(message, None) => self.show(&message, Visibility::Private).await,
            Answer::Public(_, Some(pending)) => {
                drop(pending);
                self.say(CannedReply::Posted).await
            }
            Answer::Modal(mut modal) if self.state == AnswerState::Unanswered => {
                modal.custom_id = self.origin.add_to(&modal.custom_id);
                let response = Response::Modal(outgoing::modal(&modal));
                self.webhook.respond(&response, None).await.map(|()| Shown::Original)
            }
            // Only a first answer can be a modal.
            Answer::Modal(_) => self.say(CannedReply::Busy).await,
            Answer::Suggestions(_) => self.say(CannedReply::Fault).await,
        }
    }

    async fn say(&mut self, canned: CannedReply) -> Result<Shown, Failure> {
        self.show(&canned.message(&self.webhook.locale), Visibility::Private).await
    }

    async fn show(&mut self, message: &Message, visibility: Visibility) -> Result<Shown, Failure> {
        let shown = self.show_once(message, visibility).await;
        match self.text_alone(message, &shown) {
            Some(text) => self.show_once(&text, visibility).await,
            None => shown,
        }
    }

    async fn replace(&mut self, message: &Message) -> Result<Shown, Failure> {
        let shown = self.replace_once(message).await;
        match self.text_alone(message, &shown) {
            Some(text) => self.replace_once(&text).await,
            None => shown,
        }
    }

    /// What to send instead, if only the file may have been refused.
    fn text_alone(&self, message: &Message, shown: &Result<Shown, Failure>) -> Option<Message> {
        shown.as_ref().err().filter(|failure| failure.may_be_about_file())?;
        let (alone, note) =
            (message.without_file()?, CannedReply::FileRefused.message(&self.webhook.locale));
        Some(Message { text: markdown::lines([alone.text, note.text]), ..alone })
    }

    async fn show_once(
        &mut self,
        message: &Message,
        visibility: Visibility,
    ) -> Result<Shown, Failure> {
        match self.state {
            AnswerState::Unanswered => {
                self.original = self.webhook.respond_with(message, visibility).await?;
            }
            AnswerState::Thinking => {
                self.original = Some(self.webhook.edit(Shown::Original, message).await?);
            }
            AnswerState::Acknowledged | AnswerState::Over => {
                return self.webhook.follow_up(message, visibility).await.map(Shown::Other);
            }
        }
        self.state = AnswerState::Acknowledged;
        Ok(Shown::Original)
    }

    async fn replace_once(&mut self, message: &Message) -> Result<Shown, Failure> {
        let Some(pressed) = &self.pressed else {
            return self.show_once(message, Visibility::Private).await;
        };
        match self.state {
            AnswerState::Unanswered => self.webhook.respond_by_replacing(message).await?,
            // The placeholder is now the interaction's message, so the pressed one is out of its reach.
            AnswerState::Thinking => {
                self.webhook.edit(Shown::Original, message).await?;
                pressed.edit(&self.transport.rest, message).await?;
            }
            AnswerState::Acknowledged | AnswerState::Over => {
                _ = self.webhook.edit(Shown::Original, message).await?;
            }
        }
        (self.state, self.original) = (AnswerState::Acknowledged, Some(pressed.message_id));
        Ok(Shown::Original)
    }

    async fn remove(&mut self, receipt: &Message) -> Result<Shown, Failure> {
        if self.state == AnswerState::Unanswered {
            self.webhook.respond(&Response::Acknowledge, None).await?;
            self.state = AnswerState::Acknowledged;
        }
        match self.webhook.delete(Shown::Original).await {
            Ok(()) => Ok(Shown::Original),
            Err(_) => self.replace(receipt).await,
        }
    }

    /// Done as the first answer, it needs no permission.
    async fn edit_pressed(&mut self, edit: &PressedEdit) -> Result<(), Failure> {
        let (Some(pressed), AnswerState::Unanswered) = (&self.pressed, self.state) else {
            return Ok(());
        };
        match edit {
            PressedEdit::Replace(message) => self.webhook.respond_by_replacing(message).await?,
            // serenity's builder would list no attachments, and so remove the picture.
            PressedEdit::RemoveRow => {
                let response =
                    json!({ "type": UPDATE_MESSAGE, "data": { "components": pressed.other_rows } });
                self.webhook.respond(&response, None).await?;
            }
        }
        self.state = AnswerState::Acknowledged;
        Ok(())
    }

    async fn update(
        &self,
        shown: Shown,
        mut later: watch::Receiver<Message>,
    ) -> Result<(), Failure> {
        while later.changed().await.is_ok() {
            let message = later.borrow_and_update().clone();
            self.webhook.edit(shown, &message).await?;
            sleep(BETWEEN_EDITS).await;
        }
        Ok(())
    }
}

impl Drop for Responder {
    fn drop(&mut self) {
        self.webhook.set_answered();
    }
}
