//! The connection over which Discord sends its events.

mod events;
mod session;
mod shard;
mod supervisor;

pub(super) use events::EventHandler;
pub(super) use supervisor::Supervisor;
