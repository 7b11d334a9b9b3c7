//! Tests of the public API, and of the binary's small tools.

mod games;
mod notation;
mod perft;
mod rules;
mod uhp;
