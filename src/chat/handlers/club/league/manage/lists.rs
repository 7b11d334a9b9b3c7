//! The menus in which an organiser chooses a player or a game.

use crate::chat::Context;
use crate::chat::protocol::{
    Button, Control, Entry, MENU_ENTRIES, ManageAction, ManageStep, Menu, Message,
};
use crate::chat::text::league::LeagueText;
use crate::chat::views::club::league::pages::page_of;
use crate::chat::views::page_buttons;
use crate::play::{League, LeagueId, Pairing, Phase};

pub fn show(context: &Context<'_>, league: &League, action: ManageAction, page: usize) -> Message {
    let question = context.text(match action {
        ManageAction::Extend => "manage-extend",
        ManageAction::Correct => "manage-correct",
        ManageAction::Remove => "manage-remove",
        ManageAction::Replace => "manage-replace",
        ManageAction::HandOver => "manage-hand-over",
    });
    let all = entries(context, league, action);
    let (page, shown, has_more) = page_of(&all, MENU_ENTRIES, page);
    let control = |step| Control::Manage(league.id, step);
    let menu = Menu::new(
        context.text("manage-choose"),
        &control(ManageStep::Choose(action)),
        shown.to_vec(),
    );
    let paging =
        page_buttons(context, page, has_more, |page| control(ManageStep::List(action, page)));
    Message::new(LeagueText::new(context.language, league).headed(&question))
        .with_menu(menu)
        .with_buttons(paging.chain([back(context, league.id)]))
}

pub fn back(context: &Context<'_>, id: LeagueId) -> Button {
    context.button("button-back", &Control::Manage(id, ManageStep::Actions))
}

/// What an action can be about just now. Games come latest first.
pub fn entries(context: &Context<'_>, league: &League, action: ManageAction) -> Vec<Entry> {
    let text = LeagueText::new(context.language, league);
    let game = |pairing: &Pairing| {
        let entry = Entry::new(&text.game_title(pairing)?, pairing.game?);
        let result = pairing.verdict.map(|verdict| text.plain_result(pairing, verdict));
        Some(result.iter().fold(entry, |entry, result| entry.described(result)))
    };
    let games = |is_running| {
        league
            .pairings
            .iter()
            .rev()
            .filter(move |it| it.is_running() == is_running)
            .filter_map(game)
    };
    let places = 0..league.entrants.len();
    let players = places.clone().filter(|&place| !league.entrants[place].has_left());
    let players = players.filter_map(|place| Some((place, league.entrants[place].seat.user()?)));
    let player = |(place, user)| Entry::new(&text.full_name(place), user);
    match (action, league.phase) {
        (ManageAction::Extend, Phase::Running) => games(true).collect(),
        (ManageAction::Correct, Phase::Running | Phase::Finished) => games(false).collect(),
        (ManageAction::Remove, Phase::Open | Phase::Running) => players.map(player).collect(),
        (ManageAction::HandOver, Phase::Open | Phase::Running) => {
            players.filter(|&(_, user)| league.organiser_id() != Some(user)).map(player).collect()
        }
        (ManageAction::Replace, Phase::Running) => {
            places.map(|place| Entry::new(&text.full_name(place), place)).collect()
        }
        _ => Vec::new(),
    }
}
