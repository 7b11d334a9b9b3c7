//! One shard's connection. twilight sends the heartbeats, logs in and resumes.

use std::future::poll_fn;
use std::time::Duration;

use futures_util::StreamExt;
use reqwest::Url;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use twilight_gateway::error::ReceiveMessageErrorType;
use twilight_gateway::{CloseFrame, Config, ConfigBuilder, Message, Shard, ShardId, ShardState};

use super::events::EventHandler;
use crate::backoff::Backoff;
use crate::discord::ConnectError;

// Discord's close codes.
const BAD_TOKEN: u16 = 4004;
/// After these, a resume would be refused.
const SESSION_IS_OVER: [u16; 3] = [4003, 4007, 4009];
const RATE_LIMITED: u16 = 4008;

/// twilight reconnects at once after any close. The first few in a row are allowed that.
const QUICK_RECONNECTS: u32 = 2;
/// A connection that lasted this long was no failure.
const SETTLED: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// What the supervisor is told of.
pub(super) enum Signal {
    LoggedIn,
    Up(ShardId),
    Down(ShardId),
}

pub(super) struct Connection {
    shard: Shard,
    /// It has no session, so a shard made from it logs in.
    config: Config,
    handler: EventHandler,
    signals: UnboundedSender<Signal>,
    is_up: bool,
}

impl Connection {
    pub fn new(
        id: ShardId,
        config: Config,
        handler: EventHandler,
        signals: UnboundedSender<Signal>,
    ) -> Self {
        Self {
            shard: Shard::with_config(id, config.clone()),
            config,
            handler,
            signals,
            is_up: false,
        }
    }

    /// Fails if Discord turns the bot away for good.
    pub async fn run(mut self, stop: CancellationToken) -> Result<(), ConnectError> {
        if let Some(refusal) = stop.run_until_cancelled(self.listen()).await {
            return Err(refusal);
        }
        if self.is_up {
            // So that the bot shows as offline at once.
            self.shard.close(CloseFrame::NORMAL);
            let _ = timeout(CLOSE_TIMEOUT, self.shard.next()).await;
        }
        Ok(())
    }

    async fn listen(&mut self) -> ConnectError {
        let (mut closes, mut last_close) = (0_u32, Instant::now());
        loop {
            let code = self.until_closed().await;
            if self.shard.state() == ShardState::FatallyClosed {
                return if code == BAD_TOKEN {
                    ConnectError::Token
                } else {
                    ConnectError::Closed(code)
                };
            }
            tracing::info!("the gateway's connection closed with code {code}; reconnecting");
            if SESSION_IS_OVER.contains(&code) {
                self.shard = Shard::with_config(self.shard.id(), self.config.clone());
            }
            closes = if last_close.elapsed() < SETTLED { closes + 1 } else { 1 };
            if closes > QUICK_RECONNECTS || code == RATE_LIMITED {
                sleep(Backoff::up_to(8).pause(closes.saturating_sub(QUICK_RECONNECTS))).await;
            }
            last_close = Instant::now();
        }
    }

    /// Handles events, and returns the code with which the connection closes.
    async fn until_closed(&mut self) -> u16 {
        /// WebSocket's code for a close that gives none.
        const NO_CODE: u16 = 1005;
        loop {
            let had_session = self.shard.session().is_some();
            // A connection can also end without any message.
            let next = poll_fn(|context| {
                let next = self.shard.poll_next_unpin(context);
                self.report_state();
                next
            });
            match next.await {
                Some(Ok(Message::Text(event))) => self.handler.handle(self.shard.id(), &event),
                Some(Ok(Message::Close(frame))) => return frame.map_or(NO_CODE, |it| it.code),
                // The error itself can quote an event, tokens and all.
                Some(Err(error)) => match error.kind() {
                    ReceiveMessageErrorType::Reconnect => {
                        let cause = error.into_source().map(|cause| cause.to_string());
                        tracing::warn!("cannot reach the gateway: {}", cause.unwrap_or_default());
                    }
                    _ => tracing::warn!("cannot read a message from the gateway"),
                },
                None => return NO_CODE,
            }
            if !had_session && self.shard.session().is_some() {
                let _ = self.signals.send(Signal::LoggedIn);
                self.check_resume_url();
            }
        }
    }

    fn report_state(&mut self) {
        let (id, is_up) = (self.shard.id(), self.shard.state() == ShardState::Active);
        if std::mem::replace(&mut self.is_up, is_up) != is_up {
            let _ = self.signals.send(if is_up { Signal::Up(id) } else { Signal::Down(id) });
        }
    }

    /// Without a usable address for resuming, the session goes on at the first one.
    fn check_resume_url(&mut self) {
        if let Some(session) = self.shard.session().cloned()
            && self.shard.resume_url().is_some_and(|url| !is_address(url))
        {
            let config = ConfigBuilder::from(self.config.clone()).session(session).build();
            self.shard = Shard::with_config(self.shard.id(), config);
        }
    }
}

/// twilight panics at an address that it cannot parse.
pub(super) fn is_address(url: &str) -> bool {
    url.chars().all(|c| c.is_ascii_alphanumeric() || ":/.-_[]".contains(c))
        && Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "ws" | "wss"))
}
