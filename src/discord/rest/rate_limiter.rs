//! Keeps the bot's own requests below Discord's rate limits.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

use super::route::Bucket;

pub(crate) struct RateLimiter {
    spacing: Duration,
    /// A longer pause is handed back.
    patience: Duration,
    /// When each route may be used again. `None` stands for all routes.
    not_before: Mutex<HashMap<Option<Bucket>, Instant>>,
    /// When the next request may go out. Its lock is a queue, so that nobody is passed over.
    next_turn: tokio::sync::Mutex<Option<Instant>>,
}

impl RateLimiter {
    pub fn new(requests_a_second: u32, patience: Duration) -> Self {
        Self {
            spacing: Duration::from_secs(1) / requests_a_second,
            patience,
            not_before: Mutex::default(),
            next_turn: tokio::sync::Mutex::default(),
        }
    }

    /// Fails with the time that is left, if that is too long to wait.
    pub async fn wait_for_turn(&self, bucket: Bucket) -> Result<(), Duration> {
        let give_up = Instant::now() + self.patience;
        loop {
            while let Some(later) = self.paused_until(bucket) {
                if later > give_up {
                    return Err(later - Instant::now());
                }
                sleep_until(later).await;
            }
            let mut next_turn = self.next_turn.lock().await;
            if let Some(turn) = *next_turn {
                sleep_until(turn).await;
            }
            // A request ahead in the queue may have met a limit.
            if self.paused_until(bucket).is_none() {
                *next_turn = Some(Instant::now() + self.spacing);
                return Ok(());
            }
        }
    }

    pub fn pause(&self, bucket: Option<Bucket>, pause: Duration) {
        let (mut not_before, now) = (self.not_before.lock(), Instant::now());
        not_before.retain(|_, until| *until > now);
        let until = not_before.entry(bucket).or_insert(now);
        *until = (now + pause).max(*until);
    }

    fn paused_until(&self, bucket: Bucket) -> Option<Instant> {
        let not_before = self.not_before.lock();
        let until = not_before.get(&None).max(not_before.get(&Some(bucket))).copied();
        until.filter(|&until| until > Instant::now())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::rest::Route;

    const PATIENCE: Duration = Duration::from_secs(6);

    fn channel(id: u64) -> Bucket {
        Route::Messages(id.into()).bucket()
    }

    #[tokio::test(start_paused = true)]
    async fn forty_requests_go_out_in_a_second() {
        let (limiter, start) = (RateLimiter::new(40, PATIENCE), Instant::now());
        for id in 1..=81 {
            limiter.wait_for_turn(channel(id)).await.unwrap();
        }
        assert_eq!(start.elapsed(), Duration::from_secs(2));
    }

    #[tokio::test(start_paused = true)]
    async fn nobody_is_passed_over_in_a_long_rush() {
        let limiter = RateLimiter::new(40, PATIENCE);
        let send_many = async |id| {
            for _ in 0..40 {
                let asked = Instant::now();
                limiter.wait_for_turn(channel(id)).await.unwrap();
                assert!(asked.elapsed() <= limiter.spacing * 16);
            }
        };
        futures_util::future::join_all((1..=16).map(send_many)).await;
    }

    #[tokio::test(start_paused = true)]
    async fn a_pause_holds_back_its_own_route_alone() {
        let (limiter, start) = (RateLimiter::new(40, PATIENCE), Instant::now());
        limiter.pause(Some(channel(1)), Duration::from_secs(5));
        limiter.wait_for_turn(channel(2)).await.unwrap();
        assert_eq!(start.elapsed(), Duration::ZERO);
        limiter.wait_for_turn(channel(1)).await.unwrap();
        assert_eq!(start.elapsed(), Duration::from_secs(5));
    }

    #[tokio::test(start_paused = true)]
    async fn a_long_global_pause_is_handed_back_and_never_shortened() {
        let (limiter, minute) = (RateLimiter::new(40, PATIENCE), Duration::from_secs(60));
        limiter.pause(None, minute);
        limiter.pause(None, Duration::from_secs(1));
        assert_eq!(limiter.wait_for_turn(channel(1)).await, Err(minute));
    }
}
