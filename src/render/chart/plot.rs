//! The area of a graph: its scales, and lines on it.

use zeno::{Cap, Command, Fill, Join, Stroke, Style};

use crate::render::canvas::{Canvas, Point};
use crate::render::mask::Mask;
use crate::render::palette::Ink;

/// Maps values to pixels along one axis.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub values: (f64, f64),
    pub pixels: (i32, i32),
}

impl Scale {
    /// A scale of a single value has it in the middle.
    pub(super) fn place(self, value: f64) -> f32 {
        let Self { values: (least, most), pixels: (start, end) } = self;
        let share = if most > least { (value - least) / (most - least) } else { 0.5 };
        start as f32 + (end - start) as f32 * share as f32
    }

    pub(super) fn pixel(self, value: f64) -> i32 {
        self.place(value).round() as i32
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that crosses `span` in at most `steps`.
pub(super) fn round_step(span: u32, steps: u32) -> u32 {
    let least = span.div_ceil(steps).max(1);
    let power = 10_u32.pow(least.ilog10());
    [1, 2, 5]
        .map(|digit| digit * power)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10 * power)
}

/// A line through `points`.
pub(super) fn stroke(canvas: &mut Canvas, points: &[(f32, f32)], width: f32, ink: Ink) {
    let stroke = *Stroke::new(width).cap(Cap::Round).join(Join::Round);
    paint(canvas, points, stroke.into(), ink);
}

/// The polygon with these corners.
pub(super) fn fill(canvas: &mut Canvas, corners: &[(f32, f32)], ink: Ink) {
    paint(canvas, corners, Fill::NonZero.into(), ink);
}

fn paint(canvas: &mut Canvas, points: &[(f32, f32)], style: Style, ink: Ink) {
    let Some((&first, rest)) = points.split_first() else { return };
    let mut path = vec![Command::MoveTo(first.into())];
    path.extend(rest.iter().map(|&point| Command::LineTo(point.into())));
    let (alphas, bounds) = zeno::Mask::new(&path).style(style).render();
    let mask = Mask::new(&alphas, bounds.width as usize, (bounds.left, bounds.top));
    canvas.paint(&mask, Point::new(0, 0), ink);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_round() {
        let steps = [0, 5, 6, 11, 26, 60, 2_000].map(|span| round_step(span, 5));
        assert_eq!(steps, [1, 1, 2, 5, 10, 20, 500]);
    }
}
