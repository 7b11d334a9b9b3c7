//! Keeps the bot connected without using up its logins, and tells game time when it is not.

use std::sync::Arc;
use std::time::Duration;

use serenity::gateway::GatewayError;
use serenity::model::gateway::{BotGateway, SessionStartLimit};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
use tracing::{info, warn};

use super::events::{EventHandler, Signal};
use super::session::Session;
use crate::backoff::Backoff;
use crate::chat::Chat;
use crate::discord::ConnectError;
use crate::discord::interaction::Dispatcher;
use crate::discord::rest::application::Application;
use crate::discord::rest::{Rest, Route, registration};
use crate::discord::servers::Membership;
use crate::play::ApplicationId;
use crate::service::Ability;

const TICK: Duration = Duration::from_secs(1);
/// How long serenity may try to connect a shard before the session is given up.
const PATIENCE_A_SHARD: Duration = Duration::from_secs(20);
/// After so many logins of a shard in quick succession, its next drop ends the session, and the
/// day's logins are counted again.
const LOGINS_A_SHARD: u32 = 4;
/// So many end it at once: it is dropping too briefly to be seen down.
const MOST_LOGINS_A_SHARD: u32 = 6;
/// A session that lasted this long was no failure.
const SETTLED: Duration = Duration::from_secs(600);

pub(crate) struct Supervisor {
    rest: Arc<Rest>,
    chat: Chat,
    dispatcher: Arc<Dispatcher>,
    membership: UnboundedSender<Membership>,
    registration: Option<AbortOnDropHandle<()>>,
    up: bool,
}

impl Supervisor {
    pub fn new(
        rest: Arc<Rest>,
        chat: Chat,
        dispatcher: Arc<Dispatcher>,
        membership: UnboundedSender<Membership>,
    ) -> Self {
        Self { rest, chat, dispatcher, membership, registration: None, up: false }
    }

    pub async fn keep_up(mut self, stop: &CancellationToken) -> Result<(), ConnectError> {
        let mut session = None;
        let outcome = stop.run_until_cancelled(self.connect_forever(&mut session)).await;
        if let Some(session) = session {
            session.close().await;
        }
        outcome.unwrap_or(Ok(()))
    }

    async fn connect_forever(&mut self, slot: &mut Option<Session>) -> Result<(), ConnectError> {
        let application = self.check_application().await?;
        let mut failures = 0;
        loop {
            let gateway: BotGateway = self.rest.get_patiently(Route::Gateway).await?;
            wait_for_login(&gateway).await;
            let (signals, heard) = mpsc::unbounded_channel();
            let (dispatcher, membership) = (Arc::clone(&self.dispatcher), self.membership.clone());
            let handler = EventHandler { dispatcher, membership, signals };
            let session = Session::start(&gateway, self.rest.authorization(), handler);
            let began = Instant::now();
            let outcome = self
                .watch(slot.insert(session.map_err(ConnectError::Thread)?), heard, &application)
                .await;
            *slot = None;
            outcome?;
            self.note(false).await;
            failures = if began.elapsed() >= SETTLED { 1 } else { failures + 1 };
            let pause = Backoff::up_to(SETTLED.as_secs()).pause(failures);
            warn!("the connection to Discord does not hold; starting afresh in {pause:.0?}");
            sleep(pause).await;
        }
    }

    /// A login as another application would mark every server as having removed the bot.
    async fn check_application(&self) -> Result<Arc<Application>, ConnectError> {
        let application: Application = self.rest.get_patiently(Route::Application).await?;
        let token = ApplicationId(application.id.get());
        match self.chat.service().claim(token).await? {
            database if database == token => Ok(Arc::new(application)),
            database => Err(ConnectError::OtherApplication { token, database }),
        }
    }

    /// Returns when the session is no longer worth keeping.
    async fn watch(
        &mut self,
        session: &mut Session,
        mut signals: UnboundedReceiver<Signal>,
        application: &Arc<Application>,
    ) -> Result<(), ConnectError> {
        let (shards, mut logins, mut last_up) = (session.shards(), 0, Instant::now());
        let mut counted_since = Instant::now();
        while last_up.elapsed() < PATIENCE_A_SHARD * shards
            && logins < shards * if self.up { MOST_LOGINS_A_SHARD } else { LOGINS_A_SHARD }
        {
            tokio::select! {
                refusal = session.refusal() => return Err(match refusal {
                    GatewayError::InvalidAuthentication => ConnectError::Token,
                    other => ConnectError::Gateway(other),
                }),
                Some(signal) = signals.recv() => if let Signal::LoggedIn = signal {
                    if counted_since.elapsed() >= SETTLED {
                        (logins, counted_since) = (0, Instant::now());
                    }
                    logins += 1;
                    self.log_in(application);
                },
                () = sleep(TICK) => {}
            }
            self.note(session.is_up().await).await;
            if self.up {
                last_up = Instant::now();
            }
        }
        Ok(())
    }

    /// Acts at the first login only.
    fn log_in(&mut self, application: &Arc<Application>) {
        self.registration.get_or_insert_with(|| {
            let register = registration::register(Arc::clone(&self.rest), Arc::clone(application));
            AbortOnDropHandle::new(tokio::spawn(register))
        });
    }

    async fn note(&mut self, up: bool) {
        if std::mem::replace(&mut self.up, up) == up {
            return;
        }
        self.chat.service().set_able(Ability::Hear, up).await;
        if up {
            info!("connected to Discord");
        } else {
            warn!("cut off from Discord; all clocks are stopped until the bot has reconnected");
        }
    }
}

async fn wait_for_login(gateway: &BotGateway) {
    let limit = &gateway.session_start_limit;
    if let Some(pause) = pause_before_login(limit, gateway.shards) {
        warn!(
            "only {} of the day's {} logins are left; waiting {} s, since Discord resets the token \
             at 0; look earlier in the log for why the bot keeps restarting",
            limit.remaining,
            limit.total,
            pause.as_secs()
        );
        sleep(pause).await;
    }
}

/// Once a tenth of the day's logins is gone, spreads the rest over the day, and keeps a twentieth
/// back. The count is Discord's own, so it holds across crashes, restarts and machines.
fn pause_before_login(limit: &SessionStartLimit, shards: u32) -> Option<Duration> {
    if limit.remaining >= limit.total - limit.total / 10 {
        return None;
    }
    let spare = limit.remaining.saturating_sub(limit.total / 20);
    let starts_left = spare / u64::from(shards.max(1));
    Some(Duration::from_millis(limit.reset_after / starts_left.max(1)))
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    const DAY_IN_MS: u64 = 24 * 3600 * 1000;

    fn pause(remaining: u64, reset_after: u64, shards: u32) -> Option<Duration> {
        let limit = json!({
            "total": 1000, "remaining": remaining, "reset_after": reset_after, "max_concurrency": 1
        });
        pause_before_login(&from_value(limit).unwrap(), shards)
    }

    #[test]
    fn an_ordinary_start_does_not_wait() {
        assert_eq!(pause(900, DAY_IN_MS, 1), None);
    }

    #[test]
    fn a_day_of_instant_crashes_leaves_logins_over() {
        for shards in [1, 3, 16] {
            let (mut remaining, mut left) = (1000, DAY_IN_MS);
            loop {
                let waited = pause(remaining, left, shards).unwrap_or_default().as_millis();
                left -= u64::try_from(waited).unwrap();
                if left == 0 {
                    break;
                }
                remaining -= u64::from(shards);
            }
            assert!((50..100).contains(&remaining), "{remaining} left with {shards} shards");
        }
    }
}
