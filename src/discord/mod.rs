//! The Discord front end. Nothing outside this folder names serenity or twilight.

mod error;
mod gateway;
mod hosting;
mod interaction;
mod payload;
mod permissions;
mod rest;
mod servers;
mod transport;
mod webhook;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use crate::chat::Chat;
use crate::service::Service;
pub(crate) use error::ConnectError;
use gateway::{EventHandler, Supervisor};
use interaction::Dispatcher;
pub(crate) use rest::application::{Application, Problem};
pub(crate) use rest::registration::{Commands, Registration};
use rest::{Rest, health};
use transport::DiscordTransport;

/// How long answers and notices under way may take once the bot has been told to stop.
const GRACE: Duration = Duration::from_secs(6);
/// How long notices wait after a start, so that their buttons have emojis.
const EMOJI_WAIT: Duration = Duration::from_secs(3);

/// The bot token and the API's address. It has no `Debug`, which would show the token.
pub(crate) struct Credentials {
    pub token: String,
    /// Takes the place of `https://discord.com`.
    pub proxy: Option<String>,
}

/// Discord, as one application reaches it.
#[derive(Clone)]
pub(crate) struct Discord {
    rest: Arc<Rest>,
}

impl Discord {
    /// It contacts nothing yet.
    pub fn new(credentials: Credentials) -> Result<Self, ConnectError> {
        Ok(Self { rest: Arc::new(Rest::new(credentials).map_err(ConnectError::Client)?) })
    }

    /// Serves Discord until told to stop, or until Discord refuses the bot for good.
    pub async fn serve(
        &self,
        service: Service,
        stop: &CancellationToken,
    ) -> Result<(), ConnectError> {
        let rest = Arc::clone(&self.rest);
        let transport = Arc::new(DiscordTransport::new(Arc::clone(&rest)));
        let chat = Chat::new(service, Arc::clone(&transport) as _);
        let (tasks, stop_jobs) = (TaskTracker::new(), CancellationToken::new());
        tasks.spawn({
            let (rest, chat, stop) = (Arc::clone(&rest), chat.clone(), stop_jobs.clone());
            async move {
                stop.run_until_cancelled(timeout(EMOJI_WAIT, rest.emojis.listed())).await;
                chat.run_jobs(stop).await;
            }
        });
        let (membership, changes) = mpsc::unbounded_channel();
        let _following =
            AbortOnDropHandle::new(tokio::spawn(servers::follow(chat.clone(), changes)));
        let dispatcher = Arc::new(Dispatcher::new(chat.clone(), transport, tasks.clone()));
        let handler = EventHandler { dispatcher, membership };
        let supervisor = Supervisor::new(Arc::clone(&rest), chat.service().clone(), handler);

        let outcome = tokio::select! {
            outcome = supervisor.keep_up(stop) => outcome,
            () = health::follow(&rest, chat.service()) => Err(ConnectError::Token),
        };

        stop_jobs.cancel();
        tasks.close();
        if timeout(GRACE, tasks.wait()).await.is_err() {
            tracing::warn!("stopping with messages unsent; notices go out after the next start");
        }
        outcome
    }
}
