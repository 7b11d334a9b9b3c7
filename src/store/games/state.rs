//! Loading and saving one game. Its moves are the truth, and the position is replayed from them.

use sqlx::FromRow;
use sqlx::types::Json;

use super::listings::{InfoRow, select_games};
use crate::play::{
    Abort, GameId, GameInfo, GameNumber, GameState, LeagueId, Moment, Outcome, Place, Plan, PlanId,
    Plans, RatingChange, Setup, Timestamp,
};
use crate::rules::{ByColor, Game};
use crate::store::columns::{self, Seconds, Side};
use crate::store::insert::Insert;
use crate::store::{Db, Result, StoreError, Transaction, moves, sql};

/// A game whose moves are still text. Replaying a long one takes milliseconds and megabytes.
#[derive(FromRow)]
pub(crate) struct StoredGame {
    #[sqlx(flatten, try_from = "InfoRow")]
    pub info: GameInfo,
    moves: Option<String>,
    /// Each line's id, owner and moves.
    #[sqlx(json)]
    plans: Vec<(PlanId, String, String)>,
    plans_saved: u64,
    #[sqlx(skip)]
    rating_changes: ByColor<Option<RatingChange>>,
}

impl StoredGame {
    pub fn count_moves(&self) -> usize {
        self.moves.as_ref().map_or(0, |moves| moves.split(';').count())
    }

    pub fn replay(self) -> Result<GameState> {
        let written = self.moves.as_deref().unwrap_or_default();
        let game =
            moves::replay(Game::without(self.info.terms.variant, self.info.missing), written);
        let game = game.map_err(|error| in_game(self.info.id, error))?;
        self.with_moves(game)
    }

    /// `game` is what its moves led to when they were replayed at the same version.
    pub fn with_moves(self, game: Game) -> Result<GameState> {
        let Self { info, plans, plans_saved, rating_changes, .. } = self;
        if game.turn() != info.turn {
            let error = columns::damaged("the moves do not lead to the side to move", &info.turn);
            return Err(in_game(info.id, error));
        }
        let plan = |(id, owner, line): (PlanId, String, String)| {
            let moves = moves::replay(game.clone(), &line)?.moves()[game.moves().len()..].to_vec();
            Ok(Plan { id, owner: Side::named(&owner)?.0, moves })
        };
        let lines = plans.into_iter().map(plan).collect::<Result<_>>();
        let lines = lines.map_err(|error| in_game(info.id, error))?;
        Ok(GameState { info, game, plans: Plans { lines, saved: plans_saved }, rating_changes })
    }
}

fn in_game(id: GameId, error: StoreError) -> StoreError {
    match error {
        StoreError::Damaged(what) => StoreError::Damaged(format!("game with id {id}: {what}")),
        other => other,
    }
}

impl Db {
    /// One statement reads all that can change, so even a reader sees the game whole.
    pub async fn game(&mut self, id: GameId) -> Result<Option<StoredGame>> {
        let select = select_games!("g.id = ?",
            "(SELECT group_concat(notation, ';' ORDER BY ply) FROM moves WHERE game_id = g.id)
             AS moves",
            "(SELECT json_group_array(json_array(id, owner, moves)) FROM plans WHERE game_id = g.id)
             AS plans", [id]);
        let found = select.optional_row::<StoredGame>(self).await;
        let Some(mut found) = found.map_err(|error| in_game(id, error))? else { return Ok(None) };
        if found.info.terms.rated && found.info.outcome.is_some() {
            found.rating_changes = self.rating_changes(&found.info).await?;
        }
        Ok(Some(found))
    }

    async fn rating_changes(&mut self, game: &GameInfo) -> Result<ByColor<Option<RatingChange>>> {
        let select =
            sql!("SELECT user_id, before, after FROM rating_changes WHERE game_id = ?", [game.id]);
        let mut changes = ByColor::default();
        for (user, before, after) in select.rows(self).await? {
            if let Some(color) = game.color_of(user) {
                changes[color] = Some(RatingChange { before, after });
            }
        }
        Ok(changes)
    }
}

impl Transaction {
    /// The id and the number that a new game gets.
    pub async fn next_game(&mut self, setup: &Setup) -> Result<(GameId, GameNumber)> {
        let Setup { venue, seats, .. } = setup;
        let select = sql!(
            "SELECT coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'games'), 0) + 1,
                    coalesce(iif(?1 IS NULL,
                        (SELECT max(number) FROM games WHERE +server_id IS NULL
                         AND (white_id IN (?2, ?3) OR black_id IN (?2, ?3) OR channel_id = ?4)),
                        (SELECT max(number) FROM games WHERE server_id = ?1)), 0) + 1",
            [venue.club, seats.white.user(), seats.black.user(), venue.channel()]
        );
        select.row(self).await
    }

