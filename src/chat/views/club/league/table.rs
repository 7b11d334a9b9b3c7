//! A league at a glance: its entrants, or its leaders and running games under a picture of all.

use super::{button, further_buttons, picture, take_over};
use crate::chat::Chat;
use crate::chat::protocol::{LeagueStep, Message, Style};
use crate::chat::text::league::LeagueText;
use crate::chat::text::{game, markdown};
use crate::i18n::t;
use crate::play::{League, Phase};

/// Discord's limit, less the line that a direct message or Share adds.
const LONGEST_TEXT: usize = 1900;
/// The picture has the rest.
const MOST_ROWS: usize = 8;

pub(crate) async fn show(chat: &Chat, text: LeagueText<'_>) -> Message {
    let LeagueText { language, league, .. } = text;
    let standings = league.standings();
    let summary = text.summary(&standings, chat.service.now());
    if league.pairings.is_empty() {
        return roster(text, &summary);
    }
    let rows = Vec::from_iter(standings.iter().take(MOST_ROWS).map(|standing| text.row(standing)));
    let running = league.pairings.iter().filter(|it| it.is_running() && !league.is_over());
    let games = Vec::from_iter(running.filter_map(|pairing| text.game_line(pairing)));
    let more = |id, count: usize| (count > 0).then(|| t!(language, id, count));
    let compose = |shown: usize| {
        let shown_rows = shown.min(rows.len());
        let mut lines = vec![summary.clone()];
        lines.extend_from_slice(&rows[..shown_rows]);
        lines.extend(more("league-more-players", standings.len() - shown_rows));
        lines.push(text.key());
        lines.extend(more("league-games", games.len()));
        lines.extend_from_slice(&games[..shown - shown_rows]);
        lines.extend(more("league-more-games", games.len() + shown_rows - shown));
        markdown::lines(lines)
    };
    let file = Some(picture::of(chat, text, &standings).await);
    let standings = button(text, "button-standings", LeagueStep::Standings);
    Message { file, ..longest_fitting(text, rows.len() + games.len(), compose) }
        .with_buttons([standings].into_iter().chain(further_buttons(text)))
}

fn roster(text: LeagueText<'_>, summary: &str) -> Message {
    let LeagueText { language, league, .. } = text;
    let names = Vec::from_iter((0..league.entrants.len()).map(|entrant| text.name(entrant)));
    if league.phase != Phase::Open {
        return longest_fitting(text, 0, |_| summary.to_owned());
    }
    let terms = game::terms(language, league.settings.terms);
    let terms = t!(language, "league-terms", organiser = text.organiser(), terms);
    let compose = |shown: usize| {
        let cut = if shown < names.len() { "…" } else { "" };
        let listed = names[..shown].join(", ") + cut;
        let entrants = t!(language, "league-entrants", count = names.len(), names = listed);
        markdown::lines([summary.to_owned(), entrants, terms.clone()])
    };
    let start = button(text, "button-start", LeagueStep::Start).meant_for(league.organiser_id());
    let buttons = [
        button(text, "button-join", LeagueStep::Join).styled(Style::Agree),
        button(text, "button-leave", LeagueStep::Leave),
        start.styled(Style::Primary).enabled_if(names.len() >= League::FEWEST),
    ];
    longest_fitting(text, names.len(), compose)
        .with_buttons(buttons.into_iter().chain(take_over(text)))
}

/// Composes with as many items as fit, and then mentions whoever that leaves out.
fn longest_fitting(
    text: LeagueText<'_>,
    items: usize,
    compose: impl Fn(usize) -> String,
) -> Message {
    let with_mentions = |shown| {
        let body = compose(shown);
        let mentions = text.mentioned.iter().copied().map(markdown::mention);
        let left_out = Vec::from_iter(mentions.filter(|mention| !body.contains(mention)));
        markdown::lines([body, left_out.join(" ")])
    };
    let fitting =
        (1..=items).rev().map(with_mentions).find(|it| it.encode_utf16().count() <= LONGEST_TEXT);
    Message::new(fitting.unwrap_or_else(|| with_mentions(0)))
}
