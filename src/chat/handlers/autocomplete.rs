//! Autocomplete.

use std::collections::HashSet;

use crate::chat::Context;
use crate::chat::protocol::{Command, Invocation, MENU_ENTRIES, Suggestion, game_value};
use crate::chat::text::league::LeagueText;
use crate::chat::text::{game, markdown, moves, typed_move};
use crate::i18n::t;
use crate::play::{GameInfo, GameState};
use crate::service::Result;
use crate::service::club::leagues;
use crate::service::games::{GameKey, GameLookup, Need, loading, lookup};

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

/// Where several games wait, they take turns in the list, and each suggestion names its game.
async fn legal_moves(context: &Context<'_>, options: &Invocation) -> Result<Vec<Suggestion>> {
    let (caller, language) = (context.caller(), context.language);
    let mut states = Vec::new();
    match lookup::find(caller, options.game()?, Need::MyTurn).await? {
        GameLookup::One(game) => states.push(loading::peek(caller, game).await?),
        GameLookup::Several(games) => {
            for game in games.iter().take(MENU_ENTRIES) {
                states.extend(loading::peek(caller, game.id).await.ok());
            }
        }
    }
    states.retain(|state| state.info.waits_for(context.me()));
    let typed = options.text("move")?.unwrap_or_default();
    let mut found = Vec::new();
    for state in &states {
        let author = typed_move::Author::new(language, Some(&state.info));
        let fitting = typed_move::complete(&state.game, typed, &author).into_iter().enumerate();
        found.extend(fitting.map(|(rank, written)| (rank, state, written)));
    }
    found.sort_by_key(|&(rank, ..)| rank);
    let suggestion = |(_, GameState { info, game, .. }, written): (_, &GameState, _)| {
        let order = moves::order(language, game, written);
        if states.len() == 1 {
            return Suggestion::new(&format!("{written} · {order}"), written);
        }
        let number = t!(language, "game-number", number = markdown::number(info.number));
        let opponent = game::plain_name(language, &info.seats[!info.turn]);
        let value = format!("{written} · {}", game_value(GameKey::Id(info.id)));
        Suggestion::new(&format!("{written} · {number} · {opponent} · {order}"), value)
    };
    Ok(found.into_iter().take(MENU_ENTRIES).map(suggestion).collect())
}

/// Mine first, then, where the command takes them, those in this channel and my finished ones.
async fn games(context: &Context<'_>, options: &Invocation) -> Result<Vec<Suggestion>> {
    let caller = context.caller();
    let mut games = lookup::running(caller, context.me()).await?;
    match options.command {
        Some(Command::Move) => games.retain(|info| info.waits_for(context.me())),
        Some(Command::Resign | Command::Draw | Command::Takeback) => {}
        Some(Command::AdminAbort) => {
            games.splice(..0, lookup::here(caller).await?);
            games.retain(|info| info.outcome.is_none());
        }
        _ => {
            games.extend(lookup::here(caller).await?);
            games.extend(lookup::finished(caller, context.me(), 0, MENU_ENTRIES).await?);
        }
    }
    let mut listed = HashSet::new();
    games.retain(|info| listed.insert(info.id));
    let key = |info: &GameInfo| match info.venue.club {
        Some(_) if info.venue.club == context.actor.club() => GameKey::Number(info.number),
        _ => GameKey::Id(info.id),
    };
    let labelled = games.iter().map(|info| (label(context, info), game_value(key(info))));
    Ok(containing(options.text("game")?, labelled))
}

async fn leagues(context: &Context<'_>, options: &Invocation) -> Result<Vec<Suggestion>> {
    let leagues = leagues::list(context.caller()).await?;
    let labelled = leagues.iter().map(|league| {
        (LeagueText::new(context.language, league).title(), league.number.to_string())
    });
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
    t!(context.language, "suggested-game", title = game::title(context.language, info), state)
}
