//! The requests that an interaction's token allows: a first answer, follow-ups, and changes to those.
//! Discord documents no other.

mod recent;
mod steps;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serenity::builder::{CreateInteractionResponse, CreateInteractionResponseMessage};
use serenity::model::channel::MessageFlags;
use serenity::model::id::{ApplicationId, InteractionId, MessageId};
use tokio::sync::SetOnce;
use tokio::time::Instant;

pub(super) use self::recent::RecentInteractions;
pub(super) use self::steps::{ShownStep, Steps};
use crate::backoff::Backoff;
use crate::chat::protocol::{CannedReply, File, Message};
use crate::discord::payload::Address;
use crate::discord::rest::{Failure, Received, Request, Rest, Route, outgoing, request};
use crate::play::ChannelId;
use crate::service::Actor;

// Discord's error codes.
const TOO_LATE: i64 = 10062;
const ALREADY_ANSWERED: i64 = 40060;

/// Someone is waiting, so a failed request is repeated soon or not at all.
const RETRY: Backoff =
    Backoff { first: Duration::from_millis(100), longest: Duration::from_secs(2) };
const MOST_REPEATS: u32 = 2;
/// Discord gives 15 minutes.
pub(super) const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);
/// Discord allows 5 where only a person has added the app. The last is kept for an explanation.
const FOLLOW_UPS_OUTSIDE_CLUBS: u32 = 4;

/// It has no `Debug`, which would show the token.
pub(crate) struct Webhook {
    rest: Arc<Rest>,
    application_id: ApplicationId,
    interaction_id: InteractionId,
    token: String,
    pub locale: String,
    channel: ChannelId,
    arrived: Instant,
    is_in_club: bool,
    follow_ups: AtomicU32,
    /// The message that the first answer made or updated, where that is known.
    original: OnceLock<MessageId>,
    /// There is no answer to follow up: it is deleted, or was a modal.
    is_ended: AtomicBool,
    /// Held while a follow-up is on its way, so that a deletion cannot overtake it.
    following_up: tokio::sync::Mutex<()>,
    followed_by: Mutex<Vec<MessageId>>,
    made_private: AtomicBool,
    answered: SetOnce<()>,
    /// Set once a notice has reached the channel since.
    overtaken: SetOnce<()>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Visibility {
    Private,
    Public,
}

/// Whether nothing more can be said to the interaction.
pub(super) fn is_final(failure: &Failure) -> bool {
    failure.has_code(TOO_LATE) || failure.has_code(ALREADY_ANSWERED)
}

#[derive(Deserialize)]
struct Callback {
    interaction: CallbackInteraction,
}

#[derive(Deserialize)]
struct CallbackInteraction {
    response_message_id: Option<MessageId>,
    response_message_ephemeral: Option<bool>,
}

#[derive(Deserialize)]
struct FollowUp {
    id: MessageId,
    flags: Option<MessageFlags>,
}

impl Webhook {
    pub fn new(rest: Arc<Rest>, address: Address, actor: &Actor) -> Self {
        Self {
            rest,
            application_id: address.application_id,
            interaction_id: address.id,
            token: address.token,
            locale: address.locale,
            channel: actor.channel,
            arrived: Instant::now(),
            is_in_club: actor.club().is_some(),
            follow_ups: AtomicU32::new(0),
            original: OnceLock::new(),
            is_ended: AtomicBool::new(false),
            following_up: tokio::sync::Mutex::default(),
            followed_by: Mutex::default(),
            made_private: AtomicBool::new(false),
            answered: SetOnce::new(),
            overtaken: SetOnce::new(),
        }
    }

    pub fn has_expired(&self) -> bool {
        self.arrived.elapsed() >= TOKEN_LIFE
    }

    fn can_follow_up(&self) -> bool {
        !self.is_ended.load(Ordering::Relaxed)
            && (self.is_in_club
                || self.follow_ups.load(Ordering::Relaxed) < FOLLOW_UPS_OUTSIDE_CLUBS)
    }

    /// Whether Discord has shown a public message to the asker alone.
    pub fn was_made_private(&self) -> bool {
        self.made_private.load(Ordering::Relaxed)
    }

    fn reaches(&self, message: MessageId) -> bool {
        self.original.get() == Some(&message) || self.followed_by.lock().contains(&message)
    }

    /// For a first answer that updates the pressed message, or promises to.
    pub fn set_original(&self, message: MessageId) {
        self.original.get_or_init(|| message);
    }

    pub fn end(&self) {
        self.is_ended.store(true, Ordering::Relaxed);
    }

    /// Returns once no follow-up of that message is on its way.
    async fn prepare_deletion(&self, message: MessageId) {
        if self.original.get() == Some(&message) {
            self.end();
            drop(self.following_up.lock().await);
        }
    }

    /// Waits until a notice has reached the channel.
    pub async fn overtaken(&self) {
        self.overtaken.wait().await;
    }

    pub fn set_answered(&self) {
        let _ = self.answered.set(());
    }

    /// Waits until the reply has been delivered, or has failed.
    pub async fn answered(&self) {
        self.answered.wait().await;
    }

    /// Gives the first answer.
    pub async fn respond(&self, body: &impl Serialize, file: Option<&File>) -> Result<(), Failure> {
        self.call_back(body, file).await.map(drop)
    }

