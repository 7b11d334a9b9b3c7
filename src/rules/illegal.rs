//! The reasons for refusing a move.

/// The rule that a move breaks. Where it breaks several, the most basic one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("a player may pass only when no move is possible")]
    PassNotForced,
    #[error("that bug is not in this game")]
    NotInGame,
    #[error("that piece is the other player's")]
    NotYourPiece,
    #[error("pieces of a kind are placed in the order of their numbers")]
    OutOfOrder,
    #[error("under tournament rules the queen may not be a player's first piece")]
    QueenCannotOpen,
    #[error("the queen must be placed by a player's fourth turn")]
    QueenDue,
    #[error("a new piece cannot start on top of the hive")]
    StartsOnTop,
    #[error("a new piece may not touch the other player's pieces")]
    TouchesEnemy,
    #[error("a player cannot move pieces before placing their queen")]
    QueenNotPlaced,
    #[error("that piece is covered")]
    Covered,
    #[error("that piece was just thrown, and rests for this turn")]
    JustThrown,
    #[error("that piece has just moved, and cannot be thrown in this turn")]
    JustMoved,
    #[error("lifting that piece would split the hive")]
    SplitsHive,
    #[error("that cell is taken")]
    CellTaken,
    #[error("the piece would lose touch with the hive")]
    LeavesHive,
    #[error("the gap is too narrow to pass through")]
    GapTooNarrow,
    #[error("that bug does not move that way")]
    WrongPattern,
    #[error("a piece in a stack cannot be thrown")]
    StackedCannotBeThrown,
    #[error("the piece is already there")]
    StaysPut,
    #[error("a piece that was just thrown cannot throw in this turn")]
    ThrowerRests,
    #[error("a handicap has taken that piece out of this game")]
    Missing,
}
