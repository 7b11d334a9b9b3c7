//! The real binary under load.

fn main() {}
