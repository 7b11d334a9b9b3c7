//! Keeps the bot's own requests below Discord's rate limits.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serenity::http::RatelimitingBucket;
use tokio::time::{Instant, sleep_until};

/// 40 requests a second, of the 50 that Discord allows.
const SPACING: Duration = Duration::from_millis(25);
/// A longer wait is handed back, so that one busy channel does not hold up the others' notices.
const PATIENCE: Duration = Duration::from_secs(6);

#[derive(Default)]
pub(super) struct Pacer {
    /// When each route may be used again. `None` stands for all routes.
    not_before: Mutex<HashMap<Option<RatelimitingBucket>, Instant>>,
}

impl Pacer {
    /// Fails with the time that is left, if that is too long to wait.
    pub async fn wait_for_turn(&self, bucket: RatelimitingBucket) -> Result<(), Duration> {
        let give_up = Instant::now() + PATIENCE;
        while let Some(later) = self.take_turn(bucket) {
            if later > give_up {
                return Err(later - Instant::now());
            }
            sleep_until(later).await;
        }
        Ok(())
    }

    pub fn pause(&self, bucket: Option<RatelimitingBucket>, pause: Duration) {
        let (mut not_before, now) = (self.not_before(), Instant::now());
        not_before.retain(|_, until| *until > now);
        let until = not_before.entry(bucket).or_insert(now);
        *until = (now + pause).max(*until);
    }

    /// Takes the turn, or says when to ask again.
    fn take_turn(&self, bucket: RatelimitingBucket) -> Option<Instant> {
        let (mut not_before, now) = (self.not_before(), Instant::now());
        let later = not_before.get(&None).max(not_before.get(&Some(bucket))).copied();
        let later = later.filter(|&later| later > now);
        if later.is_none() {
            not_before.insert(None, now + SPACING);
        }
        later
    }

    fn not_before(&self) -> MutexGuard<'_, HashMap<Option<RatelimitingBucket>, Instant>> {
        self.not_before.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::*;

    fn channel(id: u64) -> RatelimitingBucket {
        Route::ChannelMessages { channel_id: id.into() }.ratelimiting_bucket()
    }

    #[tokio::test(start_paused = true)]
    async fn forty_requests_go_out_in_a_second() {
        let (pacer, start) = (Pacer::default(), Instant::now());
        for id in 1..=81 {
            pacer.wait_for_turn(channel(id)).await.unwrap();
        }
        assert_eq!(start.elapsed(), Duration::from_secs(2));
    }

    #[tokio::test(start_paused = true)]
    async fn a_pause_holds_back_its_own_route_alone() {
        let (pacer, start) = (Pacer::default(), Instant::now());
        pacer.pause(Some(channel(1)), Duration::from_secs(5));
        pacer.wait_for_turn(channel(2)).await.unwrap();
        assert_eq!(start.elapsed(), Duration::ZERO);
        pacer.wait_for_turn(channel(1)).await.unwrap();
        assert_eq!(start.elapsed(), Duration::from_secs(5));
    }

    #[tokio::test(start_paused = true)]
    async fn a_long_global_pause_is_handed_back_and_never_shortened() {
        let (pacer, minute) = (Pacer::default(), Duration::from_secs(60));
        pacer.pause(None, minute);
        pacer.pause(None, Duration::from_secs(1));
        assert_eq!(pacer.wait_for_turn(channel(1)).await, Err(minute));
    }
}
