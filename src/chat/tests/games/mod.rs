//! Challenges, moves, offers and clocks.

mod challenges;
mod computer;
mod deadlines;
mod endings;
mod fair_time;
mod game_lists;
mod handicaps;
mod moves;
mod offers;
mod picker;
mod places;
pub(super) mod plans;
mod private_games;
mod reminders;
mod results;
mod series;
pub(super) mod threads;
mod time_banks;
mod typed_moves;
mod which_game;
