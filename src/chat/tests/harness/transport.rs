//! A transport that keeps what it is given, and fails on request.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard};

use async_trait::async_trait;

use crate::chat::protocol::{Message, NewThread, Transport, Undelivered};
use crate::play::{ChannelId, GameId, JobId, MessageId, UserId, Version};

const FIRST_THREAD: u64 = 9_210_000_000_000_000_001;

#[derive(Default)]
pub struct FakeTransport(Mutex<State>);

#[derive(Default)]
pub struct State {
    /// What happens to a post in these channels.
    pub failures: HashMap<ChannelId, Undelivered>,
    pub refuses_threads: bool,
    /// The answer-only channels whose latest request can still be followed up.
    pub recently_asked: HashSet<ChannelId>,
    pub threads: Vec<NewThread>,
    pub members: Vec<(ChannelId, UserId)>,
    /// The job of every post that was tried.
    pub attempts: Vec<JobId>,
    /// What each edited message has become. `None` only removed its buttons.
    pub edits: HashMap<MessageId, Option<Message>>,
    pub refuses_edits: bool,
    posts: Vec<(MessageId, ChannelId, Message)>,
    last_message: u64,
}

impl State {
    pub(super) fn next_message(&mut self) -> MessageId {
        self.last_message += 1;
        MessageId(self.last_message)
    }

    fn add(&mut self, channel: ChannelId, message: &Message) -> MessageId {
        let id = self.next_message();
        self.posts.push((id, channel, message.clone()));
        id
    }
}

impl FakeTransport {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn fail(&self, channel: ChannelId, failure: Undelivered) {
        self.state().failures.insert(channel, failure);
    }

    /// Posts in this channel fail until [`Self::mend`], in a way that is worth another try.
    pub fn interrupt(&self, channel: ChannelId) {
        self.fail(channel, Undelivered::Later { wait: std::time::Duration::ZERO });
    }

    pub fn mend(&self) {
        self.state().failures.clear();
    }

    pub(super) fn collect(&self) -> Vec<(MessageId, ChannelId, Message)> {
        std::mem::take(&mut self.state().posts)
    }
}

pub(super) fn direct_channel(user: UserId) -> ChannelId {
    ChannelId(user.0 + 1_000_000)
}

#[async_trait]
impl Transport for FakeTransport {
    async fn post(
        &self,
        to: ChannelId,
        message: &Message,
        job: JobId,
    ) -> Result<MessageId, Undelivered> {
        let mut state = self.state();
        state.attempts.push(job);
        if let Some(&failure) = state.failures.get(&to) {
            return Err(failure);
        }
        Ok(state.add(to, message))
    }

    async fn follow_up(&self, to: ChannelId, message: &Message) -> Result<MessageId, Undelivered> {
        let mut state = self.state();
        state.recently_asked.get(&to).ok_or(Undelivered::Refused)?;
        Ok(state.add(to, message))
    }

    async fn edit(
        &self,
        _: ChannelId,
        id: MessageId,
        message: Option<&Message>,
    ) -> Result<(), Undelivered> {
        let mut state = self.state();
        if state.refuses_edits {
            return Err(Undelivered::Refused);
        }
        state.edits.insert(id, message.cloned());
        Ok(())
    }

    async fn remove_steps(&self, _: GameId, _: Version) {}

    async fn open_thread(&self, thread: &NewThread) -> Result<ChannelId, Undelivered> {
        let mut state = self.state();
        if state.refuses_threads {
            return Err(Undelivered::Gone);
        }
        state.threads.push(thread.clone());
        Ok(ChannelId(FIRST_THREAD + state.threads.len() as u64))
    }

    async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<(), Undelivered> {
        self.state().members.push((thread, user));
        Ok(())
    }

    async fn open_direct(&self, user: UserId) -> Result<ChannelId, Undelivered> {
        Ok(direct_channel(user))
    }
}
