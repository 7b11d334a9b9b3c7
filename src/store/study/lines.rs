//! Analyses, imports, puzzles in progress and shared copies.

use sqlx::FromRow;
use sqlx::types::Json;

use crate::play::{Analysis, GameId, Line, LineId, LineKind, Moment, NewLine, UserId, Version};
use crate::rules::{Game, MissingPieces};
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
    missing: MissingPieces,
    moves: String,
    base: u32,
}

impl Db {
    /// `None` for a line of another kind, too.
    pub async fn line<K: LineKind>(&mut self, id: LineId) -> Result<Option<Line<K>>> {
        let select = sql!("SELECT * FROM lines WHERE id = ? AND kind = ?", [id, K::NAME]);
        let Some(row) = select.optional_row::<LineRow<K>>(self).await? else { return Ok(None) };
        let LineRow { user_id: owner, version, source_id: source, details: Json(kind), .. } = row;
        let game = moves::replay(Game::without(row.variant.into(), row.missing), &row.moves)?;
        Ok(Some(Line { id, owner, version, game, base: row.base as usize, source, kind }))
    }

    /// The one that was used last.
    pub async fn latest_line<K: LineKind>(&mut self, owner: UserId) -> Result<Option<Line<K>>> {
        let select = sql!(
            "SELECT id FROM lines WHERE user_id = ? AND kind = ? ORDER BY recency DESC LIMIT 1",
            [owner, K::NAME]
        );
        let Some(id) = select.optional_value(self).await? else { return Ok(None) };
        self.line(id).await
    }

    /// The person's analysis of the same game as this one.
    pub async fn analysis_like(
        &mut self,
        owner: UserId,
        new: &NewLine<Analysis>,
    ) -> Result<Option<Line<Analysis>>> {
        let select = sql!(
            "SELECT id FROM lines WHERE user_id = ? AND kind = ? AND +source_id IS ? AND +parent_id IS ?
             ORDER BY recency DESC LIMIT 1",
            [owner, Analysis::NAME, new.source, new.kind.parent()]
        );
        let Some(id) = select.optional_value(self).await? else { return Ok(None) };
        self.line(id).await
    }

    async fn next_recency<K: LineKind>(&mut self, owner: UserId) -> Result<i64> {
        let select = sql!(
            "SELECT coalesce(max(recency), 0) + 1 FROM lines WHERE user_id = ? AND kind = ?",
            [owner, K::NAME]
        );
        select.value(self).await
    }
}

impl Transaction {
    /// Adds a line, in place of the owner's least recently used of its kind if they have too many.
    /// One that is being analysed stays.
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
            .set("missing", game.missing())
            .set("moves", moves::write_from(&game, 0)?.join(";"))
            .set("base", columns::integer(base))
            .set("recency", self.next_recency::<K>(owner).await?)
            .set("expires", expiry(&kind, now));
        let id = LineId(insert.execute(self).await?);
        let delete = sql!(
            "DELETE FROM lines WHERE id IN (
                 SELECT id FROM lines WHERE user_id = ? AND kind = ? AND (parent_id IS NULL) = ?
                 ORDER BY recency DESC LIMIT -1 OFFSET ?)
             AND NOT EXISTS (SELECT 1 FROM lines l WHERE l.parent_id = lines.id)",
            [owner, K::NAME, kind.parent().is_none(), columns::integer(kind.most_kept())]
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
        let (recency, expires) =
            (self.next_recency::<K>(line.owner).await?, expiry(&line.kind, now));
        let update = sql!(
            "UPDATE lines SET version = ?, details = ?, moves = ?, base = ?, recency = ?, expires = ?
             WHERE id = ? AND version = ?",
            [line.version, Json(&line.kind), moves, base, recency, expires, line.id, seen]
        );
        Ok(update.count_changes(self).await? > 0)
    }
}

fn expiry(kind: &impl LineKind, now: Moment) -> Moment {
    kind.lifetime().map_or(Moment::NEVER, |lifetime| now + lifetime)
}
