//! A person's names, settings, blocks and vacations.

pub(crate) mod blocks;
pub(crate) mod profiles;
pub(crate) mod vacations;
