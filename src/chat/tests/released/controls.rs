//! One id of each shape. An id may stop parsing, but one that parses must keep its meaning.

use super::missing_variants;
use crate::chat::protocol::Control;

/// Each line is an id, a tab, and what the id means.
const RELEASED: &str = include_str!("../../../../tests/data/released/custom-ids.txt");

pub fn custom_ids() -> impl Iterator<Item = &'static str> {
    RELEASED.lines().map(|line| line.split('\t').next().unwrap())
}

#[test]
fn every_released_id_means_what_it_did() {
    for (id, line) in custom_ids().zip(RELEASED.lines()) {
        assert_eq!(format!("{id}\t{:?}", Control::from_id(id).expect(id)), line);
    }
}

#[test]
fn every_shape_of_control_is_on_the_list() {
    assert_eq!(missing_variants::<Control>(custom_ids().map(|id| &id[1..])), [""; 0]);
}
