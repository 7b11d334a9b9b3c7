//! What a legal move looks like on the table.

use std::iter;

use super::heading::Side;
use crate::rules::{Bug, Direction, Game, Hex, Piece};

/// A legal move of a piece that is on the table.
#[derive(Clone, Copy)]
pub(super) struct Travel<'a> {
    game: &'a Game,
    pub piece: Piece,
    pub from: Hex,
    to: Hex,
}

impl<'a> Travel<'a> {
    /// `None` for a piece in hand.
    pub fn of(game: &'a Game, piece: Piece, to: Hex) -> Option<Self> {
        Some(Self { game, piece, from: game.cell_of(piece)?, to })
    }

    pub fn starts_on_top(self) -> bool {
        self.game.stack(self.from).len() > 1
    }

    pub fn ends_on_top(self) -> bool {
        !self.game.stack(self.to).is_empty()
    }

    /// Whether the piece may be moving as this bug does. For a mosquito this goes by the look of
    /// the move, so it may allow a bug too many, but none too few.
    pub fn moves_as(self, bug: Bug) -> bool {
        if self.piece.bug() != Bug::Mosquito {
            return self.piece.bug() == bug;
        }
        if self.starts_on_top() || self.ends_on_top() {
            return bug == Bug::Beetle;
        }
        touches(self.game, self.from, bug)
            && match bug {
                Bug::Queen | Bug::Beetle | Bug::Pillbug => self.length() == 1,
                Bug::Spider | Bug::Ladybug => self.length() <= 3,
                Bug::Grasshopper => self.jump().is_some(),
                Bug::Ant => true,
                Bug::Mosquito => false,
            }
    }

    /// Whether that piece could be throwing it.
    pub fn is_thrown_by(self, thrower: Piece) -> bool {
        let Some(cell) = self.game.cell_of(thrower) else { return false };
        let has_power = match thrower.bug() {
            Bug::Mosquito => touches(self.game, cell, Bug::Pillbug),
            bug => bug == Bug::Pillbug,
        };
        has_power
            && thrower.color() == self.game.turn()
            && [self.from, self.to].iter().all(|end| cell.neighbors().contains(end))
            && !self.starts_on_top()
            && !self.ends_on_top()
    }

    /// Whether its way may lead across that piece.
    pub fn crosses(self, other: Piece) -> bool {
        let Some(cell) = self.game.cell_of(other) else { return false };
        let is_on_two_steps = |near, far| distance(near, cell) == 1 && distance(far, cell) <= 2;
        self.jump().is_some_and(|(_, row)| row.contains(&cell))
            || self.is_thrown_by(other)
            || (self.moves_as(Bug::Ladybug)
                && (is_on_two_steps(self.from, self.to) || is_on_two_steps(self.to, self.from)))
    }

    /// Whether it goes that way: exactly for a step or a jump, and roughly for a longer walk.
    pub fn heads_for(self, side: Side) -> bool {
        let Some(side) = side else { return self.ends_on_top() };
        match self.jump() {
            _ if self.length() == 1 => self.from.neighbor(side) == self.to,
            Some((way, _)) if !self.may_wind() => way == side,
            _ => extent(self.to, side) > extent(self.from, side),
        }
    }

    /// Whether it may take so many steps. People count a jump by its cells or by the pieces under it.
    pub fn takes(self, steps: u8) -> bool {
        let (length, steps) = (self.length(), u32::from(steps));
        length == steps
            || (self.may_wind() && length < steps)
            || (self.moves_as(Bug::Grasshopper) && length == steps + 1)
    }

    fn may_wind(self) -> bool {
        [Bug::Spider, Bug::Ladybug, Bug::Ant].into_iter().any(|it| self.moves_as(it))
    }

    fn length(self) -> u32 {
        distance(self.from, self.to)
    }

    /// Its direction and the cells that it passes, if it may be a grasshopper's jump.
    fn jump(self) -> Option<(Direction, Vec<Hex>)> {
        let can_jump = match self.piece.bug() {
            Bug::Mosquito => touches(self.game, self.from, Bug::Grasshopper),
            bug => bug == Bug::Grasshopper,
        };
        Direction::ALL.into_iter().filter(|_| can_jump).find_map(|side| {
            let line = ray(self.from, side).skip(1);
            let row: Vec<_> = line.take_while(|&cell| !self.game.stack(cell).is_empty()).collect();
            (row.last()?.neighbor(side) == self.to).then_some((side, row))
        })
    }
}

/// A cell, and those beyond it in a straight line.
pub(super) fn ray(from: Hex, side: Direction) -> impl Iterator<Item = Hex> {
    iter::successors(Some(from), move |cell| Some(cell.neighbor(side)))
}

/// Of each colour's pieces among these, those that lie furthest towards the sides.
pub(super) fn outermost(game: &Game, pieces: &[Piece], sides: &[Side]) -> Vec<Piece> {
    let reach = |piece| {
        let cell = game.cell_of(piece)?;
        Some(sides.iter().flatten().map(|&side| extent(cell, side)).sum::<i32>())
    };
    let is_outermost = |&piece: &Piece| {
        let copies = pieces.iter().filter(|it| it.color() == piece.color());
        reach(piece).is_some() && reach(piece) == copies.filter_map(|&it| reach(it)).max()
    };
    pieces.iter().copied().filter(is_outermost).collect()
}

fn touches(game: &Game, cell: Hex, bug: Bug) -> bool {
    cell.neighbors().into_iter().any(|it| game.stack(it).last().is_some_and(|top| top.bug() == bug))
}

fn distance(from: Hex, to: Hex) -> u32 {
    let (q, r) = (to.q - from.q, to.r - from.r);
    q.unsigned_abs().max(r.unsigned_abs()).max((q + r).unsigned_abs())
}

/// How far a cell lies in a direction, in half cells.
fn extent(cell: Hex, side: Direction) -> i32 {
    let (q, r) = side.offset();
    cell.q * q + cell.r * r + (cell.q + cell.r) * (q + r)
}
