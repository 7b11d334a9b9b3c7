//! Offering a place in a league to someone else, and their answer.

use super::{LeagueChange, leagues, organisers};
use crate::play::{Departure, Invitation, LeagueEvent, LeagueId, Person, Refusal};
use crate::service::games::challenges;
use crate::service::people::blocks;
use crate::service::{Caller, Result};
use crate::store::Work;

pub async fn invite(
    caller: Caller<'_>,
    id: LeagueId,
    place: usize,
    new: &Person,
) -> Result<LeagueChange> {
    caller.throttle()?;
    let (mut tx, mut league) = organisers::write_in_charge(caller, id).await?;
    let (me, now) = (caller.id(), caller.now().moment);
    organisers::check_impartial(caller.actor, &league, league.ends_game_of(me, place))?;
    blocks::check_welcome(&mut tx, me, new.id).await?;
    tx.remember_person(league.venue.club, new, &caller.actor.locale).await?;
    if !blocks::take_ping(&mut tx, me, new.id, now).await? {
        return Err(Refusal::AskedEnough(new.id).into());
    }
    let invitation = Invitation {
        player: tx.player(league.venue.club, new.id).await?.ok_or(Refusal::NotAPlayer)?,
        by_manager: caller.actor.manages(&league),
        until: now + Invitation::LASTS,
    };
    let event = league.invite(place, invitation)?;
    leagues::commit(caller, tx, league, event).await
}

pub async fn accept(caller: Caller<'_>, id: LeagueId, place: usize) -> Result<LeagueChange> {
    let (me, mut tx) = (caller.id(), caller.write().await?);
    let mut league = leagues::load(&mut tx, caller.actor, id).await?;
    let invitation = league.take_invitation(place, caller.now().moment)?;
    if invitation.player.person.id != me {
        return Err(Refusal::NotInvited.into());
    }
    // The organiser's own game may have got under way since the offer.
    let helps_organiser = league.organiser_id().is_some_and(|it| league.ends_game_of(it, place));
    if helps_organiser && !invitation.by_manager {
        return Err(Refusal::InvitationClosed.into());
    }
    challenges::check_room(&mut tx, league.venue.club, me).await?;
    caller.remember(&mut tx, league.venue.club).await?;
    let new = tx.player(league.venue.club, me).await?.ok_or(Refusal::NotAPlayer)?;
    let (event, under_way) = league.replace(place, new)?;
    for game in under_way {
        tx.queue(Work::Depart(game, Departure::Removed)).await?;
    }
    leagues::commit(caller, tx, league, event).await
}

/// Those in charge can take the offer back in the same way, and then nobody is notified.
pub async fn decline(caller: Caller<'_>, id: LeagueId, place: usize) -> Result<LeagueChange> {
    let mut tx = caller.write().await?;
    let mut league = leagues::load(&mut tx, caller.actor, id).await?;
    let invitation = league.take_invitation(place, caller.now().moment)?;
    let event = match caller.actor.check_in_charge(&league) {
        Ok(()) => LeagueEvent::Changed,
        Err(_) if invitation.player.person.id == caller.id() => LeagueEvent::Declined(place),
        Err(_) => return Err(Refusal::NotInvited.into()),
    };
    leagues::commit(caller, tx, league, event).await
}
