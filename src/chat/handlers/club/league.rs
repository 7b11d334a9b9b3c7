//! `/hive-club league`: the commands and buttons that are about a league as a whole.

use super::league_options;
use crate::chat::Context;
use crate::chat::protocol::{
    Account, Answer, Control, Entry, Invocation, LeagueStep, Menu, Message, Reply, Share, Style,
};
use crate::chat::text::league::LeagueText;
use crate::chat::text::{flag, markdown};
use crate::chat::views::club::league::{self, pages, table};
use crate::chat::views::notice;
use crate::i18n::t;
use crate::play::{League, LeagueEvent, LeagueId, Phase, Refusal};
use crate::service::Result;
use crate::service::club::{LeagueChange, leagues, organisers};
use crate::service::games::lookup;
use crate::service::notices::Subject;

pub async fn create(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let settings = league_options::settings(context, options)?;
    let starts_at = league_options::start_time(context, options)?;
    Ok(announce(context, leagues::create(context.caller(), &settings, starts_at).await?).await)
}

pub async fn command(
    context: &Context<'_>,
    options: &Invocation,
    step: LeagueStep,
) -> Result<Reply> {
    let (me, is_in_charge) =
        (context.me(), |league: &League| context.actor.check_in_charge(league).is_ok());
    let fits = |league: &League| match step {
        LeagueStep::Join => league.phase == Phase::Open && !league.has(me),
        LeagueStep::Start | LeagueStep::Schedule(_) => {
            league.phase == Phase::Open && is_in_charge(league)
        }
        LeagueStep::Cancel => is_in_charge(league),
        LeagueStep::Remove(user) | LeagueStep::HandOver(user) => {
            league.has(user) && is_in_charge(league)
        }
        LeagueStep::TakeOver => league.needs_organiser(),
        _ => league.has(me),
    };
    match &find(context, options, fits).await?[..] {
        [only] => act(context, only.id, step).await,
        several => {
            let entries = several
                .iter()
                .map(|it| Entry::new(&LeagueText::new(context.language, it).title(), it.id));
            let menu =
                Menu::new(context.text("which-league"), &Control::WhichLeague(step), entries);
            Ok(context.show(Message::new(context.text("which-league")).with_menu(menu)))
        }
    }
}

pub async fn replace(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let (old, _) = options.person("player")?.ok_or(Refusal::BadOption("player"))?;
    let (new, Account::Human) = options.person("with")?.ok_or(Refusal::BadOption("with"))? else {
        return Err(Refusal::NeedsMember.into());
    };
    let fits = |league: &League| {
        league.index_of(old.id).is_some() && context.actor.check_in_charge(league).is_ok()
    };
    let [league] = &find(context, options, fits).await?[..] else {
        return Err(Refusal::WhichLeague.into());
    };
    let change = organisers::replace_entrant(context.caller(), league.id, old.id, new).await?;
    Ok(announce(context, change).await)
}

/// The league with the number given, or else those that fit best; those in this channel come first.
async fn find(
    context: &Context<'_>,
    options: &Invocation,
    fits: impl Fn(&League) -> bool,
) -> Result<Vec<League>> {
    let caller = context.caller();
    if let Some(number) = options.league()? {
        return Ok(vec![leagues::open(caller, leagues::numbered(caller, number).await?).await?]);
    }
    let mut leagues = leagues::list(caller).await?;
    lookup::narrow(&mut leagues, |league| !league.is_over());
    lookup::narrow(&mut leagues, fits);
    lookup::narrow(&mut leagues, |league| league.venue.channel() == Some(context.actor.channel));
    if leagues.is_empty() { Err(Refusal::NoSuchLeague.into()) } else { Ok(leagues) }
}

