//! What an exercise asks for. The rules decide whether a move does it.

use crate::engine::puzzle::winning_move;
use crate::rules::{Action, Bug, Ending, Game, Move, Piece, StuckReason};

const SIDES: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Place,
    /// Take one more side of the other queen.
    Approach,
    Win,
    /// Climb on the other queen.
    Cover,
    Pin(Piece),
    /// Leave fewer of one's own queen's sides taken.
    Escape,
    /// Leave the opponent with no win in one.
    Defend,
}

/// Why a move is not the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    /// This bug was to do it.
    OtherBug(Bug),
    NotPlaced,
    NoNewSide,
    /// So many of the other queen's sides are still free.
    SidesFree(u8),
    NotCovered,
    NotPinned(Piece),
    StillCrowded,
    OwnQueenSurrounded,
    /// The opponent wins with this reply.
    Loses(Move),
}

impl Goal {
    /// Such as `win` or `pin bA1`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text {
            "place" => Self::Place,
            "approach" => Self::Approach,
            "win" => Self::Win,
            "cover" => Self::Cover,
            "escape" => Self::Escape,
            "defend" => Self::Defend,
            _ => Self::Pin(text.strip_prefix("pin ")?.parse().ok()?),
        })
    }

    pub(super) fn judge(self, before: &Game, legal: Move) -> Result<(), Miss> {
        let (me, mut after) = (before.turn(), before.clone());
        after.play_unchecked(legal);
        if after.queen_neighbors(me) == Some(SIDES) {
            return Err(Miss::OwnQueenSurrounded);
        }
        let taken = |game: &Game| game.queen_neighbors(!me).unwrap_or(0);
        let (is_done, miss) = match self {
            Self::Place => (matches!(before.action(legal), Action::Place { .. }), Miss::NotPlaced),
            Self::Approach => (taken(&after) > taken(before), Miss::NoNewSide),
            Self::Win => (
                after.ending().and_then(Ending::winner) == Some(me),
                Miss::SidesFree(SIDES - taken(&after)),
            ),
            Self::Cover => {
                let queen = after.cell_of(Piece::first(!me, Bug::Queen));
                let top = queen.and_then(|cell| after.stack(cell).pop());
                (top.is_some_and(|piece| piece.color() == me), Miss::NotCovered)
            }
            Self::Pin(piece) => {
                let is_pinned = after
                    .stuck_pieces()
                    .iter()
                    .any(|it| it.piece == piece && it.reason == StuckReason::SplitsHive);
                (is_pinned, Miss::NotPinned(piece))
            }
            Self::Escape => {
                (after.queen_neighbors(me) < before.queen_neighbors(me), Miss::StillCrowded)
            }
            Self::Defend => {
                return winning_move(&after, 1).map_or(Ok(()), |reply| Err(Miss::Loses(reply)));
            }
        };
        is_done.then_some(()).ok_or(miss)
    }
}
