//! Messages that more than one handler or notice shows. A view reads; it changes nothing.

pub mod board;
pub mod challenge;
pub mod game_event;
pub mod league;
pub mod picker;
pub mod refusal;
pub mod rules;
pub mod viewed_game;
