//! People, their settings and their blocks.

mod blocks;
mod profiles;

pub(crate) use profiles::Profile;
