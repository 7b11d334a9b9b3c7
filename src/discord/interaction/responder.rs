//! Delivers a reply, in whichever way the state of its interaction still allows.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde_json::json;
use serenity::builder::{CreateInteractionResponse as Response, CreateInteractionResponseMessage};
use serenity::model::id::MessageId;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::pressed::Pressed;
use crate::chat::Chat;
use crate::chat::protocol::{
    Answer, CannedReply, Input, Message, PressedEdit, Reply, Request, Transport,
};
use crate::chat::text::markdown;
use crate::discord::payload::{AUTOCOMPLETE, Address};
use crate::discord::rest::{Failure, Remainder, Rest, Route, outgoing, request};
use crate::discord::transport::DiscordTransport;
use crate::discord::webhook::{ShownStep, TOKEN_LIFE, Visibility, Webhook, is_final};
use crate::play::{self, ChannelId, UserId};
use crate::service::Access;

/// Discord's type of answer that edits the pressed message.
const UPDATE_MESSAGE: u8 = 7;
/// An upload counts towards the 3 seconds, so a larger one is deferred first.
const LARGE_FILE_BYTES: usize = 100_000;
const BETWEEN_EDITS: Duration = Duration::from_secs(1);
/// How long a message that is to be removed waits for the notice that takes its place.
const NOTICE_WAIT: Duration = Duration::from_secs(3);

pub(super) struct Responder {
    transport: Arc<DiscordTransport>,
    webhook: Arc<Webhook>,
    user: UserId,
    channel: ChannelId,
    access: Access,
    pressed: Option<Pressed>,
    is_autocomplete: bool,
    state: AnswerState,
}

/// The message that shows a reply. `None` stands for the first answer, when its id is not known.
type Shown = Option<MessageId>;

/// Where a reply's message goes.
#[derive(Clone, Copy)]
enum Target {
    New(Visibility),
    Pressed,
}

#[derive(Clone, Copy, PartialEq)]
enum AnswerState {
    Unanswered,
    /// A private placeholder waits to be filled in.
    Thinking,
    /// The first answer is given. Further messages follow it up.
    Acknowledged,
    /// Nothing more can be shown.
    Over,
}

impl Responder {
    pub fn new(
        transport: Arc<DiscordTransport>,
        address: Address,
        pressed: Option<Pressed>,
        Request { actor, input }: &Request,
    ) -> Self {
        let webhook = Arc::new(Webhook::new(Arc::clone(&transport.rest), address, actor));
        let responder = Self {
            transport,
            webhook,
            user: actor.person.id,
            channel: actor.channel,
            access: actor.access,
            pressed,
            is_autocomplete: matches!(input, Input::Autocomplete { .. }),
            state: AnswerState::Unanswered,
        };
        if responder.may_carry_notices() {
            responder.transport.recent.insert(actor.channel, Arc::clone(&responder.webhook));
        }
        if let Some(pressed) = &responder.pressed {
            responder.transport.steps.forget(pressed.id);
        }
        responder
    }

    /// Whether a post here may be refused, so that a notice needs this interaction's token.
    fn may_carry_notices(&self) -> bool {
        matches!(self.access, Access::AnswerOnly(_) | Access::OwnDm) && !self.is_autocomplete
    }

    /// Whether only the token can edit the pressed message. It can do so only if its first answer
    /// is about that message.
    fn needs_token_for_pressed(&self) -> bool {
        let is_answer_only = matches!(self.access, Access::AnswerOnly(_));
        self.pressed.as_ref().is_some_and(|pressed| pressed.private || is_answer_only)
    }

    /// Defers the answer. The placeholder is private, since the reply may be a refusal.
    pub async fn defer(&mut self) {
        if self.state != AnswerState::Unanswered {
            return;
        }
        let deferred = if self.is_autocomplete {
            self.state = AnswerState::Over;
            self.webhook.respond(&Response::Autocomplete(outgoing::suggestions(&[])), None).await
        } else if self.needs_token_for_pressed() {
            self.acknowledge().await
        } else {
            self.state = AnswerState::Thinking;
            let placeholder = CreateInteractionResponseMessage::new().ephemeral(true);
            self.webhook.respond(&Response::Defer(placeholder), None).await
        };
        if let Err(failure) = deferred {
            tracing::warn!("cannot defer a slow answer: {failure}");
            self.state = AnswerState::Over;
        }
    }

    /// Answers a press without showing anything, unless it has been answered.
    async fn acknowledge(&mut self) -> Result<(), Failure> {
        if self.state == AnswerState::Unanswered {
            self.webhook.respond(&Response::Acknowledge, None).await?;
            self.take_pressed_as_answer();
        }
        Ok(())
    }

    fn take_pressed_as_answer(&mut self) {
        self.state = AnswerState::Acknowledged;
        if let Some(pressed) = &self.pressed {
            self.webhook.set_original(pressed.id);
        }
    }

