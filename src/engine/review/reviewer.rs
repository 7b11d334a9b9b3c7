//! The steps of a review, in their order.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Review;
use super::effort::{Effort, Limits};
use super::finding::{Finding, white_chances};
use super::lost_at::{LostAt, Options};
use super::turning_points::{self, MAX_POINTS, TurningPoint};
use crate::engine::Thinker;
use crate::engine::search::Search;
use crate::rules::{Color, Ending, Game, Move};

const MAX_LONG_LOOKS: usize = 6;
const MAX_CHECKS: usize = 4;
/// Long enough for a win in three.
const LINE_PLIES: usize = 5;

/// A review in the making. It works in short slices, so that others can take turns with it.
pub(crate) struct Reviewer {
    game: Game,
    loser: Option<Color>,
    effort: Effort,
    /// By position. They are filled from the last, so that each knows what the next one threatens.
    findings: Vec<Finding>,
    /// How many positions have had no look yet.
    pub(super) unseen: usize,
    /// Spent on positions that are not yet decided.
    first_look_nodes: u64,
    /// The positions that have had a long look, and those that have had a check.
    long_looks: Vec<usize>,
    checks: Vec<usize>,
    lines: Vec<Vec<Move>>,
}

#[derive(Clone, Copy)]
enum ReviewStep {
    FirstLook(usize),
    /// At a position on which it depends where the game was lost.
    LongLook(usize),
    /// Of another turning point, which a first look alone might name by mistake.
    Check(usize),
    Line(TurningPoint),
}

impl Reviewer {
    pub fn new(game: &Game) -> Self {
        let positions = game.moves().len() + 1;
        Self {
            game: game.clone(),
            loser: game.ending().and_then(Ending::winner).map(|winner| !winner),
            effort: Effort::Timed,
            findings: vec![Finding::default(); positions],
            unseen: positions,
            first_look_nodes: 0,
            long_looks: Vec::new(),
            checks: Vec::new(),
            lines: Vec::new(),
        }
    }

    /// Names the loser of a game that did not end with a surrounded queen.
    pub fn lost_by(self, loser: Option<Color>) -> Self {
        Self { loser: self.loser.or(loser), ..self }
    }

    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// Does one more slice of the work, and says whether any is left. A slice that `stop` cuts
    /// short is thrown away, and done again by the next call.
    pub fn step(&mut self, thinker: &mut Thinker, stop: &AtomicBool) -> bool {
        let Some(task) = self.next_task() else { return false };
        let (ReviewStep::FirstLook(ply)
        | ReviewStep::LongLook(ply)
        | ReviewStep::Check(ply)
        | ReviewStep::Line(TurningPoint { ply, .. })) = task;
        let game = self.game.rewound(ply);
        let limits = Limits::first_look(&game, self.findings.len(), self.effort, stop);
        let played = self.game.moves().get(ply).copied();
        let threat = self.findings.get(ply + 1).and_then(|next| next.proof.win);
        let is_whole = || !stop.load(Ordering::Relaxed);
        match task {
            ReviewStep::FirstLook(_) => {
                let finding = Finding::new(&game, played, threat, thinker, limits);
                if is_whole() {
                    (self.findings[ply], self.unseen) = (finding, ply);
                    if !finding.is_decided() {
                        self.first_look_nodes += limits.search_nodes();
                    }
                }
            }
            ReviewStep::LongLook(_) | ReviewStep::Check(_) => {
                let (limits, done) = match task {
                    ReviewStep::Check(_) => (limits.check(), &mut self.checks),
                    _ => (limits.long_look(self.first_look_nodes), &mut self.long_looks),
                };
                let finding = Finding::estimate(&game, played, threat, thinker, limits);
                if is_whole() {
                    self.findings[ply] = finding;
                    done.push(ply);
                }
            }
            ReviewStep::Line(point) => {
                let line = play_on(game, point.better, thinker, limits);
                if is_whole() {
                    self.lines.push(line);
                }
            }
        }
        self.next_task().is_some()
    }

    fn next_task(&self) -> Option<ReviewStep> {
        (self.unseen.checked_sub(1).map(ReviewStep::FirstLook))
            .or_else(|| self.next_long_look().map(ReviewStep::LongLook))
            .or_else(|| self.next_check().map(ReviewStep::Check))
            .or_else(|| self.turning_points().get(self.lines.len()).copied().map(ReviewStep::Line))
    }

    /// The move that would be named comes first, then those that could take its place.
    fn next_long_look(&self) -> Option<usize> {
        let options = self.options().filter(|_| self.long_looks.len() < MAX_LONG_LOOKS)?;
        let named = options.lost_at().ply().filter(|&ply| self.is_open(ply));
        named.or_else(|| options.most_doubtful(|ply| self.is_open(ply)))
    }

    fn next_check(&self) -> Option<usize> {
        let mut named = self.turning_points().into_iter().map(|point| point.ply);
        let unchecked = named.find(|ply| self.is_open(*ply) && !self.checks.contains(ply));
        unchecked.filter(|_| self.checks.len() < MAX_CHECKS)
    }

    /// Whether more search could still improve the finding.
    fn is_open(&self, ply: usize) -> bool {
        !self.long_looks.contains(&ply) && self.findings[ply].proof.win.is_none()
    }

    fn options(&self) -> Option<Options> {
        self.loser.map(|loser| Options::new(&self.findings, loser))
    }

    fn lost_at(&self) -> Option<LostAt> {
        self.options().map(|options| options.lost_at())
    }

    fn turning_points(&self) -> Vec<TurningPoint> {
        turning_points::pick(&self.findings, self.lost_at().and_then(LostAt::ply))
    }

    pub fn percent_done(&self) -> u8 {
        let most = self.findings.len() + MAX_LONG_LOOKS + MAX_CHECKS + MAX_POINTS;
        let later_steps = self.long_looks.len() + self.checks.len() + self.lines.len();
        let done = self.findings.len() - self.unseen + later_steps;
        if self.next_task().is_some() { (100 * done / most) as u8 } else { 100 }
    }

    /// Complete once [`step`](Self::step) says that no work is left.
    pub fn finish(self) -> Review {
        Review {
            chances: white_chances(&self.findings),
            turning_points: self.turning_points(),
            lost_at: self.lost_at(),
            lines: self.lines,
        }
    }
}

/// `first`, and the engine's moves for both sides after it.
fn play_on(mut game: Game, first: Move, thinker: &mut Thinker, limits: Limits) -> Vec<Move> {
    let (start, limits) = (game.moves().len(), limits.shared_by(LINE_PLIES as u32 - 1));
    game.play_unchecked(first);
    for _ in 1..LINE_PLIES {
        let search = Search { contempt: 0, ..thinker.brief_search(limits.search()) };
        let Some(mv) = search.play(&game, search.candidates(&game)) else { break };
        game.play_unchecked(mv);
    }
    game.moves()[start..].to_vec()
}
