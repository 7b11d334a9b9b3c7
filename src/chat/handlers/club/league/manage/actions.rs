//! The actions that fit a league as it stands.

use super::lists;
use crate::chat::Context;
use crate::chat::protocol::{Control, LeagueStep, ManageAction, ManageStep, Message, Reply, Style};
use crate::chat::text::league::LeagueText;
use crate::i18n::t;
use crate::play::{League, Phase};

pub fn show(context: &Context<'_>, league: &League) -> Message {
    let lead = match league.phase {
        Phase::Open if league.entrants.len() < League::FEWEST => {
            t!(context.language, "refusal-league-too-small", limit = League::FEWEST)
        }
        _ => context.text("manage-what"),
    };
    with_actions(context, league, &lead)
}

/// The receipt for a change. Its notice goes to the league by itself.
pub fn done(context: &Context<'_>, league: &League) -> Reply {
    context.show(with_actions(context, league, &context.text("manage-done")))
}

fn with_actions(context: &Context<'_>, league: &League, lead: &str) -> Message {
    let message = Message::new(LeagueText::new(context.language, league).headed(lead));
    if context.actor.check_in_charge(league).is_err() {
        return message;
    }
    let of_league = |label, step| context.button(label, &Control::League(league.id, step));
    let of_menu = |label, step| context.button(label, &Control::Manage(league.id, step));
    let start = (league.phase == Phase::Open).then(|| {
        let start = of_league("button-start", LeagueStep::Start).styled(Style::Primary);
        [
            start.enabled_if(league.entrants.len() >= League::FEWEST),
            of_menu("button-start-time", ManageStep::AskStartTime),
        ]
    });
    let listing = |(label, action)| {
        let has_any = !lists::entries(context, league, action).is_empty();
        has_any.then(|| of_menu(label, ManageStep::List(action, 0)))
    };
    let games =
        [("button-give-time", ManageAction::Extend), ("button-correct", ManageAction::Correct)];
    let players =
        [("button-remove", ManageAction::Remove), ("button-replace", ManageAction::Replace)];
    let is_other = league.organiser_left || league.organiser_id() != Some(context.me());
    let whole = [
        listing(("button-hand-over", ManageAction::HandOver)),
        is_other.then(|| of_league("button-take-over", LeagueStep::TakeOver)),
        Some(of_league("button-cancel-league", LeagueStep::Cancel).styled(Style::Danger)),
    ];
    message
        .with_buttons(start.into_iter().flatten())
        .with_buttons(games.into_iter().filter_map(listing))
        .with_buttons(players.into_iter().filter_map(listing))
        .with_buttons(whole.into_iter().flatten().filter(|_| !league.is_over()))
}
