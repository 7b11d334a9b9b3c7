//! Reviews, in a form of their own, so that the engine's types stay free to change.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{FromRow, query, query_as};

use super::{Db, Result, Transaction, columns, lines};
use crate::engine::review::{Review, Slip, TurningPoint};
use crate::play::{DraftId, GameId, GameRef, rewound};
use crate::rules::Game;

#[derive(Serialize, Deserialize)]
struct StoredPoint {
    ply: usize,
    /// In notation.
    better: String,
    missed_win: Option<u8>,
    allowed_win: Option<u8>,
}

#[derive(FromRow)]
struct ReviewRow {
    chances: Vec<u8>,
    #[sqlx(json)]
    turning_points: Vec<StoredPoint>,
}

fn key(subject: GameRef) -> (Option<GameId>, Option<DraftId>) {
    match subject {
        GameRef::Game(game) => (Some(game), None),
        GameRef::Import(draft) => (None, Some(draft)),
    }
}

impl Db {
    pub async fn review(&mut self, subject: GameRef, game: &Game) -> Result<Option<Review>> {
        let (game_id, draft_id) = key(subject);
        let select =
            query_as::<_, ReviewRow>("SELECT * FROM reviews WHERE game_id = ? OR draft_id = ?");
        let row = select.bind(game_id).bind(draft_id).fetch_optional(self.sql()).await?;
        let Some(row) = row else { return Ok(None) };
        let point = |StoredPoint { ply, better, missed_win, allowed_win }| {
            let line = lines::replay(rewound(game, ply), &better)?;
            let better = line.moves().get(ply).filter(|_| ply < game.moves().len());
            let kind = match (missed_win, allowed_win) {
                (Some(moves), _) => Slip::MissedWin { moves },
                (None, Some(moves)) => Slip::AllowedWin { moves },
                (None, None) => Slip::LostGround,
            };
            Ok(TurningPoint {
                ply,
                better: *better.ok_or_else(|| columns::damaged("review", &subject))?,
                kind,
            })
        };
        let turning_points = row.turning_points.into_iter().map(point).collect::<Result<_>>()?;
        Ok(Some(Review { chances: row.chances, turning_points }))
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
        let point = |&TurningPoint { ply, better, kind }: &TurningPoint| {
            Ok(StoredPoint {
                ply,
                better: lines::write(rewound(game, ply), &[better])?.concat(),
                missed_win: if let Slip::MissedWin { moves } = kind { Some(moves) } else { None },
                allowed_win: if let Slip::AllowedWin { moves } = kind { Some(moves) } else { None },
            })
        };
        let points = review.turning_points.iter().map(point).collect::<Result<Vec<_>>>()?;
        let (game_id, draft_id) = key(subject);
        let insert = query(
            "INSERT OR IGNORE INTO reviews (game_id, draft_id, chances, turning_points)
             SELECT ?1, ?2, ?3, ?4
             WHERE EXISTS (SELECT 1 FROM games WHERE id = ?1) OR EXISTS (SELECT 1 FROM drafts WHERE id = ?2)",
        );
        let insert = insert.bind(game_id).bind(draft_id).bind(&review.chances);
        insert.bind(Json(&points)).execute(self.sql()).await?;
        Ok(())
    }
}
