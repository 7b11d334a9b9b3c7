//! The connection over which Discord sends its events.

mod events;
mod session;
mod supervisor;

pub(crate) use supervisor::ConnectError;
pub(super) use supervisor::Supervisor;
