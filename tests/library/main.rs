//! Tests of the public API, and of the binary's small tools.

mod engine;
mod games;
mod languages;
mod local;
mod notation;
mod perft;
mod pictures;
mod records;
mod rules;
mod uhp;
