//! Reviewing a game, in slices that take turns with all other search.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tracing::Instrument;

use super::{Actor, Effort, Result, Service, StoreError, report};
use crate::engine::review::{Review, Reviewer};
use crate::play::{GameRef, Original, Refusal, UserId, limits};
use crate::rules::{Color, Game};

/// More would each take many minutes.
const MOST_AT_ONCE: usize = 64;
const LONGEST_TURN: Duration = Duration::from_secs(2);

/// If the sender is dropped before `Done`, the review has failed.
#[derive(Clone)]
pub(crate) enum ReviewProgress {
    Percent(u8),
    Done(Review),
}

/// The reviews being made and who asked first, so that a second asker joins in.
#[derive(Default)]
pub(super) struct Underway(Mutex<Reviews>);

type Reviews = HashMap<GameRef, (UserId, watch::Receiver<ReviewProgress>)>;

impl Underway {
    fn lock(&self) -> MutexGuard<'_, Reviews> {
        let mut underway = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        underway.retain(|_, (_, progress)| progress.has_changed().is_ok());
        underway
    }
}

impl Service {
    /// A game's review, if one has been made.
    pub async fn stored_review(
        &self,
        actor: &Actor,
        original: &Original,
    ) -> Result<Option<Review>> {
        self.check_reviewable(actor, original).await?;
        Ok(self.store.read().await?.review(original.reference(), original.game()).await?)
    }

    /// A game's review: done already if it is stored, or else under way.
    pub async fn review(
        &self,
        actor: &Actor,
        original: &Original,
    ) -> Result<watch::Receiver<ReviewProgress>> {
        // An older release did not say where a game was lost.
        let is_complete = |review: &Review| review.lost_at.is_some() || original.loser().is_none();
        if let Some(review) = self.stored_review(actor, original).await?.filter(is_complete) {
            return Ok(watch::channel(ReviewProgress::Done(review)).1);
        }
        self.throttle(actor)?;
        Ok(self.start_review(actor.person.id, original)?)
    }

    async fn check_reviewable(&self, actor: &Actor, original: &Original) -> Result<()> {
        let info = original.state().map(|state| &state.info);
        if info.is_some_and(|info| info.outcome.is_none()) {
            return Err(Refusal::ReviewRunning.into());
        }
        if original.game().moves().len() < 2 {
            return Err(Refusal::NothingToReview.into());
        }
        if info.is_none_or(|info| info.opening_plies > 0) {
            self.throttle(actor)?;
            self.check_fair_play(actor, original.game()).await?;
        }
        Ok(())
    }

    fn start_review(
        &self,
        asker: UserId,
        original: &Original,
    ) -> Result<watch::Receiver<ReviewProgress>, Refusal> {
        let (subject, mut underway) = (original.reference(), self.reviews.lock());
        if let Some((_, progress)) = underway.get(&subject) {
            return Ok(progress.clone());
        }
        let own = underway.values().filter(|&&(user, _)| user == asker).count();
        if underway.len() >= MOST_AT_ONCE || own >= limits::COSTLY_AT_ONCE {
            return Err(Refusal::SearchBusy);
        }
        let (sender, progress) = watch::channel(ReviewProgress::Percent(0));
        underway.insert(subject, (asker, progress.clone()));
        let (game, loser) = (original.game().clone(), original.loser());
        tokio::spawn(
            self.clone().make_review(asker, subject, game, loser, sender).in_current_span(),
        );
        Ok(progress)
    }

    async fn make_review(
        self,
        asker: UserId,
        subject: GameRef,
        game: Game,
        loser: Option<Color>,
        progress: watch::Sender<ReviewProgress>,
    ) {
        let (mut reviewer, mut has_more) = (Reviewer::new(&game).lost_by(loser), true);
        while has_more {
            // A turn lasts about as long as its wait, so that long moves do not crowd a review out.
            let asked = Instant::now();
            let slice =
                self.slow_work.search(Effort::LongSearch, Some(asker), move |thinker, stop| {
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
