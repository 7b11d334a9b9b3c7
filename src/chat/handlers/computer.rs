//! `/hive computer`, and Hint.

use crate::chat::picker::{self, Choice, Table};
use crate::chat::{Invocation, Reply, Result, Visit};
use crate::engine::Level;
use crate::play::{Duel, Refusal};
use crate::service::Proposal;

/// Meant for someone who has just learnt the rules.
const FIRST_LEVEL: u8 = 1;

pub(super) async fn command(visit: &Visit<'_>, options: &Invocation) -> Result<Reply> {
    let terms = options.terms(visit.profile.server.defaults)?;
    let proposal = Proposal::new(None, options.parsed("color")?.unwrap_or_default(), terms);
    start(visit, options.integer("level")?, proposal).await
}

pub(super) async fn start(
    visit: &Visit<'_>,
    level: Option<u8>,
    proposal: Proposal,
) -> Result<Reply> {
    let level = Level::new(level.unwrap_or(FIRST_LEVEL)).ok_or(Refusal::BadOption("level"))?;
    Ok(visit.tell(visit.service.play_computer(&visit.actor, level, proposal).await?).await)
}

pub(super) async fn hint(visit: &Visit<'_>, duel: Duel) -> Result<Reply> {
    let table = Table::live(visit, duel.clone())?.after(visit.text("hint"));
    visit.spend_effort()?;
    let choice =
        Choice::of(visit.service.hint(&visit.actor, &duel).await?).ok_or(Refusal::SearchBusy)?;
    Ok(visit.show(picker::preview(visit, &table, choice).await?))
}
