//! Answering a request that changed something which others are told of.

use super::protocol::{Answer, Control, Message, PendingNotice, Reply, Row, Style};
use super::text::markdown;
use super::views::games::{buttons, challenge, game_event};
use super::views::notice;
use super::{Context, notices};
use crate::i18n::{Language, t};
use crate::play::{Event, EventKind, GameInfo, GameState, MessageId};
use crate::service::games::{GameChange, places};
use crate::service::notices::{ClosedChallenge, HeldNotices, Subject};
use crate::service::{self, Access};

impl Context<'_> {
    /// Makes a change's notice the answer itself, if that notice is for this channel. After a press
    /// on a private message the notice goes out by itself, so that it is no reply to that message.
    pub async fn announce(&self, subject: Subject<'_>, held: HeldNotices) -> Option<Answer> {
        let lease = held.here.filter(|_| !self.pressed_in_private())?;
        let me = subject.players().into_iter().find(|player| player.person.id == self.me());
        let recipient = me.filter(|_| self.actor.access == Access::OwnDm);
        let arrival = notice::arrival(subject, recipient, self.actor.channel);
        Some(Answer::Public(
            notice::show(self.chat, subject, recipient).await,
            Some(PendingNotice { lease, arrival }),
        ))
    }

    /// Answers with the notice of a change to a game, or else with a private receipt.
    pub async fn tell(&self, GameChange { state, event, held }: GameChange) -> Reply {
        let is_move = matches!(event.kind, EventKind::Moved { .. });
        // The profile is from before the move, and so counts this game too.
        let next = (is_move && self.profile.waiting > 1)
            .then(|| self.button("button-next-game", &Control::NextGame).styled(Style::Agree));
        let mut reply = if state.info.waits_for_computer() && event.kind.begins_turn() {
            let mut receipt = self.receipt(&state, event);
            if next.is_none() && self.is_where_shown(&state.info) {
                receipt.text = markdown::lines([receipt.text, self.text("turn-computer")]);
                receipt.step_of = Some((state.info.id, state.info.version));
            }
            Reply { held, ..self.show(receipt.with_buttons(next)) }
        } else {
            let shows_here = held.here.is_some();
            match self.announce(Subject::Game(&state, event), held).await {
                Some(Answer::Public(mut message, pending)) => {
                    if let Some(Row::Buttons(last)) = message.rows.last_mut() {
                        last.extend(next.map(|next| next.meant_for(Some(self.me()))));
                    }
                    Answer::Public(message, pending).into()
                }
                _ if shows_here && next.is_none() => {
                    Answer::Remove(self.receipt(&state, event)).into()
                }
                _ => self.show(self.receipt(&state, event).with_buttons(next)),
            }
        };
        if event.kind == EventKind::Started {
            reply.aside = self.answer_only_advice(&state.info).await;
        }
        reply
    }

    /// Starts a new game's thread now, so that the answer can link to it. If that fails, the game's
    /// first notice tries again.
    pub async fn start_thread(&self, GameChange { state, event, .. }: &mut GameChange) {
        if let Some(place) = state.info.venue.place.filter(|_| event.kind == EventKind::Started)
            && let Ok(place) = notices::start_thread(self.chat, &state.info, place).await
        {
            state.info.venue.place = Some(place);
        }
    }

    /// Has the challenge's messages, but for one, say what became of it.
    pub fn mark_answered(
        &self,
        answered: &ClosedChallenge,
        game: Option<&GameInfo>,
        except: Option<MessageId>,
    ) {
        for message in answered.messages.iter().filter(|it| Some(it.id) != except) {
            let language = Language::closest_to(&message.language);
            let text = challenge::answered(language, &answered.challenge, game);
            self.chat.edit_later(message, Some(text));
        }
    }

    fn is_where_shown(&self, game: &GameInfo) -> bool {
        game.venue
            .channel()
            .map_or(self.actor.access == Access::OwnDm, |it| it == self.actor.channel)
    }

    fn receipt(&self, state: &GameState, event: Event) -> Message {
        let receipt =
            game_event::receipt(self.language, state, event, self.service.now(), &self.actor);
        // A forced pass or a new game can leave the turn with the one who acted.
        let my_turn = state.info.waits_for(self.me()) && event.kind.begins_turn();
        receipt.with_buttons(my_turn.then(|| buttons::move_button(self.language, &state.info)))
    }

    /// What the bot cannot do here and how to let it in, with a channel's first game.
    async fn answer_only_advice(&self, game: &GameInfo) -> Option<Message> {
        let Access::AnswerOnly(obstacle) = self.actor.access else { return None };
        let is_first = places::is_first_game_here(self.caller(), game).await;
        let advice = || t!(self.language, "answer-only", obstacle = obstacle.to_string());
        is_first.inspect_err(service::report).ok()?.then(advice).map(Message::new)
    }
}
