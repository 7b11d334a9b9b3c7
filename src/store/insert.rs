//! An `INSERT` that names each column beside its value.

use sqlx::types::{Json, Text};
use sqlx::{AssertSqlSafe, Encode, SqlSafeStr, Sqlite, Type};

use super::statement::Statement;
use super::{Result, Transaction};
use crate::play::{Handicap, PlaceState, Terms, Venue};
use crate::rules::Variant;

pub(super) struct Insert {
    table: &'static str,
    columns: Vec<&'static str>,
    statement: Statement,
}

impl Insert {
    pub fn new(table: &'static str) -> Self {
        Self { table, columns: Vec::new(), statement: Statement::new("") }
    }

    pub fn set<'a>(
        mut self,
        column: &'static str,
        value: impl Encode<'a, Sqlite> + Type<Sqlite>,
    ) -> Self {
        self.columns.push(column);
        Self { statement: self.statement.bind(value), ..self }
    }

    pub fn variant(self, variant: Variant) -> Self {
        self.set("rules", Text(variant.rules)).set("expansions", Text(variant.expansions))
    }

    pub fn terms(self, terms: Terms) -> Self {
        self.variant(terms.variant).set("pace", terms.time_control).set("rated", terms.rated)
    }

    pub fn handicap(self, handicap: Handicap) -> Self {
        self.set("handicap", handicap.step()).set("auto_handicap", handicap.is_auto)
    }

    pub fn venue(self, venue: Venue) -> Self {
        self.set("server_id", venue.club)
            .set("channel_id", venue.channel())
            .set("parent_id", venue.place.and_then(|place| place.parent))
            .set("place_state", Json(venue.place.map_or(PlaceState::Open, |place| place.state)))
            .set("public", venue.is_public)
    }

    /// Returns the new row's id.
    pub async fn execute(mut self, tx: &mut Transaction) -> Result<u64> {
        let (columns, marks) = (self.columns.join(", "), vec!["?"; self.columns.len()].join(", "));
        // Only static names go into the statement.
        let text = format!("INSERT INTO {} ({columns}) VALUES ({marks}) RETURNING id", self.table);
        self.statement.text = AssertSqlSafe(text).into_sql_str();
        self.statement.value(tx).await
    }
}
