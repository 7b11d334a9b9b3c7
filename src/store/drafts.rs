//! Private boards.

use sqlx::types::Json;
use sqlx::{FromRow, query, query_as, query_scalar};

use super::columns::{self, VariantColumns};
use super::insert::Insert;
use super::{Db, Result, Transaction, lines};
use crate::play::{Draft, DraftId, DraftKind, GameRef, Moment, Purpose, UserId, Version};
use crate::rules::{Game, Variant};

#[derive(FromRow)]
struct DraftRow {
    user_id: UserId,
    version: Version,
    #[sqlx(json)]
    purpose: Purpose,
    #[sqlx(flatten, try_from = "VariantColumns")]
    variant: Variant,
    moves: String,
    #[sqlx(try_from = "i64")]
    base: usize,
}

impl Db {
    pub async fn draft(&mut self, id: DraftId) -> Result<Option<Draft>> {
        let select = query_as::<_, DraftRow>("SELECT * FROM drafts WHERE id = ? ");
        let row = select.bind(id).fetch_optional(self.sql()).await?;
        let Some(row) = row else { return Ok(None) };
        let game = lines::replay(Game::new(row.variant), &row.moves)?;
        Ok(Some(Draft {
            id,
            owner: row.user_id,
            version: row.version,
            purpose: row.purpose,
            game,
            base: row.base,
        }))
    }

    pub async fn latest_draft(
        &mut self,
        owner: UserId,
        kind: DraftKind,
    ) -> Result<Option<DraftId>> {
        let select = query_scalar("SELECT max(id) FROM drafts WHERE user_id = ? AND kind = ?");
        Ok(select.bind(owner).bind(kind).fetch_one(self.sql()).await?)
    }
}

impl Transaction {
    /// Adds a draft, in place of the owner's oldest of its kind if they have too many.
    pub async fn add_draft(
        &mut self,
        owner: UserId,
        purpose: Purpose,
        game: Game,
        base: usize,
        now: Moment,
    ) -> Result<Draft> {
        let kind = DraftKind::from(&purpose);
        let insert = Insert::new("drafts")
            .set("user_id", owner)
            .set("game_id", purpose.analysed().and_then(GameRef::game))
            .set("version", Version::FIRST)
            .set("kind", kind)
            .set("purpose", Json(&purpose))
            .variant(game.variant())
            .set("moves", lines::write_from(&game, 0)?.join(";"))
            .set("base", columns::integer(base))
            .set("expires", now + purpose.lifetime());
        let id = DraftId(insert.execute(self).await?);
        query(
            "DELETE FROM drafts WHERE id IN (
                 SELECT id FROM drafts WHERE user_id = ? AND kind = ?
                 ORDER BY id DESC LIMIT -1 OFFSET ?)",
        )
        .bind(owner)
        .bind(kind)
        .bind(columns::integer(purpose.most_kept()))
        .execute(self.sql())
        .await?;
        Ok(Draft { id, owner, version: Version::FIRST, purpose, game, base })
    }

    /// Returns false if the stored draft is no longer at the version `seen`.
    pub async fn save_draft(&mut self, draft: &Draft, seen: Version, now: Moment) -> Result<bool> {
        let updated = query(
            "UPDATE drafts SET version = ?, purpose = ?, moves = ?, base = ?, expires = ?
             WHERE id = ? AND version = ?",
        )
        .bind(draft.version)
        .bind(Json(&draft.purpose))
        .bind(lines::write_from(&draft.game, 0)?.join(";"))
        .bind(columns::integer(draft.base))
        .bind(now + draft.purpose.lifetime())
        .bind(draft.id)
        .bind(seen)
        .execute(self.sql())
        .await?;
        Ok(updated.rows_affected() > 0)
    }
}