pub async fn act(context: &Context<'_>, id: LeagueId, step: LeagueStep) -> Result<Reply> {
    let (caller, language) = (context.caller(), context.language);
    let league = leagues::open(caller, id).await?;
    let (is_running, title) =
        (league.phase == Phase::Running, LeagueText::new(language, &league).heading());
    let ask = |question, step| Ok(confirm(context, question, &Control::League(id, step)));
    let change = match step {
        LeagueStep::Standings => return standings(context, id, None).await,
        LeagueStep::StandingsPage(page) => return standings(context, id, Some(page)).await,
        LeagueStep::Games(page) => return Ok(context.show(pages::games(context, &league, page))),
        LeagueStep::Join => {
            return Ok(roster(context, &leagues::join(caller, id).await?).await);
        }
        LeagueStep::Leave if is_running && league.has(context.me()) => {
            return ask(t!(language, "league-leave-ask", title), LeagueStep::ConfirmLeave);
        }
        LeagueStep::Leave => {
            return Ok(roster(context, &leagues::leave(caller, id, league.phase).await?).await);
        }
        LeagueStep::ConfirmLeave => {
            leagues::leave(caller, id, Phase::Running).await?;
            return Ok(context.show(Message::new(t!(language, "league-left", title))));
        }
        LeagueStep::Cancel => {
            context.actor.check_in_charge(&league).and(league.check_not_over())?;
            let question = t!(language, "league-cancel-ask", title, started = flag(is_running));
            return ask(question, LeagueStep::ConfirmCancel);
        }
        LeagueStep::Remove(user) if is_running && league.has(user) => {
            context.actor.check_in_charge(&league)?;
            let question =
                t!(language, "league-remove-ask", title, player = markdown::mention(user));
            return ask(question, LeagueStep::ConfirmRemove(user));
        }
        LeagueStep::Remove(user) => {
            organisers::remove_entrant(caller, id, user, league.phase).await?
        }
        LeagueStep::ConfirmRemove(user) => {
            organisers::remove_entrant(caller, id, user, Phase::Running).await?
        }
        LeagueStep::Start => {
            return Ok(context.without_pressed_row(
                announce(context, organisers::start(caller, id).await?).await,
            ));
        }
        LeagueStep::ConfirmCancel => organisers::cancel(caller, id).await?,
        LeagueStep::Schedule(starts_at) => organisers::schedule(caller, id, starts_at).await?,
        LeagueStep::TakeOver => organisers::hand_over(caller, id, context.me()).await?,
        LeagueStep::HandOver(user) => organisers::hand_over(caller, id, user).await?,
        LeagueStep::NextSeason => leagues::next_season(caller, id).await?,
    };
    Ok(announce(context, change).await)
}

pub fn confirm(context: &Context<'_>, question: String, control: &Control) -> Reply {
    context.show(Message::new(question).with_buttons([
        context.button("button-confirm", control).styled(Style::Danger),
        context.button("button-back", &Control::Dismiss),
    ]))
}

/// Answers with the notice of a change, or else with a private copy of it.
pub async fn announce(
    context: &Context<'_>,
    LeagueChange { league, event, held }: LeagueChange,
) -> Reply {
    let text = LeagueText::new(context.language, &league);
    match context.announce(Subject::League(&league, event), held).await {
        Some(answer) => answer.into(),
        None => context.show(league::show(context.chat, text, event).await),
    }
}

async fn standings(context: &Context<'_>, id: LeagueId, page: Option<usize>) -> Result<Reply> {
    let league = leagues::standings(context.caller(), id).await?;
    let message = match league.pairings.is_empty() {
        true => table::show(context.chat, LeagueText::new(context.language, &league)).await,
        false => pages::standings(context, &league, page).await,
    };
    let share = context
        .share_button(Share::League(id))
        .filter(|_| league.venue.admits(context.actor.viewer()));
    Ok(context.show(message.with_buttons(share)))
}

/// The table as it stands, for a channel where everyone may see the league.
pub async fn shared_table(context: &Context<'_>, id: LeagueId) -> Result<Message> {
    let league = leagues::shared_standings(context.caller(), id).await?;
    Ok(table::show(context.chat, LeagueText::new(context.language, &league)).await)
}

/// Shows who is in now: on the public table if that was pressed, or else in private.
async fn roster(context: &Context<'_>, league: &League) -> Reply {
    let show = |language| table::show(context.chat, LeagueText::new(language, league));
    let in_public = notice::language(Subject::League(league, LeagueEvent::Changed));
    match context.pressed_in_public() {
        Some(_) => Answer::Replace(show(in_public).await).into(),
        None => context.show(show(context.language).await),
    }
}
