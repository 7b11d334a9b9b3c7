//! Private boards.

use super::{Actor, Result, Service};
use crate::play::{Draft, DraftId, Purpose, Refusal, Version};
use crate::rules::Game;
use crate::store::Db;

impl Service {
    pub async fn open_draft(&self, actor: &Actor, purpose: Purpose, game: Game) -> Result<Draft> {
        let mut tx = self.write_as(actor).await?;
        let expires = self.now().moment + Draft::LIFETIME;
        let draft = tx.add_draft(actor.person.id, purpose, game, expires).await?;
        tx.commit().await?;
        Ok(draft)
    }

    /// One of the actor's drafts, if it is as they last saw it.
    pub async fn draft(&self, actor: &Actor, id: DraftId, seen: Version) -> Result<Draft> {
        load(&mut self.store.read().await?, actor, id, seen).await
    }

    pub async fn latest_import(&self, actor: &Actor) -> Result<Draft> {
        let mut db = self.store.read().await?;
        let id = db.latest_import(actor.person.id).await?.ok_or(Refusal::NoImport)?;
        load(&mut db, actor, id, Version::FIRST).await
    }

    pub async fn change_draft(
        &self,
        actor: &Actor,
        id: DraftId,
        seen: Version,
        change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) -> Result<Draft> {
        let mut tx = self.store.write().await?;
        let mut draft = load(&mut tx, actor, id, seen).await?;
        change(&mut draft)?;
        draft.version.advance(tx.id_floor().await?);
        tx.save_draft(&draft, self.now().moment + Draft::LIFETIME).await?;
        tx.commit().await?;
        Ok(draft)
    }
}

pub(super) async fn load(db: &mut Db, actor: &Actor, id: DraftId, seen: Version) -> Result<Draft> {
    let draft = db.draft(actor.person.id, id).await?.ok_or(Refusal::DraftGone)?;
    if draft.version == seen { Ok(draft) } else { Err(Refusal::DraftChanged.into()) }
}
