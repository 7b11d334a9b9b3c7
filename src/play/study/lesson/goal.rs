//! What an exercise asks for. The rules decide whether a move does it.

use crate::engine::puzzle::{refutation, still_wins, winning_move};
use crate::rules::{Action, Bug, Color, Ending, Game, Move, Piece, PieceSet};

const SIDES: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Place,
    /// Place a piece, and pin none of one's own.
    Develop,
    /// Take one more side of the other queen.
    Approach,
    Win,
    /// Leave a win in one against every reply.
    WinInTwo,
    /// Be able to win next turn unless the opponent prevents it, and leave them no win in one.
    Threaten,
    Cover(Piece),
    Pin(Piece),
    /// Let a pinned piece of one's own move again.
    Free(Piece),
    /// Leave fewer of one's own queen's sides taken.
    Escape,
    /// Take a side of one's own queen with a piece that can give it up after any reply.
    Fill,
    /// Leave the opponent with no win in one.
    Defend,
    /// Leave the opponent with no win in two.
    Race,
}

/// Why a move is not the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    /// This bug was to do it.
    OtherBug(Bug),
    NotPlaced,
    PinsOwn(Piece),
    NoNewSide,
    /// So many of the other queen's sides are still free.
    SidesFree(u8),
    /// After this reply there is no win in one.
    Defended(Move),
    NoThreat,
    NotCovered(Piece),
    NotPinned(Piece),
    NotFreed(Piece),
    StillCrowded,
    NotFilled,
    /// After this reply, the piece cannot leave its queen.
    CannotLeave(Move),
    OwnQueenSurrounded,
    /// The opponent wins with this reply.
    Loses(Move),
    /// The opponent wins in two, beginning with this reply.
    LosesInTwo(Move),
}

impl Goal {
    /// Such as `win` or `pin bA1`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (name, piece) = text.split_once(' ').unwrap_or((text, ""));
        Some(match (name, piece.parse().ok()) {
            ("place", None) => Self::Place,
            ("develop", None) => Self::Develop,
            ("approach", None) => Self::Approach,
            ("win", None) => Self::Win,
            ("win-in-two", None) => Self::WinInTwo,
            ("threaten", None) => Self::Threaten,
            ("cover", Some(piece)) => Self::Cover(piece),
            ("pin", Some(piece)) => Self::Pin(piece),
            ("free", Some(piece)) => Self::Free(piece),
            ("escape", None) => Self::Escape,
            ("fill", None) => Self::Fill,
            ("defend", None) => Self::Defend,
            ("race", None) => Self::Race,
            _ => return None,
        })
    }

    pub(super) fn judge(self, before: &Game, legal: Move) -> Result<(), Miss> {
        let (me, after) = (before.turn(), &played(before, legal));
        require(after.queen_neighbors(me) != Some(SIDES), Miss::OwnQueenSurrounded)?;
        let taken = |game: &Game| game.queen_neighbors(!me).unwrap_or(0);
        let is_placed = matches!(before.action(legal), Action::Place { .. });
        let is_safe = || forbid(winning_move(after, 1), Miss::Loses);
        match self {
            Self::Place => require(is_placed, Miss::NotPlaced),
            Self::Develop => {
                require(is_placed, Miss::NotPlaced)?;
                let own = (pinned(after) - pinned(before)) & PieceSet::of_color(me);
                forbid(own.iter().next(), Miss::PinsOwn)
            }
            Self::Approach => require(taken(after) > taken(before), Miss::NoNewSide),
            Self::Win => require(
                after.ending().and_then(Ending::winner) == Some(me),
                Miss::SidesFree(SIDES - taken(after)),
            ),
            Self::WinInTwo if still_wins(after, 1) => Ok(()),
            Self::WinInTwo => {
                is_safe()?;
                Err(refutation(after, 1).map_or(Miss::NoThreat, Miss::Defended))
            }
            Self::Threaten => {
                is_safe()?;
                require(winning_move(&played(after, Move::Pass), 1).is_some(), Miss::NoThreat)
            }
            Self::Cover(piece) => {
                let top = after.cell_of(piece).and_then(|cell| after.stack(cell).pop());
                require(top.is_some_and(|top| top.color() == me), Miss::NotCovered(piece))
            }
            Self::Pin(piece) => require(pinned(after).contains(piece), Miss::NotPinned(piece)),
            Self::Free(piece) => {
                let can_move = moves_of(&played(after, Move::Pass), piece).next().is_some();
                require(can_move, Miss::NotFreed(piece))
            }
            Self::Escape => {
                require(after.queen_neighbors(me) < before.queen_neighbors(me), Miss::StillCrowded)
            }
            Self::Fill => {
                let Move::Piece { piece, .. } = legal else { return Err(Miss::NotFilled) };
                let is_filled = after.queen_neighbors(me) > before.queen_neighbors(me);
                require(is_filled && piece.bug() != Bug::Queen, Miss::NotFilled)?;
                is_safe()?;
                let holds = |&reply: &Move| !can_give_room(&played(after, reply), me, piece);
                forbid(after.legal_moves().into_iter().find(holds), Miss::CannotLeave)
            }
            Self::Defend => is_safe(),
            Self::Race => is_safe().and_then(|()| forbid(winning_move(after, 2), Miss::LosesInTwo)),
        }
    }
}

fn require(holds: bool, otherwise: Miss) -> Result<(), Miss> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn forbid<T>(found: Option<T>, miss: fn(T) -> Miss) -> Result<(), Miss> {
    found.map(miss).map_or(Ok(()), Err)
}

/// A pass need not be legal: it shows what the other side threatens.
fn played(game: &Game, mv: Move) -> Game {
    let mut after = game.clone();
    after.play_unchecked(mv);
    after
}

fn pinned(game: &Game) -> PieceSet {
    let board = game.board();
    board.uncovered() - board.unpinned(board.uncovered())
}

fn moves_of(game: &Game, piece: Piece) -> impl Iterator<Item = Move> {
    let is_its = move |mv: &Move| matches!(*mv, Move::Piece { piece: moved, .. } if moved == piece);
    game.legal_moves().into_iter().filter(is_its)
}

/// Whether the piece has a move that leaves fewer pieces beside this side's queen.
fn can_give_room(game: &Game, side: Color, piece: Piece) -> bool {
    moves_of(game, piece)
        .any(|mv| played(game, mv).queen_neighbors(side) < game.queen_neighbors(side))
}
