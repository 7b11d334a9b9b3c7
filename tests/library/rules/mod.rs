//! The rules, through `Game`.

mod legal_moves;
mod properties;
mod refusals;
mod repetition;
