//! `/hive-club league extend` and `correct`: what an organiser can do to one game.

use super::league::{announce, confirm};
use crate::chat::Context;
use crate::chat::protocol::{Control, Invocation, Reply};
use crate::chat::text::league::LeagueText;
use crate::chat::text::{flag, markdown};
use crate::i18n::t;
use crate::play::{GameId, GameInfo, GameState, Refusal, Verdict};
use crate::rules::Color;
use crate::service::club::organisers;
use crate::service::games::{GameLookup, Need, loading, lookup};
use crate::service::{Error, Result};

pub async fn extend(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let days = options.integer("days")?.ok_or(Refusal::BadOption("days"))?;
    let state = game(context, options).await?;
    Ok(context.tell(organisers::extend_game(context.caller(), (&state).into(), days).await?).await)
}

pub async fn ask_to_correct(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let verdict = match options.text("result")? {
        Some("white") => Verdict::Won(Color::White),
        Some("black") => Verdict::Won(Color::Black),
        Some("draw") => Verdict::Drawn,
        Some("annulled") => Verdict::Aborted,
        _ => return Err(Refusal::BadOption("result").into()),
    };
    ask(context, &game(context, options).await?.info, verdict, String::new()).await
}

async fn ask(context: &Context<'_>, game: &GameInfo, is: Verdict, lead: String) -> Result<Reply> {
    let (league, correction) = organisers::try_correction(context.caller(), game, is).await?;
    let control = Control::Correct { game: game.id, was: correction.was, is };
    let correction = LeagueText::new(context.language, &league).correction(correction);
    let rated = flag(league.settings.terms.rated);
    let question = t!(context.language, "league-correct-ask", correction, rated);
    Ok(confirm(context, markdown::lines([lead, question]), &control))
}

/// Asks again if the result is no longer the one that the question named.
pub async fn correct(
    context: &Context<'_>,
    game: GameId,
    was: Verdict,
    is: Verdict,
) -> Result<Reply> {
    let state = loading::peek(context.caller(), game).await?;
    match organisers::correct_result(context.caller(), (&state).into(), was, is).await {
        Err(Error::Refused(Refusal::ResultChanged)) => {
            let now = loading::peek(context.caller(), game).await?;
            ask(context, &now.info, is, context.text("refusal-result-changed")).await
        }
        change => Ok(announce(context, change?).await),
    }
}

async fn game(context: &Context<'_>, options: &Invocation) -> Result<GameState> {
    let key = options.game()?.ok_or(Refusal::BadOption("game"))?;
    match lookup::find(context.caller(), Some(key), Need::Any).await? {
        GameLookup::One(game) => loading::peek(context.caller(), game).await,
        GameLookup::Several(_) => Err(Refusal::NotInServer.into()),
    }
}
