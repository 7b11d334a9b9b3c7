//! Who is told what, and by which way.

mod delivery;
mod direct_messages;
mod live_board;
