//! Game records from and for other programs.
