//! Words for directions, and the sides of a cell that they allow.

use crate::rules::Direction;

/// A side of a cell, or `None` for on top of it.
pub(super) type Side = Option<Direction>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Heading {
    Left,
    Right,
    Above,
    Below,
    /// On top, or above when it goes with left or right.
    Top,
    /// Such as "on", which says nothing when another heading follows.
    Onto,
    Beside,
    /// Beside or on top, as with "pin".
    Near,
    /// Such as "northwest".
    Exactly(Direction),
    /// On a clock face.
    Hour(u8),
}

impl Heading {
    /// Whether it tells one side from another.
    pub fn is_direction(self) -> bool {
        !matches!(self, Self::Onto | Self::Beside | Self::Near)
    }
}

/// The sides that all these words allow. "Left" alone is straight left, as the bot itself says it.
/// For a piece that cannot climb, "on top of" is above, and "on" is any side.
pub(super) fn sides(headings: &[Heading], can_climb: bool) -> Vec<Side> {
    use Direction::{LowerLeft, LowerRight, UpperLeft, UpperRight};
    let has_other_side =
        headings.iter().any(|it| !matches!(it, Heading::Top | Heading::Onto | Heading::Near));
    let is_slanted = headings
        .iter()
        .any(|it| it.is_direction() && !matches!(it, Heading::Left | Heading::Right));
    let allows = |heading, side: Side| {
        let Some(side) = side else {
            let may_be_on_top = [Heading::Top, Heading::Above, Heading::Onto, Heading::Near];
            return can_climb && may_be_on_top.contains(&heading);
        };
        let is_upper = matches!(side, UpperLeft | UpperRight);
        match heading {
            Heading::Left if is_slanted => matches!(side, UpperLeft | LowerLeft),
            Heading::Right if is_slanted => matches!(side, UpperRight | LowerRight),
            Heading::Left => side == Direction::Left,
            Heading::Right => side == Direction::Right,
            Heading::Above => is_upper,
            Heading::Below => matches!(side, LowerLeft | LowerRight),
            Heading::Top => is_upper && (has_other_side || !can_climb),
            Heading::Onto => !can_climb,
            Heading::Beside | Heading::Near => true,
            Heading::Exactly(exact) => side == exact,
            // The sides face the odd hours, so an even one lies between two.
            Heading::Hour(hour) => matches!((hour + 12 - hour_of(side)) % 12, 11 | 0 | 1),
        }
    };
    let all = Direction::ALL.into_iter().map(Some).chain([None]);
    all.filter(|&side| headings.iter().all(|&heading| allows(heading, side))).collect()
}

fn hour_of(side: Direction) -> u8 {
    match side {
        Direction::UpperRight => 1,
        Direction::Right => 3,
        Direction::LowerRight => 5,
        Direction::LowerLeft => 7,
        Direction::Left => 9,
        Direction::UpperLeft => 11,
    }
}
