//! A person's own settings and data.

pub(super) mod block;
pub(super) mod forget;
pub(super) mod settings;
pub(super) mod vacation;
