//! Keeping one person's challenges from pestering another.

use time::Duration;

use crate::play::{Challenge, ChallengeStatus, Moment, Refusal, UserId, limits};
use crate::service::notices::ClosedChallenge;
use crate::service::{Caller, Result};
use crate::store::{self, Db, Transaction};

/// The latest first.
pub async fn list(caller: Caller<'_>) -> Result<Vec<UserId>> {
    Ok(caller.read().await?.blocked_by(caller.id()).await?)
}

/// Refuses a person's challenges from now on, and declines their open ones without a notice.
pub async fn add(caller: Caller<'_>, other: UserId) -> Result<Vec<ClosedChallenge>> {
    let (me, mut tx) = (caller.id(), caller.write_remembered().await?);
    if other == me {
        return Err(Refusal::BlockSelf.into());
    }
    if tx.blocked_by(me).await?.len() >= limits::BLOCKS {
        return Err(Refusal::TooManyBlocks.into());
    }
    tx.add_block(me, other).await?;
    let (status, mut declined) = (ChallengeStatus::Declined, Vec::new());
    for challenge in tx.challenges_of(me, caller.now().moment).await? {
        if challenge.challenger.person.id == other {
            tx.close_challenge(challenge.id, status).await?;
            let messages = tx.take_challenge_messages(challenge.id).await?;
            declined
                .push(ClosedChallenge { challenge: Challenge { status, ..challenge }, messages });
        }
    }
    tx.commit().await?;
    Ok(declined)
}

pub async fn remove(caller: Caller<'_>, other: UserId) -> Result<()> {
    let mut tx = caller.write().await?;
    tx.delete_block(caller.id(), other).await?;
    Ok(tx.commit().await?)
}

pub(in crate::service) async fn check_welcome(
    db: &mut Db,
    asker: UserId,
    other: UserId,
) -> Result<()> {
    if db.blocked_by(other).await?.contains(&asker) {
        Err(Refusal::Blocked(other).into())
    } else {
        Ok(())
    }
}

/// Counts a challenge's notice, unless it would be one too many. Returns whether it may notify.
pub(in crate::service) async fn take_ping(
    tx: &mut Transaction,
    challenger: UserId,
    opponent: UserId,
    now: Moment,
) -> store::Result<bool> {
    let may_notify = tx.count_pings(challenger, opponent, now).await? < limits::PINGS_A_DAY;
    if may_notify {
        tx.add_ping(challenger, opponent, now + Duration::DAY).await?;
    }
    Ok(may_notify)
}
