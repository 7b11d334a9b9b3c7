//! Saying no, and saying sorry.

#[cfg(test)]
mod tests;

use super::games::{board, game_event};
use crate::chat::Context;
use crate::chat::protocol::{Answer, Message, Reply};
use crate::chat::text::{markdown, moves, record};
use crate::i18n::{Language, t};
use crate::notation::{MAX_OPENING_MOVES, RecordError};
use crate::play::{GameInfo, League, Refusal, Vacation, limits};
use crate::service::games::lookup;
use crate::service::{self, Access, Error, StoreError};

/// A control from an earlier position is answered with the current one, and one for a rematch
/// that has begun with that game.
pub(crate) async fn answer(context: &Context<'_>, error: &Error) -> Reply {
    let message = word(context.language, error);
    if let Error::Refused(Refusal::Stale(game) | Refusal::RematchRunning(game)) = *error
        && let Ok(state) = lookup::open(context.caller(), game).await
    {
        if matches!(error, Error::Refused(Refusal::Stale(_)))
            && is_left_behind(context, &state.info)
        {
            return Answer::Replace(game_event::latest(context.chat, &state).await).into();
        }
        let board = board::private(context, &state, message.text).await;
        return context.show(Message {
            #[cfg(test)]
            refusal: message.refusal,
            ..board
        });
    }
    Answer::Private(message).into()
}

/// Whether the pressed message is one of the game's that the bot may have had no way to update.
fn is_left_behind(context: &Context<'_>, game: &GameInfo) -> bool {
    context.pressed_in_public().is_some()
        && matches!(context.actor.access, Access::AnswerOnly(_))
        && game.venue.channel() == Some(context.actor.channel)
}

pub(crate) fn unreadable(context: &Context<'_>, error: &RecordError) -> Reply {
    context.show(Message::new(record::error(context.language, error)))
}

/// A fault is logged here, and its cause is kept from the player.
pub(crate) fn word(language: Language, error: &Error) -> Message {
    match error {
        Error::Refused(refusal) => Message {
            #[cfg(test)]
            refusal: Some(*refusal),
            ..Message::new(refused(language, *refusal))
        },
        Error::Fault(fault) => {
            service::report(fault);
            Message::new(language.text(match fault {
                StoreError::Database(_) => "fault-not-saved",
                StoreError::Damaged(_) => "fault-damaged",
            }))
        }
    }
}

fn refused(language: Language, refusal: Refusal) -> String {
    let id = &format!("refusal-{}", <&str>::from(refusal));
    match refusal {
        Refusal::Illegal(reason) => moves::illegal(language, reason),
        Refusal::BadOption(option) | Refusal::OtherFormatsOption(option) => {
            t!(language, id, option)
        }
        Refusal::TooManyChallenges => t!(language, id, limit = limits::OPEN_CHALLENGES),
        Refusal::TooManyGames(user) => {
            t!(language, id, player = markdown::mention(user), limit = limits::RUNNING_GAMES)
        }
        Refusal::TooManyBlocks => t!(language, id, limit = limits::BLOCKS),
        Refusal::DmClosed(user)
        | Refusal::Blocked(user)
        | Refusal::AskedEnough(user)
        | Refusal::NoSuchEntrant(user)
        | Refusal::HasPlaceInLeague(user)
        | Refusal::AlreadyOrganiser(user) => {
            t!(language, id, player = markdown::mention(user))
        }
        Refusal::NotYourTurn(user) => {
            let player = user.map_or_else(|| language.text("the-computer"), markdown::mention);
            t!(language, id, player)
        }
        Refusal::TooFewVacationDays { left } => {
            t!(language, id, left, limit = Vacation::DAYS_A_YEAR)
        }
        Refusal::TooManyExtraDays { left } => {
            t!(language, id, left, limit = limits::EXTRA_DAYS)
        }
        Refusal::PastRoundEnd { left } => t!(language, id, left),
        Refusal::PositionTooLong => t!(language, id, limit = MAX_OPENING_MOVES),
        Refusal::CannotPostIn(channel) => t!(language, id, channel = markdown::channel(channel)),
        Refusal::TooFast => t!(language, id, limit = limits::COSTLY_A_MINUTE),
        Refusal::PositionBreaksRules { number, cause } => {
            t!(language, id, number, rule = moves::rule(language, cause))
        }
        Refusal::NoSuchMove { last } => t!(language, id, last),
        Refusal::TooManyLeagues => {
            t!(language, id, own = limits::LEAGUES_ORGANISED, limit = limits::LEAGUES)
        }
        Refusal::LeagueNameTooLong => t!(language, id, limit = limits::LEAGUE_NAME),
        Refusal::LeagueFull { limit } => t!(language, id, limit),
        Refusal::StartTimeOutOfRange => t!(language, id, limit = limits::LEAGUE_START_DAYS),
        Refusal::LeagueTooSmall => t!(language, id, limit = League::FEWEST),
        Refusal::AnalysisTooLong => t!(language, id, limit = limits::ANALYSIS_PLIES),
        Refusal::TooManyBranches => t!(language, id, limit = limits::BRANCHES),
        Refusal::NoteTooLong => t!(language, id, limit = limits::NOTE_LENGTH),
        Refusal::TooManyNotes => t!(language, id, limit = limits::NOTES),
        Refusal::PlanTooLong => t!(language, id, limit = limits::PLAN_PLIES),
        Refusal::TooManyPlans => t!(language, id, limit = limits::PLANS),
        _ => language.text(id),
    }
}
