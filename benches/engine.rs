//! The engine beside a peer.

fn main() {}
