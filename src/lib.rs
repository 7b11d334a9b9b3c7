//! Hive by correspondence: the rules, their notation, pictures of positions, and the bot.
//!
//! The bot is the `hivebot` binary. As a library, the crate offers what the bot is built on.
//!
//! # Playing
//!
//! A [`rules::Game`] lists its legal moves, and says which rule any other move breaks.
//!
//! ```
//! use hivebot::rules::{Color, Game, IllegalMove, Move, Variant};
//!
//! let mut game = Game::new(Variant::default());
//! assert_eq!(game.play(Move::Pass), Err(IllegalMove::PassNotForced));
//! game.play(game.legal_moves()[0])?;
//! assert_eq!((game.turn(), game.ending()), (Color::Black, None));
//! # Ok::<(), IllegalMove>(())
//! ```
//!
//! # Reading and writing moves
//!
//! [`notation`] speaks the Universal Hive Protocol. A written move names its destination by a
//! neighbour, so it becomes a move only in a position.
//!
//! ```
//! use hivebot::notation::{WrittenMove, game_string, parse_game_string};
//! use hivebot::rules::{IllegalMove, RuleSet};
//!
//! let mut game = parse_game_string("Base;InProgress;White[2];wS1;bG1 wS1-", RuleSet::Classic)?;
//! let beside_black = "wQ bG1-".parse::<WrittenMove>()?.resolve(&game)?;
//! assert_eq!(game.play(beside_black), Err(IllegalMove::TouchesEnemy));
//! game.play("wQ -wS1".parse::<WrittenMove>()?.resolve(&game)?)?;
//! assert_eq!(game_string(&game), "Base;InProgress;Black[2];wS1;bG1 wS1-;wQ -wS1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Drawing
//!
//! A [`render::Scene`] is plain data, which can be drawn on any thread.
//!
//! ```
//! use hivebot::notation::parse_game_string;
//! use hivebot::render::{Captions, Scene};
//! use hivebot::rules::RuleSet;
//!
//! let game = parse_game_string("Base;InProgress;Black[1];wS1", RuleSet::Classic)?;
//! let png = Scene::new(&game, Captions::english(&game)).png();
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The engine
//!
//! [`engine::uhp`] runs the computer player over any reader and writer, for programs that speak
//! that protocol.

mod backoff;

mod chat;
#[doc(hidden)]
pub mod cli;
mod discord;
pub mod engine;
#[cfg(test)]
mod fuzz;
mod host;
mod i18n;
mod local;
pub mod notation;
mod play;
pub mod render;
pub mod rules;
mod service;
mod store;
mod workers;
