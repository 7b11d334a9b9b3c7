//! Analyses, imports, puzzles in progress and shared copies.

use sqlx::FromRow;
use sqlx::types::Json;

use crate::play::{GameId, Line, LineId, LineKind, Moment, NewLine, UserId, Version};
use crate::rules::Game;
use crate::store::columns::{self, VariantColumns};
use crate::store::insert::Insert;
use crate::store::{Db, Result, Transaction, moves, sql};

#[derive(FromRow)]
struct LineRow<K> {
    user_id: UserId,
    version: Version,
    source_id: Option<GameId>,
    details: Json<K>,
    #[sqlx(flatten)]
    variant: VariantColumns,
    moves: String,
    base: u32,
}

impl Db {
    /// `None` for a line of another kind, too.
    pub async fn line<K: LineKind>(&mut self, id: LineId) -> Result<Option<Line<K>>> {
        let select = sql!("SELECT * FROM lines WHERE id = ? AND kind = ?", [id, K::NAME]);
        let Some(row) = select.optional_row::<LineRow<K>>(self).await? else { return Ok(None) };
        let LineRow { user_id: owner, version, source_id: source, details: Json(kind), .. } = row;
        let game = moves::replay(Game::new(row.variant.into()), &row.moves)?;
        Ok(Some(Line { id, owner, version, game, base: row.base as usize, source, kind }))
    }

    pub async fn latest_line<K: LineKind>(&mut self, owner: UserId) -> Result<Option<Line<K>>> {
        let select =
            sql!("SELECT max(id) FROM lines WHERE user_id = ? AND kind = ?", [owner, K::NAME]);
        let Some(id) = select.value(self).await? else { return Ok(None) };
        self.line(id).await
    }
}

impl Transaction {
    /// Adds a line, in place of the owner's oldest of its kind if they have too many. One that is
    /// being analysed stays.
    pub async fn add_line<K: LineKind>(
        &mut self,
        owner: UserId,
        new: NewLine<K>,
        now: Moment,
    ) -> Result<Line<K>> {
        let (NewLine { kind, game, base, source }, version) = (new, Version::FIRST);
        let insert = Insert::new("lines")
            .set("user_id", owner)
            .set("source_id", source)
            .set("parent_id", kind.parent())
            .set("version", version)
            .set("kind", K::NAME)
            .set("details", Json(&kind))
            .variant(game.variant())
            .set("moves", moves::write_from(&game, 0)?.join(";"))
            .set("base", columns::integer(base))
            .set("expires", now + K::LIFETIME);
        let id = LineId(insert.execute(self).await?);
        let delete = sql!(
            "DELETE FROM lines WHERE id IN (
                 SELECT id FROM lines WHERE user_id = ? AND kind = ?
                 ORDER BY id DESC LIMIT -1 OFFSET ?)
             AND NOT EXISTS (SELECT 1 FROM lines l WHERE l.parent_id = lines.id)",
            [owner, K::NAME, columns::integer(K::MOST_KEPT)]
        );
        delete.execute(self).await?;
        Ok(Line { id, owner, version, game, base, source, kind })
    }

    /// Returns false if the stored line is no longer at the version `seen`.
    pub async fn save_line<K: LineKind>(
        &mut self,
        line: &Line<K>,
        seen: Version,
        now: Moment,
    ) -> Result<bool> {
        let (moves, base) =
            (moves::write_from(&line.game, 0)?.join(";"), columns::integer(line.base));
        let update = sql!(
            "UPDATE lines SET version = ?, details = ?, moves = ?, base = ?, expires = ?
             WHERE id = ? AND version = ?",
            [line.version, Json(&line.kind), moves, base, now + K::LIFETIME, line.id, seen]
        );
        Ok(update.count_changes(self).await? > 0)
    }
}
