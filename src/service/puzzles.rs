//! Handing out puzzles, and judging the moves tried in them.

use super::{Actor, Effort, Result, Service, drafts};
use crate::engine::puzzle::{self, Puzzle, PuzzleId};
use crate::play::{Attempt, Credit, Draft, Purpose, PuzzleState, Refusal, Streak, UserId};
use crate::rules::{Game, Move};
use crate::store::Transaction;

/// A puzzle after something was tried in it.
pub(crate) struct Tried {
    pub draft: Draft,
    pub streak: Streak,
}

enum PuzzleProgress {
    Right(Game),
    Wrong,
    Hinted,
    GaveUp(Game),
}

impl Service {
    /// One that the actor has not had, until those of this difficulty are used up.
    pub async fn new_puzzle(&self, actor: &Actor, difficulty: Option<u8>) -> Result<Draft> {
        let (me, mut tx) = (actor.person.id, self.write_as(actor).await?);
        let mut choice: Vec<_> = puzzle::all().iter().collect();
        choice.retain(|puzzle| difficulty.is_none_or(|moves| puzzle.moves == moves));
        let seen = tx.puzzles_seen(me).await?;
        if choice.iter().all(|puzzle| seen.contains(&puzzle.id)) {
            tx.unsee_puzzles(me, &choice.iter().map(|puzzle| puzzle.id).collect::<Vec<_>>())
                .await?;
        } else {
            choice.retain(|puzzle| !seen.contains(&puzzle.id));
        }
        let suited = tx.streak(me).await?.difficulty();
        fastrand::shuffle(&mut choice);
        let chosen = choice.into_iter().min_by_key(|puzzle| puzzle.moves.abs_diff(suited));
        let chosen = chosen.ok_or(Refusal::BadOption("difficulty"))?;
        self.begin_puzzle(tx, me, chosen).await
    }

    /// One that was posted. It counts only for someone who has not had it.
    pub async fn open_puzzle(&self, actor: &Actor, id: PuzzleId) -> Result<Draft> {
        self.begin_puzzle(self.write_as(actor).await?, actor.person.id, find(id)?).await
    }

    async fn begin_puzzle(
        &self,
        mut tx: Transaction,
        solver: UserId,
        puzzle: &Puzzle,
    ) -> Result<Draft> {
        let credit =
            if tx.see_puzzle(solver, puzzle.id).await? { Credit::Full } else { Credit::None };
        let purpose =
            Purpose::Puzzle(Attempt { moves: puzzle.moves, credit, puzzle: Some(puzzle.id) });
        let game = puzzle.game();
        let base = game.moves().len();
        let draft = tx.add_draft(solver, purpose, game, base, self.now().moment).await?;
        tx.commit().await?;
        Ok(draft)
    }

    /// A puzzle to post, unsolved.
    pub fn share_puzzle(&self, actor: &Actor, id: PuzzleId) -> Result<&'static Puzzle, Refusal> {
        self.throttle(actor)?;
        find(id)
    }

    /// Any move that still wins in time is played and answered. Another leaves the position be.
    pub async fn try_puzzle_move(&self, actor: &Actor, draft: &Draft, mv: Move) -> Result<Tried> {
        draft.game.check(mv).map_err(Refusal::Illegal)?;
        let progress = self.run_solver(actor, draft, move |puzzle| Some(puzzle.after(mv))).await?;
        self.save_progress(
            actor,
            draft,
            progress.map_or(PuzzleProgress::Wrong, |puzzle| PuzzleProgress::Right(puzzle.game)),
        )
        .await
    }

    pub async fn puzzle_hint(&self, actor: &Actor, draft: &Draft) -> Result<(Draft, Move)> {
        let winning = self.run_solver(actor, draft, |puzzle| puzzle.winning_move()).await?;
        Ok((self.save_progress(actor, draft, PuzzleProgress::Hinted).await?.draft, winning))
    }

    /// Plays the puzzle to its end.
    pub async fn give_up_puzzle(&self, actor: &Actor, draft: &Draft) -> Result<Tried> {
        let solved = self.run_solver(actor, draft, PuzzleState::solved).await?;
        self.save_progress(actor, draft, PuzzleProgress::GaveUp(solved.game)).await
    }

    async fn run_solver<T: Send + 'static>(
        &self,
        actor: &Actor,
        draft: &Draft,
        ask: impl FnOnce(PuzzleState) -> Option<T> + Send + 'static,
    ) -> Result<T> {
        let attempt = draft.purpose.attempt().filter(|_| draft.game.ending().is_none());
        let puzzle = PuzzleState::of(draft, attempt.ok_or(Refusal::UnknownButton)?);
        Ok(self.run_slow(actor, Effort::Quick, || ask(puzzle)).await?.ok_or(Refusal::SearchBusy)?)
    }

    async fn save_progress(
        &self,
        actor: &Actor,
        seen: &Draft,
        progress: PuzzleProgress,
    ) -> Result<Tried> {
        let mut tx = self.store.write().await?;
        let mut draft = seen.clone();
        let mut attempt = draft.purpose.attempt().ok_or(Refusal::UnknownButton)?;
        let mut streak = tx.streak(actor.person.id).await?;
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
            draft.game = game;
        }
        draft.purpose = Purpose::Puzzle(attempt);
        drafts::save(&mut tx, &mut draft, self.now().moment).await?;
        tx.save_streak(actor.person.id, streak).await?;
        tx.commit().await?;
        Ok(Tried { draft, streak })
    }
}

fn find(id: PuzzleId) -> Result<&'static Puzzle, Refusal> {
    puzzle::all().iter().find(|puzzle| puzzle.id == id).ok_or(Refusal::UnknownButton)
}
