//! A player's rating over time.

use super::plot::{self, Scale};
use super::{BANNER_HEIGHT, BODY_TOP, LABEL_SIZE, PADDING, banner, card};
use crate::render::canvas::{Canvas, Point};
use crate::render::layout::{MARGIN, WIDTH};
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::render::text::Line;
use crate::rules::Color;

const HEIGHT: i32 = 480;
const LEFT: i32 = 100;
const RIGHT: i32 = WIDTH - MARGIN - PADDING;
const TOP: i32 = BODY_TOP + 30;
const BOTTOM: i32 = HEIGHT - MARGIN - 58;
const LATEST_WIDTH: i32 = 104;
/// The axis spans at least this many points, so that a small change looks small.
const LEAST_SPAN: f64 = 40.0;
/// No label has room for a longer number.
const MOST_RATING: f64 = 9_999.0;
/// More dots than these would run together.
const MOST_DOTS: usize = 30;

/// A line through a player's ratings, with the latest one beside the title.
#[derive(Clone, Debug)]
pub(crate) struct RatingChart {
    pub title: String,
    /// Unix seconds, and the rating from then on.
    pub points: Vec<(i64, f64)>,
    /// The dates under the two ends of the axis.
    pub first_label: String,
    pub last_label: String,
}

impl RatingChart {
    pub(crate) fn png(&self) -> Vec<u8> {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, Ink::TABLE);
        banner(&mut canvas, MARGIN, Color::Black, &self.title, LATEST_WIDTH + PADDING);
        card(&mut canvas, BODY_TOP, HEIGHT - BODY_TOP - MARGIN, Ink::SHADE);
        self.dates(&mut canvas);

        let points = self.drawable_points();
        if let (Some(&(start, _)), Some(&(end, latest))) = (points.first(), points.last()) {
            let across = Scale { values: (start, end), pixels: (LEFT + 12, RIGHT - 12) };
            let up = grid(&mut canvas, points.iter().map(|&(_, rating)| rating));
            curve(&mut canvas, &points, across, up);

            let at = Point::new(RIGHT - LATEST_WIDTH / 2, MARGIN + BANNER_HEIGHT / 2);
            Shape::pill(LATEST_WIDTH, 40).paint(&mut canvas, at, Ink::ACCENT);
            let latest = Line::new(&(latest.round() as i32).to_string(), 28);
            latest.paint_centered(&mut canvas, at, Ink::DARK);
        }
        canvas.png()
    }

    fn drawable_points(&self) -> Vec<(f64, f64)> {
        let mut points = self.points.clone();
        points.retain(|(_, rating)| !rating.is_nan());
        points.sort_by_key(|&(time, _)| time);
        let drawable =
            |(time, rating): (i64, f64)| (time as f64, rating.clamp(-MOST_RATING, MOST_RATING));
        points.into_iter().map(drawable).collect()
    }

    fn dates(&self, canvas: &mut Canvas) {
        let label = |text| Line::new(text, LABEL_SIZE).fitted((RIGHT - LEFT - PADDING) / 2);
        let (first, last, y) = (label(&self.first_label), label(&self.last_label), BOTTOM + 32);
        if self.first_label == self.last_label {
            first.paint_centered(canvas, Point::new((LEFT + RIGHT) / 2, y), Ink::LIGHT);
        } else {
            first.paint(canvas, Point::new(LEFT, y), Ink::LIGHT);
            last.paint(canvas, Point::new(RIGHT - last.width(), y), Ink::LIGHT);
        }
    }
}

/// Rules lines at round ratings, from under the lowest to over the highest.
fn grid(canvas: &mut Canvas, ratings: impl Iterator<Item = f64> + Clone) -> Scale {
    let low = ratings.clone().fold(MOST_RATING, f64::min);
    let high = ratings.fold(-MOST_RATING, f64::max);
    let slack = (LEAST_SPAN - (high - low)).max(0.0) / 2.0;
    let (low, high) = (low - slack, high + slack);
    let step = plot::round_step((high - low).ceil() as u32, 5);
    let round = |rating: f64, way: fn(f64) -> f64| way(rating / f64::from(step)) * f64::from(step);
    let (low, high) = (round(low, f64::floor), round(high, f64::ceil));

    let up = Scale { values: (low, high), pixels: (BOTTOM, TOP) };
    for rating in (low as i32..=high as i32).step_by(step as usize) {
        let y = up.pixel(f64::from(rating));
        Shape::pill(RIGHT - LEFT, 2).paint(canvas, Point::new((LEFT + RIGHT) / 2, y), Ink::TABLE);
        let label = Line::new(&rating.to_string(), LABEL_SIZE).fitted(LEFT - 2 * MARGIN - 10);
        label.paint(canvas, Point::new(LEFT - 12 - label.width(), y), Ink::LIGHT);
    }
    up
}

fn curve(canvas: &mut Canvas, points: &[(f64, f64)], across: Scale, up: Scale) {
    let line: Vec<_> = points.iter().map(|&(x, y)| (across.place(x), up.place(y))).collect();
    let is_sparse = points.len() <= MOST_DOTS;
    plot::stroke(canvas, &line, if is_sparse { 5.0 } else { 3.5 }, Ink::ACCENT);
    let dots = points.iter().rev().take(if is_sparse { MOST_DOTS } else { 1 });
    for &(time, rating) in dots {
        Shape::disc(14).paint(
            canvas,
            Point::new(across.pixel(time), up.pixel(rating)),
            Ink::ACCENT,
        );
    }
}
