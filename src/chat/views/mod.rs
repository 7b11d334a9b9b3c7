//! Messages that more than one handler or notice shows. A view reads; it changes nothing.

pub(crate) mod club;
pub(crate) mod games;
pub(crate) mod notice;
pub(crate) mod picker;
pub(crate) mod pictures;
pub(crate) mod refusal;
pub(crate) mod rules;
pub(crate) mod study;

use super::Context;
use super::protocol::{Button, Control};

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
