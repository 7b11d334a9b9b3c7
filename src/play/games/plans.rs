//! Conditional moves: "if they play this, I answer that".

use crate::play::{PlanId, Refusal, limits};
use crate::rules::{Color, Move};

/// One line, with the moves of both sides from the current position on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub id: PlanId,
    pub owner: Color,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plans {
    pub lines: Vec<Plan>,
    /// The highest id ever given in this game.
    pub saved: u64,
}

impl Plans {
    pub fn of(&self, owner: Color) -> impl Iterator<Item = &Plan> {
        self.lines.iter().filter(move |plan| plan.owner == owner)
    }

    /// Whether a line shows an answer that this side has saved.
    pub fn are_given_away(&self, owner: Color, line: &[Move]) -> bool {
        self.of(owner).any(|plan| line.get(..2).is_some_and(|pair| plan.moves.starts_with(pair)))
    }

    /// Saves a line that begins with the opponent's move. It replaces the lines that it
    /// extends or contradicts, and the number of the latter is returned.
    pub(super) fn save(&mut self, owner: Color, moves: &[Move]) -> Result<usize, Refusal> {
        let ends_with_answer = moves.len().is_multiple_of(2);
        let moves = if ends_with_answer { moves } else { &moves[..moves.len() - 1] };
        if !has_answer(moves) {
            return Err(Refusal::PlanNeedsAnswer);
        }
        if moves.len() > limits::PLAN_PLIES {
            return Err(Refusal::PlanTooLong);
        }
        if self.of(owner).any(|plan| plan.moves.starts_with(moves)) {
            return Ok(0);
        }
        let contradicted = |plan: &Plan| {
            let first_difference = plan.moves.iter().zip(moves).position(|(old, new)| old != new);
            first_difference.is_some_and(|index| index % 2 == 1)
        };
        let replaced = |plan: &Plan| contradicted(plan) || moves.starts_with(&plan.moves);
        if self.of(owner).filter(|plan| !replaced(plan)).count() >= limits::PLANS {
            return Err(Refusal::TooManyPlans);
        }
        let contradictions = self.of(owner).filter(|plan| contradicted(plan)).count();
        self.lines.retain(|plan| plan.owner != owner || !replaced(plan));
        self.add(owner, moves);
        Ok(contradictions)
    }

    pub(super) fn add(&mut self, owner: Color, moves: &[Move]) {
        self.saved += 1;
        self.lines.push(Plan { id: PlanId(self.saved), owner, moves: moves.to_vec() });
    }

    pub(super) fn remove(&mut self, owner: Color, id: PlanId) {
        self.lines.retain(|plan| (plan.owner, plan.id) != (owner, id));
    }

    /// Keeps what remains of the lines that foresaw these moves.
    pub(super) fn advance(&mut self, played: &[Move]) {
        self.lines.retain_mut(|plan| match plan.moves.strip_prefix(played) {
            Some(rest) if !rest.is_empty() => {
                plan.moves = rest.to_vec();
                true
            }
            _ => false,
        });
    }

    pub(super) fn answer(&self, to_move: Color) -> Option<Move> {
        self.of(to_move).find_map(|plan| plan.moves.first().copied())
    }
}

/// What can be kept as conditional moves once a line's first move is played, if anything.
pub(crate) fn plan_after_first(line: &[Move]) -> Option<&[Move]> {
    let rest = line.get(1..)?;
    let pairs = rest.len().min(limits::PLAN_PLIES) / 2;
    Some(&rest[..2 * pairs]).filter(|plan| has_answer(plan))
}

fn has_answer(plan: &[Move]) -> bool {
    plan.iter().skip(1).step_by(2).any(|&answer| answer != Move::Pass)
}
