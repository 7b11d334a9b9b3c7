//! A statement with its values, and the ways to run it.

use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{
    Arguments, Decode, Encode, FromRow, SqlSafeStr, SqlStr, Sqlite, Type, query_as_with, query_with,
};

use super::{Db, Result, StoreError, Transaction, unless_damaged};

/// `sql!("SELECT … WHERE id = ?", [id])` makes a [`Statement`]. One test prepares all of them.
macro_rules! sql {
    ($text:expr $(, [$($value:expr),+ $(,)?])? $(,)?) => {{
        #[cfg(test)]
        inventory::submit!($crate::store::tests::Declared {
            text: $text,
            values: &[$($(stringify!($value)),+)?],
        });
        $crate::store::statement::Statement::new($text)$($(.bind($value))+)?
    }};
}
pub(super) use sql;

pub(super) struct Statement {
    pub text: SqlStr,
    values: Result<SqliteArguments, BoxDynError>,
}

/// What a whole row can be read as.
pub(super) trait Row: for<'r> FromRow<'r, SqliteRow> + Send + Unpin {}
impl<T: for<'r> FromRow<'r, SqliteRow> + Send + Unpin> Row for T {}

/// What a single column can be read as.
pub(super) trait Value: for<'r> Decode<'r, Sqlite> + Type<Sqlite> + Send + Unpin {}
impl<T: for<'r> Decode<'r, Sqlite> + Type<Sqlite> + Send + Unpin> Value for T {}

impl Statement {
    pub fn new(text: &'static str) -> Self {
        Self { text: text.into_sql_str(), values: Ok(SqliteArguments::default()) }
    }

    pub fn bind<'a>(mut self, value: impl Encode<'a, Sqlite> + Type<Sqlite>) -> Self {
        self.values = self.values.and_then(|mut values| values.add(value).map(|()| values));
        self
    }

    pub async fn execute(self, tx: &mut Transaction) -> Result<()> {
        self.count_changes(tx).await.map(drop)
    }

    pub async fn count_changes(self, tx: &mut Transaction) -> Result<u64> {
        let values = self.values.map_err(sqlx::Error::Encode)?;
        Ok(query_with(self.text, values).execute(tx.sql()).await?.rows_affected())
    }

    pub async fn rows<T: Row>(self, db: &mut Db) -> Result<Vec<T>> {
        let values = self.values.map_err(sqlx::Error::Encode)?;
        Ok(query_as_with(self.text, values).fetch_all(db.sql()).await?)
    }

    /// For a statement that gives at most one row.
    pub async fn optional_row<T: Row>(self, db: &mut Db) -> Result<Option<T>> {
        Ok(self.rows(db).await?.pop())
    }

    pub async fn row<T: Row>(self, db: &mut Db) -> Result<T> {
        Ok(self.optional_row(db).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn values<T: Value>(self, db: &mut Db) -> Result<Vec<T>> {
        Ok(self.rows(db).await?.into_iter().map(|(value,)| value).collect())
    }

    pub async fn optional_value<T: Value>(self, db: &mut Db) -> Result<Option<T>> {
        Ok(self.optional_row(db).await?.map(|(value,)| value))
    }

    pub async fn value<T: Value>(self, db: &mut Db) -> Result<T> {
        self.row(db).await.map(|(value,)| value)
    }

    pub async fn count(self, db: &mut Db) -> Result<usize> {
        Ok(self.value::<u32>(db).await? as usize)
    }

    /// Reads rows of the form `R` as the things that they store, and leaves out damaged ones.
    pub async fn undamaged<R, T>(self, db: &mut Db) -> Result<Vec<T>>
    where
        R: Row + TryInto<T, Error = StoreError>,
        T: Send + Unpin,
    {
        let read = |row: &SqliteRow| R::from_row(row)?.try_into();
        let select = query_with(self.text, self.values.map_err(sqlx::Error::Encode)?);
        let things = select.map(|row| unless_damaged(read(&row)).ok().flatten());
        Ok(things.fetch_all(db.sql()).await?.into_iter().flatten().collect())
    }
}
