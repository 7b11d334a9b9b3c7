//! `/hive-club league`, and the buttons of a league's table and notices.

mod answers;
pub(in crate::chat::handlers) mod manage;
mod options;

use answers::{announce, confirm};

use crate::chat::Context;
use crate::chat::protocol::{
    Answer, Control, Entry, Invocation, LeagueStep, Menu, Message, Reply, Share,
};
use crate::chat::text::league::LeagueText;
use crate::chat::views::club::league::{pages, table};
use crate::chat::views::notice;
use crate::i18n::t;
use crate::play::{League, LeagueEvent, LeagueId, Phase, Refusal};
use crate::service::Result;
use crate::service::club::{leagues, organisers, replacements};
use crate::service::games::lookup;
use crate::service::notices::Subject;

pub async fn create(context: &Context<'_>, given: &Invocation) -> Result<Reply> {
    let settings = options::settings(context, given)?;
    let starts_at = options::start_time(context, given)?;
    Ok(announce(context, leagues::create(context.caller(), &settings, starts_at).await?).await)
}

/// Of the league with the number given, or else of the one that fits best.
pub async fn find_standings(context: &Context<'_>, given: &Invocation) -> Result<Reply> {
    if let Some(number) = given.league()? {
        return standings(context, leagues::numbered(context.caller(), number).await?, None).await;
    }
    let mut leagues = leagues::list(context.caller()).await?;
    lookup::narrow(&mut leagues, |league| !league.is_over());
    lookup::narrow(&mut leagues, |league| league.has(context.me()));
    lookup::narrow(&mut leagues, |league| league.venue.channel() == Some(context.actor.channel));
    match &leagues[..] {
        [] => Err(Refusal::NoSuchLeague.into()),
        [only] => standings(context, only.id, None).await,
        several => {
            let entries = several
                .iter()
                .map(|it| Entry::new(&LeagueText::new(context.language, it).title(), it.id));
            let control = Control::WhichLeague(LeagueStep::Standings);
            let menu = Menu::new(context.text("which-league"), &control, entries);
            Ok(context.show(Message::new(context.text("which-league")).with_menu(menu)))
        }
    }
}

pub async fn act(context: &Context<'_>, id: LeagueId, step: LeagueStep) -> Result<Reply> {
    let caller = context.caller();
    Ok(match step {
        LeagueStep::Standings => standings(context, id, None).await?,
        LeagueStep::StandingsPage(page) => standings(context, id, Some(page)).await?,
        LeagueStep::Games(page) => {
            context.show(pages::games(context, &leagues::open(caller, id).await?, page))
        }
        LeagueStep::Join => entered(context, &leagues::join(caller, id).await?).await,
        LeagueStep::ComeBack => entered(context, &leagues::come_back(caller, id).await?).await,
        LeagueStep::Leave => leave(context, id).await?,
        LeagueStep::ConfirmLeave => {
            let league = leagues::leave(caller, id, Phase::Running).await?;
            let text = LeagueText::new(context.language, &league);
            let left = t!(context.language, "league-left", title = text.heading());
            context.show(Message::new(text.departure(left, league.index_of(context.me()))))
        }
        LeagueStep::AcceptPlace(place) => {
            let change = replacements::accept(caller, id, place).await?;
            context.without_pressed_row(announce(context, change).await)
        }
        LeagueStep::DeclinePlace(place) => {
            replacements::decline(caller, id, place).await?;
            let receipt = Message::new(context.text("league-invitation-closed"));
            context.without_pressed_row(context.show(receipt))
        }
        LeagueStep::TakeOver => {
            announce(context, organisers::hand_over(caller, id, context.me()).await?).await
        }
        LeagueStep::NextSeason => announce(context, leagues::next_season(caller, id).await?).await,
        LeagueStep::Start => manage::start(context, id).await?,
        LeagueStep::Cancel => manage::ask_to_cancel(context, id).await?,
        LeagueStep::ConfirmCancel => manage::cancel(context, id).await?,
        LeagueStep::ConfirmRemove(user) => manage::remove(context, id, user).await?,
    })
}

/// The table as it stands, for a channel where everyone may see the league.
pub async fn shared_table(context: &Context<'_>, id: LeagueId) -> Result<Message> {
    let league = leagues::shared_standings(context.caller(), id).await?;
    Ok(table::show(context.chat, LeagueText::new(context.language, &league)).await)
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

/// Asks first once it costs games.
async fn leave(context: &Context<'_>, id: LeagueId) -> Result<Reply> {
    let league = leagues::open(context.caller(), id).await?;
    if league.phase == Phase::Running && league.has(context.me()) {
        let text = LeagueText::new(context.language, &league);
        let question = t!(context.language, "league-leave-ask", title = text.heading());
        let question = text.departure(question, league.index_of(context.me()));
        let leave = Control::League(id, LeagueStep::ConfirmLeave);
        return Ok(confirm(context, question, &leave, &Control::Dismiss));
    }
    Ok(roster(context, &leagues::leave(context.caller(), id, league.phase).await?).await)
}

/// For someone who has just joined, or come back.
async fn entered(context: &Context<'_>, league: &League) -> Reply {
    if league.phase == Phase::Open {
        return roster(context, league).await;
    }
    let news = match league.round() {
        Some(round) if Some(round) < league.rounds() => {
            t!(context.language, "league-plays-from", round = round + 1)
        }
        Some(_) => context.text("league-no-round-left"),
        None => context.text("league-plays-on"),
    };
    context.show(Message::new(LeagueText::new(context.language, league).headed(&news)))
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
