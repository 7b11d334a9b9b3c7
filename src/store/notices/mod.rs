//! Notices that have been posted, or were missed.

mod live_messages;
mod missed;

pub(crate) use live_messages::{LiveMessage, MessageOwner};
