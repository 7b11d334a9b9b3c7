//! Private boards.

use sqlx::{Row, query, query_scalar};

use super::{Db, Result, Transaction, columns, lines};
use crate::play::{Draft, DraftId, Moment, Purpose, ServerId, UserId, Version, limits};
use crate::rules::Game;

impl Db {
    /// Finds a draft for its owner alone.
    pub async fn draft(
        &mut self,
        server: ServerId,
        owner: UserId,
        id: DraftId,
    ) -> Result<Option<Draft>> {
        let select = query("SELECT * FROM drafts WHERE id = ? AND user_id = ? AND server_id = ?");
        let row = select.bind(id).bind(owner).bind(server).fetch_optional(self.sql()).await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(Draft {
            id,
            version: row.try_get("version")?,
            purpose: columns::json(&row, "purpose")?,
            game: lines::replay(Game::new(columns::variant(&row)?), row.try_get("moves")?)?,
            base: columns::count(&row, "base")?,
        }))
    }

    pub async fn latest_import(
        &mut self,
        server: ServerId,
        owner: UserId,
    ) -> Result<Option<DraftId>> {
        let select = query_scalar(
            "SELECT max(id) FROM drafts WHERE user_id = ? AND kind = 'import' AND +server_id = ?",
        );
        Ok(select.bind(owner).bind(server).fetch_one(self.sql()).await?)
    }
}

impl Transaction {
    /// Adds a draft, in place of the owner's oldest of its kind if they have too many.
    pub async fn add_draft(
        &mut self,
        server: ServerId,
        owner: UserId,
        purpose: Purpose,
        game: Game,
        expires: Moment,
    ) -> Result<Draft> {
        let (base, kind) = (game.moves().len(), <&str>::from(&purpose));
        let id = query_scalar(
            "INSERT INTO drafts (server_id, user_id, game_id, version, kind, purpose, rules,
                                 expansions, moves, base, expires)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        )
        .bind(server)
        .bind(owner)
        .bind(purpose.plan().map(|(game, _)| game))
        .bind(Version::FIRST)
        .bind(kind)
        .bind(columns::to_json(&purpose)?)
        .bind(game.variant().rules.to_string())
        .bind(game.variant().expansions.to_string())
        .bind(lines::write_from(&game, 0)?.join(";"))
        .bind(columns::integer(base))
        .bind(expires)
        .fetch_one(self.sql())
        .await?;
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
            .bind(columns::to_json(&draft.purpose)?)
            .bind(lines::write_from(&draft.game, 0)?.join(";"))
            .bind(expires)
            .bind(draft.id)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
