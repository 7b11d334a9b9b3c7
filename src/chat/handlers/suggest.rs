//! Autocomplete.

use std::collections::HashSet;

use crate::chat::widgets::MENU_ENTRIES;
use crate::chat::words::{game, moves};
use crate::chat::{Command, Invocation, Result, Suggestion, Visit, bulletin, typing};
use crate::i18n::t;
use crate::play::DuelInfo;
use crate::service::{Found, Need};

pub async fn suggest(
    visit: &Visit<'_>,
    options: &Invocation,
    focused: &str,
) -> Result<Vec<Suggestion>> {
    match focused {
        "move" => legal_moves(visit, options).await,
        "game" => games(visit, options).await,
        "league" => leagues(visit, options).await,
        _ => Ok(Vec::new()),
    }
}

async fn legal_moves(visit: &Visit<'_>, options: &Invocation) -> Result<Vec<Suggestion>> {
    let duel = match visit.service.find_game(&visit.actor, options.game()?, Need::MyTurn).await? {
        Found::One(duel) if duel.info.waits_for(visit.me()) => duel,
        _ => return Ok(Vec::new()),
    };
    let fitting = typing::complete(&duel.game, options.text("move")?.unwrap_or_default());
    let suggestion = |written| {
        let order = moves::order(visit.language, &duel.game, written);
        Suggestion::new(&format!("{written} · {order}"), written)
    };
    Ok(fitting.into_iter().take(MENU_ENTRIES).map(suggestion).collect())
}

/// Mine first, then, where the command takes them, those in this channel and my finished ones.
async fn games(visit: &Visit<'_>, options: &Invocation) -> Result<Vec<Suggestion>> {
    let (service, actor) = (visit.service, &visit.actor);
    let mut games = service.running_games(actor, visit.me()).await?;
    match options.command {
        Some(Command::Move) => games.retain(|info| info.waits_for(visit.me())),
        Some(Command::Resign | Command::Draw | Command::Takeback) => {}
        Some(Command::AdminAbort) => {
            games.splice(..0, service.games_here(actor).await?);
            games.retain(|info| info.outcome.is_none());
        }
        _ => {
            games.extend(service.games_here(actor).await?);
            games.extend(service.finished_games(actor, visit.me(), 0, MENU_ENTRIES).await?);
        }
    }
    let mut listed = HashSet::new();
    games.retain(|info| listed.insert(info.id));
    Ok(containing(
        options.text("game")?,
        games.iter().map(|info| (label(visit, info), info.number.0)),
    ))
}

async fn leagues(visit: &Visit<'_>, options: &Invocation) -> Result<Vec<Suggestion>> {
    let mut leagues = visit.service.leagues(&visit.actor).await?;
    leagues.retain(|league| !league.is_over() || options.command == Some(Command::LeagueStandings));
    let labelled =
        leagues.iter().map(|league| (bulletin::title(visit.language, league), league.number.0));
    Ok(containing(options.text("league")?, labelled))
}

fn containing(
    typed: Option<&str>,
    labelled: impl Iterator<Item = (String, u64)>,
) -> Vec<Suggestion> {
    let typed = typed.unwrap_or_default().trim().trim_start_matches('#').to_lowercase();
    let fitting = labelled.filter(|(label, _)| label.to_lowercase().contains(&typed));
    fitting.take(MENU_ENTRIES).map(|(label, number)| Suggestion::new(&label, number)).collect()
}

fn label(visit: &Visit<'_>, info: &DuelInfo) -> String {
    let state = match info.outcome {
        Some(_) => "over",
        None if info.waits_for(visit.me()) => "yours",
        None => "running",
    };
    t!(visit.language, "suggested-game", title = game::title(visit.language, info), state = state)
}
