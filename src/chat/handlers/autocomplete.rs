//! Autocomplete.

use std::collections::HashSet;

use crate::chat::Context;
use crate::chat::protocol::components::MENU_ENTRIES;
use crate::chat::protocol::{Command, Invocation, Suggestion, game_value};
use crate::chat::text::{game, moves, typed_move};
use crate::chat::views::league;
use crate::i18n::t;
use crate::play::GameInfo;
use crate::service::{Found, GameKey, Need, Result};

pub async fn autocomplete(
    context: &Context<'_>,
    options: &Invocation,
    focused: &str,
) -> Result<Vec<Suggestion>> {
    match focused {
        "move" => legal_moves(context, options).await,
        "game" => games(context, options).await,
        "league" => leagues(context, options).await,
        _ => Ok(Vec::new()),
    }
}

async fn legal_moves(context: &Context<'_>, options: &Invocation) -> Result<Vec<Suggestion>> {
    let state =
        match context.service.find_game(&context.actor, options.game()?, Need::MyTurn).await? {
            Found::One(state) if state.info.waits_for(context.me()) => state,
            _ => return Ok(Vec::new()),
        };
    let fitting = typed_move::complete(&state.game, options.text("move")?.unwrap_or_default());
    let suggestion = |written| {
        let order = moves::order(context.language, &state.game, written);
        Suggestion::new(&format!("{written} · {order}"), written)
    };
    Ok(fitting.into_iter().take(MENU_ENTRIES).map(suggestion).collect())
}

/// Mine first, then, where the command takes them, those in this channel and my finished ones.
async fn games(context: &Context<'_>, options: &Invocation) -> Result<Vec<Suggestion>> {
    let (service, actor) = (context.service, &context.actor);
    let mut games = service.running_games(actor, context.me()).await?;
    match options.command {
        Some(Command::Move) => games.retain(|info| info.waits_for(context.me())),
        Some(Command::Resign | Command::Draw | Command::Takeback) => {}
        Some(Command::AdminAbort) => {
            games.splice(..0, service.games_here(actor).await?);
            games.retain(|info| info.outcome.is_none());
        }
        _ => {
            games.extend(service.games_here(actor).await?);
            games.extend(service.finished_games(actor, context.me(), 0, MENU_ENTRIES).await?);
        }
    }
    let mut listed = HashSet::new();
    games.retain(|info| listed.insert(info.id));
    let key = |info: &GameInfo| match info.venue.club {
        Some(_) if info.venue.club == actor.club() => GameKey::Number(info.number),
        _ => GameKey::Id(info.id),
    };
    Ok(containing(
        options.text("game")?,
        games.iter().map(|info| (label(context, info), game_value(key(info)))),
    ))
}

async fn leagues(context: &Context<'_>, options: &Invocation) -> Result<Vec<Suggestion>> {
    let mut leagues = context.service.leagues(&context.actor).await?;
    leagues.retain(|league| !league.is_over() || options.command == Some(Command::LeagueStandings));
    let labelled = leagues
        .iter()
        .map(|league| (league::title(context.language, league), league.number.to_string()));
    Ok(containing(options.text("league")?, labelled))
}

fn containing(
    typed: Option<&str>,
    labelled: impl Iterator<Item = (String, String)>,
) -> Vec<Suggestion> {
    let typed = typed.unwrap_or_default().trim().trim_start_matches('#').to_lowercase();
    let fitting = labelled.filter(|(label, _)| label.to_lowercase().contains(&typed));
    fitting.take(MENU_ENTRIES).map(|(label, value)| Suggestion::new(&label, value)).collect()
}

fn label(context: &Context<'_>, info: &GameInfo) -> String {
    let state = match info.outcome {
        Some(_) => "over",
        None if info.waits_for(context.me()) => "yours",
        None => "running",
    };
    t!(
        context.language,
        "suggested-game",
        title = game::title(context.language, info),
        state = state
    )
}
