//! What an organiser can do to one game.

use super::super::answers::confirm;
use super::{actions, lists};
use crate::chat::Context;
use crate::chat::protocol::{Control, Entry, ManageStep, Menu, Message, Reply};
use crate::chat::text::league::LeagueText;
use crate::chat::text::{capitalized, flag, markdown};
use crate::i18n::t;
use crate::play::{GameId, League, Pairing, Refusal, Verdict};
use crate::rules::Color;
use crate::service::club::organisers;
use crate::service::games::loading;
use crate::service::{Error, Result};

const DAYS: [u8; 8] = [1, 2, 3, 4, 5, 7, 10, 14];
/// A menu's value is an index into this.
const VERDICTS: [Verdict; 4] =
    [Verdict::Won(Color::White), Verdict::Won(Color::Black), Verdict::Drawn, Verdict::Aborted];

pub fn ask_for_days(context: &Context<'_>, league: &League, game: GameId) -> Result<Reply> {
    let entries = DAYS.map(|days| Entry::new(&t!(context.language, "vacation-days", days), days));
    let (question, step) = (context.text("manage-days"), ManageStep::Extend(game));
    Ok(ask_about(context, league, pairing(league, game)?, question, step, entries))
}

pub async fn extend(context: &Context<'_>, game: GameId) -> Result<Reply> {
    let days =
        Some(context.chosen()?).filter(|it| DAYS.contains(it)).ok_or(Refusal::UnknownButton)?;
    let state = loading::peek(context.caller(), game).await?;
    Ok(context.tell(organisers::extend_game(context.caller(), (&state).into(), days).await?).await)
}

pub fn ask_for_result(context: &Context<'_>, league: &League, game: GameId) -> Result<Reply> {
    let (text, pairing) = (LeagueText::new(context.language, league), pairing(league, game)?);
    let others = VERDICTS.into_iter().enumerate().filter(|&(_, it)| pairing.verdict != Some(it));
    let entries =
        others.map(|(index, it)| Entry::new(&capitalized(&text.plain_result(pairing, it)), index));
    let (question, step) = (context.text("manage-result"), ManageStep::Correct(game));
    Ok(ask_about(context, league, pairing, question, step, entries))
}

pub async fn ask_to_correct(context: &Context<'_>, game: GameId) -> Result<Reply> {
    let verdict = VERDICTS.get(context.chosen::<usize>()?).ok_or(Refusal::UnknownButton)?;
    ask_to_confirm(context, game, *verdict, String::new()).await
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
            ask_to_confirm(context, game, is, context.text("refusal-result-changed")).await
        }
        change => Ok(actions::done(context, &change?.league)),
    }
}

async fn ask_to_confirm(
    context: &Context<'_>,
    game: GameId,
    is: Verdict,
    lead: String,
) -> Result<Reply> {
    let info = loading::peek(context.caller(), game).await?.info;
    let (league, correction) = organisers::try_correction(context.caller(), &info, is).await?;
    let yes = Control::Correct { game, was: correction.was, is };
    let correction = LeagueText::new(context.language, &league).correction(correction);
    let rated = flag(league.settings.terms.rated);
    let question = t!(context.language, "league-correct-ask", correction, rated);
    let no = Control::Manage(league.id, ManageStep::Actions);
    Ok(confirm(context, markdown::lines([lead, question]), &yes, &no))
}

fn ask_about(
    context: &Context<'_>,
    league: &League,
    pairing: &Pairing,
    question: String,
    step: ManageStep,
    entries: impl IntoIterator<Item = Entry>,
) -> Reply {
    let text = LeagueText::new(context.language, league);
    let title = text.game_title(pairing).map(|title| markdown::escape(&title));
    let lines = markdown::lines(title.into_iter().chain([question]));
    let menu = Menu::new(context.text("manage-choose"), &Control::Manage(league.id, step), entries);
    let message = Message::new(text.headed(&lines)).with_menu(menu);
    context.show(message.with_buttons([lists::back(context, league.id)]))
}

fn pairing(league: &League, game: GameId) -> Result<&Pairing, Refusal> {
    league.pairings.iter().find(|pairing| pairing.game == Some(game)).ok_or(Refusal::NotLeagueGame)
}
