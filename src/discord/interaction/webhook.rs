//! The requests that an interaction's token allows.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serenity::builder::CreateInteractionResponseMessage;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::application::Interaction;
use serenity::model::id::{ApplicationId, InteractionId, MessageId};

use crate::backoff::Backoff;
use crate::chat::protocol::{File, Message};
use crate::discord::rest::{Failure, Received, Rest, outgoing, request};

const ALREADY_ANSWERED: i64 = 40060;
/// Someone is waiting, so a failed request is repeated soon or not at all.
const RETRY: Backoff =
    Backoff { first: Duration::from_millis(100), longest: Duration::from_secs(2) };
const MOST_REPEATS: u32 = 2;

/// It has no `Debug`, which would show the token.
pub(super) struct Webhook {
    rest: Arc<Rest>,
    application_id: ApplicationId,
    interaction_id: InteractionId,
    token: String,
}

/// One of an interaction's messages.
#[derive(Clone, Copy)]
pub(super) enum Shown {
    /// The one that the first answer made or updated.
    Original,
    FollowUp(MessageId),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Visibility {
    Private,
    Public,
}

impl Visibility {
    pub fn body(self, message: &Message) -> CreateInteractionResponseMessage {
        outgoing::message(message).ephemeral(self == Self::Private)
    }
}

impl Webhook {
    pub fn new(rest: Arc<Rest>, interaction: &Interaction) -> Self {
        Self {
            rest,
            application_id: interaction.application_id(),
            interaction_id: interaction.id(),
            token: interaction.token().to_owned(),
        }
    }

    /// Gives the first answer. Discord takes only one, so it is safe to repeat.
    pub async fn respond(&self, body: &impl Serialize, file: Option<&File>) -> Result<(), Failure> {
        let (interaction_id, token) = (self.interaction_id, self.token.as_str());
        let route = Route::InteractionResponse { interaction_id, token };
        match self.persist(|| request(LightMethod::Post, route, body, file)).await {
            // An earlier attempt arrived, though Discord's reply to it did not.
            (Err(failure), 1..) if failure.has_code(ALREADY_ANSWERED) => Ok(()),
            (Err(failure), _) if failure.has_code(ALREADY_ANSWERED) => {
                tracing::warn!("is a second copy of the bot running with this token?");
                Err(failure)
            }
            (result, _) => result.map(drop),
        }
    }

    /// A public one gets a single attempt: a repeat could show twice, and its queued notice is sent instead.
    pub async fn follow_up(&self, message: &Message, to: Visibility) -> Result<Shown, Failure> {
        let (application_id, token) = (self.application_id, self.token.as_str());
        let route = Route::WebhookFollowupMessages { application_id, token };
        let make = || request(LightMethod::Post, route, &to.body(message), message.file.as_ref());
        let received = match to {
            Visibility::Public => self.rest.send_at_once(make()?).await,
            Visibility::Private => self.persist(make).await.0,
        };
        received?.id().map(Shown::FollowUp)
    }

    pub async fn edit(&self, shown: Shown, message: &Message) -> Result<(), Failure> {
        self.patch(shown, &outgoing::message(message), message.file.as_ref()).await
    }

    pub async fn patch(
        &self,
        shown: Shown,
        change: &impl Serialize,
        file: Option<&File>,
    ) -> Result<(), Failure> {
        let (application_id, token) = (self.application_id, self.token.as_str());
        let route = match shown {
            Shown::Original => Route::WebhookOriginalInteractionResponse { application_id, token },
            Shown::FollowUp(message_id) => {
                Route::WebhookFollowupMessage { application_id, token, message_id }
            }
        };
        self.persist(|| request(LightMethod::Patch, route, change, file)).await.0.map(drop)
    }

    /// Returns the last attempt's result, and how many attempts went before it.
    async fn persist<'a>(
        &self,
        make: impl Fn() -> Result<Request<'a>, Failure>,
    ) -> (Result<Received, Failure>, u32) {
        let mut repeats = 0;
        loop {
            let result = match make() {
                Ok(request) => self.rest.send_at_once(request).await,
                Err(failure) => Err(failure),
            };
            let wait = result.as_ref().err().and_then(Failure::retry_after);
            let Some(wait) = wait.filter(|&wait| wait <= RETRY.longest && repeats < MOST_REPEATS)
            else {
                return (result, repeats);
            };
            repeats += 1;
            tokio::time::sleep(RETRY.pause(repeats).max(wait)).await;
        }
    }
}
