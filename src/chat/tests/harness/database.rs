//! Looking into the database from outside, without knowing its tables.

use std::collections::BTreeMap;

use sqlx::sqlite::{SqliteConnectOptions, SqliteRow};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row};

use super::World;

impl World {
    pub fn sql(&self, statement: &str) -> Vec<SqliteRow> {
        self.finish(async {
            let options = SqliteConnectOptions::new().filename(self.database());
            let mut connection = options.connect().await.unwrap();
            let rows = sqlx::query(AssertSqlSafe(statement)).fetch_all(&mut connection).await;
            connection.close().await.unwrap();
            rows.unwrap()
        })
    }

    /// The first column of a query.
    pub fn texts(&self, query: &str) -> Vec<String> {
        self.sql(query).iter().map(|row| row.get(0)).collect()
    }

    /// Every row of each of the bot's tables, as text.
    pub fn tables(&self) -> BTreeMap<String, Vec<String>> {
        let tables = self.sql(
            "SELECT t.name, group_concat('quote(\"' || c.name || '\")', ', ')
             FROM sqlite_schema t, pragma_table_info(t.name) c
             WHERE t.type = 'table' AND t.name NOT IN ('sqlite_sequence', '_sqlx_migrations')
             GROUP BY t.name",
        );
        let with_rows = |table: &SqliteRow| {
            let (name, columns): (String, String) = (table.get(0), table.get(1));
            let rows = self.texts(&format!("SELECT concat_ws(' ', {columns}) FROM {name}"));
            (name, rows)
        };
        tables.iter().map(with_rows).collect()
    }

    /// The tables in which some row holds this text.
    pub fn tables_with(&self, text: &str) -> Vec<String> {
        let mut tables = self.tables();
        tables.retain(|_, rows| rows.iter().any(|row| row.contains(text)));
        tables.into_keys().collect()
    }
}
