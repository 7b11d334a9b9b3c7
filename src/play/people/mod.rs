//! People, their settings and their vacations.

mod person;
mod vacation;

pub(crate) use person::{NotifyBy, Person, Player, Preferences, RemindMe};
pub(crate) use vacation::Vacation;
