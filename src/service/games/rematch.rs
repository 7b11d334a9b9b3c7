//! Playing again, with the colours swapped.

use super::{ChallengeChange, GameChange, Proposal, challenges, computer};
use crate::play::{GameState, Refusal, Seat};
use crate::service::notices::ClosedChallenge;
use crate::service::{Caller, Result};

pub(crate) enum Rematch {
    Offered(Box<ChallengeChange>),
    /// The other player had asked for it.
    Accepted(Box<(GameChange, ClosedChallenge)>),
    AgainstComputer(Box<GameChange>),
}

/// When both players ask for one, the second accepts the first's.
pub async fn ask(caller: Caller<'_>, GameState { info, game, .. }: &GameState) -> Result<Rematch> {
    let was = info.color_of(caller.id()).ok_or(Refusal::NotAPlayer)?;
    info.outcome.ok_or(Refusal::GameRunning)?;
    let opponent = info.seats[!was].player().map(|player| player.person.clone());
    let proposal = Proposal {
        opening: game.rewound(info.opening_plies),
        rematch_of: Some(info.id),
        ..Proposal::new(info.venue, opponent, (!was).into(), info.terms)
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
    Ok(match tx.open_rematch(info.id, caller.now().moment).await? {
        Some(open) if open.challenger.person.id == caller.id() => {
            return Err(Refusal::OfferAlreadyOpen.into());
        }
        Some(theirs) => {
            Rematch::Accepted(challenges::accept_in(caller, tx, theirs, None).await?.into())
        }
        None => Rematch::Offered(challenges::create_in(caller, tx, proposal).await?.into()),
    })
}
