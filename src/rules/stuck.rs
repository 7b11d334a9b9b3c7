//! Why a piece cannot move.

use super::{Hex, Piece};

/// A piece on the table that no legal move moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StuckPiece {
    pub piece: Piece,
    pub reason: StuckReason,
}

/// The rule that holds a piece. Where several do, the first of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StuckReason {
    /// Its side's queen is still in hand.
    QueenNotPlaced,
    Covered,
    /// The opponent has just thrown it.
    Resting,
    SplitsHive,
    /// Every way that its bug could go passes one of these gates. There is at least one.
    Gates(Vec<Gate>),
    /// Its bug would have nowhere to go even without gates, as when all six sides are taken.
    NoDestination,
}

/// A step that is blocked, because the two cells that touch both of its ends stand higher than they.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gate {
    pub from: Hex,
    pub to: Hex,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::parse_game_string;
    use crate::rules::{Game, IllegalMove, Move, RuleSet};

    fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
        table.lines().skip(1).map(|row| row.split('\t').collect())
    }

    /// What the referee says to moving the piece to each cell on or beside the hive.
    fn verdicts(game: &Game, piece: Piece) -> Vec<Result<(), IllegalMove>> {
        let cells = game.stacks().into_iter().flat_map(|(cell, _)| cell.neighbors());
        let elsewhere = cells.filter(|&cell| game.cell_of(piece) != Some(cell));
        elsewhere.map(|to| game.check(Move::Piece { piece, to })).collect()
    }

    fn refusals(reason: &StuckReason) -> &'static [IllegalMove] {
        match reason {
            StuckReason::QueenNotPlaced => &[IllegalMove::QueenNotPlaced, IllegalMove::QueenDue],
            StuckReason::Covered => &[IllegalMove::Covered],
            StuckReason::Resting => &[IllegalMove::JustThrown],
            StuckReason::SplitsHive => &[IllegalMove::SplitsHive],
            StuckReason::Gates(_) => &[IllegalMove::GapTooNarrow],
            StuckReason::NoDestination => &[IllegalMove::WrongPattern],
        }
    }

    #[test]
    fn a_piece_is_stuck_when_and_why_the_referee_refuses_all_its_moves() {
        for row in rows(include_str!("../../tests/data/positions.tsv")) {
            let game = parse_game_string(row[2], row[1].parse().unwrap()).unwrap();
            let stuck = game.stuck_pieces();
            for piece in Piece::all() {
                let reason = stuck.iter().find(|it| it.piece == piece).map(|it| &it.reason);
                let is_in_play = game.ending().is_none() && game.cell_of(piece).is_some();
                if !is_in_play || piece.color() != game.turn() {
                    assert_eq!(reason, None, "{}: {piece}", row[0]);
                    continue;
                }
                let verdicts = verdicts(&game, piece);
                assert_eq!(reason.is_none(), verdicts.contains(&Ok(())), "{}: {piece}", row[0]);
                let is_given = |it| refusals(it).iter().any(|&why| verdicts.contains(&Err(why)));
                assert!(reason.is_none_or(is_given), "{}: {piece} {reason:?}", row[0]);
            }
        }
    }

    #[test]
    fn gates_are_named_only_where_they_are_what_blocks() {
        let step = |Gate { from, to }: &Gate| format!(" {},{}>{},{}", from.q, from.r, to.q, to.r);
        for row in rows(include_str!("../../tests/data/stuck.tsv")) {
            let game = parse_game_string(row[3], RuleSet::Tournament).unwrap();
            let stuck = game.stuck_pieces().into_iter().find(|it| it.piece.to_string() == row[1]);
            let reason = match stuck.unwrap().reason {
                StuckReason::Gates(gates) => {
                    format!("gates{}", gates.iter().map(step).collect::<String>())
                }
                StuckReason::NoDestination => "no destination".to_owned(),
                other => format!("{other:?}"),
            };
            assert_eq!(reason, row[2], "{}", row[0]);
        }
    }
}
