//! From an interaction to a request, and from the reply back to Discord.

mod actor;
mod dispatcher;
mod incoming;
mod pressed;
mod replayed;
mod responder;
mod taps;

pub(super) use dispatcher::Dispatcher;
