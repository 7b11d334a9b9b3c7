//! An `INSERT` that names each column beside its value.

use sqlx::error::BoxDynError;
use sqlx::sqlite::SqliteArguments;
use sqlx::types::{Json, Text};
use sqlx::{Arguments, AssertSqlSafe, Encode, Sqlite, Type, query_with};

use super::{Result, Transaction};
use crate::play::{PlaceState, Terms, Venue};
use crate::rules::Variant;

pub(super) struct Insert {
    table: &'static str,
    columns: Vec<&'static str>,
    values: Result<SqliteArguments, BoxDynError>,
}

impl Insert {
    pub fn new(table: &'static str) -> Self {
        Self { table, columns: Vec::new(), values: Ok(SqliteArguments::default()) }
    }

    pub fn set<'a>(
        mut self,
        column: &'static str,
        value: impl Encode<'a, Sqlite> + Type<Sqlite>,
    ) -> Self {
        self.columns.push(column);
        self.values = self.values.and_then(|mut values| values.add(value).map(|()| values));
        self
    }

    pub fn variant(self, variant: Variant) -> Self {
        self.set("rules", Text(variant.rules)).set("expansions", Text(variant.expansions))
    }

    pub fn terms(self, terms: Terms) -> Self {
        self.variant(terms.variant).set("pace", terms.time_control).set("rated", terms.rated)
    }

    pub fn venue(self, venue: Venue) -> Self {
        self.set("server_id", venue.club)
            .set("channel_id", venue.channel())
            .set("parent_id", venue.place.and_then(|place| place.parent))
            .set("place_state", Json(venue.place.map_or(PlaceState::Open, |place| place.state)))
            .set("public", venue.is_public)
    }

    /// Returns the new row's id.
    pub async fn execute(self, tx: &mut Transaction) -> Result<u64> {
        let (columns, marks) = (self.columns.join(", "), vec!["?"; self.columns.len()].join(", "));
        // Only static names go into the statement.
        let sql = AssertSqlSafe(format!("INSERT INTO {} ({columns}) VALUES ({marks})", self.table));
        let values = self.values.map_err(sqlx::Error::Encode)?;
        Ok(query_with(sql, values).execute(tx.sql()).await?.last_insert_rowid().cast_unsigned())
    }
}
