//! Charts in the style of the board. They are as wide as it is, and measured in pixels.

mod advantage;
mod crosstable;
mod plot;
mod ranking;
mod rating;
mod score;

pub(crate) use advantage::AdvantageChart;
pub(crate) use crosstable::{Crosstable, CrosstableRow};
pub(crate) use ranking::{Ranking, RankingRow};
pub(crate) use rating::RatingChart;
pub(crate) use score::{Mark, points, quarter_points};

use super::canvas::{Canvas, Point};
use super::layout::{MARGIN, WIDTH};
use super::palette::Ink;
use super::shape::Shape;
use super::text::Line;
use crate::rules::Color;

const BANNER_HEIGHT: i32 = 60;
/// Where what lies under a banner at the top starts.
const BODY_TOP: i32 = MARGIN + BANNER_HEIGHT + MARGIN;
/// Between a card's edge and its text.
const PADDING: i32 = 16;
const LABEL_SIZE: i32 = 24;

/// A rounded rectangle from margin to margin.
fn card(canvas: &mut Canvas, top: i32, height: i32, ink: Ink) {
    let card = Shape::Rounded { width: WIDTH - 2 * MARGIN, height, radius: 16 };
    card.paint(canvas, Point::new(WIDTH / 2, top + height / 2), ink);
}

/// A heading on a card like that side's panel. It keeps `spare` pixels clear at its right.
fn banner(canvas: &mut Canvas, top: i32, color: Color, text: &str, spare: i32) {
    card(canvas, top, BANNER_HEIGHT, Ink::panel(color));
    let line = Line::new(text, 28).fitted(WIDTH - 2 * (MARGIN + PADDING) - spare);
    line.paint(canvas, Point::new(MARGIN + PADDING, top + BANNER_HEIGHT / 2), Ink::writing(color));
}

#[cfg(test)]
mod tests;
