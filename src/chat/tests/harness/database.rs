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

    /// The bot's tables, each with its columns.
    pub fn columns(&self) -> BTreeMap<String, Vec<String>> {
        let mut tables = BTreeMap::<_, Vec<_>>::new();
        for row in self.sql(
            "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
             WHERE t.type = 'table' AND t.name NOT IN ('sqlite_sequence', '_sqlx_migrations')",
        ) {
            tables.entry(row.get(0)).or_default().push(row.get(1));
        }
        tables
    }

    /// These columns of each row, as text.
    pub fn rows(&self, table: &str, columns: &[String]) -> Vec<String> {
        let quoted = Vec::from_iter(columns.iter().map(|it| format!("quote([{it}])"))).join(", ");
        self.texts(&format!("SELECT concat_ws(' ', {quoted}) FROM {table} ORDER BY 1"))
    }

    /// Every row of each of the bot's tables.
    pub fn tables(&self) -> BTreeMap<String, Vec<String>> {
        let with_rows =
            |(table, columns): (String, Vec<_>)| (table.clone(), self.rows(&table, &columns));
        self.columns().into_iter().map(with_rows).collect()
    }

    /// The tables in which some row holds this text.
    pub fn tables_with(&self, text: &str) -> Vec<String> {
        let mut tables = self.tables();
        tables.retain(|_, rows| rows.iter().any(|row| row.contains(text)));
        tables.into_keys().collect()
    }
}
