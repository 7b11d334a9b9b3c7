//! Delivers a reply, in whichever way the state of its interaction still allows.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::builder::{CreateInteractionResponse as Response, CreateInteractionResponseMessage};
use serenity::model::application::Interaction;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::pressed::Pressed;
use super::webhook::{Shown, TOKEN_LIFE, Visibility, Webhook};
use crate::chat::Chat;
use crate::chat::protocol::{Answer, CannedReply, Input, Message, Reply, Request};
use crate::discord::rest::{Failure, Rest, outgoing};
use crate::discord::transport::DiscordTransport;
use crate::service::Access;

/// Discord's type of answer that edits the pressed message.
const UPDATE_MESSAGE: u8 = 7;
const BETWEEN_EDITS: Duration = Duration::from_secs(1);

pub(super) struct Responder {
    rest: Arc<Rest>,
    webhook: Arc<Webhook>,
    pressed: Option<Pressed>,
    is_autocomplete: bool,

    state: AnswerState,
}

#[derive(Clone, Copy, PartialEq)]
enum AnswerState {
    Unanswered,
    /// A private placeholder waits to be filled in.
    Thinking,
    /// The first answer left the pressed message standing. Further messages follow it up.
    Acknowledged,
    /// Nothing more can be shown.
    Over,
}

impl Responder {
    pub fn new(transport: &DiscordTransport, interaction: Interaction, request: &Request) -> Self {
        let (rest, actor) = (Arc::clone(&transport.rest), &request.actor);
        let webhook = Arc::new(Webhook::new(Arc::clone(&rest), &interaction, actor));
        let is_autocomplete = matches!(request.input, Input::Autocomplete { .. });
        if matches!(actor.access, Access::AnswerOnly(_)) && !is_autocomplete {
            transport.recent.insert(actor.channel, Arc::clone(&webhook));
        }
        Self {
            webhook,
            rest,
            pressed: Pressed::new(interaction, &request.input),
            is_autocomplete,

            state: AnswerState::Unanswered,
        }
    }

    /// Defers the answer. It is private, since the reply may be a refusal.
    pub async fn defer(&mut self) {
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

    /// If this fails, or comes too late for a public answer, the queued notice goes out instead.
    pub async fn deliver(mut self, reply: Reply, chat: &Chat) -> Result<(), Failure> {
        if self.state == AnswerState::Over {
            return Ok(());
        }
        if self.is_autocomplete {
            let found =
                if let Answer::Suggestions(found) = &reply.answer { &found[..] } else { &[] };
            let response = Response::Autocomplete(outgoing::suggestions(found));
            return self.webhook.respond(&response, None).await;
        }
        if reply.spends_row && matches!(reply.answer, Answer::Private(_) | Answer::Public(..)) {
            self.spend_row().await?;
        }
        let shown = match reply.answer {
            Answer::Private(message) => self.show(&message, Visibility::Private).await?,
            Answer::Replace(message) => self.replace(&message).await?,
            Answer::Public(message, lease) if self.state != AnswerState::Thinking => {
                let shown = self.show(&message, Visibility::Public).await?;
                if let Some(lease) = lease.filter(|_| !self.webhook.was_made_private()) {
                    chat.delivered(lease).await;
                }
                shown
            }
            Answer::Public(message, None) => self.show(&message, Visibility::Private).await?,
            Answer::Public(_, Some(lease)) => {
                drop(lease);
                self.say(CannedReply::Posted).await?
            }
            Answer::Modal(modal) if self.state == AnswerState::Unanswered => {
                return self.webhook.respond(&Response::Modal(outgoing::modal(&modal)), None).await;
            }
            // Only a first answer can be a modal.
            Answer::Modal(_) => self.say(CannedReply::Busy).await?,
            Answer::Suggestions(_) => self.say(CannedReply::Fault).await?,
        };
        if let Some(aside) = &reply.aside {
            self.webhook.follow_up(aside, Visibility::Private).await?;
        }
        self.webhook.set_answered();
        match reply.progress {
            Some(later) => timeout(TOKEN_LIFE, self.update(shown, later)).await.unwrap_or(Ok(())),
            None => Ok(()),
        }
    }

    async fn say(&self, canned: CannedReply) -> Result<Shown, Failure> {
        self.show(&canned.message(&self.webhook.locale), Visibility::Private).await
    }

    async fn show(&self, message: &Message, visibility: Visibility) -> Result<Shown, Failure> {
        match self.state {
            AnswerState::Unanswered => self.webhook.respond_with(message, visibility).await?,
            AnswerState::Thinking => self.webhook.edit(Shown::Original, message).await?,
            AnswerState::Acknowledged | AnswerState::Over => {
                return self.webhook.follow_up(message, visibility).await;
            }
        }
        Ok(Shown::Original)
    }

    async fn replace(&self, message: &Message) -> Result<Shown, Failure> {
        match (&self.pressed, self.state) {
            (None, _) => return self.show(message, Visibility::Private).await,
            (Some(_), AnswerState::Unanswered) => {
                let response = Response::UpdateMessage(outgoing::message(message));
                self.webhook.respond(&response, message.file.as_ref()).await?;
            }
            // The placeholder is now the interaction's message, so the pressed one is out of its reach.
            (Some(pressed), AnswerState::Thinking) => {
                self.webhook.edit(Shown::Original, message).await?;
                pressed.edit(&self.rest, message).await?;
            }
            (Some(_), _) => self.webhook.edit(Shown::Original, message).await?,
        }
        Ok(Shown::Original)
    }

    /// Removes the pressed button's row. Done as the first answer, it needs no permission, and
    /// reaches a private message too.
    async fn spend_row(&mut self) -> Result<(), Failure> {
        let Some(pressed) = &self.pressed else { return Ok(()) };
        // serenity's builder would list no attachments, and so remove the picture.
        let change = json!({ "components": pressed.other_rows });
        match self.state {
            AnswerState::Unanswered => {
                let response = json!({ "type": UPDATE_MESSAGE, "data": change });
                self.webhook.respond(&response, None).await?;
                self.state = AnswerState::Acknowledged;
            }
            AnswerState::Acknowledged => self.webhook.patch(Shown::Original, &change, None).await?,
            AnswerState::Thinking | AnswerState::Over => {}
        }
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
