//! Rating a game, and what a server's ratings show.

use crate::play::{
    ComputerWish, GameState, Leader, Person, Rating, RatingChange, Refusal, Rerated, Streak, Tally,
    Timestamp, UserId,
};
use crate::rules::{ByColor, Color};
use crate::service::{Caller, Result};
use crate::store::{self, Transaction};

/// How someone has done in a server.
pub(crate) struct PlayerRecord {
    pub rating: Option<Rating>,
    pub history: Vec<(Timestamp, RatingChange)>,
    pub by_color: ByColor<Tally>,
    /// The asker's results against them.
    pub head_to_head: Tally,
    pub streak: Streak,
    pub against_computer: Vec<(ComputerWish, Tally)>,
}

/// Games that are not public count only if `reader` has played in them.
pub async fn player_record(
    caller: Caller<'_>,
    player: UserId,
    reader: Option<UserId>,
) -> Result<PlayerRecord> {
    caller.throttle()?;
    let (mut db, server) = (caller.read().await?, caller.actor.in_club()?);
    let against = db.tallies(server, reader, caller.id(), Some(player)).await?;
    // Puzzles belong to the person, but only a server that they play in hears of them.
    let is_member = db.is_member(server, player).await?;
    let only_in = (player != caller.id()).then_some(server);
    Ok(PlayerRecord {
        rating: db.rating(server, player, caller.now().wall).await?,
        history: db.rating_history(server, player).await?,
        by_color: db.tallies(server, reader, player, None).await?,
        against_computer: db.computer_tallies(player, only_in).await?,
        head_to_head: against.white + against.black,
        streak: if is_member { db.streak(player).await? } else { Streak::default() },
    })
}

/// Someone whom the caller's club knows.
pub async fn member(caller: Caller<'_>, user: UserId) -> Result<Option<Person>> {
    let (mut db, club) = (caller.read().await?, caller.actor.in_club()?);
    if !db.is_member(club, user).await? {
        return Ok(None);
    }
    Ok(db.player(Some(club), user).await?.map(|player| player.person))
}

/// A stretch of the server's leaderboard.
pub async fn leaders(caller: Caller<'_>, skip: usize, most: usize) -> Result<Vec<Leader>> {
    let mut all = caller.read().await?.leaders(caller.actor.in_club()?, caller.now().wall).await?;
    all.sort_by(Leader::rank);
    Ok(all.into_iter().skip(skip).take(most).collect())
}

/// A club's leaderboard is public, so only the pace of sharing it is limited.
pub fn share_leaders(caller: Caller<'_>) -> Result<(), Refusal> {
    caller.throttle()
}

/// Makes the ratings what they would be had a game ended as it is now stored. One that was not
/// rated before counts from now.
pub(in crate::service) async fn rate(
    tx: &mut Transaction,
    state: &mut GameState,
    now: Timestamp,
) -> store::Result<()> {
    let Some(club) = state.info.venue.club.filter(|_| state.info.terms.rated) else {
        return Ok(());
    };
    if Color::ALL.into_iter().any(|color| state.rating_changes[color].is_some()) {
        let rerated = Rerated::new(&tx.rated_results(club).await?, state.info.id);
        return tx.save_rerated(club, state.info.id, &rerated).await;
    }
    let mut old = ByColor::<Rating>::default();
    for color in Color::ALL {
        let Some(user) = state.info.seats[color].user() else { return Ok(()) };
        old[color] = tx.rating(club, user, now).await?.unwrap_or_default();
    }
    let Some(new) = state.rate(old) else { return Ok(()) };
    for color in Color::ALL {
        tx.change_rating(&state.info, color, [old[color], new[color]], now).await?;
        state.rating_changes[color] =
            Some(RatingChange { before: old[color].value, after: new[color].value });
    }
    Ok(())
}
