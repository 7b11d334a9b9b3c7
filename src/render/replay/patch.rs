//! Frames that hold only what has changed, which makes them small and quick to compress.

use std::borrow::Cow;

use gif::{DisposalMethod, Frame};

use crate::render::canvas::Canvas;
use crate::render::palette::TRANSPARENT;

/// Pixels are compared this many at a time, which is far quicker than one by one.
const STRETCH: usize = 40;

/// The frame that turns what is `shown` into `next`, which has the same size.
pub(super) fn between<'a>(shown: Option<&Canvas>, next: &'a Canvas) -> Frame<'a> {
    let width = next.width();
    let whole = Frame {
        width: width as u16,
        height: (next.pixels().len() / width) as u16,
        dispose: DisposalMethod::Keep,
        buffer: Cow::Borrowed(next.pixels()),
        ..Frame::default()
    };
    let Some(shown) = shown else { return whole };

    let mut changes = Vec::new();
    let rows = next.pixels().chunks(width).zip(shown.pixels().chunks(width));
    for (y, (new, old)) in rows.enumerate().filter(|(_, (new, old))| new != old) {
        let stretches = new.chunks(STRETCH).zip(old.chunks(STRETCH));
        let changed = (0..).step_by(STRETCH).zip(stretches).filter(|(_, (new, old))| new != old);
        changes.extend(changed.map(|(x, (new, old))| ChangedRun { x, y, new, old }));
    }
    let (Some(first), Some(last)) = (changes.first(), changes.last()) else { return whole };
    let (top, height) = (first.y, last.y + 1 - first.y);
    let left = changes.iter().map(|change| change.x).fold(width, usize::min);
    let width = changes.iter().map(|change| change.x + change.new.len()).fold(0, usize::max) - left;

    let mut pixels = vec![TRANSPARENT; width * height];
    for ChangedRun { x, y, new, old } in changes {
        let patch = &mut pixels[(y - top) * width + x - left..];
        for (pixel, (&new, &old)) in patch.iter_mut().zip(new.iter().zip(old)) {
            *pixel = if new == old { TRANSPARENT } else { new };
        }
    }
    let [left, top, width, height] = [left, top, width, height].map(|measure| measure as u16);
    Frame {
        left,
        top,
        width,
        height,
        transparent: Some(TRANSPARENT),
        buffer: pixels.into(),
        ..whole
    }
}

/// A stretch in which some pixel differs.
struct ChangedRun<'a> {
    x: usize,
    y: usize,
    new: &'a [u8],
    old: &'a [u8],
}
