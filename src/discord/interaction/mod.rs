//! From an interaction to a request, and from the reply back to Discord.

mod dispatcher;
mod incoming;
mod pressed;
mod responder;
mod webhook;

pub(super) use dispatcher::Dispatcher;
