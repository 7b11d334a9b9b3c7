//! Delivers a reply, in whichever way the state of its interaction still allows.

mod pressed;
mod webhook;

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::builder::{CreateInteractionResponse as Response, CreateInteractionResponseMessage};
use serenity::model::application::Interaction;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::outgoing;
use super::rest::{Failure, Rest};
use crate::chat::{Answer, Chat, Input, Message, Reply, Request, Stock};
use pressed::Pressed;
use webhook::{Shown, Visibility, Webhook};

/// Discord's type of answer that edits the pressed message.
const UPDATE_MESSAGE: u8 = 7;
const BETWEEN_EDITS: Duration = Duration::from_secs(1);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

pub(super) struct Exchange {
    rest: Arc<Rest>,
    webhook: Webhook,
    pressed: Option<Pressed>,
    typing: bool,
    locale: String,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    /// A private placeholder waits to be filled in.
    Thinking,
    /// The first answer left the pressed message standing. Further messages follow it up.
    Acknowledged,
    /// Nothing more can be shown.
    Over,
}

impl Exchange {
    pub fn new(rest: Arc<Rest>, interaction: Interaction, request: &Request) -> Self {
        Self {
            webhook: Webhook::new(Arc::clone(&rest), &interaction),
            rest,
            pressed: Pressed::new(interaction, &request.input),
            typing: matches!(request.input, Input::Typing { .. }),
            locale: request.origin.locale.clone(),
            stage: Stage::Unanswered,
        }
    }

    /// Gives a first answer that buys time. It is private, since the reply may be a refusal.
    pub async fn defer(&mut self) {
        let placeholder = CreateInteractionResponseMessage::new().ephemeral(true);
        let (response, stage) = match &self.pressed {
            _ if self.typing => (Response::Autocomplete(outgoing::suggestions(&[])), Stage::Over),
            Some(pressed) if pressed.private => (Response::Acknowledge, Stage::Acknowledged),
            _ => (Response::Defer(placeholder), Stage::Thinking),
        };
        self.stage = match self.webhook.respond(&response, None).await {
            Ok(()) => stage,
            Err(failure) => {
                tracing::warn!("cannot defer a slow answer: {failure}");
                Stage::Over
            }
        };
    }

    /// If this fails, or comes too late for a public answer, the queued notice goes out instead.
    pub async fn deliver(mut self, reply: Reply, chat: &Chat) -> Result<(), Failure> {
        if self.stage == Stage::Over {
            return Ok(());
        }
        if self.typing {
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
            Answer::Public(message, lease) if self.stage != Stage::Thinking => {
                let shown = self.show(&message, Visibility::Public).await?;
                if let Some(lease) = lease {
                    chat.delivered(lease).await;
                }
                shown
            }
            Answer::Public(message, None) => self.show(&message, Visibility::Private).await?,
            Answer::Public(_, Some(lease)) => {
                drop(lease);
                self.say(Stock::Posted).await?
            }
            Answer::Form(form) if self.stage == Stage::Unanswered => {
                return self.webhook.respond(&Response::Modal(outgoing::form(&form)), None).await;
            }
            // Only a first answer can be a form.
            Answer::Form(_) => self.say(Stock::Busy).await?,
            Answer::Suggestions(_) => self.say(Stock::Fault).await?,
        };
        if let Some(aside) = &reply.aside {
            self.webhook.follow_up(aside, Visibility::Private).await?;
        }
        match reply.progress {
            Some(later) => timeout(TOKEN_LIFE, self.update(shown, later)).await.unwrap_or(Ok(())),
            None => Ok(()),
        }
    }

    async fn say(&self, stock: Stock) -> Result<Shown, Failure> {
        self.show(&stock.message(&self.locale), Visibility::Private).await
    }

    async fn show(&self, message: &Message, visibility: Visibility) -> Result<Shown, Failure> {
        match self.stage {
            Stage::Unanswered => {
                let response = Response::Message(visibility.body(message));
                self.webhook.respond(&response, message.file.as_ref()).await?;
            }
            Stage::Thinking => self.webhook.edit(Shown::Original, message).await?,
            Stage::Acknowledged | Stage::Over => {
                return self.webhook.follow_up(message, visibility).await;
            }
        }
        Ok(Shown::Original)
    }

    async fn replace(&self, message: &Message) -> Result<Shown, Failure> {
        match (&self.pressed, self.stage) {
            (None, _) => return self.show(message, Visibility::Private).await,
            (Some(_), Stage::Unanswered) => {
                let response = Response::UpdateMessage(outgoing::message(message));
                self.webhook.respond(&response, message.file.as_ref()).await?;
            }
            // The placeholder is now the interaction's message, so the pressed one is out of its reach.
            (Some(pressed), Stage::Thinking) => {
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
        match self.stage {
            Stage::Unanswered => {
                let response = json!({ "type": UPDATE_MESSAGE, "data": change });
                self.webhook.respond(&response, None).await?;
                self.stage = Stage::Acknowledged;
            }
            Stage::Acknowledged => self.webhook.patch(Shown::Original, &change, None).await?,
            Stage::Thinking | Stage::Over => {}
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
