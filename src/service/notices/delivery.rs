//! Sending a queued notice, and what becomes of one that is refused.

use std::time::Duration;

use super::{Arrival, OutdatedMessage, Subject, arrivals};
use crate::backoff::Backoff;
use crate::play::{
    ChallengeStatus, DailyPuzzle, GameId, GameInfo, GameState, JobId, MessageId, Place, PlaceState,
    Player, PuzzlePost, Version,
};
use crate::service::retry::TryLater;
use crate::service::{Ability, Access, Caller, Lease, Service};
use crate::store::{self, AT_ONCE, Job, Lane, Notice, StoreError, Task, Transaction};

/// Discord bans an address that is refused too often, so a refused notice is retried slowly.
const AFTER_REFUSAL: Backoff =
    Backoff { first: Duration::from_secs(60), longest: Duration::from_secs(6 * 3600) };
/// An open place that has refused a notice this often, over about an hour, becomes answer-only.
const MOST_REFUSALS: u32 = 7;
/// A place that has failed this often, over about four minutes, counts as having refused, unless
/// all of Discord is failing.
const MOST_ATTEMPTS: u32 = 8;

pub(crate) struct Delivery<'a> {
    pub job: JobId,
    pub subject: Subject<'a>,
    /// Set when it goes to one person by direct message, rather than to the subject's place.
    pub recipient: Option<&'a Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotSent {
    /// An outage or a rate limit: it may work after this long.
    Later(Duration),
    /// Every way to its readers is closed for now.
    Refused,
    /// Its channel is deleted or locked.
    Gone,
    /// Discord showed it to one person only, and would do so again.
    MadePrivate,
}

impl From<StoreError> for NotSent {
    fn from(error: StoreError) -> Self {
        Self::Later(TryLater::from(error).0)
    }
}

pub(crate) trait NoticeHandler: Clone + Send + Sync + 'static {
    fn send(
        &self,
        delivery: &Delivery<'_>,
    ) -> impl Future<Output = Result<Arrival, NotSent>> + Send;

    fn post_puzzle(
        &self,
        job: JobId,
        daily: &DailyPuzzle,
    ) -> impl Future<Output = Result<MessageId, NotSent>> + Send;

    fn edit_puzzle(&self, post: &PuzzlePost) -> impl Future<Output = Result<(), NotSent>> + Send;

    /// Starts to edit messages that are out of date, and to remove private ones from before a
    /// board. It returns at once, and may fail.
    fn tidy(&self, outdated: Vec<OutdatedMessage>, board: Option<(GameId, Version)>);
}

/// `None` if it was refused, and its job has been put off or deleted for that.
pub(in crate::service) async fn send(
    service: &Service,
    delivery: &Delivery<'_>,
    job: Job,
    handler: &impl NoticeHandler,
) -> Result<Option<Arrival>, TryLater> {
    let keeps_failing =
        job.recipient.is_none() && job.refusals == 0 && job.attempts >= MOST_ATTEMPTS;
    match handler.send(delivery).await {
        Ok(arrival) => Ok(Some(arrival)),
        Err(NotSent::Later(wait)) if !(keeps_failing && service.is_able(Ability::Answer)) => {
            Err(TryLater(wait))
        }
        Err(cause) => {
            Ok(after_refusal(service, delivery, job.refusals + 1, cause).await.map(|()| None)?)
        }
    }
}

