//! `/hive-club league`: the commands and buttons that are about a league as a whole.

use super::league_options;
use crate::chat::Context;
use crate::chat::protocol::custom_id::{Control, LeagueStep, Share};
use crate::chat::protocol::{Account, Answer, Entry, Invocation, Menu, Message, Reply, Style};
use crate::chat::text::league::LeagueText;
use crate::chat::text::{flag, markdown};
use crate::chat::views::league::{self, pages, table};
use crate::chat::views::notice;
use crate::i18n::t;
use crate::play::{League, LeagueEvent, LeagueId, Phase, Refusal};
use crate::service::{LeagueChange, Result, Subject, narrow};

pub async fn create(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let (settings, starts_at) = (
        league_options::settings(context, options)?,
        league_options::start_time(context, options)?,
    );
    Ok(announce(
        context,
        context.service.create_league(&context.actor, &settings, starts_at).await?,
    )
    .await)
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
    Ok(announce(
        context,
        context.service.replace_entrant(&context.actor, league.id, old.id, new).await?,
    )
    .await)
}

/// The league with the number given, or else those that fit best; those in this channel come first.
async fn find(
    context: &Context<'_>,
    options: &Invocation,
    fits: impl Fn(&League) -> bool,
) -> Result<Vec<League>> {
    let (service, actor) = (context.service, &context.actor);
    if let Some(number) = options.league()? {
        return Ok(vec![
            service.league(actor, service.league_numbered(actor, number).await?).await?,
        ]);
    }
    let mut leagues = service.leagues(actor).await?;
    narrow(&mut leagues, |league| !league.is_over());
    narrow(&mut leagues, fits);
    narrow(&mut leagues, |league| league.venue.channel() == Some(actor.channel));
    if leagues.is_empty() { Err(Refusal::NoSuchLeague.into()) } else { Ok(leagues) }
}

pub async fn act(context: &Context<'_>, id: LeagueId, step: LeagueStep) -> Result<Reply> {
    let (service, actor, language) = (context.service, &context.actor, context.language);
    let league = service.league(actor, id).await?;
    let (is_running, title) =
        (league.phase == Phase::Running, LeagueText::new(language, &league).heading());
    let ask = |question, step| Ok(confirm(context, question, &Control::League(id, step)));
    let change = match step {
        LeagueStep::Standings => return standings(context, id, None).await,
        LeagueStep::StandingsPage(page) => return standings(context, id, Some(page)).await,
        LeagueStep::Games(page) => return Ok(context.show(pages::games(context, &league, page))),
        LeagueStep::Join => {
            return Ok(roster(context, &service.join_league(actor, id).await?).await);
        }
        LeagueStep::Leave if is_running && league.has(context.me()) => {
            return ask(t!(language, "league-leave-ask", title = title), LeagueStep::ConfirmLeave);
        }
        LeagueStep::Leave => {
            return Ok(roster(context, &service.leave_league(actor, id, league.phase).await?).await);
        }
        LeagueStep::ConfirmLeave => {
            service.leave_league(actor, id, Phase::Running).await?;
            return Ok(context.show(Message::new(t!(language, "league-left", title = title))));
        }
        LeagueStep::Cancel => {
            actor.check_in_charge(&league).and(league.check_not_over())?;
            return ask(
                t!(language, "league-cancel-ask", title = title, started = flag(is_running)),
                LeagueStep::ConfirmCancel,
            );
        }
        LeagueStep::Remove(user) if is_running && league.has(user) => {
            actor.check_in_charge(&league)?;
            return ask(
                t!(language, "league-remove-ask", title = title, player = markdown::mention(user)),
                LeagueStep::ConfirmRemove(user),
            );
        }
        LeagueStep::Remove(user) => service.remove_entrant(actor, id, user, league.phase).await?,
        LeagueStep::ConfirmRemove(user) => {
            service.remove_entrant(actor, id, user, Phase::Running).await?
        }
        LeagueStep::Start => {
            return Ok(context.without_pressed_row(
                announce(context, service.start_league(actor, id).await?).await,
            ));
        }
        LeagueStep::ConfirmCancel => service.cancel_league(actor, id).await?,
        LeagueStep::Schedule(starts_at) => service.schedule_league(actor, id, starts_at).await?,
        LeagueStep::TakeOver => service.hand_over_league(actor, id, context.me()).await?,
        LeagueStep::HandOver(user) => service.hand_over_league(actor, id, user).await?,
        LeagueStep::NextSeason => service.next_season(actor, id).await?,
    };
    Ok(announce(context, change).await)
}

pub(super) fn confirm(context: &Context<'_>, question: String, control: &Control) -> Reply {
    context.show(Message::new(question).with_buttons([
        context.button("button-confirm", control).styled(Style::Danger),
        context.button("button-back", &Control::Dismiss),
    ]))
}

/// Answers with the notice of a change, or else with a private copy of it.
pub(super) async fn announce(
    context: &Context<'_>,
    LeagueChange { league, event, held }: LeagueChange,
) -> Reply {
    match context.announce(Subject::League(&league, event), held).await {
        Some(answer) => answer.into(),
        None => context.show(
            league::show(context.chat, LeagueText::new(context.language, &league), event).await,
        ),
    }
}

async fn standings(context: &Context<'_>, id: LeagueId, page: Option<usize>) -> Result<Reply> {
    let league = context.service.standings(&context.actor, id).await?;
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
    let league = context.service.shared_standings(&context.actor, id).await?;
    Ok(table::show(context.chat, LeagueText::new(context.language, &league)).await)
}

/// Shows who is in now: on the public table if that was pressed, or else in private.
async fn roster(context: &Context<'_>, league: &League) -> Reply {
    let show = |language| table::show(context.chat, LeagueText::new(language, league));
    match context.pressed_in_public() {
        Some(_) => Answer::Replace(
            show(notice::language(Subject::League(league, LeagueEvent::Changed))).await,
        )
        .into(),
        None => context.show(show(context.language).await),
    }
}
