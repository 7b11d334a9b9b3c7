//! Tests of the real binary, with serenity and SQLite, against a stand-in for Discord on loopback.

#![cfg(unix)]

mod application;
mod bad_input;
mod connection;
mod faults;
mod game;
mod mishaps;
mod notices;
mod picker;
mod places;
mod rig;
mod starting;
mod storage;
mod tools;
