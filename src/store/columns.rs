//! How single values are kept in columns.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo, SqliteValueRef};
use sqlx::types::Text;
use sqlx::{Decode, Encode, FromRow, Sqlite, Type};
use strum::{Display, EnumString};
use time::Duration;

use super::{Result, StoreError};
use crate::engine::Strength;
use crate::play::{
    ApplicationId, ChallengeId, ChallengeStatus, ChannelId, Clock, ColorWish, Cycles,
    DisplaySettings, GameId, GameNumber, Handicap, IdFloor, JobId, LeagueId, LeagueNumber, LineId,
    MessageId, Moment, NotifyBy, Outcome, Phase, Place, PlaceState, PlanId, RemindMe, ServerId,
    Stage, Terms, TimeControl, Timestamp, UserId, Venue, Version,
};
use crate::rules::{Color, Expansions, MissingPieces, RuleSet, Variant};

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
    for ApplicationId, ChallengeId, MessageId, ChannelId,
        LineId, GameId, GameNumber, IdFloor, JobId,
        LeagueId, LeagueNumber, PlanId, ServerId, UserId, Version);
column!(i64, |time| time.0, |seconds| Ok(Self(seconds)), for Moment, Timestamp);
column!(String, |value| value.to_string(), |text| Ok(text.parse()?),
    for ChallengeStatus, Role, ColorWish, Cycles, Lane, NotifyBy, RemindMe, TimeControl,
        MissingPieces, Phase, Stage);

column!(i64, |strength| strength.code().into(),
    |code| Ok(Self::from_code(code.try_into()?).ok_or("no strength has this code")?), for Strength);
column!(String, |side| side.name().to_owned(), |name| Ok(Self::named(&name)?), for Side);

column!(i64, |span| span.0.whole_seconds(), |seconds| Ok(Self(Duration::seconds(seconds))), for Seconds);

/// A span of time as a column holds it.
#[derive(Clone, Copy)]
pub(super) struct Seconds(pub Duration);

/// A colour as a column holds it. `Color` is public, and so implements no trait of sqlx.
#[derive(Clone, Copy)]
pub(super) struct Side(pub Color);

impl Side {
    pub fn name(self) -> &'static str {
        match self.0 {
            Color::White => "white",
            Color::Black => "black",
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        let mut sides = Color::ALL.into_iter().map(Self);
        sides.find(|side| side.name() == name).ok_or_else(|| damaged("colour", &name))
    }
}

#[derive(FromRow)]
pub(super) struct VariantColumns {
    rules: Text<RuleSet>,
    expansions: Text<Expansions>,
}

impl From<VariantColumns> for Variant {
    fn from(row: VariantColumns) -> Self {
        Self { rules: row.rules.0, expansions: row.expansions.0 }
    }
}

#[derive(FromRow)]
pub(super) struct TermsColumns {
    #[sqlx(flatten, try_from = "VariantColumns")]
    variant: Variant,
    pace: TimeControl,
    /// A server's default terms have no such column.
    #[sqlx(default)]
    rated: bool,
}

impl From<TermsColumns> for Terms {
    fn from(row: TermsColumns) -> Self {
        Self { variant: row.variant, time_control: row.pace, rated: row.rated }
    }
}

#[derive(FromRow)]
pub(super) struct HandicapColumns {
    handicap: i8,
    auto_handicap: bool,
}

impl From<HandicapColumns> for Handicap {
    fn from(row: HandicapColumns) -> Self {
        Self::new(row.handicap, row.auto_handicap)
    }
}

#[derive(FromRow)]
pub(super) struct VenueColumns {
    server_id: Option<ServerId>,
    channel_id: Option<ChannelId>,
    parent_id: Option<ChannelId>,
    #[sqlx(json)]
    place_state: PlaceState,
    public: bool,
}

impl From<VenueColumns> for Venue {
    fn from(row: VenueColumns) -> Self {
        let place = |channel| Place { channel, parent: row.parent_id, state: row.place_state };
        Self { club: row.server_id, place: row.channel_id.map(place), is_public: row.public }
    }
}

/// All are null where there is no server.
#[derive(FromRow)]
pub(super) struct DisplayColumns {
    language: Option<String>,
    community_locale: Option<String>,
    keep_pictures: Option<bool>,
}

impl From<DisplayColumns> for DisplaySettings {
    fn from(row: DisplayColumns) -> Self {
        Self {
            language: row.language.or(row.community_locale),
            keeps_pictures: row.keep_pictures == Some(true),
        }
    }
}

#[derive(FromRow)]
pub(super) struct OutcomeColumns {
    result: Option<String>,
    reason: Option<String>,
}

impl OutcomeColumns {
    pub fn read(&self) -> Result<Option<Outcome>> {
        let Some(result) = self.result.as_deref() else { return Ok(None) };
        let reason = self.reason.as_deref().unwrap_or_default();
        let outcome = match result {
            "draw" => reason.parse().map(Outcome::Drawn),
            "aborted" => reason.parse().map(Outcome::Aborted),
            winner => {
                let Side(winner) = Side::named(winner)?;
                reason.parse().map(|victory| Outcome::Won(winner, victory))
            }
        };
        outcome.map(Some).map_err(|_| damaged("reason", &reason))
    }
}

pub(super) fn result_and_reason(outcome: Outcome) -> (&'static str, String) {
    match outcome {
        Outcome::Won(winner, reason) => (Side(winner).name(), reason.to_string()),
        Outcome::Drawn(reason) => ("draw", reason.to_string()),
        Outcome::Aborted(reason) => ("aborted", reason.to_string()),
    }
}

/// Counts are far below the limits of either type.
pub(super) fn integer(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

pub(super) fn damaged(what: &str, detail: &dyn std::fmt::Debug) -> StoreError {
    StoreError::Damaged(format!("{what}: {detail:?}"))
}

#[derive(FromRow)]
pub(super) struct ClockColumns {
    due: Moment,
    stage: Stage,
    untold_since: Option<Moment>,
    reminded_with: Option<Seconds>,
    paused: bool,
}

impl From<ClockColumns> for Clock {
    fn from(
        ClockColumns { due, stage, untold_since, reminded_with, paused }: ClockColumns,
    ) -> Self {
        let reminded_with = reminded_with.map(|left| left.0);
        Self { due, stage, untold_since, reminded_with, is_paused: paused }
    }
}

/// Each lane is a queue of its own, so that a backlog in one does not hold up another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Lane {
    /// Checks of clocks.
    Alarm,
    Notice,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Role {
    /// It lasts until the game's next board in its channel.
    Board,
    Draw,
    Takeback,
    Challenge,
    /// It is edited until its league's next table is posted.
    Table,
}
