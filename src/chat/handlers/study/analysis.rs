//! Analyse: a private board on which both sides move.

use super::play_on;
use crate::chat::Context;
use crate::chat::handlers::games::plan;
use crate::chat::protocol::{
    AnalysisStep, Button, Control, GameAction, Message, PickerSource, PickerStep, Reply, Share,
    Style,
};
use crate::chat::text::{self, markdown, moves};
use crate::chat::views::games::board;
use crate::chat::views::picker::{self, BoardKind, PickerBoard, PieceMove};
use crate::chat::views::study::viewed_game::ViewedGame;
use crate::i18n::t;
use crate::notation::WrittenMove;
use crate::play::{Analysis, Line, LineId, NewLine, Refusal, Version};
use crate::rules::{Game, Move};
use crate::service::Result;
use crate::service::study::{engine, lines};

/// Of the line being tried.
const MOVES_SHOWN: usize = 6;

/// `game` keeps to the viewed one for its first `base` moves.
pub async fn open(
    context: &Context<'_>,
    viewed: &ViewedGame,
    game: Game,
    base: usize,
) -> Result<Reply> {
    let new =
        NewLine { kind: Analysis(viewed.subject), game, base, source: viewed.studied.source() };
    Ok(show(context, viewed, lines::add(context.caller(), new).await?).await)
}

pub async fn board(context: &Context<'_>, line: Line<Analysis>) -> Result<PickerBoard> {
    Ok(lay_out(context, &analysed(context, &line).await?, line))
}

pub async fn play(context: &Context<'_>, mut line: Line<Analysis>, mv: Move) -> Result<Reply> {
    let viewed = analysed(context, &line).await?;
    line.play(mv)?;
    save(context, &viewed, line).await
}

pub async fn press(
    context: &Context<'_>,
    id: LineId,
    seen: Version,
    step: AnalysisStep,
) -> Result<Reply> {
    let mut line = lines::open(context.caller(), id, seen).await?;
    let viewed = &analysed(context, &line).await?;
    let studied = &viewed.studied;
    match step {
        AnalysisStep::Undo => line.undo(),
        AnalysisStep::Restart => line.restart(),
        AnalysisStep::Forward => line.follow(viewed.game())?,
        AnalysisStep::Save => {
            return plan::save(context, studied.state().ok_or(Refusal::UnknownButton)?, &line.game)
                .await;
        }
        AnalysisStep::More => return Ok(context.show(more(context, viewed, &line))),
        AnalysisStep::Engine => return ask_engine(context, viewed, line).await,
        AnalysisStep::Challenge => return play_on::challenge(context, studied, &line.game).await,
        AnalysisStep::Computer => return play_on::computer(context, studied, &line.game).await,
    }
    save(context, viewed, line).await
}

pub async fn analysed(context: &Context<'_>, line: &Line<Analysis>) -> Result<ViewedGame> {
    ViewedGame::load(context, line.kind.0).await
}

/// Where the line leaves the game, and its latest moves.
pub fn describe(context: &Context<'_>, viewed: &ViewedGame, line: &Line<Analysis>) -> String {
    let (language, tried) = (context.language, line.tried().len());
    let first_shown = match tried {
        0 => line.base.saturating_sub(1),
        _ => line.base + tried.saturating_sub(MOVES_SHOWN),
    };
    markdown::lines([
        viewed.heading.clone(),
        t!(language, "analysis-line", ply = line.base, tried),
        moves::reports_since(language, &line.game, first_shown),
    ])
}

async fn save(
    context: &Context<'_>,
    viewed: &ViewedGame,
    mut line: Line<Analysis>,
) -> Result<Reply> {
    lines::commit(context.caller(), &mut line).await?;
    Ok(show(context, viewed, line).await)
}

async fn show(context: &Context<'_>, viewed: &ViewedGame, line: Line<Analysis>) -> Reply {
    context.show(picker::pieces(context, &lay_out(context, viewed, line)).await)
}

async fn ask_engine(
    context: &Context<'_>,
    viewed: &ViewedGame,
    line: Line<Analysis>,
) -> Result<Reply> {
    let (mv, chance) = engine::assess(context.caller(), &line).await?;
    let side = text::color(context.language, line.game.turn());
    let lead = t!(context.language, "analysis-engine", side, chance);
    let choice = PieceMove::of(mv).ok_or(Refusal::SearchBusy)?;
    Ok(context
        .show(picker::preview(context, &lay_out(context, viewed, line).after(lead), choice).await?))
}