    pub async fn add_game(&mut self, state: &GameState) -> Result<()> {
        let info = &state.info;
        Insert::new("games")
            .set("id", info.id)
            .venue(info.venue)
            .set("number", info.number)
            .set("version", info.version)
            .set("white_id", info.seats.white.user())
            .set("black_id", info.seats.black.user())
            .set("computer", info.computer().map(|(color, _)| Side(color)))
            .set("level", info.computer().map(|(_, computer)| computer.top_level().number()))
            .set("strength", info.computer().and_then(|(_, computer)| computer.adaptive_strength()))
            .terms(info.terms)
            .set("missing", info.missing)
            .handicap(info.handicap)
            .set("series_game", info.series.map(|series| series.game))
            .set("series_goes_on", info.series_goes_on())
            .set("league_id", info.league.as_ref().map(|league| league.id))
            .set("round_ends", info.round_ends())
            .set("rematch_of", info.rematch_of)
            .set("turn", Side(info.turn))
            .set("due", info.clock.due)
            .set("stage", info.clock.stage)
            .set("untold_since", info.clock.untold_since)
            .set("white_bank", info.banks.map(|banks| Seconds(banks.white)))
            .set("black_bank", info.banks.map(|banks| Seconds(banks.black)))
            .set("offers", Json(&info.offers))
            .set("opening", columns::integer(info.opening_plies))
            .set("started_at", info.started_at)
            .execute(self)
            .await?;
        self.add_moves(state, 0, info.started_at).await
    }

    /// Writes what differs from `before`, which this transaction loaded.
    pub async fn save_game(
        &mut self,
        before: &GameState,
        state: &GameState,
        now: Timestamp,
    ) -> Result<()> {
        let info = &state.info;
        let clock = info.clock;
        let update = sql!(
            "UPDATE games SET version = ?, turn = ?, due = ?, stage = ?, untold_since = ?,
                              reminded_with = ?, paused = ?, white_bank = ?, black_bank = ?,
                              extra_days = ?, offers = ?, plans_saved = ?, series_goes_on = ?
             WHERE id = ? AND version = ? RETURNING id",
            [
                info.version,
                Side(info.turn),
                clock.due,
                clock.stage,
                clock.untold_since,
                clock.reminded_with.map(Seconds),
                clock.is_paused,
                info.banks.map(|banks| Seconds(banks.white)),
                info.banks.map(|banks| Seconds(banks.black)),
                info.extra_days,
                Json(&info.offers),
                state.plans.saved.cast_signed(),
                info.series_goes_on(),
                info.id,
                before.info.version
            ]
        );
        update.value::<GameId>(self).await?;

        if let Some(outcome) = info.outcome.filter(|_| info.outcome != before.info.outcome) {
            self.save_outcome(info.id, outcome, now).await?;
        }
        if state.plans != before.plans {
            self.save_plans(state).await?;
        }
        let (old, new) = (before.game.moves(), state.game.moves());
        let kept = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        if kept < old.len() {
            let delete = sql!(
                "DELETE FROM moves WHERE game_id = ? AND ply >= ?",
                [info.id, columns::integer(kept)]
            );
            delete.execute(self).await?;
        }
        self.add_moves(state, kept, now).await
    }

    /// Erases some of the games outside a club whose last turn fell due by then. Returns whether
    /// there were any.
    pub async fn erase_clubless_games(&mut self, due_by: Moment) -> Result<bool> {
        let delete = sql!(
            "DELETE FROM games WHERE id IN (
                 SELECT id FROM games INDEXED BY clubless_games_by_due
                 WHERE server_id IS NULL AND due <= ? LIMIT 500)",
            [due_by]
        );
        Ok(delete.count_changes(self).await? > 0)
    }

    pub async fn save_place(&mut self, game: GameId, place: Place) -> Result<()> {
        let update = sql!(
            "UPDATE games SET channel_id = ?, parent_id = ?, place_state = ? WHERE id = ?",
            [place.channel, place.parent, Json(&place.state), game]
        );
        update.execute(self).await
    }

    /// Aborts a running game without reading it, and returns its league if it has one.
    pub async fn abort_unread(&mut self, game: GameId, now: Timestamp) -> Result<Option<LeagueId>> {
        let select = sql!("SELECT league_id FROM games WHERE id = ? AND ended_at IS NULL", [game]);
        let Some(league) = select.optional_value(self).await? else {
            return Ok(None);
        };
        sql!("DELETE FROM jobs WHERE game_id = ?", [game]).execute(self).await?;
        self.save_outcome(game, Outcome::Aborted(Abort::Manager), now).await?;
        Ok(league)
    }

    async fn save_outcome(&mut self, game: GameId, outcome: Outcome, now: Timestamp) -> Result<()> {
        let (result, reason) = columns::result_and_reason(outcome);
        let update = sql!(
            "UPDATE games SET result = ?, reason = ?, ended_at = coalesce(ended_at, ?) WHERE id = ?",
            [result, reason, now, game]
        );
        update.execute(self).await
    }

    async fn add_moves(
        &mut self,
        state: &GameState,
        first_ply: usize,
        now: Timestamp,
    ) -> Result<()> {
        let written = moves::write_from(&state.game, first_ply)?;
        if !written.is_empty() {
            let insert = sql!(
                "INSERT INTO moves (game_id, ply, notation, played_at)
                 SELECT ?, ? + key, value, ? FROM json_each(?)",
                [state.info.id, columns::integer(first_ply), now, Json(&written)]
            );
            insert.execute(self).await?;
        }
        Ok(())
    }

    async fn save_plans(&mut self, state: &GameState) -> Result<()> {
        sql!("DELETE FROM plans WHERE game_id = ?", [state.info.id]).execute(self).await?;
        for plan in &state.plans.lines {
            let insert = sql!(
                "INSERT INTO plans (game_id, id, owner, moves) VALUES (?, ?, ?, ?)",
                [
                    state.info.id,
                    plan.id,
                    Side(plan.owner),
                    moves::write(state.game.clone(), &plan.moves)?.join(";")
                ]
            );
            insert.execute(self).await?;
        }
        Ok(())
    }
}
