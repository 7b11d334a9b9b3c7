//! Delivers queued notices, and finds a game another place when its own is closed.

use std::sync::Arc;

use super::Chat;
use super::protocol::{Message, NewThread, Transport, Undelivered};
use super::views::{challenge, game_event, league};
use crate::chat::text::{game, markdown};
use crate::i18n::{Language, t};
use crate::play::{
    Challenge, ChannelId, Event, GameInfo, GameState, JobId, League, MessageId, NotifyBy, Place,
    PlaceState, Player,
};
use crate::rules::Color;
use crate::service::{Notice, NoticeHandler, Subject, TryLater};

/// Discord's limit.
const LONGEST_THREAD_NAME: usize = 100;

pub(crate) struct NoticeSender<C> {
    chat: Chat,
    transport: Arc<C>,
}

impl<C: Transport> NoticeHandler for NoticeSender<C> {
    async fn send(&self, Notice { job, subject, recipient }: Notice) -> Result<(), TryLater> {
        match subject {
            Subject::Game(state, event) => self.game(job, &state, event, recipient).await,
            Subject::League(league) => self.league(job, &league, recipient).await,
            Subject::Challenge(challenge) => self.challenge(job, &challenge, recipient).await,
        }
    }
}

impl<C: Transport> NoticeSender<C> {
    pub fn new(chat: Chat, transport: Arc<C>) -> Self {
        Self { chat, transport }
    }

    async fn game(
        &self,
        job: JobId,
        state: &GameState,
        event: Event,
        recipient: Option<Player>,
    ) -> Result<(), TryLater> {
        let message = match &recipient {
            None => game_event::public(&self.chat, state, event).await,
            Some(player) => {
                let message = game_event::direct(&self.chat, state, event, player).await;
                if self.post_direct(job, player, &message).await? {
                    return Ok(());
                }
                let language = Language::closest_to(&state.info.locale);
                let about =
                    t!(language, "dm-refused-game", game = markdown::number(state.info.number));
                mention_instead(language, player, &about)
            }
        };
        if !self.post_in_game(job, &state.info, &message).await? {
            tracing::warn!(
                game = state.info.id.0,
                "a notice cannot be posted; check the bot's permissions in channel {}",
                state.info.place.channel
            );
            self.chat.service.note_missed(state.info.id, &message.notifies).await?;
        }
        Ok(())
    }

    /// An undeliverable challenge still shows in its opponent's list of games.
    async fn challenge(
        &self,
        job: JobId,
        challenge: &Challenge,
        recipient: Option<Player>,
    ) -> Result<(), TryLater> {
        let now = self.chat.service.now();
        let message = match &recipient {
            None => challenge::public(&self.chat, challenge).await,
            Some(player) => {
                if self.post_direct(job, player, &challenge::direct(challenge, player, now)).await?
                {
                    return Ok(());
                }
                let language = Language::closest_to(&challenge.locale);
                mention_instead(language, player, &language.text("dm-refused-challenge"))
            }
        };
        self.post_at(job, challenge.place, &message).await
    }

    async fn league(
        &self,
        job: JobId,
        league: &League,
        recipient: Option<Player>,
    ) -> Result<(), TryLater> {
        let message = match &recipient {
            None => league::public(&self.chat, league).await,
            Some(player) => {
                let language = Language::closest_to(&player.locale);
                let message = league::state(&self.chat, language, league, Vec::new()).await;
                if self.post_direct(job, player, &message).await? {
                    return Ok(());
                }
                let language = Language::closest_to(&league.locale);
                mention_instead(language, player, &language.text("dm-refused-league"))
            }
        };
        self.post_at(job, league.home, &message).await
    }

    /// Posts in a place, or else in its parent, or else nowhere.
    async fn post_at(&self, job: JobId, place: Place, message: &Message) -> Result<(), TryLater> {
        for channel in [place.channel].into_iter().chain(place.parent) {
            if self.post(job, channel, message).await? {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether the message found a place.
    async fn post_in_game(
        &self,
        job: JobId,
        info: &GameInfo,
        message: &Message,
    ) -> Result<bool, TryLater> {
        let mut place = info.place;
        loop {
            place = match place.state {
                PlaceState::Lost => return Ok(false),
                PlaceState::WantsThread(anchor) => self.open_thread(info, place, anchor).await?,
                PlaceState::Open | PlaceState::OwnThread => {
                    match self.transport.post(place.channel, message, job).await {
                        Err(Undelivered::Closed) => place.fallback(),
                        other => return Ok(unless_refused(other)?.is_some()),
                    }
                }
            };
            // Stored before any other request, so that a crash does not leave a second thread.
            self.chat.service.move_game(info.id, place).await?;
            if place.state == PlaceState::OwnThread {
                self.add_players(info, place.channel).await;
            }
        }
    }

    /// The game's new thread, or its channel if that can have none.
    async fn open_thread(
        &self,
        info: &GameInfo,
        place: Place,
        anchor: Option<MessageId>,
    ) -> Result<Place, TryLater> {
        let title = game::title(Language::closest_to(&info.locale), info);
        let name = markdown::cut(&title, LONGEST_THREAD_NAME);
        let thread = NewThread { channel: place.channel, anchor, name };
        Ok(match unless_refused(self.transport.open_thread(&thread).await)? {
            Some(channel) => {
                Place { channel, parent: Some(place.channel), state: PlaceState::OwnThread }
            }
            None => Place::open(place.channel, place.parent),
        })
    }

    /// Someone who is left out joins at their first mention.
    async fn add_players(&self, info: &GameInfo, thread: ChannelId) {
        for color in Color::ALL {
            // Being added to a thread notifies.
            if let Some(player) = info.seats[color].player()
                && player.notices != NotifyBy::None
                && self.transport.add_to_thread(thread, player.person.id).await.is_err()
            {
                return;
            }
        }
    }

    /// Returns whether the person takes direct messages.
    async fn post_direct(&self, job: JobId, to: &Player, text: &Message) -> Result<bool, TryLater> {
        let (service, user) = (&self.chat.service, to.person.id);
        let channel = match to.direct_channel {
            Some(channel) => Some(channel),
            None => unless_refused(self.transport.open_direct(user).await)?,
        };
        let Some(channel) = channel else { return Ok(false) };
        let delivered = self.post(job, channel, text).await?;
        let kept = delivered.then_some(channel);
        if kept != to.direct_channel {
            service.keep_direct_channel(user, kept).await?;
        }
        Ok(delivered)
    }

    async fn post(&self, job: JobId, to: ChannelId, message: &Message) -> Result<bool, TryLater> {
        Ok(unless_refused(self.transport.post(to, message, job).await)?.is_some())
    }
}

/// `None` for a refusal that will not heal.
fn unless_refused<T>(attempt: Result<T, Undelivered>) -> Result<Option<T>, TryLater> {
    match attempt {
        Ok(value) => Ok(Some(value)),
        Err(Undelivered::Later { wait }) => Err(TryLater(wait)),
        Err(Undelivered::Closed | Undelivered::Rejected) => Ok(None),
    }
}

/// A mention in place of a direct message that was refused.
fn mention_instead(language: Language, player: &Player, about: &str) -> Message {
    let user = player.person.id;
    let text = t!(language, "dm-refused", player = markdown::mention(user), about = about);
    Message { notifies: vec![user], ..Message::new(text) }
}
