//! The bot as people use it, with a clock and a courier under the tests' control.
