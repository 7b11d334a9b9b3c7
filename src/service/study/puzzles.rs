//! Handing out puzzles, and judging the moves tried in them.

use super::lines;
use crate::engine::puzzle::{self, Puzzle, PuzzleId};
use crate::play::{
    Attempt, Credit, Line, MessageId, NewLine, PuzzleBugs, PuzzleState, Refusal, Streak,
};
use crate::rules::{Game, Move};
use crate::service::games::{Provenance, fair_play};
use crate::service::{Caller, Result, Workload};
use crate::store::{Transaction, Work};

/// A puzzle after something was tried in it.
pub(crate) struct PuzzleTurn {
    pub line: Line<Attempt>,
    pub streak: Streak,
    /// After a wrong move: the game with that move and its defence played.
    pub refuted: Option<Game>,
}

enum PuzzleProgress {
    Right(Game),
    Wrong(Game),
    Hinted,
    GaveUp(Game),
}

/// One that the caller has not had, until those of this difficulty and these bugs are used up.
pub async fn hand_out(
    caller: Caller<'_>,
    difficulty: Option<u8>,
    bugs: PuzzleBugs,
) -> Result<Line<Attempt>> {
    let (me, mut tx) = (caller.id(), caller.write_remembered().await?);
    let known = tx.expansions_played(me).await?;
    let mut choice = Vec::from_iter(puzzle::all().iter().filter(|it| bugs.allow(it, known)));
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
    begin(caller, tx, chosen, bugs, None).await
}

/// One that was posted. It counts only for someone who has not had it.
pub async fn open(
    caller: Caller<'_>,
    id: PuzzleId,
    post: Option<MessageId>,
) -> Result<Line<Attempt>> {
    begin(caller, caller.write_remembered().await?, find(id)?, PuzzleBugs::Known, post).await
}

async fn begin(
    caller: Caller<'_>,
    mut tx: Transaction,
    puzzle: &Puzzle,
    bugs: PuzzleBugs,
    post: Option<MessageId>,
) -> Result<Line<Attempt>> {
    let (solver, now) = (caller.id(), caller.now().moment);
    let credit = if tx.see_puzzle(solver, puzzle.id).await? { Credit::Full } else { Credit::None };
    let attempt = Attempt { moves: puzzle.moves, credit, puzzle: Some(puzzle.id), bugs, post };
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
    let judge = move |puzzle: PuzzleState| match puzzle.clone().after(mv) {
        Some(next) => Some(PuzzleProgress::Right(next.game)),
        None => puzzle.refuted(mv).map(PuzzleProgress::Wrong),
    };
    let progress = run_solver(caller, line, judge).await?;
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
    if line.kind.puzzle.is_none() {
        fair_play::may_use_engine(caller, Provenance::Line(line.source), &line.game).await?;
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
    let Attempt { credit, puzzle, post, .. } = line.kind;
    let (mut streak, mut refuted) = (tx.streak(caller.id()).await?, None);
    match progress {
        PuzzleProgress::Right(game) if game.ending().is_none() => line.game = game,
        PuzzleProgress::Right(game) => {
            line.game = game;
            streak.solve(credit);
            if let Some((post, puzzle)) = post.zip(puzzle)
                && tx.add_post_solver(post, puzzle, caller.id()).await?
            {
                tx.queue(Work::NameSolvers(post)).await?;
            }
        }
        PuzzleProgress::Hinted => line.kind.credit = credit.after_help(),
        PuzzleProgress::Wrong(game) => {
            (line.kind.credit, refuted) = (credit.after_help(), Some(game));
            streak.fail(credit);
        }
        PuzzleProgress::GaveUp(game) => {
            line.game = game;
            streak.fail(credit);
        }
    }

    lines::save(&mut tx, &mut line, caller.now().moment).await?;
    tx.save_streak(caller.id(), streak).await?;
    tx.commit().await?;
    caller.service.leases.wake();
    Ok(PuzzleTurn { line, streak, refuted })
}

fn find(id: PuzzleId) -> Result<&'static Puzzle, Refusal> {
    puzzle::find(id).ok_or(Refusal::UnknownButton)
}
