//! Plays one game between two engines.

use std::fmt;

use fastrand::Rng;

use super::contestant::Contestant;
use crate::notation::WrittenMove;
use crate::rules::{ByColor, Color, Ending, Game, Variant};

/// Two random moves each: enough to vary the games, and too few to decide them.
const OPENING_PLIES: usize = 4;

/// How a game ended.
pub(super) enum GameEnd {
    Rules(Ending),
    TooLong,
    /// An engine that counts repetitions its own way will not play on. It is not punished for
    /// that, but only believed if the position has really occurred before.
    ClaimedDraw,
    Forfeit(Color, anyhow::Error),
}

impl GameEnd {
    pub fn winner(&self) -> Option<Color> {
        match self {
            Self::Rules(ending) => ending.winner(),
            Self::TooLong | Self::ClaimedDraw => None,
            Self::Forfeit(loser, _) => Some(!*loser),
        }
    }
}

impl fmt::Display for GameEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(Ending::Surrounded { winner }) => write!(f, "{winner:?} wins"),
            Self::Rules(Ending::BothSurrounded) => f.write_str("both queens are surrounded"),
            Self::Rules(Ending::Repetition(_)) => f.write_str("repetition"),
            Self::TooLong => f.write_str("too long"),
            Self::ClaimedDraw => f.write_str("repetition, as an engine counts it"),
            Self::Forfeit(loser, fault) => write!(f, "{loser:?} forfeits: {fault:#}"),
        }
    }
}

pub(super) fn opening(variant: Variant, rng: &mut Rng) -> Game {
    let mut game = Game::new(variant);
    while game.moves().len() < OPENING_PLIES
        && let Some(mv) = rng.choice(game.legal_moves())
    {
        game.play_unchecked(mv);
    }
    game
}

/// Plays the game on to its end.
pub(super) fn play(
    game: &mut Game,
    mut contestants: ByColor<&mut Contestant>,
    max_plies: usize,
) -> GameEnd {
    for color in Color::ALL {
        if let Err(fault) = contestants[color].begin(game) {
            return GameEnd::Forfeit(color, fault);
        }
    }
    while game.moves().len() < max_plies {
        let mv = match contestants[game.turn()].choose(game) {
            Ok(mv) => mv,
            Err(fault) => return GameEnd::Forfeit(game.turn(), fault),
        };
        let written = WrittenMove::of(game, mv);
        game.play_unchecked(mv);
        if let Some(ending) = game.ending() {
            return GameEnd::Rules(ending);
        }
        for color in Color::ALL {
            match contestants[color].inform(written) {
                Ok(true) if game.may_repeat() => return GameEnd::ClaimedDraw,
                Ok(_) => {}
                Err(fault) => return GameEnd::Forfeit(color, fault),
            }
        }
    }
    GameEnd::TooLong
}
