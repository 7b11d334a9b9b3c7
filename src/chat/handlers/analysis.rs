//! Analyse: a private board on which both sides move.

use super::{challenge, computer, plan};
use crate::chat::Context;
use crate::chat::protocol::custom_id::{
    AnalysisStep, Control, GameAction, PickerStep, Share, Source,
};
use crate::chat::protocol::{Button, Message, Reply, Style};
use crate::chat::text::{self, markdown, moves};
use crate::chat::views::board;
use crate::chat::views::picker::{self, BoardKind, PickerBoard, PieceMove};
use crate::chat::views::viewed_game::ViewedGame;
use crate::i18n::t;
use crate::notation::WrittenMove;
use crate::play::{Draft, DraftId, Purpose, Refusal, Version};
use crate::rules::{Game, Move};
use crate::service::Result;

/// Of the line being tried.
const MOVES_SHOWN: usize = 6;

/// `game` keeps to the viewed one for its first `base` moves.
pub(super) async fn open(
    context: &Context<'_>,
    viewed: &ViewedGame,
    game: Game,
    base: usize,
) -> Result<Reply> {
    let draft = context
        .service
        .open_line(&context.actor, Purpose::Analysis(viewed.subject), game, base)
        .await?;
    Ok(context.show(picker::pieces(context, &lay_out(context, viewed, draft)).await))
}

pub(super) async fn board(context: &Context<'_>, draft: Draft) -> Result<PickerBoard> {
    Ok(lay_out(context, &analysed(context, &draft).await?, draft))
}

pub(super) async fn play(context: &Context<'_>, draft: Draft, mv: Move) -> Result<Reply> {
    change(context, &analysed(context, &draft).await?, draft, |draft| draft.play(mv)).await
}

pub(super) async fn press(
    context: &Context<'_>,
    id: DraftId,
    seen: Version,
    step: AnalysisStep,
) -> Result<Reply> {
    let draft = context.service.draft(&context.actor, id, seen).await?;
    let viewed = &analysed(context, &draft).await?;
    let rewind = |rewind: fn(&mut Draft)| {
        move |draft: &mut Draft| {
            rewind(draft);
            Ok(())
        }
    };
    match step {
        AnalysisStep::Undo => change(context, viewed, draft, rewind(Draft::undo)).await,
        AnalysisStep::Restart => change(context, viewed, draft, rewind(Draft::restart)).await,
        AnalysisStep::Forward => {
            change(context, viewed, draft, |draft| draft.follow(viewed.game())).await
        }
        AnalysisStep::Save => {
            plan::save(context, viewed.original.state().ok_or(Refusal::UnknownButton)?, &draft)
                .await
        }
        AnalysisStep::More => Ok(context.show(more(context, viewed, &draft))),
        AnalysisStep::Engine => ask_engine(context, viewed, draft).await,
        AnalysisStep::Challenge => {
            context.service.check_line(&context.actor, &viewed.original, &draft).await?;
            challenge::from_position(context, &viewed.original, &draft.game).await
        }
        AnalysisStep::Computer => {
            computer::from_position(context, &viewed.original, &draft.game).await
        }
    }
}

pub(super) async fn analysed(context: &Context<'_>, draft: &Draft) -> Result<ViewedGame> {
    Ok(ViewedGame::of(context, context.service.analysed(&context.actor, draft).await?))
}

/// Where the line leaves the game, and its latest moves.
pub(super) fn describe(context: &Context<'_>, viewed: &ViewedGame, draft: &Draft) -> String {
    let (language, tried) = (context.language, draft.line().len());
    let first_shown = match tried {
        0 => draft.base.saturating_sub(1),
        _ => draft.base + tried.saturating_sub(MOVES_SHOWN),
    };
    markdown::lines([
        viewed.heading.clone(),
        t!(language, "analysis-line", ply = draft.base, tried = tried),
        moves::reports_since(language, &draft.game, first_shown),
    ])
}

async fn change(
    context: &Context<'_>,
    viewed: &ViewedGame,
    draft: Draft,
    change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
) -> Result<Reply> {
    let draft = context.service.change_draft(draft, change).await?;
    Ok(context.show(picker::pieces(context, &lay_out(context, viewed, draft)).await))
}

async fn ask_engine(context: &Context<'_>, viewed: &ViewedGame, draft: Draft) -> Result<Reply> {
    let (mv, chance) =
        context.service.assess(&context.actor, &viewed.original, &draft.game).await?;
    let side = text::color(context.language, draft.game.turn());
    let lead = t!(context.language, "analysis-engine", side = side, chance = chance);
    let choice = PieceMove::of(mv).ok_or(Refusal::SearchBusy)?;
    Ok(context.show(
        picker::preview(context, &lay_out(context, viewed, draft).after(lead), choice).await?,
    ))
}

