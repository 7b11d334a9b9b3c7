//! The steps of a review, in their order.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::effort::{Effort, Limits};
use super::finding::{Finding, best_move, white_chances};
use super::turning_points::{self, MAX_POINTS, TurningPoint};
use super::{Headline, Review, chance_of, costs, mover};
use crate::engine::Thinker;
use crate::engine::search::Search;
use crate::rules::{ByColor, Color, Ending, Game, Move};

/// Of a longer game, only so many last moves are looked at, which bounds the time.
pub(crate) const MOST_MOVES_REVIEWED: usize = 300;
const MAX_LONG_LOOKS: usize = 7;
/// A move whose cost is within this of the highest could be the costliest after a long look.
const DOUBT: u8 = 20;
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
    /// The positions that are still to have their first look.
    pub(super) unseen: Range<usize>,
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
    /// At a position on which the headline depends.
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
            unseen: positions.saturating_sub(MOST_MOVES_REVIEWED + 1)..positions,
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
        let limits = Limits::first_look(&game, self.positions(), self.effort, stop);
        let played = self.game.moves().get(ply).copied();
        let threat = self.findings.get(ply + 1).and_then(|next| next.proof.win);
        let is_whole = || !stop.load(Ordering::Relaxed);
        match task {
            ReviewStep::FirstLook(_) => {
                let finding = Finding::new(&game, played, threat, thinker, limits);
                if is_whole() {
                    (self.findings[ply], self.unseen.end) = (finding, ply);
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
        (self.unseen.clone().next_back().map(ReviewStep::FirstLook))
            .or_else(|| self.next_long_look().map(ReviewStep::LongLook))
            .or_else(|| self.next_check().map(ReviewStep::Check))
            .or_else(|| self.turning_points().get(self.lines.len()).copied().map(ReviewStep::Line))
    }

    /// What a move cost is what its alternative was worth, less what the game went on to. So the
    /// costliest moves each get a look at both.
    fn next_long_look(&self) -> Option<usize> {
        let loser = self.loser.filter(|_| self.long_looks.len() < MAX_LONG_LOOKS)?;
        let chances = white_chances(&self.findings);
        let costs = costs(&chances, loser);
        let rivals = costs.iter().take_while(|cost| cost.points + DOUBT > costs[0].points);
        // The first later position whose own finding, not the game's course, gives its worth.
        let sequel = |ply: usize| {
            (ply + 1..chances.len())
                .find(|&at| chance_of(mover(at), chances[at]) == self.findings[at].chance)
                .filter(|&at| !self.findings[at].is_decided())
        };
        let positions = rivals.flat_map(|cost| [Some(cost.ply), sequel(cost.ply)]);
        positions.flatten().find(|&ply| self.is_open(ply))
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

    fn turning_points(&self) -> Vec<TurningPoint> {
        let headline = self.loser.map(|loser| Headline::of(&white_chances(&self.findings), loser));
        turning_points::pick(&self.findings, &headline.map(Headline::plies).unwrap_or_default())
    }

    /// How many are looked at in all.
    fn positions(&self) -> usize {
        self.findings.len() - self.unseen.start
    }

    pub fn percent_done(&self) -> u8 {
        let most = self.positions() + MAX_LONG_LOOKS + MAX_CHECKS + MAX_POINTS;
        let later_steps = self.long_looks.len() + self.checks.len() + self.lines.len();
        let done = self.positions() - self.unseen.len() + later_steps;
        if self.next_task().is_some() { (100 * done / most) as u8 } else { 100 }
    }

    /// Complete once [`step`](Self::step) says that no work is left.
    pub fn finish(self) -> Review {
        Review {
            chances: white_chances(&self.findings),
            turning_points: self.turning_points(),
            best_moves: ByColor::from_fn(|side| best_move(&self.findings, side)),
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
