//! Why one move is better than another, in terms that the rules confirm against every reply.

use super::Restraint;
use crate::rules::board::Board;
use crate::rules::{Color, Game, Move};

/// Something that a move achieves, and that no reply undoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gain {
    /// It comes upon the opponent.
    Imposes(Restraint),
    /// It held the mover until then.
    Ends(Restraint),
}

/// What the better move would have made sure of, and the move that was played did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub change: RestraintChange,
    pub restraint: Restraint,
}

/// What the move that was played did about a restraint. The likelier causes of a loss come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RestraintChange {
    /// It came upon the mover, with that move or with the reply.
    Suffered,
    /// It held the opponent, and the move ended that.
    Released,
    /// It held the mover, and still did after the move.
    NotEscaped,
    /// The better move brings it upon the opponent.
    NotImposed,
}

impl RestraintChange {
    /// The side that the restraint is about.
    pub fn side(self, mover: Color) -> Color {
        match self {
            Self::Suffered | Self::NotEscaped => mover,
            Self::Released | Self::NotImposed => !mover,
        }
    }
}

impl Gain {
    /// The gravest, unless the move is illegal or achieves nothing that is certain.
    pub fn of(game: &Game, mv: Move) -> Option<Self> {
        let (mover, mut before) = (game.turn(), game.board());
        let mut after = board_after(game, &[mv])?;
        let gain = |(side, restraint): (Color, Restraint)| {
            let is_wanted = side != mover;
            (restraint.holds(&mut before, side) == Some(!is_wanted)
                && is_certain(&mut after, restraint, side, is_wanted))
            .then_some((restraint, is_wanted))
        };
        let gains = restraints(!mover).filter_map(gain);
        let (restraint, is_imposed) = gains.min_by_key(|(restraint, _)| restraint.is_minor())?;
        Some(if is_imposed { Self::Imposes(restraint) } else { Self::Ends(restraint) })
    }
}

impl Reason {
    /// Compares the game's move at `ply` with `better`. There is none if the rules confirm none.
    pub fn find(game: &Game, ply: usize, better: Move) -> Option<Self> {
        let (start, played) = (game.rewound(ply), game.moves().get(ply..)?);
        let (mover, mut before) = (start.turn(), start.board());
        let mut after = board_after(&start, played.get(..1)?)?;
        let mut replied = board_after(&start, &played[..played.len().min(2)])?;
        let mut instead = board_after(&start, &[better])?;
        let reason = |(side, restraint): (Color, Restraint)| {
            let [before, after, replied] =
                [&mut before, &mut after, &mut replied].map(|board| restraint.holds(board, side));
            let change = match (side == mover, before, after, replied) {
                (true, Some(true), Some(true), _) => RestraintChange::NotEscaped,
                (true, _, _, Some(true)) => RestraintChange::Suffered,
                (false, Some(true), Some(false), _) => RestraintChange::Released,
                (false, Some(false), Some(false), _) => RestraintChange::NotImposed,
                _ => return None,
            };
            is_certain(&mut instead, restraint, side, side != mover)
                .then_some(Self { change, restraint })
        };
        restraints(mover).filter_map(reason).min_by_key(|it| (it.restraint.is_minor(), it.change))
    }
}

fn restraints(first: Color) -> impl Iterator<Item = (Color, Restraint)> {
    [first, !first].into_iter().flat_map(|side| Restraint::all(side).map(move |it| (side, it)))
}

fn board_after(game: &Game, line: &[Move]) -> Option<Board> {
    let mut game = game.clone();
    line.iter().try_for_each(|&mv| game.play_past_repetition(mv)).ok()?;
    Some(game.board())
}

/// Whether the restraint holds, or its opposite does, now and after every legal move.
fn is_certain(board: &mut Board, restraint: Restraint, side: Color, holds: bool) -> bool {
    let is_over = Color::ALL.into_iter().any(|color| board.is_surrounded(color));
    restraint.holds(board, side) == Some(holds)
        && (is_over
            || board.legal_moves().iter().all(|&reply| {
                let undo = board.make(reply);
                let lasts = restraint.holds(board, side) == Some(holds);
                board.unmake(undo);
                lasts
            }))
}
