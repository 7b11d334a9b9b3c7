//! The lasting form of the rules' values inside queued jobs, analyses and posted buttons, for
//! `#[serde(with = "…")]`. The types are public, and so do not take on this form themselves.

use serde::{Deserialize, Serialize};

use crate::rules::{Color, Hex};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color")]
pub(crate) enum ColorForm {
    #[serde(rename = "w")]
    White,
    #[serde(rename = "b")]
    Black,
}

/// A piece or a set of expansions, as it is written.
pub(crate) mod text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error as _;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hex")]
pub(crate) struct HexForm {
    q: i32,
    r: i32,
}

/// A move as `["wA1",-2,3]`, or a pass as `null`.
pub(crate) mod turn {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::rules::{Hex, Move, Piece};

    #[derive(Serialize, Deserialize)]
    struct Form(#[serde(with = "super::text")] Piece, i32, i32);

    pub fn serialize<S: Serializer>(mv: &Move, serializer: S) -> Result<S::Ok, S::Error> {
        match *mv {
            Move::Piece { piece, to } => Form(piece, to.q, to.r).serialize(serializer),
            Move::Pass => serializer.serialize_none(),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        let form = Option::deserialize(deserializer)?;
        Ok(form.map_or(Move::Pass, |Form(piece, q, r)| Move::Piece { piece, to: Hex::new(q, r) }))
    }
}
