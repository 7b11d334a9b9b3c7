//! Names, blocks and vacations.

mod blocks;
mod names;
mod vacations;
