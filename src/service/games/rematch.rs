//! Playing again, with the colours swapped.

use super::{ChallengeChange, GameChange, Proposal, challenges, computer};
use crate::play::{Challenge, GameState, HandicapWish, Refusal, Seat, Terms};
use crate::service::notices::ClosedChallenge;
use crate::service::{Caller, Result};

/// How a rematch differs from the game before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RematchKind {
    Same,
    Series,
    /// With an automatic handicap, and so unrated.
    Handicap,
}

pub(crate) enum Rematch {
    Offered(Box<ChallengeChange>),
    /// The other player had asked for it.
    Accepted(Box<(GameChange, ClosedChallenge)>),
    /// The other player has asked for another kind, which is still to be answered.
    OtherOffer(Box<Challenge>),
    AgainstComputer(Box<GameChange>),
}

/// When both players ask for the same kind, the second accepts the first's.
pub async fn ask(caller: Caller<'_>, state: &GameState, kind: RematchKind) -> Result<Rematch> {
    let info = &state.info;
    let was = info.color_of(caller.id()).ok_or(Refusal::NotAPlayer)?;
    info.outcome.ok_or(Refusal::GameRunning)?;
    let opponent = info.seats[!was].player().map(|player| player.person.clone());
    let (terms, handicap) = match kind {
        RematchKind::Handicap => (Terms { rated: false, ..info.terms }, HandicapWish::Auto),
        _ => (info.terms, HandicapWish::Set(info.next_handicap(was))),
    };
    let proposal = Proposal {
        opening: state.next_opening(),
        rematch_of: Some(info.id),
        handicap,
        is_series: kind == RematchKind::Series,
        ..Proposal::new(info.venue, opponent, (!was).into(), terms)
    };
    match info.seats[!was] {
        Seat::Taken(_) => {}
        Seat::Computer(computer) => {
            let change = computer::start(caller, computer.into(), proposal).await?;
            return Ok(Rematch::AgainstComputer(change.into()));
        }
        Seat::Former => return Err(Refusal::OpponentGone.into()),
    }
    let mut tx = caller.write().await?;
    challenges::check_no_rematch(&mut tx, Some(info.id)).await?;
    let wished = (proposal.is_series, kind == RematchKind::Handicap || info.handicap.is_auto);
    Ok(match tx.open_rematch(info.id, caller.now().moment).await? {
        Some(open) if open.challenger.person.id == caller.id() => {
            return Err(Refusal::OfferAlreadyOpen.into());
        }
        Some(theirs) if (theirs.is_series, theirs.handicap.is_auto) == wished => {
            Rematch::Accepted(challenges::accept_in(caller, tx, theirs, None).await?.into())
        }
        Some(theirs) => Rematch::OtherOffer(theirs.into()),
        None => Rematch::Offered(challenges::create_in(caller, tx, proposal).await?.into()),
    })
}
