//! Messages that more than one handler or notice shows. A view reads; it changes nothing.

pub(crate) mod board;
pub(crate) mod challenge;
pub(crate) mod game_event;
pub(crate) mod league;
pub(crate) mod notice;
pub(crate) mod picker;
pub(crate) mod pictures;
mod pieces;
pub(crate) mod puzzle;
pub(crate) mod refusal;
mod reminder;
pub(crate) mod review;
pub(crate) mod rules;
pub(crate) mod viewed_game;

use super::Context;
use super::protocol::Button;
use super::protocol::custom_id::Control;

/// Previous and Next, where there are such pages.
pub(crate) fn page_buttons(
    context: &Context<'_>,
    page: usize,
    has_more: bool,
    control: impl Fn(usize) -> Control,
) -> impl Iterator<Item = Button> {
    let previous =
        page.checked_sub(1).map(|page| context.button("button-previous", &control(page)));
    let next = has_more.then(|| context.button("button-next", &control(page + 1)));
    previous.into_iter().chain(next)
}
