//! Tests of the real binary, with its gateway and SQLite, against a stand-in for Discord on loopback.

#![cfg(unix)]

mod application;
mod backups;
mod bad_input;
mod connection;
mod doctor;
mod double_taps;
mod events;
mod faults;
mod game;
mod gateway;
mod losing;
mod mishaps;
mod notices;
mod picker;
mod places;
mod refusals;
mod restoring;
mod rig;
mod setup;
mod starting;
mod storage;
mod tools;
