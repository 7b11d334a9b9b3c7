//! Lessons: a few positions each, in which the learner plays one move for White.

mod goal;
#[cfg(test)]
mod tests;

pub(crate) use goal::{Goal, Miss};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::engine::review::Restraint;
use crate::notation::parse_game_string;
use crate::rules::{Action, Bug, Game, Move, RuleSet};

/// A line for each exercise: its lesson, its goal, the bug to use if any, and a game string.
const EXERCISES: &str = include_str!("../../../../assets/lessons.tsv");

/// In the order of the two courses: the rules with their expansions, and then tactics.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lesson {
    Placing,
    Goal,
    Queen,
    Ant,
    Spider,
    Grasshopper,
    Beetle,
    OneHive,
    Gates,
    Defending,
    Mosquito,
    Ladybug,
    Pillbug,
    Pinning,
    Covering,
    Blocking,
    Filling,
    Rings,
    Initiative,
    Race,
    Openings,
}

#[derive(Clone)]
pub(crate) struct Exercise {
    pub lesson: Lesson,
    /// Its place in the lesson, from 0.
    pub index: usize,
    pub goal: Goal,
    /// The bug that must do it, by moving or by throwing.
    pub bug: Option<Bug>,
    pub game: Game,
}

impl Lesson {
    pub const ALL: &[Self] = Self::VARIANTS;
    /// The rules of the base game end with it.
    pub const LAST_BASIC: Self = Self::Defending;
    pub const FIRST_TACTIC: Self = Self::Pinning;

    /// The one that teaches how this comes about, or how to get out of it.
    pub fn for_restraint(restraint: Restraint) -> Self {
        match restraint {
            Restraint::Pinned(_) => Self::Pinning,
            Restraint::QueenCovered | Restraint::Covered(_) => Self::Covering,
            Restraint::QueenTrapped => Self::Rings,
            Restraint::QueenSidesTaken(_) => Self::Race,
        }
    }

    /// Whether it is the last on the base game, on the expansions or on tactics.
    pub fn ends_part(self) -> bool {
        self == Self::LAST_BASIC || self.next().is_none_or(|next| next == Self::FIRST_TACTIC)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    pub fn count_exercises(self) -> usize {
        self.lines().count()
    }

    pub fn exercise(self, index: usize) -> Option<Exercise> {
        let mut fields = self.lines().nth(index)?.split('\t');
        let (goal, bug, game) = (fields.next()?, fields.next()?, fields.next()?);
        Some(Exercise {
            lesson: self,
            index,
            goal: Goal::parse(goal)?,
            bug: bug.chars().next().and_then(Bug::from_letter),
            game: parse_game_string(game, RuleSet::Classic).ok()?,
        })
    }

    fn lines(self) -> impl Iterator<Item = &'static str> {
        EXERCISES.lines().filter_map(move |line| line.strip_prefix(self.name())?.strip_prefix('\t'))
    }
}

impl Exercise {
    /// Says why a legal move is not the answer, if it is not.
    pub fn judge(&self, legal: Move) -> Result<(), Miss> {
        let used = match self.game.action(legal) {
            Action::Place { piece, .. } | Action::Walk { piece, .. } => Some(piece.bug()),
            Action::Throw { thrower, .. } => Some(thrower.bug()),
            Action::Pass => None,
        };
        let verdict = self.goal.judge(&self.game, legal);
        match self.bug.filter(|&bug| Some(bug) != used) {
            Some(bug) if verdict.is_ok() || matches!(self.goal, Goal::Place | Goal::Develop) => {
                Err(Miss::OtherBug(bug))
            }
            _ => verdict,
        }
    }

    pub fn answers(&self) -> impl Iterator<Item = Move> {
        self.game.legal_moves().into_iter().filter(|&mv| self.judge(mv).is_ok())
    }
}
