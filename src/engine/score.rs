//! How good a position is for the side to move.

/// The log-odds of winning in 256ths, or else, near [`WIN`], a win or loss that search has seen.
pub(super) type Score = i32;

/// The score of odds of e to 1.
pub(super) const LOGIT: Score = 256;
/// The score of a game that is won. Each ply still to be played takes one off.
pub(super) const WIN: Score = 30_000;
/// No estimate goes beyond this, either way.
pub(super) const MAX_ESTIMATE: Score = 20 * LOGIT;

/// Whether the score is a win or a loss rather than an estimate.
pub(super) const fn is_decisive(score: Score) -> bool {
    score.abs() > WIN / 2
}

/// The share of the point that a score promises, from 0 to 1.
pub(super) fn expectation(score: Score) -> f32 {
    logistic(score as f32 / LOGIT as f32)
}

pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The expectation in percent. An estimate is never certain.
pub(super) fn chance(score: Score) -> u8 {
    (100.0 * expectation(score)).round().clamp(1.0, 99.0) as u8
}
