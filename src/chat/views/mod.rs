//! Messages that more than one handler or notice shows. A view reads; it changes nothing.

pub(crate) mod board;
pub(crate) mod challenge;
pub(crate) mod game_event;
pub(crate) mod league;
pub(crate) mod notice;
pub(crate) mod picker;
pub(crate) mod pictures;
mod pieces;
pub(crate) mod puzzle;
pub(crate) mod refusal;
mod reminder;
pub(crate) mod review;
pub(crate) mod rules;
pub(crate) mod viewed_game;
