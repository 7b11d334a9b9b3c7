//! What each command and button says and shows, whatever front end it came through.

mod board;
mod bulletin;
mod commands;
mod control;
mod courier;
mod handlers;
mod invitation;
mod markup;
mod news;
mod notices;
mod options;
mod painter;
mod picker;
mod refusals;
mod reply;
mod request;
#[cfg(test)]
mod tests;
mod throttle;
mod topics;
mod typing;
mod visit;
mod widgets;
mod words;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

pub(crate) use commands::{ADMIN_ROOT, Command, OptionKind, OptionSpec, describe_path};
pub(crate) use courier::{Courier, NewThread, Undelivered};
pub(crate) use markup::{cut, turns_text};
use notices::Herald;
use painter::Painter;
pub(crate) use reply::{
    Answer, Button, Entry, File, Form, Menu, Message, Reply, Row, ShownBoard, Stock, Style,
    Suggestion,
};
pub(crate) use request::{
    Account, Input, Invocation, MAX_UPLOAD_BYTES, Origin, Press, Request, UploadError, Value,
};
use throttle::Throttle;
use visit::Visit;

use crate::i18n::Language;
use crate::service::{Lease, Result, Service};

/// The bot, as a front end sees it.
#[derive(Clone)]
pub(crate) struct Chat {
    service: Service,
    painter: Painter,
    throttle: Throttle,
}

impl Chat {
    pub fn new(service: Service) -> Self {
        Self { service, painter: Painter::new(), throttle: Throttle::default() }
    }

    pub fn service(&self) -> &Service {
        &self.service
    }

    /// Does what is asked. Refusals and faults are answers too.
    pub async fn answer(&self, Request { origin, input }: Request) -> Reply {
        let language = Language::closest_to(&origin.locale);
        let visit = Visit::begin(self, origin, &input).await;
        if let Input::Typing { invocation, focused } = &input {
            let suggested = async { handlers::suggest(&visit?, invocation, focused).await };
            return Answer::Suggestions(suggested.await.unwrap_or_default()).into();
        }
        let visit = match visit {
            Ok(visit) => visit,
            Err(error) => return Answer::Private(refusals::word(language, &error)).into(),
        };
        let mut reply = match handlers::route(&visit, &input).await {
            Ok(reply) => reply,
            Err(error) => refusals::answer(&visit, &error).await,
        };
        if !matches!(reply.answer, Answer::Form(_)) {
            reply.aside = visit.take_missed_notice().await;
        }
        reply
    }

    /// A public answer has been posted, so the notice that it stood in for is not needed.
    pub async fn delivered(&self, lease: Lease) {
        self.service.settle(lease).await;
    }

    /// Sends notices and does all other queued work, until told to stop.
    pub async fn run_jobs(&self, courier: Arc<impl Courier>, stop: CancellationToken) {
        self.service.run_jobs(Arc::new(Herald::new(self.clone(), courier)), stop).await;
    }

    /// Does the queued work that is due now.
    pub async fn drain_jobs(&self, courier: Arc<impl Courier>) {
        self.service.drain_jobs(Arc::new(Herald::new(self.clone(), courier))).await;
    }
}
