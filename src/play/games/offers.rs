//! Offers of a draw and requests for a takeback.

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::play::wire::ColorForm;
use crate::play::{Refusal, Version};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum OfferKind {
    Draw,
    Takeback,
}

/// What became of an offer that is no longer open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Fate {
    Accepted,
    Declined,
    Lapsed,
}

/// No two offers of a game are equal, since none can be repeated within a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub kind: OfferKind,
    #[serde(with = "ColorForm")]
    pub by: Color,
    pub at: Version,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offers {
    open: Vec<Offer>,
    /// Those declined in this turn.
    declined: Vec<Offer>,
}

impl Offers {
    pub fn open(&self) -> &[Offer] {
        &self.open
    }

    pub(super) fn find(&self, kind: OfferKind, by: Color) -> Option<Offer> {
        self.open.iter().copied().find(|offer| (offer.kind, offer.by) == (kind, by))
    }

    pub(super) fn make(&mut self, new: Offer) -> Result<(), Refusal> {
        if self.open.iter().any(|offer| offer.kind == new.kind) {
            return Err(Refusal::OfferAlreadyOpen);
        }
        if self.declined.iter().any(|offer| (offer.kind, offer.by) == (new.kind, new.by)) {
            return Err(Refusal::OfferRepeated);
        }
        self.open.push(new);
        Ok(())
    }

    pub(super) fn check_answer(&self, offer: Offer, answerer: Color) -> Result<(), Refusal> {
        if !self.open.contains(&offer) {
            Err(Refusal::OfferClosed)
        } else if offer.by == answerer {
            Err(Refusal::OwnOffer)
        } else {
            Ok(())
        }
    }

    pub(super) fn decline(&mut self, offer: Offer) {
        self.open.retain(|&open| open != offer);
        self.declined.push(offer);
    }

    /// Only a draw that the mover offers outlasts their move.
    pub(super) fn lapse_on_move(&mut self, mover: Color) {
        self.open.retain(|offer| offer.kind == OfferKind::Draw && offer.by == mover);
        self.declined.clear();
    }
}
