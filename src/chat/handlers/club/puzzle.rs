//! `/hive-club puzzle`.

use crate::chat::board::Picture;
use crate::chat::control::{Control, PuzzleStep, Source};
use crate::chat::picker::{self, Table};
use crate::chat::words::{self, Form, moves};
use crate::chat::{Reply, Result, Style, Visit, markup};
use crate::i18n::t;
use crate::play::{
    Attempt, Credit, Draft, DraftId, Purpose, Refusal, Riddle, Version, mover_of, piece_of,
};
use crate::rules::{ByColor, Game, Move};
use crate::service::Tried;

pub async fn command(visit: &Visit<'_>, difficulty: Option<u8>) -> Result<Reply> {
    ask(visit, visit.service.new_puzzle(&visit.actor, difficulty).await?, String::new()).await
}

/// A win that was missed in a game. It leaves the streak alone.
pub async fn practise(visit: &Visit<'_>, game: Game, moves: u8) -> Result<Reply> {
    let purpose = Purpose::Puzzle(Attempt { moves, credit: Credit::None });
    ask(visit, visit.service.open_draft(&visit.actor, purpose, game).await?, String::new()).await
}

pub fn table(visit: &Visit<'_>, draft: Draft) -> Result<Table, Refusal> {
    let riddle = Riddle::of(&draft, draft.purpose.attempt().ok_or(Refusal::UnknownButton)?);
    let side = words::color(visit.language, riddle.solver);
    let rules = draft.game.variant().rules.to_string();
    let button = |id, step| visit.button(id, &Control::Puzzle(draft.id, draft.version, step));
    Ok(Table {
        source: Source::Draft(draft.id, draft.version),
        names: names(visit, &draft),
        live: None,
        heading: t!(
            visit.language,
            "puzzle-heading",
            side = side,
            moves = riddle.moves_left,
            rules = rules
        ),
        buttons: vec![
            button("button-hint", PuzzleStep::Hint),
            button("button-solution", PuzzleStep::Solution),
        ],
        game: draft.game,
    })
}

pub async fn play(visit: &Visit<'_>, before: &Draft, mv: Move) -> Result<Reply> {
    visit.spend_effort()?;
    let tried = visit.service.try_puzzle_move(&visit.actor, before, mv).await?;
    let known = before.game.moves().len();
    if tried.draft.game.ending().is_some() {
        return conclude(visit, &tried, "puzzle-solved", known).await;
    }
    let lead = if tried.draft.game.moves().len() == known {
        visit.text("puzzle-wrong")
    } else {
        markup::lines([
            visit.text("puzzle-right"),
            moves::reports_since(visit.language, &tried.draft.game, known + 1),
        ])
    };
    ask(visit, tried.draft, lead).await
}

pub async fn press(
    visit: &Visit<'_>,
    id: DraftId,
    seen: Version,
    step: PuzzleStep,
) -> Result<Reply> {
    let (service, actor) = (visit.service, &visit.actor);
    let draft = service.draft(actor, id, seen).await?;
    visit.spend_effort()?;
    match step {
        PuzzleStep::Hint => {
            let (draft, winning) = service.puzzle_hint(actor, &draft).await?;
            let piece = piece_of(winning).ok_or(Refusal::UnknownButton)?;
            let lead = t!(
                visit.language,
                "puzzle-hint",
                piece = words::piece(visit.language, piece, Form::Definite)
            );
            Ok(visit
                .show(picker::destinations(visit, &table(visit, draft)?.after(lead), piece).await?))
        }
        PuzzleStep::Solution => {
            let tried = service.give_up_puzzle(actor, &draft).await?;
            conclude(visit, &tried, "puzzle-solution", draft.game.moves().len()).await
        }
    }
}

async fn ask(visit: &Visit<'_>, draft: Draft, lead: String) -> Result<Reply> {
    Ok(visit.show(picker::pieces(visit, &table(visit, draft)?.after(lead)).await))
}

async fn conclude(visit: &Visit<'_>, tried: &Tried, id: &str, first_ply: usize) -> Result<Reply> {
    let (language, Tried { draft, streak }) = (visit.language, tried);
    let text = markup::lines([
        visit.text(id),
        moves::reports_since(visit.language, &draft.game, first_ply),
        words::streak(language, *streak),
    ]);
    let message =
        Picture::new(language, &draft.game, names(visit, draft)).with_text(visit.chat, text).await;
    let moves = draft.purpose.attempt().map(|attempt| attempt.moves);
    Ok(visit.show(message.with_buttons([
        visit.button("button-next-puzzle", &Control::NewPuzzle(None)).styled(Style::Primary),
        visit.button("button-same-difficulty", &Control::NewPuzzle(moves)),
    ])))
}

fn names(visit: &Visit<'_>, draft: &Draft) -> ByColor<String> {
    ByColor::from_fn(|color| match color == mover_of(draft.base) {
        true => words::game::drawn_person(&visit.actor.person),
        false => visit.text("puzzle-defender"),
    })
}
