//! Handing out puzzles, and judging the moves tried in them.

use super::lines;
use crate::engine::puzzle::{self, Puzzle, PuzzleId};
use crate::play::{Attempt, Credit, Line, NewLine, PuzzleState, Refusal, Streak};
use crate::rules::{Game, Move};
use crate::service::{Caller, Result, Workload};
use crate::store::Transaction;

/// A puzzle after something was tried in it.
pub(crate) struct PuzzleTurn {
    pub line: Line<Attempt>,
    pub streak: Streak,
}

enum PuzzleProgress {
    Right(Game),
    Wrong,
    Hinted,
    GaveUp(Game),
}

/// One that the caller has not had, until those of this difficulty are used up.
pub async fn hand_out(caller: Caller<'_>, difficulty: Option<u8>) -> Result<Line<Attempt>> {
    let (me, mut tx) = (caller.id(), caller.write_remembered().await?);
    let mut choice: Vec<_> = puzzle::all().iter().collect();
    choice.retain(|puzzle| difficulty.is_none_or(|moves| puzzle.moves == moves));
    let seen = tx.puzzles_seen(me).await?;
    if choice.iter().all(|puzzle| seen.contains(&puzzle.id)) {
        tx.unsee_puzzles(me, &choice.iter().map(|puzzle| puzzle.id).collect::<Vec<_>>()).await?;
    } else {
        choice.retain(|puzzle| !seen.contains(&puzzle.id));
    }
    let suited = tx.streak(me).await?.difficulty();
    fastrand::shuffle(&mut choice);
    let chosen = choice.into_iter().min_by_key(|puzzle| puzzle.moves.abs_diff(suited));
    let chosen = chosen.ok_or(Refusal::BadOption("difficulty"))?;
    begin(caller, tx, chosen).await
}

/// One that was posted. It counts only for someone who has not had it.
pub async fn open(caller: Caller<'_>, id: PuzzleId) -> Result<Line<Attempt>> {
    begin(caller, caller.write_remembered().await?, find(id)?).await
}

async fn begin(caller: Caller<'_>, mut tx: Transaction, puzzle: &Puzzle) -> Result<Line<Attempt>> {
    let (solver, now) = (caller.id(), caller.now().moment);
    let credit = if tx.see_puzzle(solver, puzzle.id).await? { Credit::Full } else { Credit::None };
    let attempt = Attempt { moves: puzzle.moves, credit, puzzle: Some(puzzle.id) };
    let line = tx.add_line(solver, NewLine::new(attempt, puzzle.game(), None), now).await?;
    tx.commit().await?;
    Ok(line)
}

/// A puzzle to post, unsolved.
pub fn share(caller: Caller<'_>, id: PuzzleId) -> Result<&'static Puzzle, Refusal> {
    caller.throttle()?;
    find(id)
}

/// Any move that still wins in time is played and answered. Another leaves the position be.
pub async fn try_move(caller: Caller<'_>, line: &Line<Attempt>, mv: Move) -> Result<PuzzleTurn> {
    line.game.check(mv).map_err(Refusal::Illegal)?;
    let after = run_solver(caller, line, move |puzzle| Some(puzzle.after(mv))).await?;
    let progress = after.map_or(PuzzleProgress::Wrong, |puzzle| PuzzleProgress::Right(puzzle.game));
    save_progress(caller, line, progress).await
}

pub async fn hint(caller: Caller<'_>, line: &Line<Attempt>) -> Result<(Line<Attempt>, Move)> {
    let winning = run_solver(caller, line, |puzzle| puzzle.winning_move()).await?;
    Ok((save_progress(caller, line, PuzzleProgress::Hinted).await?.line, winning))
}

/// Plays the puzzle to its end.
pub async fn give_up(caller: Caller<'_>, line: &Line<Attempt>) -> Result<PuzzleTurn> {
    let solved = run_solver(caller, line, PuzzleState::solved).await?;
    save_progress(caller, line, PuzzleProgress::GaveUp(solved.game)).await
}

async fn run_solver<T: Send + 'static>(
    caller: Caller<'_>,
    line: &Line<Attempt>,
    ask: impl FnOnce(PuzzleState) -> Option<T> + Send + 'static,
) -> Result<T> {
    if line.game.ending().is_some() {
        return Err(Refusal::UnknownButton.into());
    }
    let puzzle = PuzzleState::of(line);
    Ok(caller.run_slow(Workload::Quick, || ask(puzzle)).await?.ok_or(Refusal::SearchBusy)?)
}

async fn save_progress(
    caller: Caller<'_>,
    seen: &Line<Attempt>,
    progress: PuzzleProgress,
) -> Result<PuzzleTurn> {
    let mut tx = caller.write().await?;
    let mut line = seen.clone();
    let attempt = &mut line.kind;
    let mut streak = tx.streak(caller.id()).await?;
    match &progress {
        PuzzleProgress::Right(game) if game.ending().is_some() => streak.solve(attempt.credit),
        PuzzleProgress::Hinted if attempt.credit == Credit::Full => {
            attempt.credit = Credit::Hinted;
        }
        PuzzleProgress::Wrong | PuzzleProgress::GaveUp(_) => {
            streak.fail(std::mem::replace(&mut attempt.credit, Credit::None));
        }
        PuzzleProgress::Right(_) | PuzzleProgress::Hinted => {}
    }
    if let PuzzleProgress::Right(game) | PuzzleProgress::GaveUp(game) = progress {
        line.game = game;
    }

    lines::save(&mut tx, &mut line, caller.now().moment).await?;
    tx.save_streak(caller.id(), streak).await?;
    tx.commit().await?;
    Ok(PuzzleTurn { line, streak })
}

fn find(id: PuzzleId) -> Result<&'static Puzzle, Refusal> {
    puzzle::all().iter().find(|puzzle| puzzle.id == id).ok_or(Refusal::UnknownButton)
}
