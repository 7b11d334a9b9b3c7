//! The lasting form of the rules' values inside queued jobs and posted buttons, for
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

pub(crate) mod piece {
    use serde::de::Error as _;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::Piece;

    pub fn serialize<S: Serializer>(piece: &Piece, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(piece)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Piece, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hex")]
pub(crate) struct HexForm {
    q: i32,
    r: i32,
}
