//! A person's names and settings, which hold wherever they play.

use crate::play::{ChannelId, NotifyBy, Preferences, UserId};
use crate::service::{Actor, Caller, Result, Service, report};
use crate::store::{self, Profile};

pub async fn keep_direct_channel(
    service: &Service,
    user: UserId,
    channel: Option<ChannelId>,
) -> store::Result<()> {
    let mut tx = service.store.write().await?;
    tx.save_direct_channel(user, channel).await?;
    tx.commit().await
}

/// The caller's profile. Their stored names follow the ones that they come with.
pub async fn load(caller: Caller<'_>) -> store::Result<Profile> {
    let Actor { server, person, locale, .. } = caller.actor;
    let profile = caller.read().await?.profile(server.as_ref(), person, locale).await?;
    // An old name is no reason to refuse a command.
    if profile.is_behind
        && let Err(error) = async { caller.write_remembered().await?.commit().await }.await
    {
        report(&error);
    }
    Ok(profile)
}

/// The caller has now heard of the notices that they missed.
pub async fn clear_missed(caller: Caller<'_>) -> store::Result<()> {
    let mut tx = caller.write().await?;
    tx.clear_missed(caller.actor.club(), caller.id()).await?;
    tx.commit().await
}

pub async fn save_preferences(caller: Caller<'_>, chosen: &Preferences) -> Result<()> {
    let mut tx = caller.write_remembered().await?;
    tx.save_preferences(caller.id(), chosen).await?;
    let mut games = tx.running_games(caller.id()).await?;
    games.retain(|game| game.waits_for(caller.id()));
    let now = caller.now().moment;
    if chosen.notices == NotifyBy::None {
        games.iter_mut().for_each(|game| game.clock.start(now));
    }
    // Their next reminder may now come sooner.
    tx.save_clocks_of(&games, now).await?;
    Ok(tx.commit().await?)
}
