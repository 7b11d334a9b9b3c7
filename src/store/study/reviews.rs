//! Reviews, in a form of their own, so that the engine's types stay free to change.

use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use sqlx::types::Json;

use crate::engine::review::{Review, Slip, TurningPoint};
use crate::play::{GameId, GameRef, LineId};
use crate::rules::{ByColor, Color, Game};
use crate::store::statement::sql;
use crate::store::{Db, Result, Transaction, columns, moves};

#[derive(Serialize, Deserialize)]
struct StoredPoint {
    ply: usize,
    /// The better move and those that follow it, in notation.
    line: String,
    missed_win: Option<u8>,
    allowed_win: Option<u8>,
}

#[derive(FromRow)]
struct ReviewRow {
    chances: Vec<u8>,
    white_best: Option<u32>,
    black_best: Option<u32>,
    #[sqlx(json)]
    turning_points: Vec<StoredPoint>,
}

fn key(subject: GameRef) -> (Option<GameId>, Option<LineId>) {
    match subject {
        GameRef::Game(game) => (Some(game), None),
        GameRef::Line(line) => (None, Some(line)),
    }
}

impl Db {
    pub async fn review(&mut self, subject: GameRef, game: &Game) -> Result<Option<Review>> {
        let (game_id, line_id) = key(subject);
        let select =
            sql!("SELECT * FROM reviews WHERE game_id = ? OR line_id = ?", [game_id, line_id]);
        let row = select.optional_row::<ReviewRow>(self).await?;
        let Some(row) = row else { return Ok(None) };
        let point = |StoredPoint { ply, line, missed_win, allowed_win }| {
            let after = moves::replay(game.rewound(ply), &line)?;
            let line =
                after.moves().get(ply..).filter(|_| ply < game.moves().len()).unwrap_or_default();
            let better = *line.first().ok_or_else(|| columns::damaged("review", &subject))?;
            let kind = match (missed_win, allowed_win) {
                (Some(moves), _) => Slip::MissedWin { moves },
                (None, Some(moves)) => Slip::AllowedWin { moves },
                (None, None) => Slip::LostGround,
            };
            Ok((TurningPoint { ply, better, kind }, line.to_vec()))
        };
        let (turning_points, lines) =
            row.turning_points.into_iter().map(point).collect::<Result<_>>()?;
        let [white, black] = [row.white_best, row.black_best].map(|ply| Some(ply? as usize));
        Ok(Some(Review {
            chances: row.chances,
            turning_points,
            best_moves: ByColor { white, black },
            lines,
        }))
    }
}

impl Transaction {
    /// Does nothing if the game has been erased in the meantime.
    pub async fn add_review(
        &mut self,
        subject: GameRef,
        game: &Game,
        review: &Review,
    ) -> Result<()> {
        let point = |(&TurningPoint { ply, kind, .. }, line): (&TurningPoint, &Vec<_>)| {
            Ok(StoredPoint {
                ply,
                line: moves::write(game.rewound(ply), line)?.join(";"),
                missed_win: if let Slip::MissedWin { moves } = kind { Some(moves) } else { None },
                allowed_win: if let Slip::AllowedWin { moves } = kind { Some(moves) } else { None },
            })
        };
        let points = review
            .turning_points
            .iter()
            .zip(&review.lines)
            .map(point)
            .collect::<Result<Vec<_>>>()?;
        let (game_id, line_id) = key(subject);
        let [white, black] = Color::ALL.map(|side| review.best_moves[side].map(columns::integer));
        let insert = sql!(
            "INSERT OR REPLACE INTO reviews (game_id, line_id, chances, turning_points, white_best, black_best)
             SELECT ?1, ?2, ?3, ?4, ?5, ?6
             WHERE EXISTS (SELECT 1 FROM games WHERE id = ?1)
                OR EXISTS (SELECT 1 FROM lines WHERE id = ?2)",
            [game_id, line_id, &review.chances, Json(&points), white, black]
        );
        insert.execute(self).await
    }
}
