//! A league's standings as a list, for a field too large for a crosstable.

use super::score::{Mark, points, quarter_points, rank};
use super::{BODY_TOP, banner};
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
/// The room for one round's result, and for all of them.
const ROOMY_SLOT: i32 = 36;
const MOST_RESULTS_WIDTH: i32 = 264;

/// A row for each player, in the order given: in one column, or in two if they are many.
#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    pub title: String,
    /// The heading of the points' column.
    pub total_label: String,
    pub tie_break_labels: [String; 2],
    pub rows: Vec<RankingRow>,
}

#[derive(Clone, Debug)]
pub(crate) struct RankingRow {
    /// `None` for someone who has left.
    pub rank: Option<usize>,
    pub name: String,
    /// By round. Two columns of rows leave no room for them.
    pub results: Vec<Mark>,
    pub half_points: u32,
    /// In half points.
    pub buchholz: u32,
    /// In quarter points.
    pub sonneborn_berger: u32,
}

/// The measures of one column of rows.
#[derive(Clone, Copy)]
struct Column {
    left: i32,
    width: i32,
    row: i32,
    text_size: i32,
    /// How many results a row shows.
    rounds: i32,
}

impl Ranking {
    pub(crate) fn png(&self) -> Vec<u8> {
        let columns = if self.rows.len() as i32 * ROOMY_ROW <= MOST_ROWS_HEIGHT { 1 } else { 2 };
        let in_column = self.rows.len().div_ceil(columns as usize).max(1);
        let row = (MOST_ROWS_HEIGHT / in_column as i32).min(ROOMY_ROW);
        let (width, text_size) =
            ((WIDTH - MARGIN) / columns - MARGIN, if columns == 1 { 28 } else { 24 });
        let rounds =
            self.rows.first().filter(|_| columns == 1).map_or(0, |it| it.results.len() as i32);

        let mut canvas = Canvas::new(WIDTH, ROWS_TOP + in_column as i32 * row + MARGIN, Ink::TABLE);
        banner(&mut canvas, MARGIN, Color::Black, &self.title, 0);
        for (index, rows) in (0..).zip(self.rows.chunks(in_column)) {
            let column =
                Column { left: MARGIN + index * (width + MARGIN), width, row, text_size, rounds };
            let labels = [&self.total_label].into_iter().chain(&self.tie_break_labels);
            for (label, x) in labels.zip(column.figures()) {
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
        let Column { left, width, row, text_size, rounds } = column;
        let at = |x| Point::new(x, ROWS_TOP + index * row + row / 2);
        Shape::Rounded { width, height: row - GAP, radius: row / 4 }.paint(
            canvas,
            at(left + width / 2),
            Ink::SHADE,
        );
        let rank_width = text_size * 5 / 3;
        Line::new(&rank(self.rank), text_size - 2).paint_centered(
            canvas,
            at(left + rank_width / 2),
            Ink::ACCENT,
        );
        let slot = ROOMY_SLOT.min(MOST_RESULTS_WIDTH / rounds.max(1));
        let results_left = left + width - 3 * column.figure_width() - rounds * slot;
        let name = Line::new(&self.name, text_size).fitted(results_left - left - rank_width - GAP);
        name.paint(canvas, at(left + rank_width), Ink::LIGHT);
        for (round, mark) in (0..rounds).zip(&self.results) {
            mark.paint(canvas, at(results_left + round * slot + slot / 2), slot);
        }
        let figures = [
            (points(self.half_points), text_size, Ink::ACCENT),
            (points(self.buchholz), text_size - 4, Ink::LIGHT),
            (quarter_points(self.sonneborn_berger), text_size - 4, Ink::LIGHT),
        ];
        for ((figure, size, ink), x) in figures.into_iter().zip(column.figures()) {
            Line::new(&figure, size).fitted(column.figure_width()).paint_centered(
                canvas,
                at(x),
                ink,
            );
        }
    }
}

impl Column {
    fn figure_width(self) -> i32 {
        (self.width / 9).max(50)
    }

    /// The middles of the points and of each tie-break.
    fn figures(self) -> [i32; 3] {
        [5, 3, 1].map(|halves| self.left + self.width - halves * self.figure_width() / 2)
    }
}
