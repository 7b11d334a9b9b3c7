//! Boards, challenges, and what happens in a game.

pub(crate) mod board;
pub(crate) mod buttons;
pub(crate) mod challenge;
pub(crate) mod game_event;
pub(crate) mod pieces;
pub(crate) mod reminder;
pub(crate) mod rivalry;
