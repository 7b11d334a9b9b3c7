//! Reviewing a game, in slices that take turns with all other search.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tracing::Instrument;

use super::{Actor, Result, Service, StoreError, report};
use crate::engine::review::{Review, Reviewer};
use crate::play::{GameRef, Refusal};
use crate::rules::Game;

/// More would each take minutes.
const MOST_AT_ONCE: usize = 8;
const LONGEST_TURN: Duration = Duration::from_secs(2);

/// If the sender is dropped before `Done`, the review has failed.
#[derive(Clone)]
pub(crate) enum ReviewProgress {
    Percent(u8),
    Done(Review),
}

/// The reviews being made, so that a second asker joins the first.
#[derive(Default)]
pub(super) struct Underway(Mutex<HashMap<GameRef, watch::Receiver<ReviewProgress>>>);

impl Underway {
    fn lock(&self) -> MutexGuard<'_, HashMap<GameRef, watch::Receiver<ReviewProgress>>> {
        let mut underway = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        underway.retain(|_, progress| progress.has_changed().is_ok());
        underway
    }
}

impl Service {
    /// The review of a game that the actor has loaded, if one has been made. `is_own_making`
    /// says that they could have chosen its moves to match a game that is still running.
    pub async fn stored_review(
        &self,
        actor: &Actor,
        subject: GameRef,
        game: &Game,
        is_own_making: bool,
    ) -> Result<Option<Review>> {
        if is_own_making {
            self.check_no_help(actor, game).await?;
        }
        Ok(self.store.read().await?.review(subject, game).await?)
    }

    pub fn start_review(
        &self,
        subject: GameRef,
        game: Game,
    ) -> Result<watch::Receiver<ReviewProgress>, Refusal> {
        let mut underway = self.reviews.lock();
        if let Some(progress) = underway.get(&subject) {
            return Ok(progress.clone());
        }
        if underway.len() >= MOST_AT_ONCE {
            return Err(Refusal::SearchBusy);
        }
        let (sender, progress) = watch::channel(ReviewProgress::Percent(0));
        underway.insert(subject, progress.clone());
        tokio::spawn(self.clone().make_review(subject, game, sender).in_current_span());
        Ok(progress)
    }

    async fn make_review(
        self,
        subject: GameRef,
        game: Game,
        progress: watch::Sender<ReviewProgress>,
    ) {
        let (mut reviewer, mut has_more) = (Reviewer::new(&game), true);
        while has_more {
            // A turn lasts about as long as its wait, so that long moves do not crowd a review out.
            let asked = Instant::now();
            let slice = self.pool.run(move |thinker, stop| {
                let end = Instant::now() + asked.elapsed().min(LONGEST_TURN);
                let mut has_more = reviewer.step(thinker, stop);
                while has_more && Instant::now() < end && !stop.load(Ordering::Relaxed) {
                    has_more = reviewer.step(thinker, stop);
                }
                (has_more, reviewer)
            });
            let Some(done) = slice.await else { return };
            (has_more, reviewer) = done;
            progress.send_replace(ReviewProgress::Percent(reviewer.percent_done()));
        }
        let review = reviewer.finish();
        let stored = async {
            let mut tx = self.store.write().await?;
            tx.add_review(subject, &game, &review).await?;
            tx.commit().await
        };
        // Unstored, it is still worth showing.
        stored.await.unwrap_or_else(|error: StoreError| report(&error));
        progress.send_replace(ReviewProgress::Done(review));
    }
}