    /// Whether Discord has refused a deferral, and so would show nothing.
    pub fn is_over(&self) -> bool {
        self.state == AnswerState::Over
    }

    /// If this fails, or comes too late for a public answer, the queued notice goes out instead.
    pub async fn deliver(mut self, reply: Reply, chat: &Chat) {
        let Err(failure) = self.try_deliver(reply, chat).await else { return };
        tracing::warn!("cannot answer an interaction: {failure}; what it did is saved");
        self.webhook.set_answered();
        if !self.is_autocomplete && !is_final(&failure) {
            let _ = self.say(CannedReply::Unsent).await;
        }
    }

    async fn try_deliver(&mut self, reply: Reply, chat: &Chat) -> Result<(), Failure> {
        let deferrable = match &reply.answer {
            Answer::Private(message) | Answer::Replace(message) => Some(message),
            // Such a press is deferred with no placeholder, so a public follow-up can come.
            Answer::Public(message, _) if self.needs_token_for_pressed() => Some(message),
            _ => None,
        };
        if deferrable
            .and_then(|it| it.file.as_ref())
            .is_some_and(|file| file.bytes.len() > LARGE_FILE_BYTES)
        {
            self.defer().await;
        }
        if self.is_over() {
            return Ok(());
        }
        if self.is_autocomplete {
            let found =
                if let Answer::Suggestions(found) = &reply.answer { &found[..] } else { &[] };
            let response = Response::Autocomplete(outgoing::suggestions(found));
            return self.webhook.respond(&response, None).await;
        }
        if let (Some(edit), Answer::Private(_) | Answer::Public(..)) =
            (&reply.pressed, &reply.answer)
        {
            self.edit_pressed(edit).await?;
        }
        let (step_of, receipt) = match &reply.answer {
            Answer::Private(message) | Answer::Replace(message) => (message.step_of, None),
            Answer::Remove(receipt) => (None, Some(receipt.clone())),
            _ => (None, None),
        };
        let shown = self.answer(reply.answer, chat).await?;
        if let Some(aside) = &reply.aside {
            self.webhook.follow_up(aside, Visibility::Private).await?;
        }
        if let (Some((game, version)), Some(id)) = (step_of, shown) {
            let step =
                ShownStep { game, version, user: self.user, webhook: Arc::clone(&self.webhook) };
            self.transport.delete(self.transport.steps.add(id, step)).await;
        }
        self.webhook.set_answered();
        drop(reply.held);
        if let Some(receipt) = receipt {
            self.remove(&receipt).await?;
        }
        match reply.progress {
            Some(later) => timeout(TOKEN_LIFE, self.update(shown, later)).await.unwrap_or(Ok(())),
            None => Ok(()),
        }
    }

    async fn answer(&mut self, answer: Answer, chat: &Chat) -> Result<Shown, Failure> {
        match answer {
            Answer::Private(message) => {
                // So that the board which a picker begins on can be folded later.
                if message.step_of.is_some()
                    && self.pressed.as_ref().is_some_and(|it| !it.private)
                    && self.needs_token_for_pressed()
                {
                    self.acknowledge().await?;
                }
                self.show(&message, Target::New(Visibility::Private)).await
            }
            Answer::Replace(message) => self.show(&message, Target::Pressed).await,
            // It is deleted last, since nothing may follow up an answer that is gone.
            Answer::Remove(_) => self.acknowledge().await.map(|()| None),
            Answer::Public(message, pending) if self.state != AnswerState::Thinking => {
                let shown = self.show(&message, Target::New(Visibility::Public)).await?;
                if let Some(pending) = pending.filter(|_| !self.webhook.was_made_private()) {
                    chat.delivered(pending, shown.map(|id| play::MessageId(id.get()))).await;
                }
                Ok(shown)
            }
            Answer::Public(message, None) => {
                self.show(&message, Target::New(Visibility::Private)).await
            }
            Answer::Public(_, Some(pending)) => {
                drop(pending);
                self.say(CannedReply::Posted).await
            }
            Answer::Modal(modal) if self.state == AnswerState::Unanswered => {
                self.webhook.respond(&Response::Modal(outgoing::modal(&modal)), None).await?;
                self.webhook.end();
                Ok(None)
            }
            // Only a first answer can be a modal.
            Answer::Modal(_) => self.say(CannedReply::Busy).await,
            Answer::Suggestions(_) => self.say(CannedReply::Fault).await,
        }
    }

    async fn say(&mut self, canned: CannedReply) -> Result<Shown, Failure> {
        self.show(&canned.message(&self.webhook.locale), Target::New(Visibility::Private)).await
    }

