//! Private boards.

use sqlx::types::Json;
use sqlx::{FromRow, query, query_as, query_scalar};

use super::columns::{self, VariantColumns};
use super::insert::Insert;
use super::{Db, Result, Transaction, lines};
use crate::play::{Draft, DraftId, Moment, Purpose, UserId, Version, limits};
use crate::rules::{Game, Variant};

#[derive(FromRow)]
struct DraftRow {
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
    /// Finds a draft for its owner alone.
    pub async fn draft(&mut self, owner: UserId, id: DraftId) -> Result<Option<Draft>> {
        let select = query_as::<_, DraftRow>("SELECT * FROM drafts WHERE id = ? AND user_id = ?");
        let row = select.bind(id).bind(owner).fetch_optional(self.sql()).await?;
        let Some(row) = row else { return Ok(None) };
        let game = lines::replay(Game::new(row.variant), &row.moves)?;
        Ok(Some(Draft { id, version: row.version, purpose: row.purpose, game, base: row.base }))
    }

    pub async fn latest_import(&mut self, owner: UserId) -> Result<Option<DraftId>> {
        let select =
            query_scalar("SELECT max(id) FROM drafts WHERE user_id = ? AND kind = 'import'");
        Ok(select.bind(owner).fetch_one(self.sql()).await?)
    }
}

impl Transaction {
    /// Adds a draft, in place of the owner's oldest of its kind if they have too many.
    pub async fn add_draft(
        &mut self,
        owner: UserId,
        purpose: Purpose,
        game: Game,
        expires: Moment,
    ) -> Result<Draft> {
        let (base, kind) = (game.moves().len(), <&str>::from(&purpose));
        let insert = Insert::new("drafts")
            .set("user_id", owner)
            .set("game_id", purpose.plan().map(|(game, _)| game))
            .set("version", Version::FIRST)
            .set("kind", kind)
            .set("purpose", Json(&purpose))
            .variant(game.variant())
            .set("moves", lines::write_from(&game, 0)?.join(";"))
            .set("base", columns::integer(base))
            .set("expires", expires);
        let id = DraftId(insert.execute(self).await?);
        query(
            "DELETE FROM drafts WHERE id IN (
                 SELECT id FROM drafts WHERE user_id = ? AND kind = ?
                 ORDER BY id DESC LIMIT -1 OFFSET ?)",
        )
        .bind(owner)
        .bind(kind)
        .bind(columns::integer(limits::DRAFTS))
        .execute(self.sql())
        .await?;
        Ok(Draft { id, version: Version::FIRST, purpose, game, base })
    }

    pub async fn save_draft(&mut self, draft: &Draft, expires: Moment) -> Result<()> {
        query("UPDATE drafts SET version = ?, purpose = ?, moves = ?, expires = ? WHERE id = ?")
            .bind(draft.version)
            .bind(Json(&draft.purpose))
            .bind(lines::write_from(&draft.game, 0)?.join(";"))
            .bind(expires)
            .bind(draft.id)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
