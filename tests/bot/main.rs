//! Tests of the real binary, with serenity and SQLite, against a stand-in for Discord on loopback.

#![cfg(unix)]

mod game;
mod rig;
mod starting;