    /// Gives a new message as the first answer. Returns its id, unless Discord's reply was lost.
    pub async fn respond_with(
        &self,
        message: &Message,
        to: Visibility,
    ) -> Result<Option<MessageId>, Failure> {
        let response = CreateInteractionResponse::Message(self.body(message, to));
        let received = self.call_back(&response, message.file.as_ref()).await?;
        let Some(Callback { interaction }) = received.and_then(|received| received.parse().ok())
        else {
            return Ok(None);
        };
        interaction.response_message_id.inspect(|&id| self.set_original(id));
        self.check_visibility(to, interaction.response_message_ephemeral == Some(true)).await?;
        Ok(interaction.response_message_id)
    }

    /// Replaces the pressed message as the first answer.
    pub async fn respond_by_replacing(&self, message: &Message) -> Result<(), Failure> {
        let response =
            CreateInteractionResponse::UpdateMessage(outgoing::message(message, &self.rest.emojis));
        self.respond(&response, message.file.as_ref()).await
    }

    pub async fn follow_up(&self, message: &Message, to: Visibility) -> Result<MessageId, Failure> {
        let FollowUp { id, flags } = self.send_follow_up(message, to).await?;
        self.followed_by.lock().push(id);
        self.check_visibility(to, flags.is_some_and(|it| it.contains(MessageFlags::EPHEMERAL)))
            .await?;
        Ok(id)
    }

    async fn delete(&self, message: MessageId) -> Result<(), Failure> {
        let route = self.route_of(Some(message));
        self.persist(|| Ok(Request::new(Method::DELETE, route.clone()))).await.0.map(drop)
    }

    /// Edits one of its messages, or with `None` the first answer. Returns the message's id.
    pub async fn edit(
        &self,
        id: Option<MessageId>,
        message: &Message,
    ) -> Result<MessageId, Failure> {
        let (change, route) = (outgoing::message(message, &self.rest.emojis), self.route_of(id));
        let make = || request(Method::PATCH, route.clone(), &change, message.file.as_ref());
        let edited = self.persist(make).await.0?.id()?;
        if id.is_none() {
            self.set_original(edited);
        }
        Ok(edited)
    }

    pub async fn patch(
        &self,
        id: MessageId,
        change: &impl Serialize,
        file: Option<&File>,
    ) -> Result<Received, Failure> {
        self.persist(|| request(Method::PATCH, self.route_of(Some(id)), change, file)).await.0
    }

    fn body(&self, message: &Message, to: Visibility) -> CreateInteractionResponseMessage {
        outgoing::message(message, &self.rest.emojis).ephemeral(to == Visibility::Private)
    }

    fn route_of(&self, id: Option<MessageId>) -> Route {
        let follow_up = id.filter(|id| self.original.get() != Some(id));
        Route::FollowUp(self.application_id, self.token.clone(), follow_up)
    }

    /// Discord takes only one first answer, so it is safe to repeat. `None` if its reply was lost.
    async fn call_back(
        &self,
        body: &impl Serialize,
        file: Option<&File>,
    ) -> Result<Option<Received>, Failure> {
        let route = || Route::Answer(self.interaction_id, self.token.clone());
        let result = match self.persist(|| request(Method::POST, route(), body, file)).await {
            (Err(failure), 1..) if failure.has_code(ALREADY_ANSWERED) => Ok(None),
            (Err(failure), _) if failure.has_code(ALREADY_ANSWERED) => {
                tracing::warn!("is a second copy of the bot running with this token?");
                Err(failure)
            }
            (result, _) => result.map(Some),
        };
        self.rest.health.note_answer(result.as_ref().err());
        result
    }

    /// A public one gets a single attempt: a repeat could show twice, and its notice is still queued.
    async fn send_follow_up(&self, message: &Message, to: Visibility) -> Result<FollowUp, Failure> {
        let _following_up = self.following_up.lock().await;
        if self.is_ended.load(Ordering::Relaxed) {
            // A notice is tried again, by another token or another way.
            return Err(Failure::Unanswered("the answer to follow up is gone".to_owned()));
        }
        self.follow_ups.fetch_add(1, Ordering::Relaxed);
        let route = || Route::FollowUps(self.application_id, self.token.clone());
        let make =
            || request(Method::POST, route(), &self.body(message, to), message.file.as_ref());
        let received = match to {
            Visibility::Public => self.rest.send_at_once(make()?).await,
            Visibility::Private => self.persist(make).await.0,
        };
        received?.parse()
    }

    /// Tells the asker, once, if only they can see what was meant for everyone.
    async fn check_visibility(&self, asked: Visibility, is_private: bool) -> Result<(), Failure> {
        if asked == Visibility::Public
            && is_private
            && !self.made_private.swap(true, Ordering::Relaxed)
        {
            self.send_follow_up(
                &CannedReply::MadePrivate.message(&self.locale),
                Visibility::Private,
            )
            .await?;
        }
        Ok(())
    }

    /// Returns the last attempt's result, and how many attempts went before it.
    async fn persist<'a>(
        &self,
        make: impl Fn() -> Result<Request<'a>, Failure>,
    ) -> (Result<Received, Failure>, u32) {
        let mut repeats = 0;
        loop {
            let result = match make() {
                Ok(request) => self.rest.send_at_once(request).await,
                Err(failure) => Err(failure),
            };
            let wait = result.as_ref().err().and_then(Failure::retry_after);
            let Some(wait) = wait.filter(|&wait| wait <= RETRY.longest && repeats < MOST_REPEATS)
            else {
                return (result, repeats);
            };
            repeats += 1;
            tokio::time::sleep(RETRY.pause(repeats).max(wait)).await;
        }
    }
}
