//! From an interaction to a request, and from the reply back to Discord.

mod actor;
mod dispatcher;
mod incoming;
mod origin;
mod pressed;
mod recent;
mod replayed;
mod responder;
mod steps;
mod webhook;

pub(super) use dispatcher::Dispatcher;
pub(super) use recent::RecentInteractions;
pub(super) use steps::Steps;
pub(super) use webhook::Shown;