fn lay_out(context: &Context<'_>, viewed: &ViewedGame, draft: Draft) -> PickerBoard {
    let (language, source) = (context.language, Source::Draft(draft.id, draft.version));
    let (own_game, advice) = in_own_game(context, viewed, &draft).unzip();
    let forward = || {
        button(context, &draft, "button-step-forward", AnalysisStep::Forward)
            .enabled_if(draft.next_in(viewed.game()).is_some())
    };
    let is_over = draft.game.ending().is_some();
    let buttons = [
        Some(
            button(context, &draft, "button-step-back", AnalysisStep::Undo)
                .enabled_if(!draft.game.moves().is_empty()),
        ),
        Some(own_game.unwrap_or_else(forward)),
        Some(
            context
                .button("button-type", &Control::Pick(source, PickerStep::Type))
                .enabled_if(!is_over),
        ),
        viewed.share_button(context, Share::Line(draft.id, draft.version)),
        Some(button(context, &draft, "button-more", AnalysisStep::More)),
    ];
    let turn = (!is_over)
        .then(|| t!(language, "analysis-turn", side = text::color(language, draft.game.turn())));
    let lines = [context.text("analysis-heading"), describe(context, viewed, &draft)];
    PickerBoard {
        source,
        game: draft.game.clone(),
        names: viewed.names.clone(),
        heading: markdown::lines(
            lines.into_iter().chain(advice.map(|id| context.text(id))).chain(turn),
        ),
        kind: BoardKind::Analysis(draft.into()),
        lead: String::new(),
        buttons: buttons.into_iter().flatten().collect(),
    }
}

/// What a player can do with a line from their game's current position, and the message that says so.
fn in_own_game(
    context: &Context<'_>,
    viewed: &ViewedGame,
    draft: &Draft,
) -> Option<(Button, &'static str)> {
    let state = viewed.original.state()?;
    let (info, line) = (&state.info, state.continuation(&draft.game)?);
    if info.color_of(context.me())? != info.turn {
        let save = button(context, draft, "button-save-line", AnalysisStep::Save);
        return Some((save.styled(Style::Agree).enabled_if(line.len() >= 2), "plan-can-save"));
    }
    let first = *line.first()?;
    let PieceMove { piece, to } = PieceMove::of(first)?;
    let label = t!(
        context.language,
        "button-play-first",
        notation = WrittenMove::of(&state.game, first).to_string()
    );
    let control = Control::Pick(Source::Game(info.id, info.version), PickerStep::Cell(piece, to));
    Some((Button::new(label, &control).styled(Style::Agree), "analysis-can-play"))
}

/// All that the board's own row leaves out.
fn more(context: &Context<'_>, viewed: &ViewedGame, draft: &Draft) -> Message {
    let (has_line, source) = (!draft.line().is_empty(), Source::Draft(draft.id, draft.version));
    let may_ask = viewed.original.allows_engine() && draft.game.ending().is_none();
    let gif = Control::Share(Share::LineReplay(draft.id, draft.version));
    let with_plans = viewed.original.state().filter(|state| {
        state.info.color_of(context.me()).is_some_and(|me| state.plans.of(me).next().is_some())
    });
    let study = [
        may_ask.then(|| button(context, draft, "button-engine", AnalysisStep::Engine)),
        viewed
            .can_be_shared(context)
            .then(|| context.button("button-share-gif", &gif).enabled_if(has_line)),
        Some(button(context, draft, "button-restart", AnalysisStep::Restart).enabled_if(has_line)),
        with_plans.map(|state| {
            board::game_button(context.language, "button-plans", &state.info, GameAction::Plans)
        }),
    ];
    let play_on = [AnalysisStep::Challenge, AnalysisStep::Computer]
        .map(|step| Control::Analysis(draft.id, draft.version, step));
    Message::new(describe(context, viewed, draft))
        .with_buttons(study.into_iter().flatten())
        .with_buttons(viewed.play_on_buttons(context, &draft.game, play_on))
        .with_buttons([context.button("button-board", &Control::Pick(source, PickerStep::Pieces))])
}

fn button(context: &Context<'_>, draft: &Draft, id: &str, step: AnalysisStep) -> Button {
    context.button(id, &Control::Analysis(draft.id, draft.version, step))
}
