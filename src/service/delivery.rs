//! Sending a queued notice, and what becomes of one that is refused.

use std::time::Duration;

use super::runner::{JobEnd, TryLater};
use super::{Ability, Access, Actor, Arrival, Outdated, Service, StoreError, Subject};
use crate::backoff::Backoff;
use crate::play::{
    ChallengeStatus, ChannelId, DailyPuzzle, GameId, GameInfo, GameState, JobId, Place, PlaceState,
    Player, UserId, Version,
};
use crate::store::{Job, JobKind, Task, Transaction};

/// Discord bans an address that is refused too often, so a refused notice is retried slowly.
const AFTER_REFUSAL: Backoff =
    Backoff { first: Duration::from_secs(60), longest: Duration::from_secs(6 * 3600) };
/// An open place that has refused a notice this often, over about an hour, becomes answer-only.
const MOST_REFUSALS: u32 = 7;
/// A place that has failed this often, over about four minutes, counts as having refused, unless
/// all of Discord is failing.
const MOST_ATTEMPTS: u32 = 8;

pub(crate) struct Notice<'a> {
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
    /// Discord showed it to one person only, and would do so again.
    MadePrivate,
}

impl From<StoreError> for NotSent {
    fn from(error: StoreError) -> Self {
        Self::Later(TryLater::from(error).0)
    }
}

pub(crate) trait NoticeHandler: Clone + Send + Sync + 'static {
    fn send(&self, notice: &Notice<'_>) -> impl Future<Output = Result<Arrival, NotSent>> + Send;

    fn post_puzzle(
        &self,
        job: JobId,
        daily: &DailyPuzzle,
    ) -> impl Future<Output = Result<(), NotSent>> + Send;

    /// Starts to edit messages that are out of date, and to remove private ones from before a
    /// board. It returns at once, and may fail.
    fn tidy(&self, outdated: Vec<Outdated>, board: Option<(GameId, Version)>);
}

impl Service {
    /// Sends a job's notice, unless it is out of date.
    pub(super) async fn send_notice(
        &self,
        id: JobId,
        job: Job,
        handler: &impl NoticeHandler,
    ) -> Result<JobEnd, TryLater> {
        let now = self.now().moment;
        let (state, challenge, league);
        let subject = match job.task {
            Task::GameEvent(game, event) => {
                state =
                    self.load(game).await?.filter(|state| event.still_applies(&state.info, now));
                state.as_ref().map(|state| Subject::Game(state, event))
            }
            Task::Invite(id) | Task::Declined(id) => {
                challenge = self.store.read().await?.challenge(id, now).await?;
                challenge.as_ref().map(Subject::Challenge)
            }
            Task::League(id, event) => {
                league = self
                    .store
                    .read()
                    .await?
                    .league(id)
                    .await?
                    .filter(|league| event.still_applies(league));
                league.as_ref().map(|league| Subject::League(league, event))
            }
            Task::Deadline(_)
            | Task::ComputerMove(..)
            | Task::Resume(..)
            | Task::DailyPuzzle(_)
            | Task::Depart(..) => None,
        };
        let Some(subject) = subject.filter(|subject| subject.task() == job.task) else {
            return Ok(JobEnd::Done);
        };
        let recipient =
            subject.players().into_iter().find(|it| Some(it.person.id) == job.recipient);
        if recipient.is_none() && job.recipient.is_some() {
            return Ok(JobEnd::Done);
        }
        let notice = Notice { job: id, subject, recipient };
        let keeps_failing =
            job.recipient.is_none() && job.refusals == 0 && job.attempts >= MOST_ATTEMPTS;
        match handler.send(&notice).await {
            Ok(arrival) => Ok(JobEnd::Arrived(arrival)),
            Err(NotSent::Later(wait)) if !(keeps_failing && self.time.is_able(Ability::Answer)) => {
                Err(TryLater(wait))
            }
            Err(cause) => Ok(self
                .after_refusal(&notice, job.refusals + 1, cause)
                .await
                .map(|()| JobEnd::Stored)?),
        }
    }

    /// Finds the readers another way, and decides whether to try this one again.
    async fn after_refusal(
        &self,
        notice: &Notice<'_>,
        refusals: u32,
        cause: NotSent,
    ) -> Result<(), StoreError> {
        let (mut tx, subject) = (self.store.write().await?, notice.subject);
        if refusals == 1 && tx.has_job(notice.job).await? {
            fall_back(&mut tx, notice).await?;
        }
        let open_place = subject
            .venue()
            .place
            .filter(|place| notice.recipient.is_none() && place.state != PlaceState::AnswerOnly);
        let mut is_needed = false;
        if let Subject::Game(GameState { info, .. }, event) = subject {
            is_needed = event.tells_turn(info)
                && notice.recipient.is_none_or(|it| info.waits_for(it.person.id));
            if let Some(place) =
                open_place.filter(|it| it.state == PlaceState::Open && refusals >= MOST_REFUSALS)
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
        match wait {
            Some(wait) => {
                tx.postpone_refused(notice.job, self.time.for_jobs(JobKind::Notice).after(wait))
                    .await?;
            }
            None => tx.delete_jobs(&[notice.job]).await?,
        }
        tx.commit().await
    }

    /// A request from a game's answer-only place is a chance to show what could not be shown there.
    pub(super) async fn retry_refused(
        &self,
        actor: &Actor,
        game: &GameInfo,
    ) -> Result<(), StoreError> {
        if !matches!(actor.access, Access::AnswerOnly(_))
            || game.venue.channel() != Some(actor.channel)
        {
            return Ok(());
        }
        let Some(job) = self.store.read().await?.refused_notice(game.id).await? else {
            return Ok(());
        };
        let mut tx = self.store.write().await?;
        tx.hasten_job(job).await?;
        tx.commit().await.map(|()| self.leases.wake())
    }

    pub async fn keep_direct_channel(
        &self,
        user: UserId,
        channel: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        tx.save_direct_channel(user, channel).await?;
        tx.commit().await
    }
}

/// The next way after a notice's first refusal: from its place to DMs, and from a DM to a note at
/// the person's next request.
async fn fall_back(
    tx: &mut Transaction,
    &Notice { subject, recipient, .. }: &Notice<'_>,
) -> Result<(), StoreError> {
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
                    tx.queue(subject.task(), Some(user)).await?;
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
                tx.queue(Task::Declined(challenge.id), Some(challenge.challenger.person.id))
                    .await?;
            }
        }
        _ => {}
    }
    Ok(())
}
