//! From a challenge to a game.

use super::places::place_for_game;
use super::{Actor, Change, Lease, Result, Service, games, notices};
use crate::play::{
    Audience, Challenge, ChallengeId, ColorWish, MessageId, Person, Refusal, Seat, ServerId, Setup,
    Terms, UserId, limits, opening_from,
};
use crate::rules::{ByColor, Game};
use crate::store::{Db, NewChallenge, Task, Transaction};

/// The game that someone asks for.
pub(crate) struct Proposal {
    pub opponent: Option<Person>,
    pub color: ColorWish,
    pub terms: Terms,
    /// Under the variant of `terms`.
    pub opening: Game,
}

impl Proposal {
    /// For a game from the empty table.
    pub fn new(opponent: Option<Person>, color: ColorWish, terms: Terms) -> Self {
        Self { opponent, color, terms, opening: Game::new(terms.variant) }
    }

    /// The position brings its own expansions.
    pub fn starting_from(mut self, position: &Game) -> Result<Self, Refusal> {
        self.opening = opening_from(position, self.terms.variant.rules)?;
        self.terms.variant = self.opening.variant();
        Ok(self)
    }
}

/// A challenge that was made or declined. Its notice is held back for as long as the lease is kept.
pub(crate) struct ChallengeChange {
    pub challenge: Challenge,
    pub lease: Lease,
}

impl Service {
    pub async fn challenge(&self, actor: &Actor, proposal: Proposal) -> Result<ChallengeChange> {
        let (challenger, now) = (actor.person.id, self.now().moment);
        let opponent = proposal.opponent.as_ref().map(|opponent| opponent.id);
        if opponent == Some(challenger) {
            return Err(Refusal::ChallengeSelf.into());
        }
        if proposal.terms.rated {
            proposal.terms.check_clock()?;
            if !proposal.opening.moves().is_empty() {
                return Err(Refusal::NeverRated.into());
            }
        }
        let mut tx = self.write_as(actor).await?;
        if tx.count_challenges_by(actor.server, challenger, now).await? >= limits::OPEN_CHALLENGES {
            return Err(Refusal::TooManyChallenges.into());
        }
        check_room(&mut tx, actor.server, challenger).await?;
        if let Some(opponent) = &proposal.opponent {
            tx.remember_person(actor.server, opponent, None).await?;
        }
        let new = NewChallenge {
            server: actor.server,
            place: actor.here,
            challenger,
            opponent,
            color: proposal.color,
            terms: proposal.terms,
            opening: proposal.opening,
            expires: now + Challenge::LIFETIME,
        };
        let id = tx.add_challenge(&new).await?;
        let challenge = self.load_challenge(&mut tx, actor, id).await?;
        self.commit_challenge_change(tx, challenge, Task::Invite(id)).await
    }

    /// Starts the game. Its thread, if it gets one, hangs from `anchor` where it can.
    pub async fn accept_challenge(
        &self,
        actor: &Actor,
        id: ChallengeId,
        anchor: Option<MessageId>,
    ) -> Result<Change> {
        let mut tx = self.write_as(actor).await?;
        let challenge = self.load_challenge(&mut tx, actor, id).await?;
        challenge.check_accept(actor.person.id)?;
        check_room(&mut tx, actor.server, actor.person.id).await?;
        check_room(&mut tx, actor.server, challenge.challenger.person.id).await?;
        tx.delete_challenge(id).await?;

        let accepter =
            tx.player(actor.server, actor.person.id).await?.ok_or(Refusal::NotAPlayer)?;
        let challengers = challenge.color.grant(fastrand::bool());
        let seat = |color| if color == challengers { &challenge.challenger } else { &accepter };
        // It can be accepted from anywhere, but is played where the challenger can see it.
        let can_start_thread = match challenge.place == actor.here {
            true => actor.can_start_thread,
            false => challenge.place.parent.is_none(),
        };
        let setup = Setup {
            server: actor.server,
            locale: challenge.locale.clone(),
            seats: ByColor::from_fn(|color| Seat::Taken(seat(color).clone())),
            terms: challenge.terms,
            opening: challenge.opening,
            league: None,
            place: place_for_game(&mut tx, actor.server, challenge.place, can_start_thread, anchor)
                .await?,
        };
        let begun = games::begin(&mut tx, setup, Audience::One(challengers), self.now());
        let (state, event) = begun.await?;
        self.commit_change(tx, state, event).await
    }

    pub async fn decline_challenge(
        &self,
        actor: &Actor,
        id: ChallengeId,
    ) -> Result<ChallengeChange> {
        let mut tx = self.store.write().await?;
        let challenge = self.load_challenge(&mut tx, actor, id).await?;
        challenge.check_decline(actor.person.id)?;
        tx.decline_challenge(id).await?;
        self.commit_challenge_change(
            tx,
            Challenge { declined: true, ..challenge },
            Task::Declined(id),
        )
        .await
    }

    pub async fn cancel_challenge(&self, actor: &Actor, id: ChallengeId) -> Result<Challenge> {
        let mut tx = self.store.write().await?;
        let challenge = self.load_challenge(&mut tx, actor, id).await?;
        challenge.check_cancel(actor.person.id)?;
        tx.delete_challenge(id).await?;
        tx.commit().await?;
        Ok(challenge)
    }

    pub async fn open_challenge(&self, actor: &Actor, id: ChallengeId) -> Result<Challenge> {
        self.load_challenge(&mut self.store.read().await?, actor, id).await
    }

    /// The open challenges from or to the actor.
    pub async fn challenges(&self, actor: &Actor) -> Result<Vec<Challenge>> {
        let mut db = self.store.read().await?;
        Ok(db.challenges_of(actor.server, actor.person.id, self.now().moment).await?)
    }

    async fn commit_challenge_change(
        &self,
        mut tx: Transaction,
        challenge: Challenge,
        notice: Task,
    ) -> Result<ChallengeChange> {
        let job = notices::queue(&mut tx, notice, Vec::from_iter(challenge.audience())).await?;
        let lease = self.leases.take_new(job);
        tx.commit().await?;
        Ok(ChallengeChange { challenge, lease })
    }

    async fn load_challenge(
        &self,
        db: &mut Db,
        actor: &Actor,
        id: ChallengeId,
    ) -> Result<Challenge> {
        let challenge = db.challenge(id, self.now().moment).await?;
        Ok(challenge
            .filter(|open| open.server == actor.server && !open.declined)
            .ok_or(Refusal::ChallengeClosed)?)
    }
}

pub(super) async fn check_room(db: &mut Db, server: ServerId, user: UserId) -> Result<()> {
    if db.count_running_games(server, user).await? >= limits::RUNNING_GAMES {
        return Err(Refusal::TooManyGames(user).into());
    }
    Ok(())
}
