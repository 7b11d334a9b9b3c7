//! Takes in interactions, and sees that each gets a first answer within Discord's 3 seconds.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use serde::de::Error;
use serenity::model::id::{InteractionId, UserId};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::task::JoinError;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::task::TaskTracker;
use tracing::{Instrument, info_span};

use super::incoming::Incoming;
use super::pressed::Pressed;
use super::replayed::Replays;
use super::responder::{Responder, apologise, ignore};
use super::taps::Taps;
use crate::chat::Chat;
use crate::chat::protocol::{Answer, CannedReply, Input, Reply};
use crate::discord::payload::{Address, Interaction};
use crate::discord::servers::JoinedServers;
use crate::discord::transport::DiscordTransport;

/// The other half of the 3 seconds is for the event's way here and the answer's way back.
const PATIENCE: Duration = Duration::from_millis(1500);
/// This many requests are worked on at once. The others wait their turn, and so a request that has
/// begun ends soon, however many there are.
const AT_ONCE: usize = 32;
/// Someone whose turn has not come by then is told that the bot is busy.
const LONGEST_QUEUE: Duration = Duration::from_secs(1);
/// A deferred request gives up its turn, since it waits for something slow. This bounds those too.
const MOST_BEGUN: usize = 256;
/// Discord may send an event twice. This many are remembered.
const REMEMBERED: usize = 8192;

pub(crate) struct Dispatcher {
    chat: Chat,
    transport: Arc<DiscordTransport>,
    tasks: TaskTracker,
    turns: Semaphore,
    begun: Arc<Semaphore>,
    seen: Mutex<Recent>,
    taps: Taps,
    replays: Replays,
    this_bot: OnceLock<UserId>,
    pub servers: JoinedServers,
}

impl Dispatcher {
    pub fn new(chat: Chat, transport: Arc<DiscordTransport>, tasks: TaskTracker) -> Self {
        Self {
            chat,
            transport,
            tasks,
            turns: Semaphore::new(AT_ONCE),
            begun: Arc::new(Semaphore::new(MOST_BEGUN)),
            seen: Mutex::default(),
            taps: Taps::default(),
            replays: Replays::default(),
            this_bot: OnceLock::new(),
            servers: JoinedServers::default(),
        }
    }

    pub fn log_in(&self, this_bot: UserId) {
        self.this_bot.get_or_init(|| this_bot);
    }

    pub fn note_resume(&self) {
        self.replays.note_resume();
    }

    /// Returns at once. An interaction that cannot be read is still answered, if that can be done.
    pub fn take(self: &Arc<Self>, json: &str) -> serde_json::Result<()> {
        let (address, arrived): (Address, _) = (serde_json::from_str(json)?, Instant::now());
        let id = address.id;
        if !self.seen.lock().insert(id) {
            return Ok(());
        }
        let (incoming, pressed) = match self.read(&address, json) {
            Ok(read) => read,
            Err(error) => {
                self.tasks.spawn(apologise(Arc::clone(&self.transport.rest), address));
                return Err(error);
            }
        };
        let tap = match &incoming.request.input {
            Input::Press(press) => {
                self.taps.admit(incoming.request.actor.person.id, press, arrived)
            }
            _ => Some(Arc::default()),
        };
        if tap.is_none() {
            self.tasks.spawn(ignore(Arc::clone(&self.transport.rest), address));
            return Ok(());
        }
        let span = info_span!("request", id = id.get(), name = incoming.request.input.name());
        let responder =
            Responder::new(Arc::clone(&self.transport), address, pressed, &incoming.request);
        let serve = Arc::clone(self).serve(id, incoming, responder, arrived).instrument(span);
        self.tasks.spawn(async move {
            serve.await;
            drop(tap);
        });
        Ok(())
    }

    fn read(
        &self,
        address: &Address,
        json: &str,
    ) -> serde_json::Result<(Incoming, Option<Pressed>)> {
        let interaction: Interaction = serde_json::from_str(json)?;
        let incoming =
            Incoming::new(address, &interaction, self.this_bot.get().copied(), &self.servers);
        let incoming = incoming.ok_or_else(|| Error::missing_field("user, channel or message"))?;
        Ok((incoming, Pressed::new(interaction)))
    }

