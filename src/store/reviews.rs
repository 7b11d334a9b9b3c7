//! Reviews, in a form of their own, so that the engine's types stay free to change.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{FromRow, query, query_as};

use super::{Db, Result, Transaction, columns, lines};
use crate::engine::review::{LostAt, Review, Slip, TurningPoint};
use crate::play::{DraftId, GameId, GameRef};
use crate::rules::Game;

#[derive(Serialize, Deserialize)]
struct StoredPoint {
    ply: usize,
    /// The better move and those that follow it, in notation.
    #[serde(rename = "better")]
    line: String,
    missed_win: Option<u8>,
    allowed_win: Option<u8>,
}

#[derive(FromRow)]
struct ReviewRow {
    chances: Vec<u8>,
    lost_at: Option<u32>,
    #[sqlx(json)]
    turning_points: Vec<StoredPoint>,
}

fn key(subject: GameRef) -> (Option<GameId>, Option<DraftId>) {
    match subject {
        GameRef::Game(game) => (Some(game), None),
        GameRef::Draft(draft) => (None, Some(draft)),
    }
}

impl Db {
    pub async fn review(&mut self, subject: GameRef, game: &Game) -> Result<Option<Review>> {
        let (game_id, draft_id) = key(subject);
        let select =
            query_as::<_, ReviewRow>("SELECT * FROM reviews WHERE game_id = ? OR draft_id = ?");
        let row = select.bind(game_id).bind(draft_id).fetch_optional(self.sql()).await?;
        let Some(row) = row else { return Ok(None) };
        let point = |StoredPoint { ply, line, missed_win, allowed_win }| {
            let after = lines::replay(game.rewound(ply), &line)?;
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
        let lost_at = row.lost_at.map(|ply| match ply as usize {
            ply if ply < game.moves().len() => LostAt::Move { ply },
            _ => LostAt::End,
        });
        Ok(Some(Review { chances: row.chances, turning_points, lost_at, lines }))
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
                line: lines::write(game.rewound(ply), line)?.join(";"),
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
        let (game_id, draft_id) = key(subject);
        let insert = query(
            "INSERT OR REPLACE INTO reviews (game_id, draft_id, chances, turning_points, lost_at)
             SELECT ?1, ?2, ?3, ?4, ?5
             WHERE EXISTS (SELECT 1 FROM games WHERE id = ?1) OR EXISTS (SELECT 1 FROM drafts WHERE id = ?2)",
        );
        let insert = insert.bind(game_id).bind(draft_id).bind(&review.chances);
        let lost_at =
            review.lost_at.map(|at| columns::integer(at.ply().unwrap_or(game.moves().len())));
        insert.bind(Json(&points)).bind(lost_at).execute(self.sql()).await?;
        Ok(())
    }
}
