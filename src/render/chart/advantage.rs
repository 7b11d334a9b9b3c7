//! Who stood better, move by move.

use super::plot::{self, Scale};
use super::{BANNER_HEIGHT, BODY_TOP, LABEL_SIZE, banner};
use crate::render::canvas::{Canvas, Point};
use crate::render::layout::{MARGIN, WIDTH};
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::render::text::Line;
use crate::rules::{ByColor, Color};

const HEIGHT: i32 = 520;
const LEFT: i32 = MARGIN + 20;
const RIGHT: i32 = WIDTH - LEFT;
const TOP: i32 = BODY_TOP + 4;
const BOTTOM: i32 = HEIGHT - BODY_TOP - 38;
const EVEN: u8 = 50;
const MARK_SIZE: i32 = 42;
/// The least distance from a mark's centre to another's, or to the point that it marks.
const MARK_SPACING: i32 = MARK_SIZE + 8;

/// A graph that each side fills from its own edge, as far as its chances reach.
#[derive(Clone, Debug)]
pub(crate) struct AdvantageChart {
    pub names: ByColor<String>,
    /// White's expected score in hundredths, before the first move and after each.
    pub chances: Vec<u8>,
    /// Indexes into `chances`, numbered from 1 on the curve.
    pub marks: Vec<usize>,
}

impl AdvantageChart {
    pub(crate) fn png(&self) -> Vec<u8> {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, Ink::TABLE);
        banner(&mut canvas, MARGIN, Color::Black, &self.names.black, 0);
        banner(&mut canvas, HEIGHT - MARGIN - BANNER_HEIGHT, Color::White, &self.names.white, 0);

        let moves = self.chances.len().saturating_sub(1);
        let across = Scale { values: (0.0, moves as f64), pixels: (LEFT, RIGHT) };
        self.areas(&mut canvas, across);
        for number in (0..=moves).step_by(plot::round_step(moves as u32, 8) as usize) {
            let at = Point::new(across.pixel(number as f64), BOTTOM + 25);
            Line::new(&number.to_string(), LABEL_SIZE).paint_centered(&mut canvas, at, Ink::LIGHT);
        }
        self.marks(&mut canvas, across);
        canvas.png()
    }

    fn areas(&self, canvas: &mut Canvas, across: Scale) {
        let [left, right, top, bottom] = [LEFT, RIGHT, TOP, BOTTOM].map(|edge| edge as f32);
        let whole = [(left, top), (right, top), (right, bottom), (left, bottom)];
        plot::fill(canvas, &whole, Ink::face(Color::Black));

        let level = |chance: Option<&u8>| height(*chance.unwrap_or(&EVEN));
        let mut white = vec![(left, bottom), (left, level(self.chances.first()))];
        white.extend(
            (0..)
                .zip(&self.chances)
                .map(|(ply, &chance)| (across.place(ply.into()), height(chance))),
        );
        white.extend([(right, level(self.chances.last())), (right, bottom)]);
        plot::fill(canvas, &white, Ink::face(Color::White));

        for x in (LEFT + 10..RIGHT).step_by(20) {
            Shape::pill(12, 4).paint(canvas, Point::new(x, height(EVEN) as i32), Ink::TABLE);
        }
    }

    /// Each is a dot on the curve, with its number on a stalk, so that close ones stay apart.
    fn marks(&self, canvas: &mut Canvas, across: Scale) {
        let dot = |(number, &ply): (u32, &usize)| {
            let y = height(*self.chances.get(ply)?) as i32;
            Some((number, Point::new(across.pixel(ply as f64), y)))
        };
        let dots: Vec<_> = (1..).zip(&self.marks).filter_map(dot).collect();
        let mut taken: Vec<_> = dots.iter().map(|&(_, dot)| dot).collect();
        for &(_, dot) in &dots {
            let label = free_spot(dot, &taken);
            let stalk = [dot, label].map(|end| (end.x as f32, end.y as f32));
            plot::stroke(canvas, &stalk, 8.0, Ink::DARK);
            disc(canvas, dot, 14);
            plot::stroke(canvas, &stalk, 4.0, Ink::ACCENT);
            taken.push(label);
        }
        for ((number, _), &label) in dots.iter().zip(&taken[dots.len()..]) {
            disc(canvas, label, MARK_SIZE);
            Line::new(&number.to_string(), 30).paint_centered(canvas, label, Ink::DARK);
        }
    }
}

fn height(chance: u8) -> f32 {
    Scale { values: (0.0, 100.0), pixels: (BOTTOM, TOP) }.place(chance.min(100).into())
}

/// The nearest place on the graph that is clear of all that is `taken`, straight up or down if it can.
fn free_spot(dot: Point, taken: &[Point]) -> Point {
    let gap = |a: Point, b: Point| (a.x - b.x).pow(2) + (a.y - b.y).pow(2);
    let rows = TOP + MARK_SIZE / 2..=BOTTOM - MARK_SIZE / 2;
    (-3..=3)
        .flat_map(|right| {
            (-3..=3).map(move |down| dot.offset(right * MARK_SPACING, down * MARK_SPACING))
        })
        .filter(|spot| (LEFT..=RIGHT).contains(&spot.x) && rows.contains(&spot.y))
        .filter(|&spot| taken.iter().all(|&other| gap(spot, other) >= MARK_SPACING.pow(2)))
        .min_by_key(|&spot| (spot.y == dot.y, gap(spot, dot)))
        .unwrap_or(dot)
}

fn disc(canvas: &mut Canvas, at: Point, size: i32) {
    Shape::disc(size + 4).paint(canvas, at, Ink::DARK);
    Shape::disc(size).paint(canvas, at, Ink::ACCENT);
}
