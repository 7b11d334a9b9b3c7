//! From a challenge to a game.

use super::{GameChange, change, places, rivalries};
use crate::play::{
    Audience, Challenge, ChallengeId, ChallengeStatus, ColorWish, GameId, HandicapWish, MessageId,
    Person, Refusal, Seat, Series, ServerId, Setup, Terms, UserId, Venue, limits, opening_from,
};
use crate::rules::{ByColor, Game};
use crate::service::notices::{ClosedChallenge, HeldNotices, Subject, queue};
use crate::service::people::blocks;
use crate::service::{Caller, Result, Service};
use crate::store::{Db, NewChallenge, Transaction};

/// The game that someone asks for.
pub(crate) struct Proposal {
    pub venue: Venue,
    pub opponent: Option<Person>,
    pub color: ColorWish,
    pub terms: Terms,
    /// If it has moves, they are under the variant of `terms`.
    pub opening: Game,
    pub handicap: HandicapWish,
    pub is_series: bool,
    /// The game that `opening` was taken from.
    pub source: Option<GameId>,
    pub rematch_of: Option<GameId>,
}

impl Proposal {
    /// For a game from the empty table.
    pub fn new(venue: Venue, opponent: Option<Person>, color: ColorWish, terms: Terms) -> Self {
        let opening = Game::new(terms.variant);
        Self {
            venue,
            opponent,
            color,
            terms,
            opening,
            handicap: HandicapWish::NONE,
            is_series: false,
            source: None,
            rematch_of: None,
        }
    }

    /// Checks that its parts go together.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        let is_set_up = !self.opening.moves().is_empty() || !self.opening.missing().is_empty();
        let has_handicap = self.handicap != HandicapWish::NONE;
        if is_set_up && has_handicap {
            return Err(Refusal::HandicapFromPosition);
        }
        if self.terms.rated {
            self.venue.club.ok_or(Refusal::RatedNeedsClub)?;
            self.terms.check_clock()?;
            if is_set_up || has_handicap {
                return Err(Refusal::NeverRated);
            }
        }
        Ok(())
    }

    /// The position brings its own expansions.
    pub fn starting_from(
        mut self,
        position: &Game,
        source: Option<GameId>,
    ) -> Result<Self, Refusal> {
        self.opening = opening_from(position, self.terms.variant.rules)?;
        self.terms.variant = self.opening.variant();
        Ok(Self { source, ..self })
    }
}

/// A challenge that was made.
pub(crate) struct ChallengeChange {
    pub challenge: Challenge,
    pub held: HeldNotices,
}

pub async fn create(caller: Caller<'_>, proposal: Proposal) -> Result<ChallengeChange> {
    create_in(caller, caller.write().await?, proposal).await
}

pub(super) async fn create_in(
    caller: Caller<'_>,
    mut tx: Transaction,
    proposal: Proposal,
) -> Result<ChallengeChange> {
    let (challenger, now) = (caller.id(), caller.now().moment);
    let opponent = proposal.opponent.as_ref().map(|opponent| opponent.id);
    if opponent == Some(challenger) {
        return Err(Refusal::ChallengeSelf.into());
    }
    let venue = proposal.venue;
    if opponent.is_none() && venue.place.is_none() {
        return Err(Refusal::NeedsOpponent.into());
    }
    proposal.check()?;
    let handicap = match proposal.handicap {
        HandicapWish::Set(handicap) => handicap,
        HandicapWish::Auto => {
            let players = (challenger, opponent.ok_or(Refusal::AutoNeedsOpponent)?);
            rivalries::between(&mut tx, players, venue).await?.handicap()
        }
    };
    caller.remember(&mut tx, venue.club).await?;
    if tx.count_challenges_by(venue.club, challenger, now).await? >= limits::OPEN_CHALLENGES {
        return Err(Refusal::TooManyChallenges.into());
    }
    check_room(&mut tx, venue.club, challenger).await?;
    let mut is_silent = false;
    if let Some(opponent) = &proposal.opponent {
        blocks::check_welcome(&mut tx, challenger, opponent.id).await?;
        is_silent = !blocks::take_ping(&mut tx, challenger, opponent.id, now).await?;
        tx.remember_person(venue.club, opponent, &caller.actor.locale).await?;
    }
    let new = NewChallenge {
        venue,
        challenger,
        opponent,
        color: proposal.color,
        terms: proposal.terms,
        opening: proposal.opening,
        handicap,
        is_series: proposal.is_series,
        rematch_of: proposal.rematch_of,
        is_silent,
        expires: now + Challenge::LIFETIME,
    };
    let id = tx.add_challenge(&new).await?;
    let challenge = load(caller, &mut tx, id).await?;
    let held = queue::hold(caller, &mut tx, Subject::Challenge(&challenge)).await?;
    tx.commit().await?;
    Ok(ChallengeChange { challenge, held })
}

