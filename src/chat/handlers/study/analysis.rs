//! Analyse: a private board on which both sides move.

use super::play_on;
use crate::chat::Context;
use crate::chat::handlers::games::plan;
use crate::chat::protocol::{AnalysisStep, Answer, Control, Modal, Reply};
use crate::chat::text::{self, markdown};
use crate::chat::views::picker::{self, PickerBoard, PieceMove};
use crate::chat::views::study::analysis::AnalysisView;
use crate::chat::views::study::viewed_game::ViewedGame;
use crate::i18n::t;
use crate::play::{Analysis, Line, LineId, Refusal, Version};
use crate::rules::{Game, Move};
use crate::service::Result;
use crate::service::study::{engine, lines};

/// At this position, or else where the asker left it.
pub async fn open(context: &Context<'_>, viewed: &ViewedGame, at: Option<Game>) -> Result<Reply> {
    Ok(show(context, viewed, &lines::analyse(context.caller(), &viewed.studied, at).await?).await)
}

pub async fn board(context: &Context<'_>, mut line: Line<Analysis>) -> Result<PickerBoard> {
    let viewed = &analysed(context, &mut line).await?;
    Ok(AnalysisView { context, viewed, line: &line }.board())
}

pub async fn play(context: &Context<'_>, mut line: Line<Analysis>, mv: Move) -> Result<Reply> {
    let viewed = analysed(context, &mut line).await?;
    line.play(&viewed.studied, mv)?;
    save(context, &viewed, line).await
}

pub async fn press(
    context: &Context<'_>,
    id: LineId,
    seen: Version,
    step: AnalysisStep,
) -> Result<Reply> {
    let mut line = lines::open(context.caller(), id, seen).await?;
    let viewed = &analysed(context, &mut line).await?;
    let (studied, position) = (&viewed.studied, &line.game);
    let state = || studied.state().ok_or(Refusal::UnknownButton);
    match step {
        AnalysisStep::Undo => line.back(studied),
        AnalysisStep::Forward => line.forward(studied)?,
        AnalysisStep::Switch(index) => {
            let other = line.alternatives(studied).get(index).copied();
            line.switch_to(studied, other.ok_or(Refusal::LineChanged)?)?;
        }
        AnalysisStep::Branch => {
            let branch = line.branches(studied).into_iter().nth(context.chosen()?);
            line.follow(studied, &branch.ok_or(Refusal::LineChanged)?)?;
        }
        AnalysisStep::Restart => line.restart(),
        AnalysisStep::DeleteMove => line.delete_move(studied)?,
        AnalysisStep::WriteNote => match markdown::one_line(&context.chosen::<String>()?) {
            note if markdown::is_visible(&note) => line.write_note(note)?,
            _ => line.delete_note(),
        },
        AnalysisStep::DeleteNote => line.delete_note(),

        AnalysisStep::Note => {
            let custom_id = Control::Analysis(id, seen, AnalysisStep::WriteNote).id();
            let (title, label) = (context.text("button-note"), context.text("analysis-note-label"));
            return Ok(Answer::Modal(Modal { custom_id, title, label }).into());
        }
        AnalysisStep::More => {
            return Ok(context.show(AnalysisView { context, viewed, line: &line }.more()));
        }
        AnalysisStep::Save => return plan::save(context, state()?, position).await,
        AnalysisStep::Play => {
            let keep = Control::Analysis(id, seen, AnalysisStep::PlayLine(state()?.info.version));
            return plan::offer(context, state()?, position, &keep).await;
        }
        AnalysisStep::PlayLine(version) => {
            return plan::play_line(context, state()?, version, position).await;
        }
        AnalysisStep::Engine => return ask_engine(context, viewed, &line).await,
        AnalysisStep::Challenge => return play_on::challenge(context, studied, position).await,
        AnalysisStep::ChallengeOpponent => {
            return play_on::challenge_opponent(context, studied, position).await;
        }
        AnalysisStep::Computer => return play_on::computer(context, studied, position).await,
    }
    save(context, viewed, line).await
}

/// Loads the game that is analysed, and brings the analysis up to date with it.
pub async fn analysed(context: &Context<'_>, line: &mut Line<Analysis>) -> Result<ViewedGame> {
    let viewed = ViewedGame::load(context, line.kind.subject).await?;
    line.compare_with(&viewed.studied);
    Ok(viewed)
}

async fn save(
    context: &Context<'_>,
    viewed: &ViewedGame,
    mut line: Line<Analysis>,
) -> Result<Reply> {
    lines::commit(context.caller(), &mut line).await?;
    Ok(show(context, viewed, &line).await)
}

async fn show(context: &Context<'_>, viewed: &ViewedGame, line: &Line<Analysis>) -> Reply {
    context.show(picker::pieces(context, &AnalysisView { context, viewed, line }.board()).await)
}

async fn ask_engine(
    context: &Context<'_>,
    viewed: &ViewedGame,
    line: &Line<Analysis>,
) -> Result<Reply> {
    let (mv, chance) = engine::assess(context.caller(), line).await?;
    let side = text::color(context.language, line.game.turn());
    let lead = t!(context.language, "analysis-engine", side, chance);
    let board = AnalysisView { context, viewed, line }.board().after(lead);
    let choice = PieceMove::of(mv).ok_or(Refusal::SearchBusy)?;
    Ok(context.show(picker::preview(context, &board, choice).await?))
}
