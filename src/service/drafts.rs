//! Private boards.

use super::{Actor, Result, Service};
use crate::play::{
    Draft, DraftId, DraftKind, GameRef, Moment, Original, Purpose, Refusal, Version,
};
use crate::rules::Game;
use crate::store::Transaction;

impl Service {
    pub async fn open_draft(&self, actor: &Actor, purpose: Purpose, game: Game) -> Result<Draft> {
        let base = game.moves().len();
        self.open_line(actor, purpose, game, base).await
    }

    /// A draft in which the moves from `base` on have been tried already.
    pub async fn open_line(
        &self,
        actor: &Actor,
        purpose: Purpose,
        game: Game,
        base: usize,
    ) -> Result<Draft> {
        let mut tx = self.write_as(actor).await?;
        let draft = tx.add_draft(actor.person.id, purpose, game, base, self.now().moment).await?;
        tx.commit().await?;
        Ok(draft)
    }

    /// One of the actor's drafts, if it is as they last saw it.
    pub async fn draft(&self, actor: &Actor, id: DraftId, seen: Version) -> Result<Draft> {
        let draft = self.store.read().await?.draft(id).await?;
        let draft = draft.filter(|it| it.owner == actor.person.id).ok_or(Refusal::DraftGone)?;
        if draft.version == seen { Ok(draft) } else { Err(Refusal::DraftChanged.into()) }
    }

    pub async fn latest_draft(&self, actor: &Actor, kind: DraftKind) -> Result<Option<Draft>> {
        let mut db = self.store.read().await?;
        let Some(id) = db.latest_draft(actor.person.id, kind).await? else { return Ok(None) };
        Ok(db.draft(id).await?)
    }

    /// Opens a game that the actor may look back on.
    pub async fn original(&self, actor: &Actor, subject: GameRef) -> Result<Original> {
        let may_open = |draft: &Draft| match draft.purpose {
            Purpose::Import { .. } => draft.owner == actor.person.id,
            Purpose::Puzzle(_) => draft.owner == actor.person.id && draft.game.ending().is_some(),
            Purpose::Shared { .. } => draft.is_shared_with(actor.viewer()),
            Purpose::Analysis(_) => false,
        };
        Ok(match subject {
            GameRef::Game(id) => self.game(actor, id).await?.into(),
            GameRef::Draft(id) => {
                let draft = self.store.read().await?.draft(id).await?;
                draft.filter(may_open).ok_or(Refusal::DraftGone)?.into()
            }
        })
    }

    /// The game that an analysis began from.
    pub async fn analysed(&self, actor: &Actor, draft: &Draft) -> Result<Original> {
        self.original(actor, draft.purpose.analysed().ok_or(Refusal::UnknownButton)?).await
    }

    /// The draft is one that [`Self::draft`] gave.
    pub async fn change_draft(
        &self,
        mut draft: Draft,
        change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) -> Result<Draft> {
        change(&mut draft)?;
        let mut tx = self.store.write().await?;
        save(&mut tx, &mut draft, self.now().moment).await?;
        tx.commit().await?;
        Ok(draft)
    }
}

/// Stores a changed draft, unless another change has come first.
pub(super) async fn save(tx: &mut Transaction, draft: &mut Draft, now: Moment) -> Result<()> {
    let seen = draft.version;
    draft.version.advance(tx.id_floor().await?);
    if tx.save_draft(draft, seen, now).await? { Ok(()) } else { Err(Refusal::DraftChanged.into()) }
}