/// Refuses a private challenge whose direct messages did not both arrive.
pub async fn check_delivered(service: &Service, challenge: &Challenge) -> Result<()> {
    let sent = service.store.read().await?.challenge(challenge.id, service.now().moment).await?;
    match (sent.map(|sent| sent.status), challenge.opponent_id()) {
        (Some(ChallengeStatus::ChallengerUnreachable), _) => Err(Refusal::OwnDmClosed.into()),
        (Some(ChallengeStatus::OpponentUnreachable), Some(user)) => {
            Err(Refusal::DmClosed(user).into())
        }
        _ => Ok(()),
    }
}

/// Starts the game. Its thread, if it gets one, hangs from `anchor` where it can.
pub async fn accept(
    caller: Caller<'_>,
    id: ChallengeId,
    anchor: Option<MessageId>,
) -> Result<(GameChange, ClosedChallenge)> {
    let mut tx = caller.write().await?;
    let challenge = load(caller, &mut tx, id).await?;
    accept_in(caller, tx, challenge, anchor).await
}

pub(super) async fn accept_in(
    caller: Caller<'_>,
    mut tx: Transaction,
    challenge: Challenge,
    anchor: Option<MessageId>,
) -> Result<(GameChange, ClosedChallenge)> {
    let (me, venue) = (caller.id(), challenge.venue);
    challenge.check_accept(me)?;
    blocks::check_welcome(&mut tx, me, challenge.challenger.person.id).await?;
    caller.remember(&mut tx, venue.club).await?;
    check_room(&mut tx, venue.club, me).await?;
    check_room(&mut tx, venue.club, challenge.challenger.person.id).await?;
    let messages = tx.take_challenge_messages(challenge.id).await?;
    tx.delete_challenge(challenge.id).await?;

    let accepter = tx.player(venue.club, me).await?.ok_or(Refusal::NotAPlayer)?;
    let challengers = challenge.color.grant(fastrand::bool());
    let seat = |color| if color == challengers { &challenge.challenger } else { &accepter };
    let setup = Setup {
        venue: places::venue_for_game(&mut tx, venue, Some(caller.actor), anchor).await?,
        seats: ByColor::from_fn(|color| Seat::Taken(seat(color).clone())),
        display: challenge.display.clone(),
        rematch_of: challenge.rematch_of,
        terms: challenge.terms,
        opening: challenge.opening.clone(),
        handicap: challenge.handicap.seen_by(challengers),
        series: challenge.is_series.then_some(Series::FIRST),
        league: None,
    };
    let change = change::commit_new(caller, tx, setup, Audience::One(challengers)).await?;
    Ok((change, ClosedChallenge { challenge, messages }))
}

pub async fn decline(
    caller: Caller<'_>,
    id: ChallengeId,
) -> Result<(HeldNotices, ClosedChallenge)> {
    let mut tx = caller.write().await?;
    let challenge = load(caller, &mut tx, id).await?;
    challenge.check_decline(caller.id())?;
    let status = ChallengeStatus::Declined;
    tx.close_challenge(id, status).await?;
    let (challenge, messages) =
        (Challenge { status, ..challenge }, tx.take_challenge_messages(id).await?);
    let held = queue::hold(caller, &mut tx, Subject::Challenge(&challenge)).await?;
    tx.commit().await?;
    Ok((held, ClosedChallenge { challenge, messages }))
}

pub async fn cancel(caller: Caller<'_>, id: ChallengeId) -> Result<ClosedChallenge> {
    let mut tx = caller.write().await?;
    let challenge = load(caller, &mut tx, id).await?;
    challenge.check_cancel(caller.id())?;
    let messages = tx.take_challenge_messages(id).await?;
    tx.delete_challenge(id).await?;
    tx.commit().await?;
    Ok(ClosedChallenge { challenge, messages })
}

pub async fn open(caller: Caller<'_>, id: ChallengeId) -> Result<Challenge> {
    load(caller, &mut caller.read().await?, id).await
}

/// The open challenges from or to the caller that are listed where they are.
pub async fn list(caller: Caller<'_>) -> Result<Vec<Challenge>> {
    let mut open = caller.read().await?.challenges_of(caller.id(), caller.now().moment).await?;
    open.retain(|challenge| challenge.venue.is_listed_for(caller.viewer()));
    Ok(open)
}

async fn load(caller: Caller<'_>, db: &mut Db, id: ChallengeId) -> Result<Challenge> {
    let challenge = db.challenge(id, caller.now().moment).await?;
    let open = challenge.filter(|it| it.is_open() && it.is_visible_to(caller.viewer()));
    Ok(open.ok_or(Refusal::ChallengeClosed)?)
}

pub(in crate::service) async fn check_room(
    db: &mut Db,
    club: Option<ServerId>,
    user: UserId,
) -> Result<()> {
    if db.count_running_games(club, user).await? >= limits::RUNNING_GAMES {
        return Err(Refusal::TooManyGames(user).into());
    }
    Ok(())
}

pub(super) async fn check_no_rematch(db: &mut Db, rematch_of: Option<GameId>) -> Result<()> {
    let Some(game) = rematch_of else { return Ok(()) };
    let running = db.running_rematch(game).await?;
    running.map_or(Ok(()), |running| Err(Refusal::RematchRunning(running).into()))
}
