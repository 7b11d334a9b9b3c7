//! Keeps the bot connected without using up its logins, and tells game time when it is not.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
use tracing::{info, warn};

use super::events::EventHandler;
use super::session::{Gateway, LoginLimit, Session};
use crate::backoff::Backoff;
use crate::discord::ConnectError;
use crate::discord::rest::application::Application;
use crate::discord::rest::{Rest, Route, registration};
use crate::play::ApplicationId;
use crate::service::{Ability, Service};

/// How long a shard may try to connect before the session is given up.
const PATIENCE_A_SHARD: Duration = Duration::from_secs(20);
/// After so many logins of a shard in quick succession, its next drop ends the session, and the
/// day's logins are counted again.
const LOGINS_A_SHARD: u32 = 4;
/// A session that lasted this long was no failure.
const SETTLED: Duration = Duration::from_secs(600);

pub(crate) struct Supervisor {
    rest: Arc<Rest>,
    service: Service,
    handler: EventHandler,
    registration: Option<AbortOnDropHandle<()>>,
    up: bool,
}

impl Supervisor {
    pub fn new(rest: Arc<Rest>, service: Service, handler: EventHandler) -> Self {
        Self { rest, service, handler, registration: None, up: false }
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
            let gateway: Gateway = self.rest.get_patiently(Route::Gateway).await?;
            wait_for_login(&gateway).await;
            let session = Session::start(&gateway, self.rest.authorization(), &self.handler)?;
            let began = Instant::now();
            let outcome = self.watch(slot.insert(session), &application).await;
            *slot = None;
            self.note(false).await;
            outcome?;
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
        match self.service.claim(token).await? {
            database if database == token => Ok(Arc::new(application)),
            database => Err(ConnectError::OtherApplication { token, database }),
        }
    }

    /// Returns when the session is no longer worth keeping.
    async fn watch(
        &mut self,
        session: &mut Session,
        application: &Arc<Application>,
    ) -> Result<(), ConnectError> {
        let (mut down_since, mut counted_since) = (Instant::now(), Instant::now());
        while self.up || session.logins < session.shards * LOGINS_A_SHARD {
            if self.up {
                session.changed().await?;
                down_since = Instant::now();
            } else {
                let give_up = down_since + PATIENCE_A_SHARD * session.shards;
                let Ok(changed) = timeout_at(give_up, session.changed()).await else { break };
                changed?;
            }
            if session.logins > 0 {
                self.log_in(application);
            }
            if counted_since.elapsed() >= SETTLED {
                (session.logins, counted_since) = (0, Instant::now());
            }
            self.note(session.is_up()).await;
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
        self.service.set_able(Ability::Hear, up).await;
        if up {
            info!("connected to Discord");
        } else {
            warn!("cut off from Discord; all clocks are stopped until the bot has reconnected");
        }
    }
}

async fn wait_for_login(gateway: &Gateway) {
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
fn pause_before_login(limit: &LoginLimit, shards: u32) -> Option<Duration> {
    if limit.remaining >= limit.total - limit.total / 10 {
        return None;
    }
    let spare = u64::from(limit.remaining.saturating_sub(limit.total / 20));
    let starts_left = spare / u64::from(shards.max(1));
    Some(Duration::from_millis(limit.reset_after / starts_left.max(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY_IN_MS: u64 = 24 * 3600 * 1000;

    fn pause(remaining: u32, reset_after: u64, shards: u32) -> Option<Duration> {
        let limit = LoginLimit { total: 1000, remaining, reset_after, max_concurrency: 1 };
        pause_before_login(&limit, shards)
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
                remaining -= shards;
            }
            assert!((50..100).contains(&remaining), "{remaining} left with {shards} shards");
        }
    }
}
