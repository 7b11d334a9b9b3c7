//! Who is told what, and by which way.

pub(super) mod arrivals;
mod batch;
pub(crate) mod delivery;
pub(super) mod queue;

pub(in crate::service) use arrivals::DoneJobs;
pub(crate) use arrivals::{Arrival, ClosedChallenge, OutdatedMessage};
pub(crate) use delivery::{Delivery, NotSent, NoticeHandler};
pub(crate) use queue::{HeldNotices, Subject};
