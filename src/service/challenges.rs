//! From a challenge to a game.

use super::places::{Thread, venue_for_game};
use super::{
    Actor, Change, Held, LiveMessage, NoticeHandler, Result, Service, Subject, blocks, games,
};
use crate::play::{
    Audience, Challenge, ChallengeId, ChallengeStatus, ColorWish, GameId, MessageId, Person,
    Refusal, Seat, ServerId, Setup, Terms, UserId, Venue, limits, opening_from,
};
use crate::rules::{ByColor, Game};
use crate::store::{Db, NewChallenge, Transaction};

/// The game that someone asks for.
pub(crate) struct Proposal {
    pub venue: Venue,
    pub opponent: Option<Person>,
    pub color: ColorWish,
    pub terms: Terms,
    /// Under the variant of `terms`.
    pub opening: Game,
    pub rematch_of: Option<GameId>,
}

impl Proposal {
    /// For a game from the empty table.
    pub fn new(venue: Venue, opponent: Option<Person>, color: ColorWish, terms: Terms) -> Self {
        Self { venue, opponent, color, terms, opening: Game::new(terms.variant), rematch_of: None }
    }

    /// The position brings its own expansions.
    pub fn starting_from(mut self, position: &Game) -> Result<Self, Refusal> {
        self.opening = opening_from(position, self.terms.variant.rules)?;
        self.terms.variant = self.opening.variant();
        Ok(self)
    }
}

/// A challenge that was made.
pub(crate) struct ChallengeChange {
    pub challenge: Challenge,
    pub held: Held,
}

/// A challenge that has just been answered or cancelled, with the messages that still show it open.
pub(crate) struct Answered {
    pub challenge: Challenge,
    pub messages: Vec<LiveMessage>,
}

impl Service {
    pub async fn challenge(&self, actor: &Actor, proposal: Proposal) -> Result<ChallengeChange> {
        self.challenge_in(self.store.write().await?, actor, proposal).await
    }

    pub(super) async fn challenge_in(
        &self,
        mut tx: Transaction,
        actor: &Actor,
        proposal: Proposal,
    ) -> Result<ChallengeChange> {
        let (challenger, now) = (actor.person.id, self.now().moment);
        let opponent = proposal.opponent.as_ref().map(|opponent| opponent.id);
        if opponent == Some(challenger) {
            return Err(Refusal::ChallengeSelf.into());
        }
        let venue = proposal.venue;
        if opponent.is_none() && venue.place.is_none() {
            return Err(Refusal::NeedsOpponent.into());
        }
        if proposal.terms.rated {
            venue.club.ok_or(Refusal::RatedNeedsClub)?;
            proposal.terms.check_clock()?;
            if !proposal.opening.moves().is_empty() {
                return Err(Refusal::NeverRated.into());
            }
        }
        self.remember(&mut tx, actor, venue.club).await?;
        if tx.count_challenges_by(venue.club, challenger, now).await? >= limits::OPEN_CHALLENGES {
            return Err(Refusal::TooManyChallenges.into());
        }
        check_room(&mut tx, venue.club, challenger).await?;
        let mut is_silent = false;
        if let Some(opponent) = &proposal.opponent {
            blocks::check_welcome(&mut tx, challenger, opponent.id).await?;
            is_silent = !blocks::take_ping(&mut tx, challenger, opponent.id, now).await?;
            tx.remember_person(venue.club, opponent, &actor.locale).await?;
        }
        let new = NewChallenge {
            venue,
            challenger,
            opponent,
            color: proposal.color,
            terms: proposal.terms,
            opening: proposal.opening,
            rematch_of: proposal.rematch_of,
            is_silent,
            expires: now + Challenge::LIFETIME,
        };
        let id = tx.add_challenge(&new).await?;
        let challenge = self.load_challenge(&mut tx, actor, id).await?;
        let held = self.commit_with_notice(tx, actor, Subject::Challenge(&challenge)).await?;
        Ok(ChallengeChange { challenge, held })
    }

    /// Sends a new private challenge's direct messages now, to learn whether both arrive.
    pub async fn send_privately(
        &self,
        ChallengeChange { challenge, held }: ChallengeChange,
        handler: &impl NoticeHandler,
    ) -> Result<()> {
        for lease in held.here.into_iter().chain(held.elsewhere) {
            self.clone().work(lease, handler.clone()).await;
        }
        let sent = self.store.read().await?.challenge(challenge.id, self.now().moment).await?;
        match (sent.map(|sent| sent.status), challenge.opponent_id()) {
            (Some(ChallengeStatus::ChallengerUnreachable), _) => Err(Refusal::OwnDmClosed.into()),
            (Some(ChallengeStatus::OpponentUnreachable), Some(user)) => {
                Err(Refusal::DmClosed(user).into())
            }
            _ => Ok(()),
        }
    }

