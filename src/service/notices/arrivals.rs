//! What follows from a notice having arrived.

use super::Subject;
use super::batch::Batch;
use crate::play::{
    Challenge, ChannelId, EventKind, Fate, GameId, GameState, JobId, MessageId, Moment, OfferKind,
    UntoldTurn, UserId, Version,
};
use crate::service::{Lease, Service, retry};
use crate::store::{self, LiveMessage, MessageOwner, Role, Transaction};

/// A notice, as it was shown in one channel.
pub(crate) struct Arrival {
    /// `None` if Discord's reply was lost, or the message only points to the real one.
    pub message: Option<MessageId>,
    pub channel: ChannelId,
    recipient: Option<UserId>,
    language: &'static str,
    line: Option<String>,
    /// Set if the message will need an edit later.
    live: Option<(MessageOwner, Role)>,
    game: Option<Box<GameArrival>>,
}

struct GameArrival {
    id: GameId,
    version: Version,
    shows_board: bool,
    is_over: bool,
    closed_offers: Vec<(Role, Fate)>,
    /// Set if this is how the player to move learns of their turn.
    starts: Option<UntoldTurn>,
}

/// A message that a later one has made out of date. An offer has its fate.
pub(crate) struct OutdatedMessage(pub LiveMessage, pub Option<Fate>);

/// A challenge that has just been answered or cancelled, with the messages that still show it open.
pub(crate) struct ClosedChallenge {
    pub challenge: Challenge,
    pub messages: Vec<LiveMessage>,
}

/// Leased jobs that are done, but still in the table.
#[derive(Default)]
pub(in crate::service) struct DoneJobs(Batch<(JobId, Option<Arrival>)>);

impl Arrival {
    /// `line` is what the message folds to, if it does.
    pub fn new(
        subject: Subject<'_>,
        recipient: Option<UserId>,
        channel: ChannelId,
        language: &'static str,
        line: Option<String>,
    ) -> Self {
        let (live, game) = match subject {
            Subject::Game(GameState { info, .. }, event) => {
                let role = match event.kind {
                    EventKind::Offered(offer) => Some(role_of(offer.kind)),
                    kind => {
                        (kind.shows_board() || kind == EventKind::Overdue).then_some(Role::Board)
                    }
                };
                let fate = |kind| Some((role_of(kind), event.fate_of(kind, info)?));
                let game = GameArrival {
                    id: info.id,
                    version: event.version,
                    shows_board: event.kind.shows_board(),
                    is_over: info.outcome.is_some(),
                    starts: info.untold_turn().filter(|_| event.reaches_mover(info, recipient)),
                    closed_offers: [OfferKind::Draw, OfferKind::Takeback]
                        .into_iter()
                        .filter_map(fate)
                        .collect(),
                };
                (role.map(|role| (MessageOwner::Game(info.id), role)), Some(Box::new(game)))
            }
            Subject::Challenge(challenge) => {
                (Some((MessageOwner::Challenge(challenge.id), Role::Challenge)), None)
            }
            Subject::League(league, event) => {
                let is_live = event.shows_table() && recipient.is_none();
                (is_live.then_some((MessageOwner::League(league.id), Role::Table)), None)
            }
        };
        Self { message: None, channel, recipient, language, line, live, game }
    }

    /// The game whose board it shows, and that board's version.
    pub(super) fn board(&self) -> Option<(GameId, Version)> {
        self.game.as_ref().filter(|game| game.shows_board).map(|game| (game.id, game.version))
    }

    async fn store(
        &self,
        tx: &mut Transaction,
        now: Moment,
    ) -> store::Result<Vec<OutdatedMessage>> {
        if let Some(untold) = self.game.as_ref().and_then(|game| game.starts) {
            start_clock(tx, untold, now).await?;
        }
        let (Some(id), channel) = (self.message, self.channel) else { return Ok(Vec::new()) };
        let mut outdated = Vec::new();
        if let Some(game) = &self.game {
            let mut roles: Vec<_> = game.closed_offers.iter().map(|&(role, _)| role).collect();
            roles.extend(game.is_over.then_some(Role::Board));
            for old in tx
                .take_game_messages(game.id, id, &roles, game.shows_board.then_some(channel))
                .await?
            {
                let fate = game.closed_offers.iter().find(|&&(role, _)| role == old.role);
                outdated.push(OutdatedMessage(old, fate.map(|&(_, fate)| fate)));
            }
        }
        if let Some((owner, role)) = self.live {
            let message = LiveMessage {
                id,
                channel,
                role,
                language: self.language.to_owned(),
                line: self.line.clone(),
            };
            tx.add_live_message(owner, self.recipient, &message).await?;
            if let MessageOwner::League(league) = owner {
                let tables = tx.take_old_tables(league).await?;
                outdated.extend(tables.into_iter().map(|old| OutdatedMessage(old, None)));
            }
        }
        Ok(outdated)
    }
}

fn role_of(kind: OfferKind) -> Role {
    match kind {
        OfferKind::Draw => Role::Draw,
        OfferKind::Takeback => Role::Takeback,
    }
}

/// The player to move knows of their turn. Does nothing if the clock has started or that turn has
/// ended in the meantime.
pub async fn start_clock(
    tx: &mut Transaction,
    untold: UntoldTurn,
    now: Moment,
) -> store::Result<()> {
    let Some(mut turn) = tx.turn_clock(untold.game).await?.filter(|it| it.is_at(untold)) else {
        return Ok(());
    };
    turn.clock.start(now);
    tx.save_clocks(&[turn], None).await
}

/// The messages that it returns may include those of other jobs that shared the commit.
pub(super) async fn commit(
    service: &Service,
    lease: Lease,
    arrival: Option<Arrival>,
) -> Vec<OutdatedMessage> {
    let Some(batch) = service.done.0.join((lease.job(), arrival)).await else { return Vec::new() };
    let done = &batch.items;
    let store = || async move {
        let (mut tx, mut outdated) = (service.store.write_unsynced().await?, Vec::new());
        tx.delete_jobs(&Vec::from_iter(done.iter().map(|&(job, _)| job))).await?;
        for (_, arrival) in done {
            if let Some(arrival) = arrival {
                outdated.extend(arrival.store(&mut tx, service.now().moment).await?);
            }
        }
        tx.commit().await.map(|()| outdated)
    };
    retry::persist(service, store).await.unwrap_or_default()
}
