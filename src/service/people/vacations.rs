//! Vacations, which stop a person's clocks.

use std::collections::HashSet;

use crate::play::{Audience, EventKind, Now, PlaceState, Refusal, Vacation};
use crate::service::notices::queue;
use crate::service::{Caller, Result};

/// Begins or ends a vacation, and moves the caller's clocks with it.
pub async fn change(
    caller: Caller<'_>,
    change: impl FnOnce(Vacation, Now) -> Result<Vacation, Refusal>,
) -> Result<Vacation> {
    caller.throttle()?;
    let mut tx = caller.write_remembered().await?;
    let (me, now) = (caller.id(), caller.now());
    let old = tx.vacation(me).await?;
    let new = change(old, now)?;
    tx.save_vacation(me, new).await?;
    let mut games = tx.running_games(me).await?;
    for game in &mut games {
        game.follow_vacation(me, old.until, new.until, now.moment);
    }
    tx.save_clocks_of(&games, now.moment).await?;
    queue::edit_tables_of(&mut tx, me).await?;
    // Or someone who kept changing their mind would fill the queue of everyone's notices.
    tx.delete_vacation_notices(me).await?;
    // Each opponent is told once, in a place that is open if there is one.
    games.sort_by_key(|game| game.venue.place.is_some_and(|it| it.state == PlaceState::AnswerOnly));
    let mut told = HashSet::new();
    let away = games.iter().filter_map(|game| {
        let color = game.color_of(me)?;
        told.insert(game.seats[!color].user()?).then_some((game, color))
    });
    for ((game, color), due) in Vec::from_iter(away).into_iter().zip(queue::paced(caller.service)) {
        let kind = if new.is_on(now) { EventKind::Away(color) } else { EventKind::Back(color) };
        let event = game.event(kind, Audience::One(!color));
        queue::add_event(&mut tx, game, event, due).await?;
    }
    tx.commit().await?;
    caller.service.leases.wake();
    Ok(new)
}
