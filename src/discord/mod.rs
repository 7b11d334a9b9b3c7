//! The Discord front end. Nothing outside this folder names serenity.

mod backoff;
mod courier;
mod desk;
mod exchange;
mod gateway;
mod incoming;
mod link;
mod outgoing;
mod pacer;
mod registration;
mod rest;
mod servers;
mod session;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use crate::chat::Chat;
use desk::Desk;
use link::Link;
pub(crate) use link::LinkError;
use rest::Rest;

/// How long answers and notices in hand may take once the bot has been told to stop.
const GRACE: Duration = Duration::from_secs(6);

/// What it takes to reach Discord. It has no `Debug`, which would show the token.
pub(crate) struct Access {
    pub token: String,
    /// Takes the place of `https://discord.com`.
    pub proxy: Option<String>,
}

/// Serves Discord until told to stop, or until Discord refuses the bot for good.
pub(crate) async fn run(
    access: Access,
    chat: Chat,
    stop: CancellationToken,
) -> Result<(), LinkError> {
    let rest = Arc::new(Rest::new(access).map_err(LinkError::Client)?);
    let (in_hand, stop_jobs) = (TaskTracker::new(), CancellationToken::new());
    in_hand.spawn({
        let (chat, courier, stop) = (chat.clone(), Arc::clone(&rest), stop_jobs.clone());
        async move { chat.run_jobs(courier, stop).await }
    });
    let (membership, changes) = mpsc::unbounded_channel();
    let _following = AbortOnDropHandle::new(tokio::spawn(servers::follow(chat.clone(), changes)));
    let desk = Arc::new(Desk::new(chat.clone(), Arc::clone(&rest), in_hand.clone()));

    let outcome = Link::new(rest, chat, desk, membership).keep_up(&stop).await;

    stop_jobs.cancel();
    in_hand.close();
    if timeout(GRACE, in_hand.wait()).await.is_err() {
        tracing::warn!("stopping with messages unsent; notices go out after the next start");
    }
    outcome
}
