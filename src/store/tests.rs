//! Every statement is checked against the schema, whether or not another test runs it.

use sqlx::{Either, Executor, SqlSafeStr, Statement};

use super::Store;

/// What `sql!` registers of each statement.
pub(super) struct Declared {
    pub text: &'static str,
    pub values: &'static [&'static str],
}

inventory::collect!(Declared);

#[tokio::test]
async fn every_statement_fits_the_schema_and_has_a_value_for_each_parameter() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open_file(&folder.path().join("hive.db")).await.unwrap();
    let mut tx = store.write().await.unwrap();
    assert!(inventory::iter::<Declared>().count() > 100);
    for Declared { text, values } in inventory::iter::<Declared> {
        let prepared = tx.sql().prepare(text.into_sql_str()).await.expect(text);
        assert!(
            matches!(prepared.parameters(), Some(Either::Right(n)) if n == values.len()),
            "{text}"
        );
    }
}
