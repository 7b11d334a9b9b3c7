//! Playing again, with the colours swapped.

use super::{Actor, Answered, ChallengeChange, Change, Proposal, Result, Service};
use crate::play::{GameId, GameState, Refusal, Seat};
use crate::store::Db;

pub(crate) enum Rematch {
    Offered(Box<ChallengeChange>),
    /// The other player had asked for it.
    Accepted(Box<(Change, Answered)>),
    AgainstComputer(Box<Change>),
}

impl Service {
    /// When both players ask for one, the second accepts the first's.
    pub async fn rematch(
        &self,
        actor: &Actor,
        GameState { info, game, .. }: &GameState,
    ) -> Result<Rematch> {
        let was = info.color_of(actor.person.id).ok_or(Refusal::NotAPlayer)?;
        info.outcome.ok_or(Refusal::GameRunning)?;
        let opponent = info.seats[!was].player().map(|player| player.person.clone());
        let opening = game.rewound(info.opening_plies);
        let proposal = Proposal {
            venue: info.venue,
            opponent,
            color: (!was).into(),
            terms: info.terms,
            rematch_of: Some(info.id),
            opening,
        };
        match info.seats[!was] {
            Seat::Taken(_) => {}
            Seat::Computer(computer) => {
                return Ok(Rematch::AgainstComputer(
                    self.play_computer(actor, computer.into(), proposal).await?.into(),
                ));
            }
            Seat::Former => return Err(Refusal::OpponentGone.into()),
        }
        let mut tx = self.store.write().await?;
        check_none_running(&mut tx, Some(info.id)).await?;
        Ok(match tx.open_rematch(info.id, self.now().moment).await? {
            Some(open) if open.challenger.person.id == actor.person.id => {
                return Err(Refusal::OfferAlreadyOpen.into());
            }
            Some(theirs) => {
                Rematch::Accepted(self.accept_in(tx, actor, theirs, None).await?.into())
            }
            None => Rematch::Offered(self.challenge_in(tx, actor, proposal).await?.into()),
        })
    }
}

pub(super) async fn check_none_running(db: &mut Db, rematch_of: Option<GameId>) -> Result<()> {
    let Some(game) = rematch_of else { return Ok(()) };
    db.running_rematch(game)
        .await?
        .map_or(Ok(()), |running| Err(Refusal::RematchRunning(running).into()))
}
