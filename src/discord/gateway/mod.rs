//! The connection over which Discord sends its events.

mod events;
mod session;
mod supervisor;

pub(super) use supervisor::Supervisor;
