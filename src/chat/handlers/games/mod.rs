//! Starting, listing and exporting games.

pub(super) mod challenge;
pub(super) mod computer;
pub(super) mod export;
pub(super) mod inbox;
pub(super) mod more;
pub(super) mod plan;
pub(super) mod watch;
