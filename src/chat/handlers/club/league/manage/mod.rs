//! **Manage**: what a league's organiser can do, in one private message.

mod actions;
mod games;
mod lists;

pub use games::correct;

use super::answers::{announce, confirm};
use crate::chat::Context;
use crate::chat::protocol::{
    Account, Answer, Control, LeagueStep, ManageAction, ManageStep, Message, Modal, Reply, Row,
};
use crate::chat::text::league::LeagueText;
use crate::chat::text::{flag, markdown, start_time};
use crate::i18n::t;
use crate::play::{GameId, League, LeagueId, Phase, Refusal, UserId};
use crate::service::Result;
use crate::service::club::{organisers, replacements};

pub async fn press(context: &Context<'_>, id: LeagueId, step: ManageStep) -> Result<Reply> {
    let caller = context.caller();
    let league = organisers::open(caller, id).await?;
    let change = match step {
        ManageStep::Actions => return Ok(context.show(actions::show(context, &league))),
        ManageStep::List(action, page) => {
            return Ok(context.show(lists::show(context, &league, action, page)));
        }
        ManageStep::Choose(action) => return chosen(context, &league, action).await,
        ManageStep::Extend(game) => return games::extend(context, game).await,
        ManageStep::Correct(game) => return games::ask_to_correct(context, game).await,
        ManageStep::AskStartTime => {
            let modal = Modal {
                custom_id: Control::Manage(id, ManageStep::SetStartTime).id(),
                title: context.text("button-start-time"),
                label: context.text("manage-start-time-label"),
            };
            return Ok(Answer::Modal(modal).into());
        }
        ManageStep::SetStartTime => {
            let typed: String = context.chosen()?;
            let starts_at = start_time::read(&typed, context.service.now().wall)?;
            organisers::schedule(caller, id, starts_at).await?
        }
        ManageStep::Invite(place) => {
            let person = context.press.and_then(|press| press.person.as_ref());
            let Some((new, Account::Human)) = person else {
                return Err(Refusal::NeedsMember.into());
            };
            replacements::invite(caller, id, place, new).await?
        }
    };
    Ok(actions::done(context, &change.league))
}

pub async fn start(context: &Context<'_>, id: LeagueId) -> Result<Reply> {
    let change = organisers::start(context.caller(), id).await?;
    Ok(match context.pressed_in_private() {
        true => actions::done(context, &change.league),
        false => context.without_pressed_row(announce(context, change).await),
    })
}

pub async fn ask_to_cancel(context: &Context<'_>, id: LeagueId) -> Result<Reply> {
    let league = organisers::open(context.caller(), id).await?;
    league.check_not_over()?;
    let title = LeagueText::new(context.language, &league).heading();
    let started = flag(league.phase == Phase::Running);
    let question = t!(context.language, "league-cancel-ask", title, started);
    Ok(ask(context, question, id, LeagueStep::ConfirmCancel))
}

pub async fn cancel(context: &Context<'_>, id: LeagueId) -> Result<Reply> {
    Ok(actions::done(context, &organisers::cancel(context.caller(), id).await?.league))
}

/// From a league that has started.
pub async fn remove(context: &Context<'_>, id: LeagueId, user: UserId) -> Result<Reply> {
    let change = organisers::remove_entrant(context.caller(), id, user, Phase::Running).await?;
    Ok(actions::done(context, &change.league))
}

/// The next step, once an action has its player or game.
async fn chosen(context: &Context<'_>, league: &League, action: ManageAction) -> Result<Reply> {
    let (caller, id) = (context.caller(), league.id);
    let change = match action {
        ManageAction::Extend => {
            return games::ask_for_days(context, league, GameId(context.chosen()?));
        }
        ManageAction::Correct => {
            return games::ask_for_result(context, league, GameId(context.chosen()?));
        }
        ManageAction::Replace => return ask_for_newcomer(context, league, context.chosen()?),
        ManageAction::HandOver => {
            organisers::hand_over(caller, id, UserId(context.chosen()?)).await?
        }
        ManageAction::Remove => {
            let user = UserId(context.chosen()?);
            if league.phase == Phase::Running && league.has(user) {
                let text = LeagueText::new(context.language, league);
                let (title, player) = (text.heading(), markdown::mention(user));
                let question = t!(context.language, "league-remove-ask", title, player);
                let question = text.departure(question, league.index_of(user));
                return Ok(ask(context, question, id, LeagueStep::ConfirmRemove(user)));
            }
            organisers::remove_entrant(caller, id, user, league.phase).await?
        }
    };
    Ok(actions::done(context, &change.league))
}

fn ask_for_newcomer(context: &Context<'_>, league: &League, place: usize) -> Result<Reply> {
    league.entrants.get(place).ok_or(Refusal::UnknownButton)?;
    let text = LeagueText::new(context.language, league);
    let question = t!(context.language, "manage-newcomer", player = text.name(place));
    let people = Row::People {
        custom_id: Control::Manage(league.id, ManageStep::Invite(place)).id(),
        placeholder: context.text("manage-choose"),
    };
    let message = Message { rows: vec![people], ..Message::new(text.headed(&question)) };
    Ok(context.show(message.with_buttons([lists::back(context, league.id)])))
}

fn ask(context: &Context<'_>, question: String, id: LeagueId, step: LeagueStep) -> Reply {
    confirm(
        context,
        question,
        &Control::League(id, step),
        &Control::Manage(id, ManageStep::Actions),
    )
}
