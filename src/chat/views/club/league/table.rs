//! A league at a glance: its entrants, or what it waits for above a picture of its standings.

use super::{come_back, join, leave, manage, onward, picture, standings, take_over, terms};
use crate::chat::Chat;
use crate::chat::protocol::Message;
use crate::chat::text::league::LeagueText;
use crate::chat::text::markdown;
use crate::i18n::t;
use crate::play::{Entrant, Phase};

/// Discord's limit, less the line that a direct message or Share adds.
const LONGEST_TEXT: usize = 1900;
/// More would push the picture off a phone's screen.
const MOST_GAMES: usize = 8;

pub(crate) async fn show(chat: &Chat, text: LeagueText<'_>) -> Message {
    let LeagueText { language, league, .. } = text;
    let (all, now) = (league.standings(), chat.service.now());
    let summary = text.summary(&all, now);
    if league.pairings.is_empty() {
        return roster(text, summary);
    }
    let running = league.pairings.iter().filter(|it| it.is_running() && !league.is_over());
    let games = Vec::from_iter(running.filter_map(|pairing| text.game_line(pairing, now)));
    let counting = |id, count: usize| (count > 0).then(|| t!(language, id, count));
    let key = text.key(&all);
    let compose = |shown: usize| {
        let mut lines = vec![summary.clone()];
        lines.extend(counting("league-games", games.len()));
        lines.extend_from_slice(&games[..shown]);
        lines.extend(counting("league-more-games", games.len() - shown));
        lines.push(key.clone());
        markdown::lines(lines)
    };
    let has_paused = !league.is_over() && league.entrants.iter().any(Entrant::is_paused);
    let file = Some(picture::of(chat, text, &all, &all).await);
    let manage = (league.phase != Phase::Cancelled).then(|| manage(text));
    Message { file, ..longest_fitting(games.len().min(MOST_GAMES), compose) }
        .with_buttons([Some(standings(text)), onward(text), manage].into_iter().flatten())
        .with_buttons(
            [join(text), has_paused.then(|| come_back(text)), take_over(text)]
                .into_iter()
                .flatten(),
        )
}

fn roster(text: LeagueText<'_>, summary: String) -> Message {
    let LeagueText { language, league, .. } = text;
    if league.phase != Phase::Open {
        return Message::new(summary);
    }
    let names = Vec::from_iter((0..league.entrants.len()).map(|entrant| text.name(entrant)));
    let terms = terms(text);
    let compose = |shown: usize| {
        let cut = if shown < names.len() { "…" } else { "" };
        let listed = names[..shown].join(", ") + cut;
        let entrants = t!(language, "league-entrants", count = names.len(), names = listed);
        markdown::lines([summary.clone(), entrants, terms.clone()])
    };
    let buttons = [join(text), Some(leave(text)), Some(manage(text)), take_over(text)];
    longest_fitting(names.len(), compose).with_buttons(buttons.into_iter().flatten())
}

/// Composes with as many items as fit.
fn longest_fitting(items: usize, compose: impl Fn(usize) -> String) -> Message {
    let fitting =
        (1..=items).rev().map(&compose).find(|it| it.encode_utf16().count() <= LONGEST_TEXT);
    Message::new(fitting.unwrap_or_else(|| compose(0)))
}
