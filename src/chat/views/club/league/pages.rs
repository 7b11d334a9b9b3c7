//! All of a league's standings and running games, a page at a time.

use super::{button, further_buttons, picture};
use crate::chat::Context;
use crate::chat::protocol::{Control, Entry, GameAction, LeagueStep, Menu, Message};
use crate::chat::text::league::LeagueText;
use crate::chat::text::markdown;
use crate::chat::views::page_buttons;
use crate::i18n::t;
use crate::play::{League, LeagueFormat, Standing};
use crate::render::points;

/// One page holds any round robin's crosstable.
const PAGE: usize = LeagueFormat::MOST_IN_ROUND_ROBIN;

/// Without a page, the one that has the asker on it.
pub(crate) async fn standings(
    context: &Context<'_>,
    league: &League,
    page: Option<usize>,
) -> Message {
    let (text, all) = (LeagueText::new(context.language, league), league.standings());
    let own = || {
        all.iter()
            .position(|it| Some(it.entrant) == league.index_of(context.me()))
            .map(|index| index / PAGE)
    };
    let (page, shown, has_more) = page_of(&all, page.or_else(own).unwrap_or(0));
    let rows = shown.iter().map(|standing| {
        format!("{} · `{}`", text.row(standing), results(league, standing.entrant, &all))
    });
    let keys = [text.key(), context.text("league-results-key")];
    let lines = [text.summary(&all, context.service.now())].into_iter().chain(rows).chain(keys);
    let paging = page_buttons(context, page, has_more, |page| {
        Control::League(league.id, LeagueStep::StandingsPage(page))
    });
    let file = Some(picture::of(context.chat, text, shown).await);
    Message { file, ..Message::new(markdown::lines(lines)) }
        .with_buttons(paging.chain(further_buttons(text)))
}

pub(crate) fn games(context: &Context<'_>, league: &League, page: usize) -> Message {
    let text = LeagueText::new(context.language, league);
    let running =
        Vec::from_iter(league.pairings.iter().filter(|it| it.is_running() && !league.is_over()));
    let (page, shown, has_more) = page_of(&running, page);
    let heading = [
        format!("🏅 {}", text.heading()),
        t!(context.language, "league-games", count = running.len()),
    ];
    let lines =
        heading.into_iter().chain(shown.iter().filter_map(|pairing| text.game_line(pairing)));
    let entries = shown
        .iter()
        .filter_map(|pairing| Some(Entry::new(&text.game_title(pairing)?, pairing.game?)));
    let control = Control::WhichGame(GameAction::Board);
    let menu = Menu::new(context.text("league-games-menu"), &control, entries);
    let paging = page_buttons(context, page, has_more, |page| {
        Control::League(league.id, LeagueStep::Games(page))
    });
    let standings = button(text, "button-standings", LeagueStep::Standings);
    Message::new(markdown::lines(lines)).with_menu(menu).with_buttons(paging.chain([standings]))
}

/// The nearest page that there is, its items, and whether another follows.
fn page_of<T>(items: &[T], page: usize) -> (usize, &[T], bool) {
    let last = items.len().saturating_sub(1) / PAGE;
    let page = page.min(last);
    (page, items.chunks(PAGE).nth(page).unwrap_or_default(), page < last)
}

/// An entrant's points in each Swiss round, or else against each player in order.
fn results(league: &League, entrant: usize, standings: &[Standing]) -> String {
    let result =
        |half_points: Option<u8>| half_points.map_or("·".to_owned(), |it| points(it.into()));
    let in_round = |round| match league.pairings_of(entrant).find(|(it, _)| it.round == Some(round))
    {
        Some((pairing, color)) => result(pairing.verdict.map(|verdict| verdict.half_points(color))),
        None if league.entrants[entrant].bye == Some(round) => "+".to_owned(),
        None => "×".to_owned(),
    };
    let against = |other: &Standing| match &league.results_between(entrant, other.entrant)[..] {
        [] => "×".to_owned(),
        games => games.iter().copied().map(result).collect(),
    };
    let cells = match league.round() {
        Some(rounds) => Vec::from_iter((1..=rounds).map(in_round)),
        None => Vec::from_iter(standings.iter().map(against)),
    };
    cells.join(" ")
}
