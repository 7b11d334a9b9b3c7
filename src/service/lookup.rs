//! Which game a command means.

use super::{Actor, Result, Service, games};
use crate::play::{GameId, GameInfo, GameNumber, GameState, Refusal, UserId};

/// As many as a menu holds.
const MOST_IN_CHANNEL: usize = 25;

/// What a command wants of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// One of mine that waits for me.
    MyTurn,
    /// One of mine that is running.
    Running,
    /// This thread's, or else my latest to end.
    Finished,
    /// Any game, to look at.
    Any,
}

pub(crate) enum Found {
    One(Box<GameState>),
    Several(Vec<GameInfo>),
}

impl Service {
    /// Loads a game of the actor's server.
    pub async fn game(&self, actor: &Actor, game: GameId) -> Result<GameState> {
        games::load(&mut self.store.read().await?, actor, game).await
    }

    /// The game with this number, or else the only one that the actor can mean.
    pub async fn find_game(
        &self,
        actor: &Actor,
        number: Option<GameNumber>,
        need: Need,
    ) -> Result<Found> {
        let game = match number {
            Some(number) => {
                let game = self.store.read().await?.game_numbered(actor.server, number).await?;
                game.ok_or(Refusal::NoSuchGame)?
            }
            None => match self.candidates(actor, need).await? {
                games if games.len() > 1 => return Ok(Found::Several(games)),
                games => games.first().ok_or(Refusal::NoGames)?.id,
            },
        };
        Ok(Found::One(Box::new(self.game(actor, game).await?)))
    }

    /// A person's running games: those that wait for them first, and the most urgent on top.
    pub async fn running_games(&self, actor: &Actor, player: UserId) -> Result<Vec<GameInfo>> {
        let mut games = self.store.read().await?.running_games(actor.server, player).await?;
        games.sort_by_key(|game| {
            (!game.waits_for(player), game.deadline().is_none(), game.clock.due)
        });
        Ok(games)
    }

    pub async fn finished_games(
        &self,
        actor: &Actor,
        player: UserId,
        skip: usize,
        most: usize,
    ) -> Result<Vec<GameInfo>> {
        Ok(self.store.read().await?.finished_games(actor.server, player, skip, most).await?)
    }

    /// Anyone's games in the actor's channel: those running, or else the last to end.
    pub async fn games_here(&self, actor: &Actor) -> Result<Vec<GameInfo>> {
        let mut db = self.store.read().await?;
        Ok(db.games_in(actor.server, actor.here.channel, MOST_IN_CHANNEL).await?)
    }

    async fn candidates(&self, actor: &Actor, need: Need) -> Result<Vec<GameInfo>> {
        let me = actor.person.id;
        if need == Need::Finished {
            // In a game's own thread, that game is meant even if it can only be refused.
            let mut games = match actor.here.parent {
                Some(_) => self.games_here(actor).await?,
                None => Vec::new(),
            };
            if games.is_empty() {
                games = self.finished_games(actor, me, 0, 1).await?;
            }
            if !games.is_empty() {
                return Ok(games);
            }
        }
        let (here, elsewhere): (Vec<_>, Vec<_>) =
            (self.running_games(actor, me).await?.into_iter())
                .partition(|game| game.place.channel == actor.here.channel);
        let mut games = here;
        // In a game's own thread, a command is about that game even once it has ended.
        if games.is_empty() && actor.here.parent.is_some() {
            games = self.games_here(actor).await?;
            games.retain(|game| need == Need::Any || game.color_of(me).is_some());
        }
        if games.is_empty() {
            games = elsewhere;
        }
        if games.is_empty() && need == Need::Any {
            games = self.games_here(actor).await?;
        }
        if games.is_empty() && need == Need::Any {
            games = self.finished_games(actor, me, 0, 1).await?;
        }
        if need == Need::MyTurn && games.len() > 1 {
            games.retain(|game| game.waits_for(me));
            if games.is_empty() {
                return Err(Refusal::NoGameWaiting.into());
            }
        }
        Ok(games)
    }
}
