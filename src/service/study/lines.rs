//! A person's stored lines, and the games that they look back on.

use crate::play::{
    Analysis, Attempt, GameRef, Import, Line, LineId, LineKind, Moment, NewLine, Refusal,
    SharedCopy, StudiedGame, StudiedKind, Version,
};
use crate::rules::Game;
use crate::service::games::lookup;
use crate::service::{Caller, Result};
use crate::store::{Transaction, unless_damaged};

pub async fn add<K: LineKind>(caller: Caller<'_>, new: NewLine<K>) -> Result<Line<K>> {
    let mut tx = caller.write_remembered().await?;
    let line = tx.add_line(caller.id(), new, caller.now().moment).await?;
    tx.commit().await?;
    Ok(line)
}

/// One of the caller's lines, if it is as they last saw it.
pub async fn open<K: LineKind>(caller: Caller<'_>, id: LineId, seen: Version) -> Result<Line<K>> {
    let line = caller.read().await?.line(id).await?;
    let line = line.filter(|it| it.owner == caller.id()).ok_or(Refusal::LineGone)?;
    if line.version == seen { Ok(line) } else { Err(Refusal::LineChanged.into()) }
}

pub async fn latest<K: LineKind>(caller: Caller<'_>) -> Result<Option<Line<K>>> {
    Ok(caller.read().await?.latest_line(caller.id()).await?)
}

/// Opens a game that the caller may look back on. This alone decides who may see a line.
pub async fn studied(caller: Caller<'_>, subject: GameRef) -> Result<StudiedGame> {
    let id = match subject {
        GameRef::Game(id) => return Ok(lookup::open(caller, id).await?.into()),
        GameRef::Line(id) => id,
    };
    let (mut db, me) = (caller.read().await?, caller.id());
    let line = if let Some(import) = db.line::<Import>(id).await? {
        (import.owner == me).then(|| import.map(StudiedKind::Import))
    } else if let Some(copy) = db.line::<SharedCopy>(id).await? {
        (copy.kind.channel == caller.actor.channel).then(|| copy.map(StudiedKind::Copy))
    } else {
        let puzzle = db.line::<Attempt>(id).await?;
        let solved = puzzle.filter(|it| it.owner == me && it.game.ending().is_some());
        solved.map(|puzzle| puzzle.map(|_| StudiedKind::SolvedPuzzle))
    };
    Ok(line.ok_or(Refusal::LineGone)?.into())
}

/// The caller's analysis of a game, at this position or else where they left it.
pub async fn analyse(
    caller: Caller<'_>,
    studied: &StudiedGame,
    at: Option<Game>,
) -> Result<Line<Analysis>> {
    let new = NewLine::analysis(studied);
    let stored = unless_damaged(caller.read().await?.analysis_like(caller.id(), &new).await)?;
    let (mut tx, now) = (caller.write_remembered().await?, caller.now().moment);
    let mut analysis = match stored.flatten() {
        Some(stored) => stored,
        None => tx.add_line(caller.id(), new, now).await?,
    };
    let (seen, left_at) = (analysis.version, analysis.game.moves().to_vec());
    analysis.open(studied, at)?;
    // At the same position, its earlier messages go on working.
    if analysis.game.moves() != left_at {
        analysis.version.advance(tx.id_floor().await?);
    }
    if !tx.save_line(&analysis, seen, now).await? {
        return Err(Refusal::LineChanged.into());
    }
    tx.commit().await?;
    Ok(analysis)
}

/// Stores the moves tried in an analysis that [`open`] gave.
pub async fn commit(caller: Caller<'_>, analysis: &mut Line<Analysis>) -> Result<()> {
    let mut tx = caller.write().await?;
    save(&mut tx, analysis, caller.now().moment).await?;
    Ok(tx.commit().await?)
}

/// Stores a changed line, unless another change has come first.
pub(super) async fn save<K: LineKind>(
    tx: &mut Transaction,
    line: &mut Line<K>,
    now: Moment,
) -> Result<()> {
    let seen = line.version;
    line.version.advance(tx.id_floor().await?);
    if tx.save_line(line, seen, now).await? { Ok(()) } else { Err(Refusal::LineChanged.into()) }
}
