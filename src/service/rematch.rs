//! Playing again, with the colours swapped.

use super::{Actor, ChallengeChange, Change, Proposal, Result, Service};
use crate::play::{GameState, Refusal, Seat, rewound};

pub(crate) enum Rematch {
    Offered(Box<ChallengeChange>),
    Started(Box<Change>),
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
        let opening = rewound(game, info.opening_plies);
        let proposal = Proposal {
            venue: info.venue,
            opponent,
            color: (!was).into(),
            terms: info.terms,
            opening,
        };
        match info.seats[!was] {
            Seat::Taken(_) => {}
            Seat::Computer(level) => {
                return Ok(Rematch::Started(
                    self.play_computer(actor, level, proposal).await?.into(),
                ));
            }
            Seat::Former => return Err(Refusal::OpponentGone.into()),
        }
        let open =
            self.store.read().await?.challenges_of(actor.person.id, self.now().moment).await?;
        let asked_by = |color| {
            open.iter().find(|open| {
                Some(open.challenger.person.id) == info.seats[color].user()
                    && open.venue.club == info.venue.club
                    && open.opponent_id() == info.seats[!color].user()
                    && (open.color, open.terms) == ((!color).into(), info.terms)
                    && open.opening.moves() == proposal.opening.moves()
            })
        };
        if let Some(theirs) = asked_by(!was) {
            return Ok(Rematch::Started(
                self.accept_challenge(actor, theirs.id, None).await?.into(),
            ));
        }
        if asked_by(was).is_some() {
            return Err(Refusal::OfferAlreadyOpen.into());
        }
        Ok(Rematch::Offered(self.challenge(actor, proposal).await?.into()))
    }
}
