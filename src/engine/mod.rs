//! Hive for other programs.

pub mod uhp;
