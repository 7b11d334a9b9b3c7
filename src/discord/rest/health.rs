//! Whether the bot can answer people. Discord's REST API can fail while its gateway is up.

use std::time::Duration;

use reqwest::StatusCode;
use serde::de::IgnoredAny;
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::{Failure, Rest, Route};
use crate::service::{Ability, Service};

const BETWEEN_PROBES: Duration = Duration::from_secs(30);
/// Answers can fail while probes work. With nobody asking, the doubt lasts this long.
const DOUBT_AFTER_ANSWER: Duration = Duration::from_secs(600);

/// Set while the bot cannot answer, to the time from which a probe that works shows that it can.
#[derive(Default)]
pub(crate) struct Health(watch::Sender<Option<Instant>>);

impl Health {
    /// Takes note of how a first answer ended, after all its attempts.
    pub fn note_answer(&self, failure: Option<&Failure>) {
        match failure.map(Failure::retry_after) {
            None => self.set(|_| None),
            Some(Some(_)) => self.set(|_| Some(Instant::now() + DOUBT_AFTER_ANSWER)),
            // It is about that one interaction.
            Some(None) => {}
        }
    }

    fn note_probe(&self, has_worked: bool) {
        let now = Instant::now();
        self.set(
            |doubt| {
                if has_worked { doubt.filter(|&until| until > now) } else { doubt.or(Some(now)) }
            },
        );
    }

    fn set(&self, change: impl FnOnce(Option<Instant>) -> Option<Instant>) {
        self.0.send_if_modified(|doubt| {
            std::mem::replace(doubt, change(*doubt)).is_some() != doubt.is_some()
        });
    }
}

/// Stops the clocks whenever the bot cannot answer. Returns if Discord rejects the token.
pub(crate) async fn follow(rest: &Rest, service: &Service) {
    let probe = async {
        let mut ticks = interval_at(Instant::now() + BETWEEN_PROBES, BETWEEN_PROBES);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            match rest.get::<IgnoredAny>(Route::Gateway).await {
                Err(Failure::Refused { status: StatusCode::UNAUTHORIZED, .. }) => return,
                probed => rest.health.note_probe(probed.is_ok()),
            }
        }
    };
    let tell = async {
        let mut doubt = rest.health.0.subscribe();
        while doubt.changed().await.is_ok() {
            let can_answer = doubt.borrow_and_update().is_none();
            match (service.set_able(Ability::Answer, can_answer).await, can_answer) {
                (true, true) => tracing::info!("Discord takes answers again; the clocks run"),
                (true, false) => {
                    tracing::warn!(
                        "Discord takes no answers; all clocks are stopped until it does"
                    );
                }
                (false, _) => {}
            }
        }
    };
    tokio::select! {
        () = probe => {}
        () = tell => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_probe_ends_its_own_doubt_at_once_and_an_answers_only_after_a_while() {
        let health = Health::default();
        let can_answer = || health.0.borrow().is_none();
        health.note_probe(false);
        assert!(!can_answer());
        health.note_probe(true);
        assert!(can_answer());

        health.note_answer(Some(&Failure::Unanswered(String::new())));
        health.note_probe(true);
        assert!(!can_answer());
        tokio::time::advance(DOUBT_AFTER_ANSWER).await;
        health.note_probe(true);
        assert!(can_answer());
    }
}
