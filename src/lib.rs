//! Hive by correspondence: the rules, their notation, pictures of positions, and the bot.

#[doc(hidden)]
pub mod cli;
pub mod engine;
pub mod notation;
pub mod render;
pub mod rules;
