//! The bot as its users meet it: commands and presses in, messages out, over a real database.

mod access;
mod bad_input;
mod club;
mod command_names;
mod erasure;
mod faults;
mod fuzz;
mod games;
mod harness;
mod languages;
mod limits;
mod notices;
mod people;
mod random_use;
mod released;
mod restores;
mod samples;
mod source;
mod study;
