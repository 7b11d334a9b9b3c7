//! `/hive-club league`.

use crate::chat::Context;
use crate::chat::protocol::custom_id::{Control, LeagueStep, Share};
use crate::chat::protocol::{Answer, Entry, Invocation, Menu, Message, Reply, Style};
use crate::chat::text::markdown;
use crate::chat::views::{league, notice};
use crate::i18n::t;
use crate::play::{League, LeagueId, LeagueSettings, Phase, Refusal, limits};
use crate::service::{LeagueChange, Result, Subject, narrow};

const USUAL_AT_ONCE: u8 = 2;

pub async fn create(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let name = options.text("name")?.map(str::trim).filter(|name| !name.is_empty());
    if name.is_some_and(|name| name.chars().count() > limits::LEAGUE_NAME) {
        return Err(Refusal::LeagueNameTooLong.into());
    }
    let settings = LeagueSettings {
        name: name.map(markdown::plain_name),
        terms: options.terms(context.profile.server.defaults.with_clock())?.check_clock()?,
        cycles: options.parsed("rounds")?.unwrap_or_default(),
        at_once: options.integer("games")?.unwrap_or(USUAL_AT_ONCE),
    };
    Ok(announce(context, context.service.create_league(&context.actor, &settings).await?).await)
}

/// With no number, the only league that fits; one in this channel comes first.
pub async fn command(
    context: &Context<'_>,
    options: &Invocation,
    step: LeagueStep,
) -> Result<Reply> {
    if let Some(number) = options.league()? {
        return act(context, context.service.league_numbered(&context.actor, number).await?, step)
            .await;
    }
    let mut leagues = context.service.leagues(&context.actor).await?;
    narrow(&mut leagues, |league| !league.is_over());
    narrow(&mut leagues, |league| match step {
        LeagueStep::Join => league.phase == Phase::Open && !league.has(context.me()),
        LeagueStep::Start => {
            league.phase == Phase::Open && context.actor.check_in_charge(league).is_ok()
        }
        LeagueStep::Cancel => context.actor.check_in_charge(league).is_ok(),
        _ => league.has(context.me()),
    });
    narrow(&mut leagues, |league| league.venue.channel() == Some(context.actor.channel));
    match &leagues[..] {
        [] => Err(Refusal::NoSuchLeague.into()),
        [only] => act(context, only.id, step).await,
        several => {
            let entries =
                several.iter().map(|it| Entry::new(&league::title(context.language, it), it.id));
            let menu =
                Menu::new(context.text("which-league"), &Control::WhichLeague(step), entries);
            Ok(context.show(Message::new(context.text("which-league")).with_menu(menu)))
        }
    }
}

pub async fn act(context: &Context<'_>, id: LeagueId, step: LeagueStep) -> Result<Reply> {
    let (service, actor) = (context.service, &context.actor);
    let league = service.league(actor, id).await?;
    let change = async |decide: fn(&mut League) -> Result<(), Refusal>| {
        Ok(announce(context, service.change_league(actor, id, decide).await?).await)
    };
    let is_running = league.phase == Phase::Running;
    match step {
        LeagueStep::Join => Ok(roster(context, &service.join_league(actor, id).await?).await),
        LeagueStep::Leave if is_running && league.has(context.me()) => {
            Ok(confirm(context, &league, "league-leave-ask", LeagueStep::ConfirmLeave))
        }
        LeagueStep::Leave => {
            Ok(roster(context, &service.leave_league(actor, id, league.phase).await?).await)
        }
        LeagueStep::ConfirmLeave => {
            let league = service.leave_league(actor, id, Phase::Running).await?;
            Ok(context.show(Message::new(t!(
                context.language,
                "league-left",
                title = league::heading(context.language, &league)
            ))))
        }
        LeagueStep::Start => change(League::start).await,
        LeagueStep::Cancel if is_running => {
            context.actor.check_in_charge(&league)?;
            Ok(confirm(context, &league, "league-cancel-ask", LeagueStep::ConfirmCancel))
        }
        LeagueStep::Cancel | LeagueStep::ConfirmCancel => change(League::cancel).await,
        LeagueStep::Standings => Ok(context.show(standings(context, id).await?)),
    }
}

pub async fn standings(context: &Context<'_>, id: LeagueId) -> Result<Message> {
    let league = context.service.standings(&context.actor, id).await?;
    let is_open_to_channel = league.venue.admits(context.actor.viewer());
    if context.reader().is_none() && !is_open_to_channel {
        return Err(Refusal::NotShareable.into());
    }
    let share = context.share_button(Share::League(id)).filter(|_| is_open_to_channel);
    Ok(league::show(context.chat, context.language, &league, &[]).await.with_buttons(share))
}

fn confirm(context: &Context<'_>, league: &League, id: &str, step: LeagueStep) -> Reply {
    let text = t!(context.language, id, title = league::heading(context.language, league));
    context.show(Message::new(text).with_buttons([
        context.button("button-confirm", &Control::League(league.id, step)).styled(Style::Danger),
        context.button("button-keep-playing", &Control::Dismiss),
    ]))
}

/// Shows everyone who is in now: on the message that was pressed, or else in a new one.
async fn roster(context: &Context<'_>, league: &League) -> Reply {
    let is_private = context.pressed_in_private() || !league.venue.admits(context.actor.viewer());
    let language =
        if is_private { context.language } else { notice::language(Subject::League(league)) };
    let message = league::show(context.chat, language, league, &[]).await;
    match context.press {
        Some(_) => Answer::Replace(message),
        None if is_private => Answer::Private(message),
        None => Answer::Public(message, None),
    }
    .into()
}

async fn announce(context: &Context<'_>, LeagueChange { league, held }: LeagueChange) -> Reply {
    let Some(answer) = context.announce(Subject::League(&league), held).await else {
        return context.show(league::show(context.chat, context.language, &league, &[]).await);
    };
    context.without_pressed_row(answer.into())
}
