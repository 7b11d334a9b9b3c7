//! The `hivebot` program.

fn main() {}
