//! How large a picture is, and where its parts go.
//!
//! The parts are measured in *units*, of which a picture is always [`WIDTH`] wide. A unit is a pixel,
//! unless the hive needs more pixels to stay legible.

use super::canvas::Point;
use super::extent::{Extent, Size};
use super::shape::HEXAGON_HEIGHT;
use crate::rules::{Color, Hex};

pub(super) const WIDTH: i32 = 720;
pub(super) const MARGIN: i32 = 10;
/// A panel above or below the hive with its margin, and the tags that hang from it.
const PANEL_BAND: i32 = MARGIN + Panels::AboveAndBelow.size().1 + 28;
/// Chat apps shrink or crop a picture that is much taller than it is wide.
const USUAL_HEIGHT: i32 = 840;
/// A picture grows this tall only to keep its tiles from getting smaller than [`SMALL_PITCH`].
const MOST_HEIGHT: i32 = 960;
const SMALL_PITCH: i32 = 88;

/// The distances between neighbouring cells to choose from. Being few, their tiles can be kept.
const PITCHES: [i32; 14] = [124, 112, 102, 94, 88, 82, 78, 74, 70, 66, 62, 58, 52, 46];
/// The pictures' widths in pixels.
const WIDTHS: [i32; 3] = [WIDTH, WIDTH * 3 / 2, WIDTH * 2];
/// The most of the table that a picture can show. The longest hive is smaller.
pub(super) const LARGEST_VIEW: Size = Size { columns: 59, rows: 32 };

/// Where the players' panels go. Black's is always the upper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panels {
    AboveAndBelow,
    /// To the right of a tall hive, which then has the picture's whole height.
    Beside,
}

impl Panels {
    /// The width and height of one panel, in units.
    pub(super) const fn size(self) -> (i32, i32) {
        match self {
            Self::AboveAndBelow => (WIDTH - 2 * MARGIN, 76),
            Self::Beside => (200, 284),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    width: i32,
    pitch: i32,
    extent: Extent,
    panels: Panels,
}

impl Layout {
    /// The smallest picture that shows all of `extent` legibly, with the largest tiles that fit it.
    pub(super) fn fit(extent: Extent) -> Self {
        let largest = |width, panels| {
            PITCHES.into_iter().map(|pitch| Self { width, pitch, extent, panels }).find(Self::fits)
        };
        let best = |width| {
            let usual = largest(width, Panels::AboveAndBelow);
            // The panels change places only for tiles that are over a tenth larger.
            let is_worth_it = |beside: &Self| {
                usual.is_none_or(|usual| {
                    usual.pitch < SMALL_PITCH && 10 * beside.pitch > 11 * usual.pitch
                })
            };
            largest(width, Panels::Beside).filter(is_worth_it).or(usual)
        };
        WIDTHS.into_iter().find_map(best).unwrap_or(Self {
            width: WIDTHS[WIDTHS.len() - 1],
            pitch: PITCHES[PITCHES.len() - 1],
            extent,
            panels: Panels::AboveAndBelow,
        })
    }

    /// The same picture, of the part of the table that has `extent` in its middle.
    pub(super) fn centered_on(self, extent: Extent) -> Self {
        Self { extent: extent.resized(self.extent.size()), ..self }
    }

    fn fits(&self) -> bool {
        let hive_width = (self.extent.size().columns + 2) * self.pitch / 2;
        let is_small = self.pitch <= self.pixels(SMALL_PITCH);
        let limit = if is_small { MOST_HEIGHT } else { USUAL_HEIGHT };
        hive_width <= self.table_width() - 2 * MARGIN && self.height() <= self.pixels(limit)
    }

    pub(super) fn width(&self) -> i32 {
        self.width
    }

    pub(super) fn height(&self) -> i32 {
        let least = match self.panels {
            Panels::AboveAndBelow => 500,
            Panels::Beside => 800,
        };
        let hive = self.extent.size().rows * self.row_height() + self.pitch * 5 / 4;
        (hive + 2 * self.band()).max(self.pixels(least))
    }

    /// The distance between the centres of neighbouring cells, in pixels.
    pub(super) fn pitch(&self) -> i32 {
        self.pitch
    }

    pub(super) fn panels(&self) -> Panels {
        self.panels
    }

    pub(super) fn pixels(&self, units: i32) -> i32 {
        units * self.width / WIDTH
    }

    pub(super) fn center_of(&self, cell: Hex) -> Point {
        let Extent { left, right, top, bottom } = self.extent;
        Point::new(
            self.table_width() / 2 + (2 * cell.column() - left - right) * (self.pitch / 2) / 2,
            (self.height() - (bottom - top) * self.row_height()) / 2
                + (cell.r - top) * self.row_height(),
        )
    }

    pub(super) fn panel_center(&self, color: Color) -> Point {
        let (width, height) = self.panels.size();
        let inset = self.pixels(MARGIN + height / 2);
        let y = if color == Color::Black { inset } else { self.height() - inset };
        Point::new(self.width - self.pixels(MARGIN + width / 2), y)
    }

    /// Whether all of a cell is in the picture, and clear of the panels and their tags.
    #[cfg(test)]
    pub(super) fn shows(&self, cell: Hex) -> bool {
        let Point { x, y } = self.center_of(cell);
        let across = self.pitch / 2;
        let down = self.band() + (across as f32 * HEXAGON_HEIGHT) as i32;
        (across..=self.table_width() - across).contains(&x)
            && (down..=self.height() - down).contains(&y)
    }

    /// The pixels from the left edge that are the hive's.
    fn table_width(&self) -> i32 {
        match self.panels {
            Panels::AboveAndBelow => self.width,
            Panels::Beside => self.width - self.pixels(MARGIN + self.panels.size().0),
        }
    }

    /// The pixels at the top, and again at the bottom, that are not the hive's.
    fn band(&self) -> i32 {
        match self.panels {
            Panels::AboveAndBelow => self.pixels(PANEL_BAND),
            Panels::Beside => self.pixels(MARGIN / 2),
        }
    }

    fn row_height(&self) -> i32 {
        (self.pitch as f32 / HEXAGON_HEIGHT).round() as i32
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
    fn every_line_of_cells_is_clear_of_the_panels() {
        for direction in Direction::ALL {
            // Every piece, and a destination at each end.
            for length in 1..=30 {
                let layout = Layout::fit(Extent::of(line(direction, length)));
                assert!(layout.height() <= layout.pixels(MOST_HEIGHT));
                assert!(line(direction, length).all(|cell| layout.shows(cell)));
            }
        }
    }

    #[test]
    fn the_largest_view_fits() {
        assert!(Layout::fit(Extent::default().resized(LARGEST_VIEW)).fits());
    }

    #[test]
    fn ten_columns_get_tiles_of_over_thirty_pixels_on_a_phone() {
        let layout = Layout::fit(Extent::of(line(Direction::Right, 10)));
        assert!(layout.pitch * 360 / layout.width > 30);
    }

    #[test]
    fn fourteen_narrow_rows_get_tiles_of_over_thirty_five_pixels_on_a_phone() {
        let layout = Layout::fit(Extent::default().resized(Size { columns: 8, rows: 13 }));
        assert_eq!(layout.panels, Panels::Beside);
        assert!(layout.pitch * 360 / layout.width > 35);
    }
}
