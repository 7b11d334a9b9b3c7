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
    let state = game(context, options).await?;
    let control = Control::Correct(state.info.id, verdict);
    let (league, correction) =
        context.service.try_correction(&context.actor, state, verdict).await?;
    let correction = LeagueText::new(context.language, &league).correction(correction);
    let question = t!(
        context.language,
        "league-correct-ask",
        correction = correction,
        rated = flag(league.settings.terms.rated)
    );
    Ok(confirm(context, question, &control))
}

pub async fn correct(context: &Context<'_>, game: GameId, verdict: Verdict) -> Result<Reply> {
    let state = context.service.peek(&context.actor, game).await?;
    Ok(announce(
        context,
        context.service.correct_result(&context.actor, (&state).into(), verdict).await?,
    )
    .await)
}

async fn game(context: &Context<'_>, options: &Invocation) -> Result<GameState> {
    let key = options.game()?.ok_or(Refusal::BadOption("game"))?;
    match context.service.find_game(&context.actor, Some(key), Need::Any).await? {
        Found::One(game) => context.service.peek(&context.actor, game).await,
        Found::Several(_) => Err(Refusal::NotInServer.into()),
    }
}
