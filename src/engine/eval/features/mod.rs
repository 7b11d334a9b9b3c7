//! What the evaluation sees of one side: a few dozen facts out of about a thousand.

mod survey;

pub(in crate::engine) use survey::of_side;

use super::bearing::Range;
use super::block::Block;
use crate::rules::Bug;

/// What a piece on the table can do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Covered,
    /// Held by the one-hive rule.
    Pinned,
    /// Not pinned, but with nowhere to go.
    Stuck,
    Free,
    /// Able to move to a free cell beside the other queen.
    Attacking,
    Raised,
}

const STATES: usize = State::Raised as usize + 1;
const BUGS: usize = Bug::ALL.len();

/// Bug, state, and range from the other queen.
const OFFENCE: Block<3> = Block::first([BUGS, STATES, Range::COUNT]);
/// Bug, state, and range from its own queen, if that is near.
const DEFENCE: Block<3> = OFFENCE.then([BUGS, STATES, Range::NEAR]);
/// Bug, and the logarithm of its number of moves.
const MOBILITY: Block<2> = DEFENCE.then([BUGS, 6]);
/// A bug with one neighbour, which it pins: whether that is an enemy, and its bug.
const PIN: Block<3> = MOBILITY.then([BUGS, 2, BUGS]);
/// A bug that the mosquito touches, and whether the mosquito is free to use it.
const BORROWED: Block<2> = PIN.then([BUGS, 2]);
/// A thrower beside a queen: whether she is the enemy's, whether she can be lifted, and how many
/// cells away from her it can throw to.
const THROWER: Block<3> = BORROWED.then([2, 2, 4]);
/// A bug of which there is one in hand, and whether there is a cell to place it on.
const HAND: Block<2> = THROWER.then([BUGS, 2]);
/// How many cells there are to place on, and pieces in hand by threes.
const RESERVE: Block<2> = HAND.then([5, 4]);
/// The queen's state, her neighbours, and how many runs they form.
const QUEEN: Block<3> = RESERVE.then([STATES, 6, 4]);
/// The queen's neighbours, and how many of them are friends that can leave.
const GUARD: Block<2> = QUEEN.then([6, 3]);
/// The other queen's free cells, how many of them are out of reach, and the attackers.
const SIEGE: Block<3> = GUARD.then([6, 4, 5]);
/// The other queen's free cells, and on how many of them a piece can be placed.
const DROP: Block<2> = SIEGE.then([6, 3]);

pub(in crate::engine) const COUNT: usize = DROP.end();

/// A guess at what a feature is worth in log-odds, for self-play to start from.
pub(in crate::engine) fn first_guess(feature: usize) -> f32 {
    let crowds = (0..6).flat_map(|crowd| {
        (0..3).map(move |guards| (GUARD.at([crowd, guards]), -0.07 * (crowd * crowd) as f32))
    });
    let mobilities = (0..BUGS)
        .flat_map(|bug| (0..6).map(move |log| (MOBILITY.at([bug, log]), 0.15 + 0.06 * log as f32)));
    crowds.chain(mobilities).find(|&(index, _)| index == feature).map_or(0.0, |(_, worth)| worth)
}
