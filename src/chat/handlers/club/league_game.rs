//! `/hive-club league extend` and `correct`: what an organiser can do to one game.

use super::league::{announce, confirm};
use crate::chat::Context;
use crate::chat::protocol::custom_id::Control;
use crate::chat::protocol::{Invocation, Reply};
use crate::chat::text::flag;
use crate::chat::text::league::LeagueText;
use crate::i18n::t;
use crate::play::{GameId, GameState, Refusal, Verdict};
use crate::rules::Color;
use crate::service::{Found, Need, Result};

pub async fn extend(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let days = options.integer("days")?.ok_or(Refusal::BadOption("days"))?;
    let state = game(context, options).await?;
    Ok(context
        .tell(context.service.extend_game(&context.actor, (&state).into(), days).await?)
        .await)
}

pub async fn ask_to_correct(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let verdict = match options.text("result")? {
        Some("white") => Verdict::Won(Color::White),
        Some("black") => Verdict::Won(Color::Black),
        Some("draw") => Verdict::Drawn,
        Some("annulled") => Verdict::Aborted,
        _ => return Err(Refusal::BadOption("result").into()),
    };
    ask(context, game(context, options).await?, verdict).await
}

async fn ask(context: &Context<'_>, state: GameState, is: Verdict) -> Result<Reply> {
    let game = state.info.id;
    let (league, correction) = context.service.try_correction(&context.actor, state, is).await?;
    let control = Control::Correct { game, was: correction.was, is };
    let correction = LeagueText::new(context.language, &league).correction(correction);
    let question = t!(
        context.language,
        "league-correct-ask",
        correction = correction,
        rated = flag(league.settings.terms.rated)
    );
    Ok(confirm(context, question, &control))
}

/// Asks again if the result is no longer the one that the question named.
pub async fn correct(
    context: &Context<'_>,
    game: GameId,
    was: Verdict,
    is: Verdict,
) -> Result<Reply> {
    let state = context.service.peek(&context.actor, game).await?;
    if state.info.outcome.map(Verdict::from) != Some(was) {
        return ask(context, state, is).await;
    }
    let change = context.service.correct_result(&context.actor, (&state).into(), is).await?;
    Ok(announce(context, change).await)
}

async fn game(context: &Context<'_>, options: &Invocation) -> Result<GameState> {
    let key = options.game()?.ok_or(Refusal::BadOption("game"))?;
    match context.service.find_game(&context.actor, Some(key), Need::Any).await? {
        Found::One(game) => context.service.peek(&context.actor, game).await,
        Found::Several(_) => Err(Refusal::NotInServer.into()),
    }
}
