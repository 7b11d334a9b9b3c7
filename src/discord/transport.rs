//! Messages that the bot sends on its own, and the threads and conversations that hold them.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde::Serialize;
use serde_json::json;
use serenity::builder::{CreateInteractionResponseMessage, CreateThread};
use serenity::model::channel::{AutoArchiveDuration, ChannelType};
use serenity::model::id;

use super::rest::outgoing::{self, snowflake};
use super::rest::{Failure, Received, Remainder, Request, Rest, Route, request};
use super::webhook::{RecentInteractions, ShownStep, Steps};
use crate::chat::protocol::{File, Message, NewThread, Transport, Undelivered};
use crate::play::{ChannelId, GameId, JobId, MessageId, UserId, Version};

// Discord's error codes.
const DM_CLOSED: [i64; 2] = [50007, 50278];
const THREAD_EXISTS: i64 = 160_004;

/// An edit that meets a rate limit is tried once more, if the wait is no longer than this.
const LONGEST_EDIT_WAIT: Duration = Duration::from_secs(30);

pub(super) struct DiscordTransport {
    pub rest: Arc<Rest>,
    pub recent: RecentInteractions,
    pub steps: Steps,
}

#[derive(Serialize)]
struct NewMessage {
    #[serde(flatten)]
    message: CreateInteractionResponseMessage,
    nonce: String,
    enforce_nonce: bool,
}

#[async_trait]
impl Transport for DiscordTransport {
    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        job: JobId,
    ) -> Result<MessageId, Undelivered> {
        let route = Route::Messages(place(channel.0)?);
        let mut left = Remainder::of(message);
        let posted = loop {
            let posted = self.post_once(route.clone(), &left.0, nonce(job, channel)).await;
            if !left.shrink(&posted) {
                break posted.inspect(|_| self.recent.note_shown(channel));
            }
        };
        posted.map(|id| MessageId(id.get())).map_err(|failure| match is_about_a_person(&failure) {
            true => (&failure).into(),
            false => logged("post in channel", channel.0, &failure),
        })
    }

    async fn follow_up(
        &self,
        channel: ChannelId,
        message: &Message,
    ) -> Result<MessageId, Undelivered> {
        self.recent.follow_up(channel, message).await
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Option<&Message>,
    ) -> Result<(), Undelivered> {
        let ids = (place(channel.0)?, place(id.0)?);
        let (mut left, mut has_waited) = (message.map(Remainder::of), false);
        loop {
            match self.edit_once(ids, left.as_ref().map(|left| &*left.0)).await {
                // Discord takes only a few edits of old messages at a time.
                Err(Failure::Limited(wait)) if !has_waited && wait <= LONGEST_EDIT_WAIT => {
                    has_waited = true;
                    tokio::time::sleep(wait).await;
                }
                edited if left.as_mut().is_some_and(|left| left.shrink(&edited)) => {}
                edited => return edited.map_err(|failure| (&failure).into()),
            }
        }
    }

    async fn remove_steps(&self, game: GameId, before: Version) {
        self.delete(self.steps.take(|step| step.game == game && step.version < before)).await;
    }

    async fn open_thread(&self, thread: &NewThread) -> Result<ChannelId, Undelivered> {
        let channel_id = place(thread.channel.0)?;
        let anchor = thread.anchor.and_then(|anchor| snowflake::<id::MessageId>(anchor.0));
        let body =
            CreateThread::new(&thread.name).auto_archive_duration(AutoArchiveDuration::OneWeek);
        let body = if anchor.is_some() { body } else { body.kind(ChannelType::PublicThread) };
        let route = Route::Threads(channel_id, anchor);
        let made =
            self.create(route, &body, None).await.and_then(|made| made.id::<id::ChannelId>());
        match (made, anchor) {
            (Ok(made), _) => Ok(ChannelId(made.get())),
            // A thread has the id of the message that it hangs from.
            (Err(why), Some(anchor)) if why.has_code(THREAD_EXISTS) => Ok(ChannelId(anchor.get())),
            (Err(why), _) => Err(logged("start a thread in", thread.channel.0, &why)),
        }
    }

    async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<(), Undelivered> {
        let (channel_id, user_id) = (place(thread.0)?, place(user.0)?);
        let route = Route::ThreadMember(channel_id, user_id);
        let added = self.rest.send(Request::new(Method::PUT, route)).await;
        added.map(drop).map_err(|failure| (&failure).into())
    }

    async fn open_direct(&self, user: UserId) -> Result<ChannelId, Undelivered> {
        let body = json!({ "recipient_id": place::<id::UserId>(user.0)? });
        let made = self.create(Route::DirectChannels, &body, None).await;
        match made.and_then(|made| made.id::<id::ChannelId>()) {
            Ok(channel) => Ok(ChannelId(channel.get())),
            // The log names nobody, so that it holds nothing for forget-me to miss.
            Err(failure) => Err((&failure).into()),
        }
    }
}

