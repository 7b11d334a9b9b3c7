//! One engine's part in a match: its moves, and a record of its conduct.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::engine::{Engine, Recipe};
use crate::notation::{MoveError, WrittenMove, game_string};
use crate::rules::{Game, Move};

pub(super) struct Contestant<'a> {
    recipe: Recipe<'a>,
    /// None after a fault, until the next game.
    engine: Option<Engine>,
    time: Duration,
    moves: u32,
    thinking: Duration,
    longest: Duration,
    overruns: u32,
    faults: u32,
}

impl<'a> Contestant<'a> {
    pub fn new(recipe: Recipe<'a>, time: Duration) -> anyhow::Result<Self> {
        let engine = Engine::start(&recipe);
        let engine = Some(engine.with_context(|| format!("cannot start {}", recipe.command))?);
        let (thinking, longest) = (Duration::ZERO, Duration::ZERO);
        Ok(Self { recipe, engine, time, moves: 0, thinking, longest, overruns: 0, faults: 0 })
    }

    pub fn begin(&mut self, game: &Game) -> anyhow::Result<()> {
        self.attempt(|engine| engine.tell(&format!("newgame {}", game_string(game))).map(drop))
    }

    /// Passes on a move of either side. Says whether the engine takes the game to be drawn.
    pub fn inform(&mut self, mv: WrittenMove) -> anyhow::Result<bool> {
        let answer = self.attempt(|engine| engine.tell(&format!("play {mv}")))?;
        Ok(answer.split(';').nth(1) == Some("Draw"))
    }

    /// Asks for a move, and checks it.
    pub fn choose(&mut self, game: &Game) -> anyhow::Result<Move> {
        let (time, start) = (self.time, Instant::now());
        let mv = self.attempt(|engine| {
            let text = engine.ask(&best_move_command(time), time)?;
            legal(game, &text).with_context(|| format!("it played \"{text:.40}\""))
        })?;
        let taken = start.elapsed();
        self.moves += 1;
        self.thinking += taken;
        self.longest = self.longest.max(taken);
        self.overruns += u32::from(taken > time + time / 10 + Duration::from_millis(20));
        Ok(mv)
    }

    /// After a fault the engine is in an unknown state, so it is started again.
    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Engine) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let engine = self.engine.take().map_or_else(|| Engine::start(&self.recipe), Ok);
        let outcome = engine.and_then(|mut engine| Ok((work(&mut engine)?, engine)));
        let (value, engine) = outcome.inspect_err(|_| self.faults += 1)?;
        self.engine = Some(engine);
        Ok(value)
    }
}

/// Fractions of a second are an extension of the protocol, so they are used only when needed.
fn best_move_command(time: Duration) -> String {
    let seconds = time.as_secs();
    match time.subsec_nanos() {
        0 => format!(
            "bestmove time {:02}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
        _ => format!("bestmove seconds {}", time.as_secs_f64()),
    }
}

fn legal(game: &Game, text: &str) -> Result<Move, MoveError> {
    let mv = text.parse::<WrittenMove>()?.resolve(game)?;
    game.check(mv)?;
    Ok(mv)
}

impl fmt::Display for Contestant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { recipe, longest, overruns, faults, moves, .. } = self;
        let mean = self.thinking.checked_div(*moves).unwrap_or_default();
        write!(f, "{}: {faults} faults, {overruns} overruns in {moves} moves", recipe.command)?;
        write!(f, " (mean {mean:.1?}, longest {longest:.1?})")
    }
}