fn lay_out(context: &Context<'_>, viewed: &ViewedGame, line: Line<Analysis>) -> PickerBoard {
    let (language, source) = (context.language, PickerSource::Analysis(line.id, line.version));
    let (own_game, advice) = in_own_game(context, viewed, &line).unzip();
    let forward = || {
        button(context, &line, "button-step-forward", AnalysisStep::Forward)
            .enabled_if(line.next_in(viewed.game()).is_some())
    };
    let is_over = line.game.ending().is_some();
    let buttons = [
        Some(
            button(context, &line, "button-step-back", AnalysisStep::Undo)
                .enabled_if(!line.game.moves().is_empty()),
        ),
        Some(own_game.unwrap_or_else(forward)),
        Some(
            context
                .button("button-type", &Control::Pick(source, PickerStep::Type))
                .enabled_if(!is_over),
        ),
        viewed.share_button(context, Share::Line(line.id, line.version)),
        Some(button(context, &line, "button-more", AnalysisStep::More)),
    ];
    let turn = (!is_over)
        .then(|| t!(language, "analysis-turn", side = text::color(language, line.game.turn())));
    let lines = [context.text("analysis-heading"), describe(context, viewed, &line)];
    PickerBoard {
        source,
        game: line.game.clone(),
        names: viewed.names.clone(),
        heading: markdown::lines(
            lines.into_iter().chain(advice.map(|id| context.text(id))).chain(turn),
        ),
        kind: BoardKind::Analysis(line.into()),
        lead: String::new(),
        buttons: buttons.into_iter().flatten().collect(),
    }
}

/// What a player can do with a line from their game's current position, and the message that says so.
fn in_own_game(
    context: &Context<'_>,
    viewed: &ViewedGame,
    line: &Line<Analysis>,
) -> Option<(Button, &'static str)> {
    let state = viewed.studied.state()?;
    let (info, moves) = (&state.info, state.continuation(&line.game)?);
    if info.color_of(context.me())? != info.turn {
        let save = button(context, line, "button-save-line", AnalysisStep::Save);
        return Some((save.styled(Style::Agree).enabled_if(moves.len() >= 2), "plan-can-save"));
    }
    let first = *moves.first()?;
    let PieceMove { piece, to } = PieceMove::of(first)?;
    let label = t!(
        context.language,
        "button-play-first",
        notation = WrittenMove::of(&state.game, first).to_string()
    );
    let control =
        Control::Pick(PickerSource::Game(info.id, info.version), PickerStep::Cell(piece, to));
    Some((Button::new(label, &control).styled(Style::Agree), "analysis-can-play"))
}

/// All that the board's own row leaves out.
fn more(context: &Context<'_>, viewed: &ViewedGame, line: &Line<Analysis>) -> Message {
    let (has_line, source) =
        (!line.tried().is_empty(), PickerSource::Analysis(line.id, line.version));
    let may_ask = viewed.offers_engine() && line.game.ending().is_none();
    let gif = Control::Share(Share::LineReplay(line.id, line.version));
    let with_plans = viewed.studied.state().filter(|state| {
        state.info.color_of(context.me()).is_some_and(|me| state.plans.of(me).next().is_some())
    });
    let study = [
        may_ask.then(|| button(context, line, "button-engine", AnalysisStep::Engine)),
        viewed
            .can_be_shared(context)
            .then(|| context.button("button-share-gif", &gif).enabled_if(has_line)),
        Some(button(context, line, "button-restart", AnalysisStep::Restart).enabled_if(has_line)),
        with_plans.map(|state| {
            board::game_button(context.language, "button-plans", &state.info, GameAction::Plans)
        }),
    ];
    let play_on = [AnalysisStep::Challenge, AnalysisStep::Computer]
        .map(|step| Control::Analysis(line.id, line.version, step));
    Message::new(describe(context, viewed, line))
        .with_buttons(study.into_iter().flatten())
        .with_buttons(viewed.play_on_buttons(context, &line.game, play_on))
        .with_buttons([context.button("button-board", &Control::Pick(source, PickerStep::Pieces))])
}

fn button(context: &Context<'_>, line: &Line<Analysis>, id: &str, step: AnalysisStep) -> Button {
    context.button(id, &Control::Analysis(line.id, line.version, step))
}
