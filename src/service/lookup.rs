//! Which game a command means.

use super::{Actor, Result, Service, StoreError, report};
use crate::play::{GameId, GameInfo, GameNumber, GameState, Moment, Refusal, UserId};
use crate::store::UntoldClock;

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

/// A game as a command or a menu names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameKey {
    /// What people type. Outside a club, several of a person's games can have the same one.
    Number(GameNumber),
    Id(GameId),
}

pub(crate) enum Found {
    One(GameId),
    Several(Vec<GameInfo>),
}

impl Service {
    /// Opens a game that the actor may see.
    pub async fn game(&self, actor: &Actor, game: GameId) -> Result<GameState> {
        let mut state = self.peek(actor, game).await?;
        // Looking works even when nothing can be saved.
        self.start_own_clock(actor, &mut state.info).await.unwrap_or_else(|error| report(&error));
        self.retry_refused(actor, &state.info).await.unwrap_or_else(|error| report(&error));
        Ok(state)
    }

    /// A player who opens their game knows of their turn.
    async fn start_own_clock(&self, actor: &Actor, game: &mut GameInfo) -> Result<(), StoreError> {
        let Some(untold) = UntoldClock::of(game).filter(|_| game.waits_for(actor.person.id)) else {
            return Ok(());
        };
        let (mut tx, now) = (self.store.write().await?, self.now().moment);
        tx.start_clock(untold, now).await?;
        tx.commit().await.map(|()| game.clock.start(now))
    }

    /// The game with this key, or else the only one that the actor can mean.
    pub async fn find_game(
        &self,
        actor: &Actor,
        key: Option<GameKey>,
        need: Need,
    ) -> Result<Found> {
        let game = match (key, actor.club()) {
            (Some(GameKey::Id(game)), _) => game,
            (Some(GameKey::Number(number)), Some(club)) => {
                let game = self.store.read().await?.game_numbered(club, number).await?;
                game.ok_or(Refusal::NoSuchGame)?
            }
            (Some(GameKey::Number(number)), None) => {
                match self.numbered(actor, number, need).await? {
                    games if games.len() > 1 => return Ok(Found::Several(games)),
                    games => games.first().ok_or(Refusal::NoSuchGame)?.id,
                }
            }
            (None, _) => match self.candidates(actor, need).await? {
                games if games.len() > 1 => return Ok(Found::Several(games)),
                games => games.first().ok_or(Refusal::NoGames)?.id,
            },
        };
        Ok(Found::One(game))
    }

    /// Those of a person's running games that are listed for the actor: first those that wait for
    /// that person, with the most urgent on top.
    pub async fn running_games(&self, actor: &Actor, player: UserId) -> Result<Vec<GameInfo>> {
        let (mut games, viewer) =
            (self.store.read().await?.running_games(player).await?, actor.viewer());
        games.retain(|game| game.is_visible_to(viewer) && game.venue.is_listed_for(viewer));
        games.sort_by_key(|game| (!game.waits_for(player), self.urgency(game)));
        Ok(games)
    }

    /// The most urgent game that waits for the actor, wherever it is. Those listed here come first.
    pub async fn next_waiting(&self, actor: &Actor) -> Result<GameState> {
        let games = self.store.read().await?.running_games(actor.person.id).await?;
        let waiting = games.iter().filter(|game| game.waits_for(actor.person.id));
        let next = waiting
            .min_by_key(|game| (!game.venue.is_listed_for(actor.viewer()), self.urgency(game)));
        self.game(actor, next.ok_or(Refusal::NoGameWaiting)?.id).await
    }

    /// How many running games the actor has in all, whether or not they are listed here.
    pub async fn count_running_games(&self, actor: &Actor) -> Result<usize> {
        Ok(self.store.read().await?.running_game_ids(actor.person.id).await?.len())
    }

    pub async fn finished_games(
        &self,
        actor: &Actor,
        player: UserId,
        skip: usize,
        most: usize,
    ) -> Result<Vec<GameInfo>> {
        Ok(self.store.read().await?.finished_games(actor.viewer(), player, skip, most).await?)
    }

    /// Anyone's running games that the actor may see from where they are.
    pub async fn games_to_watch(
        &self,
        actor: &Actor,
        skip: usize,
        most: usize,
    ) -> Result<Vec<GameInfo>> {
        Ok(self.store.read().await?.games_to_watch(actor.viewer(), skip, most).await?)
    }

    /// Anyone's games in the actor's channel: those running, or else the last to end.
    pub async fn games_here(&self, actor: &Actor) -> Result<Vec<GameInfo>> {
        let mut games = self.store.read().await?.games_in(actor.channel, MOST_IN_CHANNEL).await?;
        games.retain(|game| game.venue.admits(actor.viewer()));
        Ok(games)
    }

    /// Outside a club, a number means a game in this channel, or else one that suits the command.
    async fn numbered(
        &self,
        actor: &Actor,
        number: GameNumber,
        need: Need,
    ) -> Result<Vec<GameInfo>> {
        let mut games = self.store.read().await?.games_numbered(actor.viewer(), number).await?;
        games.retain(|game| game.is_visible_to(actor.viewer()));
        narrow(&mut games, |game| game.venue.channel() == Some(actor.channel));
        narrow(&mut games, |game| match need {
            Need::MyTurn => game.waits_for(actor.person.id),
            Need::Running => game.outcome.is_none(),
            Need::Finished => game.outcome.is_some(),
            Need::Any => true,
        });
        Ok(games)
    }

    async fn candidates(&self, actor: &Actor, need: Need) -> Result<Vec<GameInfo>> {
        let me = actor.person.id;
        if need == Need::Finished {
            // In a game's own thread, that game is meant even if it can only be refused.
            let mut games = match actor.parent {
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
                .partition(|game| game.venue.channel() == Some(actor.channel));
        let mut games = here;
        // In a game's own thread, a command is about that game even once it has ended.
        if games.is_empty() && actor.parent.is_some() {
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

    /// The most urgent is the least.
    pub(super) fn urgency(&self, game: &GameInfo) -> (bool, Moment) {
        let now = self.now().moment;
        (game.deadline(now).is_none(), game.clock.due_as_of(now))
    }
}

/// Keeps those that fit, unless none does: one of the others can then say why.
pub(crate) fn narrow<T>(candidates: &mut Vec<T>, fits: impl Fn(&T) -> bool) {
    if candidates.iter().any(&fits) {
        candidates.retain(fits);
    }
}