    /// Starts the game. Its thread, if it gets one, hangs from `anchor` where it can.
    pub async fn accept_challenge(
        &self,
        actor: &Actor,
        id: ChallengeId,
        anchor: Option<MessageId>,
    ) -> Result<(Change, Answered)> {
        let mut tx = self.store.write().await?;
        let challenge = self.load_challenge(&mut tx, actor, id).await?;
        self.accept_in(tx, actor, challenge, anchor).await
    }

    pub(super) async fn accept_in(
        &self,
        mut tx: Transaction,
        actor: &Actor,
        challenge: Challenge,
        anchor: Option<MessageId>,
    ) -> Result<(Change, Answered)> {
        let (me, venue) = (actor.person.id, challenge.venue);
        challenge.check_accept(me)?;
        blocks::check_welcome(&mut tx, me, challenge.challenger.person.id).await?;
        self.remember(&mut tx, actor, venue.club).await?;
        check_room(&mut tx, venue.club, me).await?;
        check_room(&mut tx, venue.club, challenge.challenger.person.id).await?;
        let messages = tx.take_challenge_messages(challenge.id).await?;
        tx.delete_challenge(challenge.id).await?;

        let accepter = tx.player(venue.club, me).await?.ok_or(Refusal::NotAPlayer)?;
        let challengers = challenge.color.grant(fastrand::bool());
        let seat = |color| if color == challengers { &challenge.challenger } else { &accepter };
        let setup = Setup {
            venue: venue_for_game(&mut tx, venue, Thread::at(venue, Some(actor), anchor)).await?,
            seats: ByColor::from_fn(|color| Seat::Taken(seat(color).clone())),
            display: challenge.display.clone(),
            rematch_of: challenge.rematch_of,
            terms: challenge.terms,
            opening: challenge.opening.clone(),
            league: None,
        };
        let (state, event) =
            games::begin(&mut tx, setup, Audience::One(challengers), self.now()).await?;
        Ok((self.commit_change(tx, actor, state, event).await?, Answered { challenge, messages }))
    }

    pub async fn decline_challenge(
        &self,
        actor: &Actor,
        id: ChallengeId,
    ) -> Result<(Held, Answered)> {
        let mut tx = self.store.write().await?;
        let challenge = self.load_challenge(&mut tx, actor, id).await?;
        challenge.check_decline(actor.person.id)?;
        let status = ChallengeStatus::Declined;
        tx.close_challenge(id, status).await?;
        let (challenge, messages) =
            (Challenge { status, ..challenge }, tx.take_challenge_messages(id).await?);
        let held = self.commit_with_notice(tx, actor, Subject::Challenge(&challenge)).await?;
        Ok((held, Answered { challenge, messages }))
    }

    pub async fn cancel_challenge(&self, actor: &Actor, id: ChallengeId) -> Result<Answered> {
        let mut tx = self.store.write().await?;
        let challenge = self.load_challenge(&mut tx, actor, id).await?;
        challenge.check_cancel(actor.person.id)?;
        let messages = tx.take_challenge_messages(id).await?;
        tx.delete_challenge(id).await?;
        tx.commit().await?;
        Ok(Answered { challenge, messages })
    }

    pub async fn open_challenge(&self, actor: &Actor, id: ChallengeId) -> Result<Challenge> {
        self.load_challenge(&mut self.store.read().await?, actor, id).await
    }

    /// The open challenges from or to the actor that are listed where they are.
    pub async fn challenges(&self, actor: &Actor) -> Result<Vec<Challenge>> {
        let mut open =
            self.store.read().await?.challenges_of(actor.person.id, self.now().moment).await?;
        open.retain(|challenge| challenge.venue.is_listed_for(actor.viewer()));
        Ok(open)
    }

    async fn load_challenge(
        &self,
        db: &mut Db,
        actor: &Actor,
        id: ChallengeId,
    ) -> Result<Challenge> {
        let challenge = db.challenge(id, self.now().moment).await?;
        Ok(challenge
            .filter(|open| open.is_open() && open.is_visible_to(actor.viewer()))
            .ok_or(Refusal::ChallengeClosed)?)
    }
}

pub(super) async fn check_room(db: &mut Db, club: Option<ServerId>, user: UserId) -> Result<()> {
    if db.count_running_games(club, user).await? >= limits::RUNNING_GAMES {
        return Err(Refusal::TooManyGames(user).into());
    }
    Ok(())
}