/// Finds the readers another way, and decides whether to try this one again.
async fn after_refusal(
    service: &Service,
    delivery: &Delivery<'_>,
    refusals: u32,
    cause: NotSent,
) -> store::Result<()> {
    let (mut tx, subject) = (service.store.write().await?, delivery.subject);
    if refusals == 1 && tx.has_job(delivery.job).await? {
        fall_back(&mut tx, delivery).await?;
    }
    let place = subject.venue().place.filter(|_| delivery.recipient.is_none());
    let open_place = place.filter(|place| place.state != PlaceState::AnswerOnly);
    let mut is_needed = false;
    if let Subject::Game(GameState { info, .. }, event) = subject {
        is_needed = event.tells_turn(info)
            && delivery.recipient.is_none_or(|it| info.waits_for(it.person.id));
        let own_place = open_place.filter(|_| subject.venue() == info.venue);
        if let Some(place) =
            own_place.filter(|it| it.state == PlaceState::Open && refusals >= MOST_REFUSALS)
        {
            tx.save_place(info.id, Place { state: PlaceState::AnswerOnly, ..place }).await?;
        }
    }
    let wait = match (cause, open_place) {
        (NotSent::MadePrivate, _) => None,
        (NotSent::Later(wait), _) => Some(wait),
        (_, Some(_)) if refusals < MOST_REFUSALS => Some(AFTER_REFUSAL.pause(refusals)),
        _ => is_needed.then(|| AFTER_REFUSAL.pause(u32::MAX)),
    };
    match wait.map(|wait| service.time.for_jobs(Lane::Notice).after(wait)) {
        Some(due) => tx.postpone_refused(delivery.job, due).await?,
        None => tx.delete_jobs(&[delivery.job]).await?,
    }
    tx.commit().await
}

/// A request from a game's answer-only place is a chance to show what could not be shown there.
pub(in crate::service) async fn retry_refused(
    caller: Caller<'_>,
    game: &GameInfo,
) -> store::Result<()> {
    if !matches!(caller.actor.access, Access::AnswerOnly(_))
        || game.venue.channel() != Some(caller.actor.channel)
    {
        return Ok(());
    }
    let Some(job) = caller.read().await?.refused_notice(game.id).await? else {
        return Ok(());
    };
    let mut tx = caller.write().await?;
    tx.hasten_job(job).await?;
    tx.commit().await.map(|()| caller.service.leases.wake())
}

/// The next way after a notice's first refusal: from its place to DMs, and from a DM to a note at
/// the person's next request.
async fn fall_back(
    tx: &mut Transaction,
    &Delivery { subject, recipient, .. }: &Delivery<'_>,
) -> store::Result<()> {
    match (subject, recipient) {
        (_, None) => {
            let mut users =
                Vec::from_iter(subject.audience().into_iter().filter_map(Player::to_mention));
            // Someone whose own act left them the turn is in no audience.
            if let Subject::Game(GameState { info, .. }, event) = subject
                && event.tells_turn(info)
                && event.reaches_mover(info, None)
                && info.clock.untold_since.is_some()
            {
                users.extend(info.seats[info.turn].user().filter(|mover| !users.contains(mover)));
            }
            let has_dm = subject.recipients(None);
            users.retain(|&user| !has_dm.contains(&Some(user)));
            for user in users {
                if tx.player(None, user).await?.is_some() {
                    tx.queue_at(Task::Notice(subject.notice()), Some(user), AT_ONCE).await?;
                }
            }
        }
        (Subject::Game(state, _), Some(player)) if subject.audience().contains(&player) => {
            tx.add_missed(player.person.id, state.info.id).await?;
        }
        // A private game must not begin if one of its players could never be told of a move.
        (Subject::Challenge(challenge), Some(player))
            if challenge.is_open() && challenge.venue.place.is_none() =>
        {
            if *player == challenge.challenger {
                tx.close_challenge(challenge.id, ChallengeStatus::ChallengerUnreachable).await?;
            } else {
                tx.close_challenge(challenge.id, ChallengeStatus::OpponentUnreachable).await?;
                let declined = Task::Notice(Notice::Declined(challenge.id));
                tx.queue_at(declined, Some(challenge.challenger.person.id), AT_ONCE).await?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// Deletes a job that is done, and has the messages tidied that are now out of date.
pub async fn settle(
    service: &Service,
    lease: Lease,
    arrival: Option<Arrival>,
    handler: &impl NoticeHandler,
) {
    let board = arrival.as_ref().and_then(Arrival::board);
    handler.tidy(arrivals::commit(service, lease, arrival).await, board);
}
