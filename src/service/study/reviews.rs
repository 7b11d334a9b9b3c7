//! Reviewing a game, in slices that take turns with all other search.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};
use tokio::sync::watch;
use tracing::Instrument;

use crate::engine::review::{Review, Reviewer};
use crate::play::{GameRef, Refusal, StudiedGame, UserId, limits};
use crate::rules::Color;
use crate::service::games::{EngineInput, Provenance, fair_play};
use crate::service::{Caller, Result, Service, Workload, report};
use crate::store::StoreError;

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
pub(in crate::service) struct RunningReviews(Mutex<Reviews>);

type Reviews = HashMap<GameRef, (UserId, watch::Receiver<ReviewProgress>)>;

impl RunningReviews {
    fn lock(&self) -> MutexGuard<'_, Reviews> {
        let mut underway = self.0.lock();
        underway.retain(|_, (_, progress)| progress.has_changed().is_ok());
        underway
    }
}

/// A game's review, if one has been made.
pub async fn stored(caller: Caller<'_>, studied: &StudiedGame) -> Result<Option<Review>> {
    check_reviewable(caller, studied).await?;
    Ok(caller.read().await?.review(studied.reference(), studied.game()).await?)
}

/// A game's review: done already if it is stored, or else under way.
pub async fn open(
    caller: Caller<'_>,
    studied: &StudiedGame,
) -> Result<watch::Receiver<ReviewProgress>> {
    let input = check_reviewable(caller, studied).await?;
    if let Some(review) = caller.read().await?.review(studied.reference(), input.game()).await? {
        return Ok(watch::channel(ReviewProgress::Done(review)).1);
    }
    caller.throttle()?;
    Ok(start(caller.service, caller.id(), studied, input)?)
}

async fn check_reviewable(caller: Caller<'_>, studied: &StudiedGame) -> Result<EngineInput> {
    let info = studied.state().map(|state| &state.info);
    if info.is_some_and(|info| info.outcome.is_none()) {
        return Err(Refusal::ReviewRunning.into());
    }
    if studied.game().moves().len() < 2 {
        return Err(Refusal::NothingToReview.into());
    }
    if info.is_none_or(|info| info.opening_plies > 0) {
        caller.throttle()?;
    }
    let from = info.map_or(Provenance::Line(studied.source()), Provenance::Game);
    fair_play::may_use_engine(caller, from, studied.game()).await
}

fn start(
    service: &Service,
    asker: UserId,
    studied: &StudiedGame,
    input: EngineInput,
) -> Result<watch::Receiver<ReviewProgress>, Refusal> {
    let (subject, mut underway) = (studied.reference(), service.reviews.lock());
    if let Some((_, progress)) = underway.get(&subject) {
        return Ok(progress.clone());
    }
    let own = underway.values().filter(|&&(user, _)| user == asker).count();
    if underway.len() >= MOST_AT_ONCE || own >= limits::COSTLY_AT_ONCE {
        return Err(Refusal::SearchBusy);
    }
    let (sender, progress) = watch::channel(ReviewProgress::Percent(0));
    underway.insert(subject, (asker, progress.clone()));
    let make = make(service.clone(), asker, subject, input, studied.loser(), sender);
    tokio::spawn(make.in_current_span());
    Ok(progress)
}

async fn make(
    service: Service,
    asker: UserId,
    subject: GameRef,
    input: EngineInput,
    loser: Option<Color>,
    progress: watch::Sender<ReviewProgress>,
) {
    let (mut reviewer, mut has_more) = (Reviewer::new(input.game()).lost_by(loser), true);
    while has_more {
        // A turn lasts about as long as its wait, so that long moves do not crowd a review out.
        let asked = Instant::now();
        let slice =
            service.slow_work.search(Workload::LongSearch, Some(asker), move |thinker, stop| {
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
        let mut tx = service.store.write().await?;
        tx.add_review(subject, input.game(), &review).await?;
        tx.commit().await
    };
    // Unstored, it is still worth showing.
    stored.await.unwrap_or_else(|error: StoreError| report(&error));
    progress.send_replace(ReviewProgress::Done(review));
}
