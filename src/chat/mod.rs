//! What each command and button says and shows, whatever front end it came through.

mod announce;
mod context;
mod handlers;
mod notices;
pub(crate) mod protocol;
#[cfg(test)]
mod tests;
pub(crate) mod text;

mod views;

use std::sync::Arc;

use context::Context;
use protocol::{Answer, Input, PendingNotice, Reply, Request, Transport};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use views::pictures::Pictures;
use views::refusal;

use crate::i18n::Language;
use crate::play::MessageId;
use crate::service::Service;
use crate::service::notices::delivery;

/// The bot, as a front end sees it.
#[derive(Clone)]
pub(crate) struct Chat {
    service: Service,
    transport: Arc<dyn Transport>,
    pictures: Pictures,
    /// Edits of old messages that are under way.
    tidying: TaskTracker,
}

impl Chat {
    pub fn new(service: Service, transport: Arc<dyn Transport>) -> Self {
        Self { service, transport, pictures: Pictures::new(), tidying: TaskTracker::new() }
    }

    pub fn service(&self) -> &Service {
        &self.service
    }

    /// Does what is asked. Refusals and faults are answers too.
    pub async fn answer(&self, Request { actor, input }: Request) -> Reply {
        let language = Language::closest_to(&actor.locale);
        let context = Context::begin(self, actor, &input).await;
        if let Input::Autocomplete { invocation, focused } = &input {
            let suggested = async { handlers::autocomplete(&context?, invocation, focused).await };
            return Answer::Suggestions(suggested.await.unwrap_or_default()).into();
        }
        let context = match context {
            Ok(context) => context,
            Err(error) => return Answer::Private(refusal::word(language, &error)).into(),
        };
        // Boxed, since it is as large as the largest handler.
        let mut reply = match Box::pin(handlers::route(&context, &input)).await {
            Ok(reply) => reply,
            Err(error) => refusal::answer(&context, &error).await,
        };
        if reply.aside.is_none() && !matches!(reply.answer, Answer::Modal(_)) {
            reply.aside = context.take_missed_notice().await;
        }
        reply
    }

    /// A public answer has been posted, so the notice that it stood in for is not needed.
    pub async fn delivered(
        &self,
        PendingNotice { lease, mut arrival }: PendingNotice,
        message: Option<MessageId>,
    ) {
        arrival.message = message;
        delivery::settle(&self.service, lease, Some(arrival), self).await;
    }

    /// Sends notices and does all other queued work, until told to stop.
    pub async fn run_jobs(&self, stop: CancellationToken) {
        self.service.run_jobs(self.clone(), stop).await;
    }

    /// Does the queued work that is due now.
    pub async fn drain_jobs(&self) {
        self.service.drain_jobs(self.clone()).await;
        self.tidying.close();
        self.tidying.wait().await;
        self.tidying.reopen();
    }
}