    async fn serve(
        self: Arc<Self>,
        id: InteractionId,
        incoming: Incoming,
        mut responder: Responder,
        arrived: Instant,
    ) {
        if self.replays.is_replayed(id, arrived).await {
            // It is carried out only if Discord still takes an answer.
            responder.defer().await;
            if responder.is_over() {
                return;
            }
        }
        let locale = incoming.request.actor.locale.clone();
        let reply = match self.admit().await {
            None => Answer::Private(CannedReply::Busy.message(&locale)).into(),
            Some((turn, begun)) => {
                let dispatcher = Arc::clone(&self);
                let answer = async move {
                    let _begun = begun;
                    dispatcher
                        .chat
                        .answer(incoming.fetch_files(&dispatcher.transport.rest).await)
                        .await
                };
                let defer = async {
                    drop(turn);
                    responder.defer().await;
                };
                finish(answer, arrived + PATIENCE, defer).await.unwrap_or_else(|_| apology(&locale))
            }
        };
        responder.deliver(reply, &self.chat).await;
    }

    async fn admit(&self) -> Option<(SemaphorePermit<'_>, OwnedSemaphorePermit)> {
        let turn = timeout(LONGEST_QUEUE, self.turns.acquire()).await.ok()?.ok()?;
        Some((turn, Arc::clone(&self.begun).try_acquire_owned().ok()?))
    }
}

fn apology(locale: &str) -> Reply {
    tracing::error!("a request panicked, and nothing else is affected; please report this log");
    Answer::Private(CannedReply::Fault.message(locale)).into()
}

/// Runs `work` to its end, and `if_late` beside it if it passes the deadline. The work has a task
/// of its own, so that neither a panic nor a long computation in it can keep an answer back.
async fn finish<T: Send + 'static>(
    work: impl Future<Output = T> + Send + 'static,
    deadline: Instant,
    if_late: impl Future<Output = ()>,
) -> Result<T, JoinError> {
    let mut work = tokio::spawn(work.in_current_span());
    if let Ok(done) = timeout_at(deadline, &mut work).await {
        return done;
    }
    if_late.await;
    work.await
}

#[derive(Default)]
struct Recent {
    ids: HashSet<InteractionId>,
    oldest_first: VecDeque<InteractionId>,
}

impl Recent {
    /// Returns whether the id is new.
    fn insert(&mut self, id: InteractionId) -> bool {
        if !self.ids.insert(id) {
            return false;
        }
        if self.oldest_first.len() == REMEMBERED
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.ids.remove(&oldest);
        }
        self.oldest_first.push_back(id);
        true
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_slow_work_is_deferred_and_it_still_finishes() {
        for (takes, expected) in [(PATIENCE / 2, None), (PATIENCE * 9, Some(PATIENCE))] {
            let (start, mut deferred) = (Instant::now(), None);
            let defer = async { deferred = Some(start.elapsed()) };
            finish(sleep(takes), start + PATIENCE, defer).await.unwrap();
            assert_eq!((start.elapsed(), deferred), (takes, expected));
        }
    }

    #[tokio::test]
    async fn a_panic_ends_only_its_own_work() {
        let deadline = Instant::now() + PATIENCE;
        let panicked = finish(async { panic!("on purpose") }, deadline, async {}).await;
        assert!(panicked.is_err_and(|error| error.is_panic()));
    }

    #[test]
    fn recent_ids_are_known_and_old_ones_forgotten() {
        let mut recent = Recent::default();
        assert!((1..).take(REMEMBERED + 1).all(|id| recent.insert(InteractionId::new(id))));
        assert!(!recent.insert(InteractionId::new(2)));
        assert!(recent.insert(InteractionId::new(1)));
        assert_eq!(recent.ids.len(), REMEMBERED);
    }
}
