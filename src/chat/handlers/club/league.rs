//! `/hive-club league`.

use crate::chat::control::{Control, LeagueStep};
use crate::chat::{
    Answer, Entry, Invocation, Menu, Message, Reply, Result, Style, Visit, bulletin, markup,
};
use crate::i18n::{Language, t};
use crate::play::{Charter, League, LeagueId, Phase, Refusal, limits};
use crate::service::Milestone;

const USUAL_AT_ONCE: u8 = 2;

pub async fn create(visit: &Visit<'_>, options: &Invocation) -> Result<Reply> {
    let name = options.text("name")?.map(str::trim).filter(|name| !name.is_empty());
    if name.is_some_and(|name| name.chars().count() > limits::LEAGUE_NAME) {
        return Err(Refusal::LeagueNameTooLong.into());
    }
    let charter = Charter {
        name: name.map(markup::plain_name),
        terms: options.terms(visit.profile.server.defaults.with_clock())?.check_clock()?,
        cycles: options.parsed("rounds")?.unwrap_or_default(),
        at_once: options.integer("games")?.unwrap_or(USUAL_AT_ONCE),
    };
    Ok(announce(visit, visit.service.create_league(&visit.actor, &charter).await?).await)
}

/// With no number, the only league that fits; one in this channel comes first.
pub async fn command(visit: &Visit<'_>, options: &Invocation, step: LeagueStep) -> Result<Reply> {
    if let Some(number) = options.league()? {
        return act(visit, visit.service.league_numbered(&visit.actor, number).await?, step).await;
    }
    let mut leagues = visit.service.leagues(&visit.actor).await?;
    narrow(&mut leagues, |league| !league.is_over());
    narrow(&mut leagues, |league| match step {
        LeagueStep::Join => league.phase == Phase::Open && !league.has(visit.me()),
        LeagueStep::Start => league.phase == Phase::Open && is_in_charge(visit, league).is_ok(),
        LeagueStep::Cancel => is_in_charge(visit, league).is_ok(),
        _ => league.has(visit.me()),
    });
    narrow(&mut leagues, |league| league.home.channel == visit.actor.here.channel);
    match &leagues[..] {
        [] => Err(Refusal::NoSuchLeague.into()),
        [only] => act(visit, only.id, step).await,
        several => {
            let entries =
                several.iter().map(|it| Entry::new(&bulletin::title(visit.language, it), it.id));
            let menu = Menu::new(visit.text("which-league"), &Control::WhichLeague(step), entries);
            Ok(visit.show(Message::new(visit.text("which-league")).with_menu(menu)))
        }
    }
}

/// Keeps those that fit, unless none does: one of the others can then say why.
fn narrow(leagues: &mut Vec<League>, fits: impl Fn(&League) -> bool) {
    if leagues.iter().any(&fits) {
        leagues.retain(fits);
    }
}

pub async fn act(visit: &Visit<'_>, id: LeagueId, step: LeagueStep) -> Result<Reply> {
    let (service, actor) = (visit.service, &visit.actor);
    let league = service.league(actor, id).await?;
    let steer = async |decide: fn(&mut League) -> Result<(), Refusal>| {
        let decide =
            |league: &mut League| is_in_charge(visit, league).and_then(|()| decide(league));
        Ok(announce(visit, service.steer_league(actor, id, decide).await?).await)
    };
    let is_running = league.phase == Phase::Running;
    match step {
        LeagueStep::Join => Ok(roster(visit, &service.join_league(actor, id).await?).await),
        LeagueStep::Leave if is_running && league.has(visit.me()) => {
            Ok(confirm(visit, &league, "league-leave-ask", LeagueStep::ConfirmLeave))
        }
        LeagueStep::Leave => {
            Ok(roster(visit, &service.leave_league(actor, id, league.phase).await?).await)
        }
        LeagueStep::ConfirmLeave => {
            let league = service.leave_league(actor, id, Phase::Running).await?;
            Ok(visit.show(Message::new(t!(
                visit.language,
                "league-left",
                title = bulletin::heading(visit.language, &league)
            ))))
        }
        LeagueStep::Start => steer(League::start).await,
        LeagueStep::Cancel if is_running => {
            is_in_charge(visit, &league)?;
            Ok(confirm(visit, &league, "league-cancel-ask", LeagueStep::ConfirmCancel))
        }
        LeagueStep::Cancel | LeagueStep::ConfirmCancel => steer(League::cancel).await,
        LeagueStep::Standings => {
            visit.spend_effort()?;
            Ok(visit.show(bulletin::state(visit.chat, visit.language, &league, Vec::new()).await))
        }
    }
}

fn is_in_charge(visit: &Visit<'_>, league: &League) -> Result<(), Refusal> {
    league.check_in_charge(visit.me(), visit.manages_server)
}

fn confirm(visit: &Visit<'_>, league: &League, id: &str, step: LeagueStep) -> Reply {
    let text = t!(visit.language, id, title = bulletin::heading(visit.language, league));
    visit.show(Message::new(text).with_buttons([
        visit.button("button-confirm", &Control::League(league.id, step)).styled(Style::Danger),
        visit.button("button-keep-playing", &Control::Dismiss),
    ]))
}

/// Shows everyone who is in now: on the message that was pressed, or else in a new one.
async fn roster(visit: &Visit<'_>, league: &League) -> Reply {
    let is_private = visit.pressed_in_private();
    let language = if is_private { visit.language } else { Language::closest_to(&league.locale) };
    let message = bulletin::state(visit.chat, language, league, Vec::new()).await;
    if visit.press.is_some() { Answer::Replace(message) } else { Answer::Public(message, None) }
        .into()
}

async fn announce(visit: &Visit<'_>, Milestone { league, lease }: Milestone) -> Reply {
    if !visit.can_answer_in(league.home) {
        return visit.show(bulletin::state(visit.chat, visit.language, &league, Vec::new()).await);
    }
    let answer = Answer::Public(bulletin::public(visit.chat, &league).await, Some(lease));
    Reply { spends_row: visit.pressed_in_public().is_some(), ..answer.into() }
}
