//! `hivebot local`.
