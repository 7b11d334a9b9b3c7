//! Messages that the bot sends on its own, and the threads and conversations that hold them.

use std::num::NonZeroU64;
use std::time::Duration;

use reqwest::StatusCode;
use serde::Serialize;
use serde_json::json;
use serenity::builder::{CreateInteractionResponseMessage, CreateThread};
use serenity::http::{LightMethod, Request, Route};
use serenity::model::channel::{AutoArchiveDuration, ChannelType};
use serenity::model::id;

use super::outgoing::{self, snowflake};
use super::{Failure, Received, Rest, request};
use crate::chat::protocol::{File, Message, NewThread, Transport, Undelivered};
use crate::play::{ChannelId, JobId, UserId};

// Discord's error codes.
const DIRECT_TOO_FAST: i64 = 40003;
const CANNOT_MESSAGE_USER: i64 = 50007;
const NOT_A_TEXT_CHANNEL: i64 = 50008;
const WRONG_CHANNEL_TYPE: i64 = 50024;
const THREAD_ARCHIVED: i64 = 50083;
const NO_SHARED_SERVER: i64 = 50278;
const THREAD_EXISTS: i64 = 160_004;
const THREAD_LOCKED: i64 = 160_005;
const BLOCKED_BY_FILTER: [i64; 2] = [200_000, 200_001];

/// For refusals that are about the bot as a whole, not about a place or a message.
const LONG_PAUSE: Duration = Duration::from_secs(60);

#[derive(Serialize)]
struct NewMessage {
    #[serde(flatten)]
    message: CreateInteractionResponseMessage,
    nonce: String,
    enforce_nonce: bool,
}

impl Transport for Rest {
    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        job: JobId,
    ) -> Result<(), Undelivered> {
        let route = Route::ChannelMessages { channel_id: place(channel.0)? };
        let (nonce, file) = (nonce(job, channel), message.file.as_ref());
        let body = NewMessage { message: outgoing::message(message), nonce, enforce_nonce: true };
        let posted = self.create(route, &body, file).await;
        posted.map(drop).map_err(|failure| give_up("post in channel", channel.0, &failure))
    }

    async fn open_thread(&self, thread: &NewThread) -> Result<ChannelId, Undelivered> {
        let channel_id = place(thread.channel.0)?;
        let anchor = thread.anchor.and_then(|anchor| snowflake::<id::MessageId>(anchor.0));
        let body =
            CreateThread::new(&thread.name).auto_archive_duration(AutoArchiveDuration::OneWeek);
        let (route, body) = match anchor {
            Some(message_id) => (Route::ChannelMessageThreads { channel_id, message_id }, body),
            None => (Route::ChannelThreads { channel_id }, body.kind(ChannelType::PublicThread)),
        };
        let made =
            self.create(route, &body, None).await.and_then(|made| made.id::<id::ChannelId>());
        match (made, anchor) {
            (Ok(made), _) => Ok(ChannelId(made.get())),
            // A thread has the id of the message that it hangs from.
            (Err(why), Some(anchor)) if why.has_code(THREAD_EXISTS) => Ok(ChannelId(anchor.get())),
            (Err(why), _) => Err(give_up("start a thread in", thread.channel.0, &why)),
        }
    }

    async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<(), Undelivered> {
        let (channel_id, user_id) = (place(thread.0)?, place(user.0)?);
        let route = Route::ChannelThreadMember { channel_id, user_id };
        let added = self.send(Request::new(route, LightMethod::Put)).await;
        added.map(drop).map_err(|failure| undelivered(&failure))
    }

    async fn open_direct(&self, user: UserId) -> Result<ChannelId, Undelivered> {
        let body = json!({ "recipient_id": place::<id::UserId>(user.0)? });
        let made = self.create(Route::UserMeDmChannels, &body, None).await;
        match made.and_then(|made| made.id::<id::ChannelId>()) {
            Ok(channel) => Ok(ChannelId(channel.get())),
            // The log names nobody, so that it holds nothing for forget-me to miss.
            Err(failure) => Err(undelivered(&failure)),
        }
    }
}

impl Rest {
    async fn create(
        &self,
        route: Route<'_>,
        body: &(impl Serialize + Sync),
        file: Option<&File>,
    ) -> Result<Received, Failure> {
        self.send(request(LightMethod::Post, route, body, file)?).await
    }
}

fn place<T: From<NonZeroU64>>(id: u64) -> Result<T, Undelivered> {
    snowflake(id).ok_or(Undelivered::Closed)
}

/// At most 25 characters. A job that moves to another channel is a new message there.
fn nonce(job: JobId, channel: ChannelId) -> String {
    format!("{:x}.{:x}", job.0, channel.0 & u64::from(u32::MAX))
}

fn give_up(action: &str, channel: u64, failure: &Failure) -> Undelivered {
    let undelivered = undelivered(failure);
    let advice = match undelivered {
        Undelivered::Later { .. } => "it will be tried again",
        Undelivered::Closed => "it is gone or locked, or the bot lacks a permission there",
        Undelivered::Rejected => "check the server's AutoMod rules",
    };
    tracing::warn!("cannot {action} {channel}: {failure}; {advice}");
    undelivered
}

fn undelivered(failure: &Failure) -> Undelivered {
    if let Some(wait) = failure.retry_after() {
        return Undelivered::Later { wait };
    }
    let &Failure::Refused { status, code, .. } = failure else { return Undelivered::Rejected };
    match (status, code) {
        (StatusCode::PAYLOAD_TOO_LARGE, _) => Undelivered::Rejected,
        // A refusal without a code comes from a proxy or a firewall, and is not about the channel.
        (StatusCode::UNAUTHORIZED, _) | (_, 0 | DIRECT_TOO_FAST) => {
            Undelivered::Later { wait: LONG_PAUSE }
        }
        _ if BLOCKED_BY_FILTER.contains(&code) => Undelivered::Rejected,
        (StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, _)
        | (_, CANNOT_MESSAGE_USER | NO_SHARED_SERVER | THREAD_ARCHIVED | THREAD_LOCKED)
        | (_, NOT_A_TEXT_CHANNEL | WRONG_CHANNEL_TYPE) => Undelivered::Closed,
        _ => Undelivered::Rejected,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_refusal_is_retried_or_not_as_its_code_says() {
        let (soon, later) =
            (Undelivered::Later { wait: Duration::ZERO }, Undelivered::Later { wait: LONG_PAUSE });
        for (status, code, expected) in [
            (502, 0, soon),
            (401, 0, later),
            (403, 0, later),
            (400, 40003, later),
            (404, 10003, Undelivered::Closed),
            (403, 50001, Undelivered::Closed),
            (403, 50013, Undelivered::Closed),
            (400, 50007, Undelivered::Closed),
            (400, 50083, Undelivered::Closed),
            (400, 160_005, Undelivered::Closed),
            (400, 160_006, Undelivered::Rejected),
            (403, 200_000, Undelivered::Rejected),
            (400, 50035, Undelivered::Rejected),
            (413, 0, Undelivered::Rejected),
        ] {
            let status = StatusCode::from_u16(status).unwrap();
            let failure = Failure::Refused { status, code, message: String::new() };
            assert_eq!(undelivered(&failure), expected, "{failure}");
        }
    }

    #[test]
    fn the_longest_nonce_fits() {
        assert_eq!(nonce(JobId(u64::MAX), ChannelId(u64::MAX)).len(), 25);
    }
}
