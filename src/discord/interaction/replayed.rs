//! Spotting interactions that Discord replays when a connection is resumed. Their askers have
//! usually been told already that the bot did not respond.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use serenity::model::id::InteractionId;
use time::OffsetDateTime;
use tokio::sync::watch;
use tokio::time::{Instant, timeout};

/// An id tells its time in whole seconds, and the answer is due within three.
const MOST_SECONDS_LATE: i64 = 1;
/// The replayed events and the word that ends them arrive together.
const TOGETHER: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Replays {
    /// By how many seconds the host's clock was ahead of the last fresh interaction's id.
    clock_ahead: AtomicI64,
    resumed_at: watch::Sender<Option<Instant>>,
}

impl Replays {
    pub fn note_resume(&self) {
        self.resumed_at.send_replace(Some(Instant::now()));
    }

    /// An id that looks old is not enough, since the host's clock may have been set.
    pub async fn is_replayed(&self, id: InteractionId, arrived: Instant) -> bool {
        let age = OffsetDateTime::now_utc().unix_timestamp() - id.created_at().unix_timestamp();
        if age - self.clock_ahead.load(Ordering::Relaxed) > MOST_SECONDS_LATE {
            let mut resumed_at = self.resumed_at.subscribe();
            let resume = resumed_at.wait_for(|at| at.is_some_and(|at| at + TOGETHER > arrived));
            if timeout(TOGETHER, resume).await.is_ok() {
                return true;
            }
        }
        self.clock_ahead.store(age, Ordering::Relaxed);
        false
    }
}
