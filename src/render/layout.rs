//! How large a picture is, and where its parts go.
//!
//! From the top: Black's panel, the hive, the key to its stacks if it has any, and White's panel.
//! These are measured in *units*, of which a picture is always [`WIDTH`] wide. A unit is a pixel,
//! unless the hive needs more pixels to stay legible.

use super::canvas::Point;
use super::extent::{Extent, Size};
use super::shape::HEXAGON_HEIGHT;
use crate::rules::{Color, Hex};

pub(super) const WIDTH: i32 = 720;
pub(super) const MARGIN: i32 = 10;
pub(super) const PANEL_HEIGHT: i32 = 76;
pub(super) const KEY_HEIGHT: i32 = 66;
/// A panel with its margin, and the tags that hang from it.
const PANEL_BAND: i32 = MARGIN + PANEL_HEIGHT + 26;
const LEAST_HIVE_HEIGHT: i32 = 280;
/// Chat apps shrink or crop a picture that is much taller than it is wide.
const USUAL_HEIGHT: i32 = 840;
/// A picture grows this tall only to keep its tiles from getting smaller than [`SMALL_PITCH`].
const MOST_HEIGHT: i32 = 960;
const SMALL_PITCH: i32 = 58;

/// The distances between neighbouring cells to choose from. Being few, their tiles can be kept.
const PITCHES: [i32; 9] = [124, 106, 92, 82, 74, 66, 58, 52, 46];
/// The pictures' widths in pixels.
const WIDTHS: [i32; 3] = [WIDTH, WIDTH * 3 / 2, WIDTH * 2];
/// The most of the table that a picture can show. The longest hive is smaller.
pub(super) const LARGEST_VIEW: Size = Size { columns: 59, rows: 32 };

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    width: i32,
    pitch: i32,
    extent: Extent,
    has_key: bool,
}

impl Layout {
    /// The smallest picture that shows all of `extent` legibly, with the largest tiles that fit it.
    pub(super) fn fit(extent: Extent, has_key: bool) -> Self {
        let layout = |width, pitch| Self { width, pitch, extent, has_key };
        WIDTHS
            .into_iter()
            .flat_map(|width| PITCHES.map(|pitch| layout(width, pitch)))
            .find(Self::fits)
            .unwrap_or(layout(WIDTHS[WIDTHS.len() - 1], PITCHES[PITCHES.len() - 1]))
    }

    /// The same picture, of the part of the table that has `extent` in its middle.
    pub(super) fn centered_on(self, extent: Extent) -> Self {
        Self { extent: extent.resized(self.extent.size()), ..self }
    }

    fn fits(&self) -> bool {
        let hive_width = (self.extent.size().columns + 2) * self.pitch / 2;
        let is_small = self.pitch <= self.pixels(SMALL_PITCH);
        let limit = if is_small { MOST_HEIGHT } else { USUAL_HEIGHT };
        hive_width <= self.width - 2 * MARGIN && self.height() <= self.pixels(limit)
    }

    pub(super) fn width(&self) -> i32 {
        self.width
    }

    pub(super) fn height(&self) -> i32 {
        let key = if self.has_key { KEY_HEIGHT } else { 0 };
        self.hive_height() + self.pixels(2 * PANEL_BAND + key)
    }

    /// The distance between the centres of neighbouring cells, in pixels.
    pub(super) fn pitch(&self) -> i32 {
        self.pitch
    }

    pub(super) fn pixels(&self, units: i32) -> i32 {
        units * self.width / WIDTH
    }

    pub(super) fn center_of(&self, cell: Hex) -> Point {
        let Extent { left, right, top, bottom } = self.extent;
        Point::new(
            self.width / 2 + (2 * cell.column() - left - right) * (self.pitch / 2) / 2,
            self.pixels(PANEL_BAND)
                + (self.hive_height() - (bottom - top) * self.row_height()) / 2
                + (cell.r - top) * self.row_height(),
        )
    }

    pub(super) fn panel_center(&self, color: Color) -> Point {
        let inset = self.pixels(MARGIN + PANEL_HEIGHT / 2);
        let y = if color == Color::Black { inset } else { self.height() - inset };
        Point::new(self.width / 2, y)
    }

    pub(super) fn key_center(&self) -> Point {
        Point::new(self.width / 2, self.height() - self.pixels(PANEL_BAND + KEY_HEIGHT / 2 - 2))
    }

    fn row_height(&self) -> i32 {
        (self.pitch as f32 / HEXAGON_HEIGHT).round() as i32
    }

    fn hive_height(&self) -> i32 {
        let rows = self.extent.size().rows * self.row_height();
        (rows + self.pitch * 5 / 4).max(self.pixels(LEAST_HIVE_HEIGHT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Direction;

    fn line(direction: Direction, length: usize) -> impl Iterator<Item = Hex> {
        let start = Hex::new(70, -31);
        std::iter::successors(Some(start), move |cell| Some(cell.neighbor(direction))).take(length)
    }

    #[test]
    fn every_line_of_cells_lies_between_the_panels() {
        for direction in Direction::ALL {
            // Every piece, and a destination at each end.
            for length in 1..=30 {
                let layout = Layout::fit(Extent::of(line(direction, length)), false);
                let (half, band) = (layout.pitch / 2, layout.pixels(PANEL_BAND));
                assert!(layout.height() <= layout.pixels(MOST_HEIGHT));
                for Point { x, y } in line(direction, length).map(|cell| layout.center_of(cell)) {
                    assert!((half..=layout.width - half).contains(&x));
                    assert!((band + half..=layout.height() - band - half).contains(&y));
                }
            }
        }
    }

    #[test]
    fn the_largest_view_fits() {
        assert!(Layout::fit(Extent::default().resized(LARGEST_VIEW), true).fits());
    }

    #[test]
    fn ten_columns_get_tiles_of_over_thirty_pixels_on_a_phone() {
        let layout = Layout::fit(Extent::of(line(Direction::Right, 10)), true);
        assert!(layout.pitch * 360 / layout.width > 30);
    }
}