    /// Shows as much of a message as Discord takes.
    async fn show(&mut self, message: &Message, target: Target) -> Result<Shown, Failure> {
        let mut left = Remainder::of(message);
        loop {
            let (had_file, shown) = (left.0.file.is_some(), self.show_once(&left.0, target).await);
            if !left.shrink(&shown) {
                return shown;
            }
            if had_file && left.0.file.is_none() {
                let note = CannedReply::FileRefused.message(&self.webhook.locale);
                left.0.to_mut().text = markdown::lines([message.text.clone(), note.text]);
            }
        }
    }

    async fn show_once(&mut self, message: &Message, target: Target) -> Result<Shown, Failure> {
        let visibility = match (target, &self.pressed) {
            (Target::Pressed, Some(pressed)) => return self.replace(pressed.id, message).await,
            (Target::Pressed, None) => Visibility::Private,
            (Target::New(visibility), _) => visibility,
        };
        let shown = match self.state {
            AnswerState::Unanswered => self.webhook.respond_with(message, visibility).await?,
            AnswerState::Thinking => Some(self.webhook.edit(None, message).await?),
            AnswerState::Acknowledged | AnswerState::Over => {
                return self.webhook.follow_up(message, visibility).await.map(Some);
            }
        };
        self.state = AnswerState::Acknowledged;
        Ok(shown)
    }

    async fn replace(&mut self, pressed: MessageId, message: &Message) -> Result<Shown, Failure> {
        match self.state {
            AnswerState::Unanswered => self.webhook.respond_by_replacing(message).await?,
            // The placeholder is now the interaction's message, so the pressed one is out of its reach.
            AnswerState::Thinking => {
                let placeholder = self.webhook.edit(None, message).await?;
                self.state = AnswerState::Acknowledged;
                let pressed = play::MessageId(pressed.get());
                // The asker has their answer, whatever becomes of this.
                let _ = self.transport.edit(self.channel, pressed, Some(message)).await;
                return Ok(Some(placeholder));
            }
            AnswerState::Acknowledged | AnswerState::Over => {
                _ = self.webhook.edit(None, message).await?;
            }
        }
        self.take_pressed_as_answer();
        Ok(Some(pressed))
    }

    /// Removes the pressed message. If that fails, or its notice does not come, the receipt shows.
    async fn remove(&mut self, receipt: &Message) -> Result<(), Failure> {
        let is_free = !self.may_carry_notices()
            || timeout(NOTICE_WAIT, self.webhook.overtaken()).await.is_ok();
        if let Some(pressed) = self.pressed.as_ref().filter(|_| is_free)
            && self.transport.recent.delete(&self.webhook, pressed.id).await.is_ok()
        {
            return Ok(());
        }
        self.show(receipt, Target::Pressed).await.map(drop)
    }

    /// Done as the first answer, it needs no permission.
    async fn edit_pressed(&mut self, edit: &PressedEdit) -> Result<(), Failure> {
        let (Some(pressed), AnswerState::Unanswered) = (&self.pressed, self.state) else {
            return Ok(());
        };
        match edit {
            PressedEdit::Replace(message) => _ = self.show(message, Target::Pressed).await?,
            // serenity's builder would list no attachments, and so remove the picture.
            PressedEdit::RemoveRow => {
                let response =
                    json!({ "type": UPDATE_MESSAGE, "data": { "components": pressed.other_rows } });
                self.webhook.respond(&response, None).await?;
                self.take_pressed_as_answer();
            }
        }
        Ok(())
    }

    async fn update(
        &self,
        shown: Shown,
        mut later: watch::Receiver<Message>,
    ) -> Result<(), Failure> {
        while later.changed().await.is_ok() {
            let message = later.borrow_and_update().clone();
            self.webhook.edit(shown, &message).await?;
            sleep(BETWEEN_EDITS).await;
        }
        Ok(())
    }
}

impl Drop for Responder {
    fn drop(&mut self) {
        self.webhook.set_answered();
    }
}

/// Answers an interaction that cannot be read.
pub(super) async fn apologise(rest: Arc<Rest>, address: Address) {
    let apology = outgoing::message(&CannedReply::Fault.message(&address.locale), &rest.emojis);
    let response = match address.kind {
        AUTOCOMPLETE => Response::Autocomplete(outgoing::suggestions(&[])),
        _ => Response::Message(apology.ephemeral(true)),
    };
    respond_once(&rest, address, &response).await;
}

/// Answers a press without showing anything.
pub(super) async fn ignore(rest: Arc<Rest>, address: Address) {
    respond_once(&rest, address, &Response::Acknowledge).await;
}

async fn respond_once(rest: &Rest, address: Address, response: &Response) {
    let route = Route::Answer(address.id, address.token);
    let sent = async { rest.send_at_once(request(Method::POST, route, response, None)?).await };
    if let Err(failure) = sent.await {
        tracing::warn!("cannot answer an interaction: {failure}");
    }
}
