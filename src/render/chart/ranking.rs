//! A league's standings as a list, for a field too large for a crosstable.

use super::{BODY_TOP, banner, points};
use crate::render::canvas::{Canvas, Point};
use crate::render::layout::{MARGIN, WIDTH};
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::render::text::Line;
use crate::rules::Color;

const HEADER_HEIGHT: i32 = 28;
const ROOMY_ROW: i32 = 46;
/// A taller picture would be cropped by a chat app.
const MOST_HEIGHT: i32 = WIDTH * 3 / 2;
const ROWS_TOP: i32 = BODY_TOP + HEADER_HEIGHT;
const MOST_ROWS_HEIGHT: i32 = MOST_HEIGHT - ROWS_TOP - MARGIN;
/// Between one row's card and the next.
const GAP: i32 = 2;

/// A row for each player, in the order given: in one column, or in two if they are many.
#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    pub title: String,
    /// The heading of the points' column.
    pub total_label: String,
    pub tie_break_label: String,
    pub rows: Vec<RankingRow>,
}

#[derive(Clone, Debug)]
pub(crate) struct RankingRow {
    /// `None` for someone who has left.
    pub rank: Option<usize>,
    pub name: String,
    pub half_points: u32,
    /// In half points.
    pub tie_break: u32,
}

/// The measures of one column of rows.
#[derive(Clone, Copy)]
struct Column {
    left: i32,
    width: i32,
    row: i32,
    text_size: i32,
}

impl Ranking {
    pub(crate) fn png(&self) -> Vec<u8> {
        let columns = if self.rows.len() as i32 * ROOMY_ROW <= MOST_ROWS_HEIGHT { 1 } else { 2 };
        let in_column = self.rows.len().div_ceil(columns as usize).max(1);
        let row = (MOST_ROWS_HEIGHT / in_column as i32).min(ROOMY_ROW);
        let (width, text_size) =
            ((WIDTH - MARGIN) / columns - MARGIN, if columns == 1 { 28 } else { 24 });

        let mut canvas = Canvas::new(WIDTH, ROWS_TOP + in_column as i32 * row + MARGIN, Ink::TABLE);
        banner(&mut canvas, MARGIN, Color::Black, &self.title, 0);
        for (index, rows) in (0..).zip(self.rows.chunks(in_column)) {
            let column = Column { left: MARGIN + index * (width + MARGIN), width, row, text_size };
            for (label, x) in
                [(&self.total_label, column.total()), (&self.tie_break_label, column.tie_break())]
            {
                let at = Point::new(x, BODY_TOP + HEADER_HEIGHT / 2 - 3);
                Line::new(label, text_size - 4).fitted(column.figure_width()).paint_centered(
                    &mut canvas,
                    at,
                    Ink::LIGHT,
                );
            }
            for (index, row) in (0..).zip(rows) {
                row.draw(&mut canvas, column, index);
            }
        }
        canvas.png()
    }
}

impl RankingRow {
    fn draw(&self, canvas: &mut Canvas, column: Column, index: i32) {
        let Column { left, width, row, text_size } = column;
        let at = |x| Point::new(x, ROWS_TOP + index * row + row / 2);
        Shape::Rounded { width, height: row - GAP, radius: row / 4 }.paint(
            canvas,
            at(left + width / 2),
            Ink::SHADE,
        );
        let rank_width = text_size * 5 / 3;
        let rank = self.rank.map_or("–".to_owned(), |rank| rank.to_string());
        Line::new(&rank, text_size - 2).paint_centered(
            canvas,
            at(left + rank_width / 2),
            Ink::ACCENT,
        );
        let name =
            Line::new(&self.name, text_size).fitted(width - rank_width - 2 * column.figure_width());
        name.paint(canvas, at(left + rank_width), Ink::LIGHT);
        for (halves, size, x, ink) in [
            (self.half_points, text_size, column.total(), Ink::ACCENT),
            (self.tie_break, text_size - 4, column.tie_break(), Ink::LIGHT),
        ] {
            Line::new(&points(halves), size).fitted(column.figure_width()).paint_centered(
                canvas,
                at(x),
                ink,
            );
        }
    }
}

impl Column {
    fn figure_width(self) -> i32 {
        self.width / 6
    }

    fn tie_break(self) -> i32 {
        self.left + self.width - self.figure_width() / 2
    }

    fn total(self) -> i32 {
        self.tie_break() - self.figure_width()
    }
}
