//! All of a league's standings and running games, a page at a time.

use super::{come_back, join, leave, manage, onward, picture, take_over};
use crate::chat::Context;
use crate::chat::protocol::{Button, Control, Entry, GameAction, LeagueStep, Menu, Message};
use crate::chat::text::league::LeagueText;
use crate::chat::text::markdown;
use crate::chat::views::page_buttons;
use crate::i18n::t;
use crate::play::{League, LeagueFormat, Phase};

/// One page holds any round robin's crosstable.
const PAGE: usize = LeagueFormat::MOST_IN_ROUND_ROBIN;
/// So many fit a message, even if all their players are on vacation.
const GAMES_PAGE: usize = 8;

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
    let (page, shown, has_more) = page_of(&all, PAGE, page.or_else(own).unwrap_or(0));
    let lines = [text.summary(&all, context.service.now()), text.key(&all)];
    let paging = page_buttons(context, page, has_more, |page| {
        Control::League(league.id, LeagueStep::StandingsPage(page))
    });
    let file = Some(picture::of(context.chat, text, shown, &all).await);
    Message { file, ..Message::new(markdown::lines(lines)) }
        .with_buttons(paging.chain(onward(text)))
        .with_buttons(own_buttons(context, text))
}

pub(crate) fn games(context: &Context<'_>, league: &League, page: usize) -> Message {
    let text = LeagueText::new(context.language, league);
    let running =
        Vec::from_iter(league.pairings.iter().filter(|it| it.is_running() && !league.is_over()));
    let (page, shown, has_more) = page_of(&running, GAMES_PAGE, page);
    let heading = text.headed(&t!(context.language, "league-games", count = running.len()));
    let games = shown.iter().filter_map(|pairing| text.game_line(pairing, context.service.now()));
    let lines = [heading].into_iter().chain(games);
    let entries = shown
        .iter()
        .filter_map(|pairing| Some(Entry::new(&text.game_title(pairing)?, pairing.game?)));
    let control = Control::WhichGame(GameAction::Board);
    let menu = Menu::new(context.text("league-games-menu"), &control, entries);
    let paging = page_buttons(context, page, has_more, |page| {
        Control::League(league.id, LeagueStep::Games(page))
    });
    Message::new(markdown::lines(lines))
        .with_menu(menu)
        .with_buttons(paging.chain([super::standings(text)]))
}

/// The nearest page of this size that there is, its items, and whether another follows.
pub(crate) fn page_of<T>(items: &[T], size: usize, page: usize) -> (usize, &[T], bool) {
    let last = items.len().saturating_sub(1) / size;
    let page = page.min(last);
    (page, items.chunks(size).nth(page).unwrap_or_default(), page < last)
}

/// What the asker can do about their own part in the league.
fn own_buttons(context: &Context<'_>, text: LeagueText<'_>) -> impl Iterator<Item = Button> {
    let league = text.league;
    let own = league.entrant_of(context.me()).filter(|_| !league.is_over());
    let is_in_charge = context.actor.check_in_charge(league).is_ok();
    let buttons = [
        join(text).filter(|_| league.index_of(context.me()).is_none()),
        own.filter(|&own| league.entrants[own].is_paused()).map(|_| come_back(text)),
        own.map(|_| leave(text)),
        (is_in_charge && league.phase != Phase::Cancelled).then(|| manage(text)),
        own.and(take_over(text)),
    ];
    buttons.into_iter().flatten()
}
