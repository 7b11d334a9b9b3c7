//! The connection over which Discord sends its events.

mod events;
pub(crate) mod servers;
mod session;
mod supervisor;

pub(super) use servers::JoinedServers;
pub(crate) use supervisor::ConnectError;
pub(super) use supervisor::Supervisor;
