//! What a use case is given: the service, and the person who asks.

use super::{Actor, Service, Workload, servers};
use crate::play::{Now, Refusal, ServerId, UserId, Viewer, limits};
use crate::store::{self, Db, Transaction};

#[derive(Clone, Copy)]
pub(crate) struct Caller<'a> {
    pub service: &'a Service,
    pub actor: &'a Actor,
}

impl Caller<'_> {
    pub(super) fn id(self) -> UserId {
        self.actor.person.id
    }

    pub(super) fn viewer(self) -> Viewer {
        self.actor.viewer()
    }

    pub(super) fn now(self) -> Now {
        self.service.now()
    }

    pub(super) async fn read(self) -> store::Result<Db> {
        self.service.store.read().await
    }

    pub(super) async fn write(self) -> store::Result<Transaction> {
        self.service.store.write().await
    }

    /// Begins a transaction in which rows may refer to the caller. Until then nothing is stored
    /// of someone who only looks.
    pub(super) async fn write_remembered(self) -> store::Result<Transaction> {
        let mut tx = self.write().await?;
        self.remember(&mut tx, self.actor.club()).await?;
        Ok(tx)
    }

    /// Stores the caller, for their part in something of this club or of none.
    pub(super) async fn remember(
        self,
        tx: &mut Transaction,
        club: Option<ServerId>,
    ) -> store::Result<()> {
        let Actor { person, locale, server, .. } = self.actor;
        let server = server.as_ref().filter(|server| Some(server.id) == club);
        if let Some(server) = server {
            servers::remember(tx, server, self.now().moment).await?;
        }
        tx.remember_person(server.map(|server| server.id), person, locale).await?;
        tx.note_use(person.id, locale, club.is_none()).await
    }

    /// Counts a request that costs much more than a move.
    pub(super) fn throttle(self) -> Result<(), Refusal> {
        self.service.throttle.count(self.id(), self.now().wall)
    }

    /// Runs `work` where it holds up no board, within the caller's limits on costly requests.
    pub async fn run_slow<T: Send + 'static>(
        self,
        workload: Workload,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.throttle()?;
        // Each holds up one of the few requests that can be under way.
        if self.service.slow_work.count_waiting(workload, self.id()) >= limits::COSTLY_AT_ONCE {
            return Err(Refusal::SearchBusy);
        }
        Ok(self.service.slow_work.run(workload, Some(self.id()), work).await)
    }
}
