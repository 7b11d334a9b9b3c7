//! How single values are kept in columns.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteRow, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Decode, Encode, Row, Sqlite, Type};

use super::{JobKind, Result, StoreError};
use crate::play::{
    ChallengeId, ChannelId, ColorWish, Cycles, DraftId, GameId, GameNumber, JobId, LeagueId,
    LeagueNumber, Moment, NotifyBy, Outcome, Phase, PlanId, ServerId, Stage, Terms, TimeControl,
    Timestamp, UserId, Version,
};
use crate::rules::{Color, Variant};

/// Keeps a type in a column of `$stored`, given the conversion each way.
macro_rules! column {
    ($stored:ty, $encode:expr, $decode:expr, for $($kept:ty),+) => {$(
        impl Type<Sqlite> for $kept {
            fn type_info() -> SqliteTypeInfo {
                <$stored as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $kept {
            fn encode_by_ref(&self, to: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
                let encode: fn(&Self) -> $stored = $encode;
                Encode::<Sqlite>::encode(encode(self), to)
            }
        }

        impl Decode<'_, Sqlite> for $kept {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                let decode: fn($stored) -> Result<Self, BoxDynError> = $decode;
                decode(<$stored as Decode<Sqlite>>::decode(value)?)
            }
        }
    )+};
}

// SQLite's integers are signed, so ids keep their bits rather than their value.
column!(i64, |id| id.0.cast_signed(), |bits| Ok(Self(bits.cast_unsigned())),
    for ChallengeId, ChannelId, DraftId, GameId, GameNumber, JobId, LeagueId, LeagueNumber, PlanId,
        ServerId, UserId, Version);
column!(i64, |time| time.0, |seconds| Ok(Self(seconds)), for Moment, Timestamp);
column!(String, |value| value.to_string(), |text| Ok(text.parse()?),
    for ColorWish, Cycles, JobKind, NotifyBy, TimeControl, Phase, Stage);

pub(super) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| StoreError::Damaged(error.to_string()))
}

pub(super) fn json<T: DeserializeOwned>(row: &SqliteRow, column: &str) -> Result<T> {
    let text: Option<&str> = row.try_get(column)?;
    serde_json::from_str(text.unwrap_or("null")).map_err(|error| damaged(column, &error))
}

pub(super) fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

pub(super) fn color(name: &str) -> Result<Color> {
    (Color::ALL.into_iter().find(|&color| color_name(color) == name))
        .ok_or_else(|| damaged("colour", &name))
}

pub(super) fn variant(row: &SqliteRow) -> Result<Variant> {
    Ok(Variant { rules: parsed(row, "rules")?, expansions: parsed(row, "expansions")? })
}

pub(super) fn terms(row: &SqliteRow) -> Result<Terms> {
    Ok(Terms {
        variant: variant(row)?,
        time_control: row.try_get("pace")?,
        rated: row.try_get("rated")?,
    })
}

pub(super) fn outcome(row: &SqliteRow) -> Result<Option<Outcome>> {
    let Some(result) = row.try_get("result")? else { return Ok(None) };
    Ok(Some(match result {
        "draw" => Outcome::Drawn(parsed(row, "reason")?),
        "aborted" => Outcome::Aborted(parsed(row, "reason")?),
        winner => Outcome::Won(color(winner)?, parsed(row, "reason")?),
    }))
}

pub(super) fn result_and_reason(outcome: Outcome) -> (&'static str, String) {
    match outcome {
        Outcome::Won(winner, reason) => (color_name(winner), reason.to_string()),
        Outcome::Drawn(reason) => ("draw", reason.to_string()),
        Outcome::Aborted(reason) => ("aborted", reason.to_string()),
    }
}

/// Counts are far below the limits of either type.
pub(super) fn integer(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

pub(super) fn count(row: &SqliteRow, column: &str) -> Result<usize> {
    Ok(row.try_get::<u32, _>(column)? as usize)
}

fn parsed<T: std::str::FromStr>(row: &SqliteRow, column: &str) -> Result<T> {
    let text: &str = row.try_get(column)?;
    text.parse().map_err(|_| damaged(column, &text))
}

pub(super) fn damaged(what: &str, detail: &dyn std::fmt::Debug) -> StoreError {
    StoreError::Damaged(format!("{what}: {detail:?}"))
}
