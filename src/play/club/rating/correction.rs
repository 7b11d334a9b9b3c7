//! Rating a club's games again after one of their results has changed.

use std::collections::{HashMap, HashSet};

use super::Rating;
use crate::play::{GameId, RatingChange, Timestamp, UserId, Verdict};
use crate::rules::Color;

/// One player's side of a rated game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RatedResult {
    pub game: GameId,
    pub user: UserId,
    pub side: Color,
    pub verdict: Verdict,
    pub rated_at: Timestamp,
    pub change: RatingChange,
    /// The whole of the rating afterwards.
    pub rating: Rating,
}

/// What a correction changes.
pub(crate) struct Rerated {
    /// The results that count, of the corrected game and of each later one that it bears on.
    pub results: Vec<RatedResult>,
    /// The present rating of each of their players. `None` if no result of theirs counts any more.
    pub ratings: Vec<(UserId, Option<(Rating, Timestamp)>)>,
}

impl Rerated {
    /// `history` is all of a club's results in order, those of `corrected` with its new verdict.
    pub fn new(history: &[RatedResult], corrected: GameId) -> Self {
        let mut latest = HashMap::<UserId, (Rating, Timestamp)>::new();
        let (mut affected, mut results) = (HashSet::new(), Vec::new());
        for sides in history.chunk_by(|a, b| a.game == b.game) {
            let is_corrected = sides[0].game == corrected;
            let is_affected = is_corrected || sides.iter().any(|it| affected.contains(&it.user));
            affected.extend(sides.iter().map(|it| it.user).filter(|_| is_affected));
            let before = |side| {
                let result = sides.iter().find(|it| it.side == side)?;
                let idle =
                    |&(rating, since): &(Rating, _)| rating.after_idle(result.rated_at - since);
                Some(latest.get(&result.user).map(idle).unwrap_or_default())
            };
            let rerate = |&result: &RatedResult| {
                let (own, opponent) = (before(result.side)?, before(!result.side));
                let anew =
                    own.after_game(opponent.unwrap_or_default(), result.verdict, result.side)?;
                let RatingChange { before, after } = result.change;

                let rating = match opponent {
                    _ if !is_affected => result.rating,
                    // Nothing is left of a forgotten opponent's rating, so the game keeps its worth.
                    None if !is_corrected => {
                        Rating { value: own.value + after - before, ..result.rating }
                    }
                    _ => anew,
                };
                let change = RatingChange { before: own.value, after: rating.value };
                Some((RatedResult { change, rating, ..result }, rating))
            };
            for (result, rating) in Vec::from_iter(sides.iter().filter_map(rerate)) {
                latest.insert(result.user, (rating, result.rated_at));
                results.extend(is_affected.then_some(result));
            }
        }
        let ratings = affected.into_iter().map(|user| (user, latest.get(&user).copied())).collect();
        Self { results, ratings }
    }
}
