//! The picker's presses, for a game, a plan or a puzzle.

use super::club::puzzle;
use super::plan;
use crate::chat::control::{Source, Step};
use crate::chat::picker::{self, Table};
use crate::chat::{Reply, Result, Visit};
use crate::play::{Duel, Purpose, Refusal};
use crate::rules::Move;

pub(super) async fn press(visit: &Visit<'_>, source: Source, step: Step) -> Result<Reply> {
    let table = async || load(visit, source).await;
    let message = match step {
        Step::Pieces => picker::pieces(visit, &table().await?).await,
        Step::Piece => picker::destinations(visit, &table().await?, visit.chosen()?).await?,
        Step::Destinations(piece) => picker::destinations(visit, &table().await?, piece).await?,
        Step::Move(_) => picker::preview(visit, &table().await?, visit.chosen()?).await?,
        Step::Confirm(piece, to) => return play(visit, source, Move::Piece { piece, to }).await,
    };
    Ok(visit.show(message))
}

pub(super) async fn play(visit: &Visit<'_>, source: Source, mv: Move) -> Result<Reply> {
    match source {
        Source::Game(game, seen) => {
            let play = |duel: &mut Duel, mover, now| duel.play(mover, seen, mv, now);
            Ok(visit.tell(visit.service.act(&visit.actor, game, play).await?).await)
        }
        Source::Draft(draft, seen) => {
            let draft = visit.service.draft(&visit.actor, draft, seen).await?;
            match draft.purpose {
                Purpose::Plan { .. } => plan::play(visit, &draft, mv).await,
                Purpose::Puzzle(_) => puzzle::play(visit, &draft, mv).await,
                Purpose::Import { .. } => Err(Refusal::UnknownButton.into()),
            }
        }
    }
}

async fn load(visit: &Visit<'_>, source: Source) -> Result<Table> {
    match source {
        Source::Game(game, seen) => {
            let duel = visit.service.duel(&visit.actor, game).await?;
            duel.info.check_version(seen)?;
            Ok(Table::live(visit, duel)?)
        }
        Source::Draft(draft, seen) => {
            let draft = visit.service.draft(&visit.actor, draft, seen).await?;
            match draft.purpose {
                Purpose::Plan { .. } => plan::table(visit, draft).await,
                Purpose::Puzzle(_) => Ok(puzzle::table(visit, draft)?),
                Purpose::Import { .. } => Err(Refusal::UnknownButton.into()),
            }
        }
    }
}
