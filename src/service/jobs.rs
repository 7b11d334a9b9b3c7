//! What each kind of job does.

use super::Service;
use super::games::{clocks, computer, endings, loading, series};
use super::notices::{Arrival, Delivery, NoticeHandler, Subject, delivery};
use super::retry::TryLater;
use super::study::daily_puzzles;
use crate::play::JobId;
use crate::store::{Job, Lane, Notice, Task, Work};

pub(super) enum JobEnd {
    /// The job is still to be deleted.
    Done(Option<Arrival>),
    /// It has been deleted or put off already.
    Stored,
}

pub(super) async fn attempt(
    service: &Service,
    id: JobId,
    lane: Lane,
    handler: &impl NoticeHandler,
) -> Result<JobEnd, TryLater> {
    // Read again under the lease: it may have been done since it was listed.
    let job = service.store.read().await?.due_job(id, service.time.for_jobs(lane)).await?;
    let Some(job) = job else { return Ok(JobEnd::Stored) };
    match job.task {
        Task::Notice(notice) => return send(service, job, notice, handler).await,
        Task::Work(Work::CheckClock(game)) => {
            clocks::check(service, game).await?;
            return Ok(JobEnd::Stored);
        }
        Task::Work(Work::Resume(game, version, cause)) => {
            clocks::resume(service, id, (game, version), cause).await?;
            return Ok(JobEnd::Stored);
        }
        Task::Work(Work::NextGame(game)) => {
            series::begin_next(service, id, game).await?;
            return Ok(JobEnd::Stored);
        }
        Task::Work(Work::ComputerMove(game, version)) => {
            computer::make_move(service, game, version).await?;
        }
        Task::Work(Work::Depart(game, departure)) => {
            endings::depart(service, game, departure).await?;
        }
        Task::Work(Work::NameSolvers(message)) => {
            daily_puzzles::name_solvers(service, message, handler).await?;
        }
        Task::Work(Work::PostPuzzle(channel)) => {
            daily_puzzles::post(service, id, channel, handler).await?;
        }
    }
    Ok(JobEnd::Done(None))
}

/// Loads what a notice is about, and sends it unless it is out of date.
async fn send(
    service: &Service,
    job: Job,
    notice: Notice,
    handler: &impl NoticeHandler,
) -> Result<JobEnd, TryLater> {
    let now = service.now().moment;
    let (state, challenge, league);
    let subject = match notice {
        Notice::Game(id, event) => {
            state = loading::load(service, id).await?;
            let current = state.as_ref().filter(|state| event.still_applies(&state.info, now));
            current.map(|state| Subject::Game(state, event))
        }
        Notice::Invite(id) | Notice::Declined(id) => {
            challenge = service.store.read().await?.challenge(id, now).await?;
            challenge.as_ref().map(Subject::Challenge).filter(|it| it.notice() == notice)
        }
        Notice::League(id, event) => {
            league = service.store.read().await?.league(id).await?;
            let current = league.as_ref().filter(|league| event.still_applies(league));
            current.map(|league| Subject::League(league, event))
        }
    };
    let Some(subject) = subject else { return Ok(JobEnd::Done(None)) };
    let recipient = subject.players().into_iter().find(|it| Some(it.person.id) == job.recipient);
    if recipient.is_none() && job.recipient.is_some() {
        return Ok(JobEnd::Done(None));
    }
    let delivery = Delivery { job: job.id, subject, recipient };
    let arrival = delivery::send(service, &delivery, job, handler).await?;
    Ok(arrival.map_or(JobEnd::Stored, |arrival| JobEnd::Done(Some(arrival))))
}
