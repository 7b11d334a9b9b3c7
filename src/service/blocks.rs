//! Keeping one person's challenges from pestering another.

use time::Duration;

use super::{Actor, Answered, Result, Service, StoreError};
use crate::play::{Challenge, ChallengeStatus, Moment, Refusal, UserId, limits};
use crate::store::{Db, Transaction};

impl Service {
    /// The latest first.
    pub async fn blocked(&self, actor: &Actor) -> Result<Vec<UserId>> {
        Ok(self.store.read().await?.blocked_by(actor.person.id).await?)
    }

    /// Refuses a person's challenges from now on, and declines their open ones without a notice.
    pub async fn block(&self, actor: &Actor, other: UserId) -> Result<Vec<Answered>> {
        let (me, mut tx) = (actor.person.id, self.write_as(actor).await?);
        if other == me {
            return Err(Refusal::BlockSelf.into());
        }
        if tx.blocked_by(me).await?.len() >= limits::BLOCKS {
            return Err(Refusal::TooManyBlocks.into());
        }
        tx.add_block(me, other).await?;
        let (status, mut declined) = (ChallengeStatus::Declined, Vec::new());
        for challenge in tx.challenges_of(me, self.now().moment).await? {
            if challenge.challenger.person.id == other {
                tx.close_challenge(challenge.id, status).await?;
                let messages = tx.take_challenge_messages(challenge.id).await?;
                declined.push(Answered { challenge: Challenge { status, ..challenge }, messages });
            }
        }
        tx.commit().await?;
        Ok(declined)
    }

    pub async fn unblock(&self, actor: &Actor, other: UserId) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.delete_block(actor.person.id, other).await?;
        Ok(tx.commit().await?)
    }
}

pub(super) async fn check_welcome(db: &mut Db, asker: UserId, other: UserId) -> Result<()> {
    if db.blocked_by(other).await?.contains(&asker) {
        Err(Refusal::Blocked(other).into())
    } else {
        Ok(())
    }
}

/// Counts a challenge's notice, unless it would be one too many. Returns whether it may notify.
pub(super) async fn take_ping(
    tx: &mut Transaction,
    challenger: UserId,
    opponent: UserId,
    now: Moment,
) -> Result<bool, StoreError> {
    let may_notify = tx.count_pings(challenger, opponent, now).await? < limits::PINGS_A_DAY;
    if may_notify {
        tx.add_ping(challenger, opponent, now + Duration::DAY).await?;
    }
    Ok(may_notify)
}