impl DiscordTransport {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self { rest, recent: RecentInteractions::default(), steps: Steps::default() }
    }

    /// It fails harmlessly for a message that its reader has dismissed.
    pub async fn delete(&self, steps: Vec<(id::MessageId, ShownStep)>) {
        for (id, step) in steps {
            let _ = self.recent.delete(&step.webhook, id).await;
        }
    }

    async fn post_once(
        &self,
        route: Route,
        message: &Message,
        nonce: String,
    ) -> Result<id::MessageId, Failure> {
        let body = NewMessage {
            message: outgoing::message(message, &self.rest.emojis),
            nonce,
            enforce_nonce: true,
        };
        self.create(route, &body, message.file.as_ref()).await?.id()
    }

    async fn edit_once(
        &self,
        (channel_id, message_id): (id::ChannelId, id::MessageId),
        message: Option<&Message>,
    ) -> Result<(), Failure> {
        let change = message.map_or_else(outgoing::without_buttons, |message| {
            json!(outgoing::message(message, &self.rest.emojis))
        });
        let file = message.and_then(|message| message.file.as_ref());
        let edited = match self.recent.able_to_edit(ChannelId(channel_id.get()), message_id).await {
            Some(webhook) => webhook.patch(message_id, &change, file).await,
            None => {
                let route = Route::Message(channel_id, message_id);
                self.rest.send_edit(request(Method::PATCH, route, &change, file)?).await
            }
        };
        edited.map(drop)
    }

    async fn create(
        &self,
        route: Route,
        body: &(impl Serialize + Sync),
        file: Option<&File>,
    ) -> Result<Received, Failure> {
        self.rest.send(request(Method::POST, route, body, file)?).await
    }
}

fn place<T: From<NonZeroU64>>(id: u64) -> Result<T, Undelivered> {
    snowflake(id).ok_or(Undelivered::Gone)
}

/// At most 25 characters. A job that moves to another channel is a new message there.
fn nonce(job: JobId, channel: ChannelId) -> String {
    format!("{:x}.{:x}", job.0, channel.0 & u64::from(u32::MAX))
}

/// A closed DM is not the host's to mend, and its channel would name a person in the log.
fn is_about_a_person(failure: &Failure) -> bool {
    DM_CLOSED.into_iter().any(|code| failure.has_code(code))
}

fn logged(action: &str, channel: u64, failure: &Failure) -> Undelivered {
    let undelivered = failure.into();
    let advice = match undelivered {
        Undelivered::Later { .. } => "it will be tried again",
        Undelivered::Gone => "it is deleted or locked",
        Undelivered::Refused | Undelivered::MadePrivate => {
            "check the bot's permissions there, and AutoMod"
        }
    };
    tracing::warn!("cannot {action} {channel}: {failure}; {advice}");
    undelivered
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_nonce_fits() {
        assert_eq!(nonce(JobId(u64::MAX), ChannelId(u64::MAX)).len(), 25);
    }
}
