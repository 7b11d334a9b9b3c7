//! How long pictures take to draw and encode.

fn main() {}
