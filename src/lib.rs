//! Hive by correspondence: the rules, their notation, pictures of positions, and the bot.

mod backoff;
mod blocking;
mod chat;
#[doc(hidden)]
pub mod cli;
mod discord;
pub mod engine;
mod i18n;
mod local;
pub mod notation;
mod play;
pub mod render;
pub mod rules;
mod service;
mod store;
