//! Tests of the public API, and of the binary's small tools.

mod games;
mod notation;
mod perft;
mod pictures;
mod rules;
mod uhp;
