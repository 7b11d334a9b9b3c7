//! Reviewing a game, in slices that take turns with all other search.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tracing::Instrument;

use super::{Actor, Effort, Result, Service, StoreError, report};
use crate::engine::review::{Review, Reviewer};
use crate::play::{GameRef, GameState, Refusal, UserId, Version, limits};
use crate::rules::Game;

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
    pub async fn stored_review(&self, actor: &Actor, subject: GameRef) -> Result<Option<Review>> {
        let game = self.reviewable(actor, subject).await?;
        Ok(self.store.read().await?.review(subject, &game).await?)
    }

    /// A game's review: done already if it is stored, or else under way.
    pub async fn review(
        &self,
        actor: &Actor,
        subject: GameRef,
    ) -> Result<watch::Receiver<ReviewProgress>> {
        let game = self.reviewable(actor, subject).await?;
        if let Some(review) = self.store.read().await?.review(subject, &game).await? {
            return Ok(watch::channel(ReviewProgress::Done(review)).1);
        }
        self.throttle(actor)?;
        Ok(self.start_review(actor.person.id, subject, game)?)
    }

    /// The game's moves, if the actor may have the engine's view of them.
    async fn reviewable(&self, actor: &Actor, subject: GameRef) -> Result<Game> {
        let (game, is_set_up) = match subject {
            GameRef::Game(id) => {
                let GameState { info, game, .. } = self.peek(actor, id).await?;
                info.outcome.ok_or(Refusal::ReviewRunning)?;
                (game, info.opening_plies > 0)
            }
            GameRef::Import(id) => (self.draft(actor, id, Version::FIRST).await?.game, true),
        };
        if game.moves().len() < 2 {
            return Err(Refusal::NothingToReview.into());
        }
        if is_set_up {
            self.throttle(actor)?;
            self.check_fair_play(actor, &game).await?;
        }
        Ok(game)
    }

    fn start_review(
        &self,
        asker: UserId,
        subject: GameRef,
        game: Game,
    ) -> Result<watch::Receiver<ReviewProgress>, Refusal> {
        let mut underway = self.reviews.lock();
        if let Some((_, progress)) = underway.get(&subject) {
            return Ok(progress.clone());
        }
        let own = underway.values().filter(|&&(user, _)| user == asker).count();
        if underway.len() >= MOST_AT_ONCE || own >= limits::COSTLY_AT_ONCE {
            return Err(Refusal::SearchBusy);
        }
        let (sender, progress) = watch::channel(ReviewProgress::Percent(0));
        underway.insert(subject, (asker, progress.clone()));
        tokio::spawn(self.clone().make_review(asker, subject, game, sender).in_current_span());
        Ok(progress)
    }

    async fn make_review(
        self,
        asker: UserId,
        subject: GameRef,
        game: Game,
        progress: watch::Sender<ReviewProgress>,
    ) {
        let (mut reviewer, mut has_more) = (Reviewer::new(&game), true);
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
