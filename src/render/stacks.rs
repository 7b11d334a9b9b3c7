//! The key under the hive, which lays out each stack from its top piece down.

use super::Scene;
use super::art::Icon;
use super::canvas::{Canvas, Point};
use super::layout::{KEY_HEIGHT, Layout, MARGIN, WIDTH};
use super::palette::Ink;
use super::shape::Shape;
use super::text::Line;
use super::tile::{Tile, percent};

/// The measures of the key, in units.
#[derive(Clone, Copy)]
struct Measures {
    /// Before the first tile, for the badge.
    lead: i32,
    tile: i32,
    /// Between two tiles.
    gap: i32,
}

const ROOMY: Measures = Measures { lead: 32, tile: 48, gap: 16 };
/// Fits the most that a game can have: six stacks of two.
const TIGHT: Measures = Measures { lead: 0, tile: 44, gap: 12 };
const PADDING: i32 = 5;
const SPACING: i32 = 6;

impl Measures {
    fn entry_width(self, height: usize) -> i32 {
        2 * PADDING + self.lead + height as i32 * (self.tile + self.gap) - self.gap
    }

    fn width(self, heights: impl Iterator<Item = usize>) -> i32 {
        heights.map(|height| self.entry_width(height) + SPACING).sum::<i32>() - SPACING
    }
}

pub(super) fn draw_key(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    let mut stacks = scene.tall_stacks().collect::<Vec<_>>();
    stacks.sort_by_key(|(cell, _)| (layout.center_of(*cell).x, cell.r));
    let heights = || stacks.iter().map(|(_, pieces)| pieces.len());
    let measures = if ROOMY.width(heights()) <= WIDTH - 2 * MARGIN { ROOMY } else { TIGHT };
    let Measures { lead, tile, gap } = measures;
    let pixels = |units| layout.pixels(units);
    let at = |units| layout.key_center().offset(pixels(units), 0);

    let mut left = -measures.width(heights()) / 2;
    for (_, pieces) in &stacks {
        let width = measures.entry_width(pieces.len());
        let (height, radius) = (pixels(KEY_HEIGHT - 4), pixels(14));
        let tray = Shape::Rounded { width: pixels(width), height, radius };
        tray.paint(canvas, at(left + width / 2), Ink::SHADE);
        if lead > 0 {
            height_badge(canvas, at(left + PADDING + lead / 2 - 1), pixels(26), pieces.len());
        }
        for (depth, &piece) in (0..).zip(pieces.iter().rev()) {
            let start = left + PADDING + lead + depth * (tile + gap);
            Tile::new(piece, pixels(tile)).paint(canvas, at(start + tile / 2));
            if depth > 0 {
                let over = Shape::Icon { icon: Icon::Over, size: pixels(gap) };
                over.paint(canvas, at(start - gap / 2), Ink::LIGHT);
            }
        }
        left += width + SPACING;
    }
}

/// Says how many pieces a stack has, both on the stack and in the key. It is narrow, to fit beside
/// the bug.
pub(super) fn height_badge(canvas: &mut Canvas, center: Point, size: i32, pieces: usize) {
    let (width, height, radius) = (percent(size, 72), percent(size, 165), percent(size, 28));
    let edging = Shape::Rounded { width: width + 4, height: height + 4, radius: radius + 2 };
    edging.paint(canvas, center, Ink::DARK);
    Shape::Rounded { width, height, radius }.paint(canvas, center, Ink::LIGHT);
    let digit = Line::new(&pieces.to_string(), size);
    digit.paint_centered(canvas, center.offset(0, -percent(size, 31)), Ink::DARK);
    let layers = Shape::Icon { icon: Icon::Layers, size: percent(size, 60) };
    layers.paint(canvas, center.offset(0, percent(size, 44)), Ink::DARK);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fullest_key_fits() {
        assert!(TIGHT.width([2; 6].into_iter()) <= WIDTH - 2 * MARGIN);
    }
}
