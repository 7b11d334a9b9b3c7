//! A league's standings, with every game's result.

use super::score::{Mark, points, rank};
use super::{BODY_TOP, LABEL_SIZE, banner, card};
use crate::render::canvas::{Canvas, Point};
use crate::render::layout::{MARGIN, WIDTH};
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::render::text::Line;
use crate::rules::Color;

const HEADER_HEIGHT: i32 = 36;
const RANK_CENTER: i32 = MARGIN + 22;
const NAME_LEFT: i32 = MARGIN + 44;
const TOTAL_WIDTH: i32 = 76;
const TOTAL_CENTER: i32 = WIDTH - MARGIN - TOTAL_WIDTH / 2;
const GRID_RIGHT: i32 = WIDTH - MARGIN - TOTAL_WIDTH - 4;
/// Sixteen columns in this width still leave room for a short name.
const MOST_GRID_WIDTH: i32 = 432;
/// The room for one game's result.
const ROOMY_SLOT: i32 = 44;
const TIGHT_SLOT: i32 = 26;

/// A row and a column for each player, in the order given.
#[derive(Clone, Debug)]
pub(crate) struct Crosstable {
    pub title: String,
    /// The heading of the points' column.
    pub total_label: String,
    pub rows: Vec<CrosstableRow>,
}

#[derive(Clone, Debug)]
pub(crate) struct CrosstableRow {
    /// `None` for someone who has left.
    pub rank: Option<usize>,
    pub name: String,
    /// The figures that decide its place among rows with the same points.
    pub tie_breaks: Option<String>,
    /// Each game against each row. It is empty against oneself.
    pub results: Vec<Vec<Mark>>,
    pub half_points: u32,
}

impl Crosstable {
    pub(crate) fn png(&self) -> Vec<u8> {
        let grid = Grid::of(&self.rows);
        let height = grid.top_of(grid.players) + MARGIN - 2;
        let mut canvas = Canvas::new(WIDTH, height, Ink::TABLE);
        banner(&mut canvas, MARGIN, Color::Black, &self.title, 0);

        let heading = |canvas: &mut Canvas, text: &str, x, room| {
            let at = Point::new(x, BODY_TOP + HEADER_HEIGHT / 2 - 3);
            Line::new(text, LABEL_SIZE).fitted(room).paint_centered(canvas, at, Ink::LIGHT);
        };
        heading(&mut canvas, &self.total_label, TOTAL_CENTER, TOTAL_WIDTH - 4);
        for (index, row) in (0..).zip(&self.rows) {
            // Ranks can be shared, so they would not tell the columns apart.
            let initial: String =
                row.name.chars().filter(|c| c.is_alphanumeric()).take(1).collect();
            heading(&mut canvas, &initial, grid.center_of(index), grid.column - 3);
            row.draw(&mut canvas, &grid, index);
        }
        canvas.png()
    }
}

impl CrosstableRow {
    fn draw(&self, canvas: &mut Canvas, grid: &Grid, index: i32) {
        card(canvas, grid.top_of(index), grid.row - 4, Ink::SHADE);
        let at = |x| Point::new(x, grid.top_of(index) + (grid.row - 4) / 2);
        let rank = Line::new(&rank(self.rank), LABEL_SIZE);
        rank.paint_centered(canvas, at(RANK_CENTER), Ink::ACCENT);
        let line = |text, size| Line::new(text, size).fitted(grid.left() - NAME_LEFT - 4);
        let raised = if self.tie_breaks.is_some() { -11 } else { 0 };
        line(&self.name, 26).paint(canvas, at(NAME_LEFT).offset(0, raised), Ink::LIGHT);
        if let Some(tie_breaks) = &self.tie_breaks {
            line(tie_breaks, 18).paint(canvas, at(NAME_LEFT).offset(0, 15), Ink::ACCENT);
        }
        let total = Line::new(&points(self.half_points), 28).fitted(TOTAL_WIDTH - 8);
        total.paint_centered(canvas, at(TOTAL_CENTER), Ink::ACCENT);

        Shape::Hexagon { width: 20 }.paint(canvas, at(grid.center_of(index)), Ink::TABLE);
        for (opponent, games) in (0..grid.players).zip(&self.results) {
            for (game, &result) in (0..grid.games).zip(games) {
                grid.result(canvas, at(grid.center_of(opponent)), game, result);
            }
        }
    }
}

/// The measures of the results. Two games go side by side if they fit, else one over the other.
struct Grid {
    players: i32,
    games: i32,
    is_stacked: bool,
    slot: i32,
    column: i32,
    row: i32,
}

impl Grid {
    fn of(rows: &[CrosstableRow]) -> Self {
        let players = rows.len() as i32;
        let is_double = rows.iter().flat_map(|row| &row.results).any(|games| games.len() > 1);
        let games = if is_double { 2 } else { 1 };
        let column = (MOST_GRID_WIDTH / players.max(1)).min(games * (ROOMY_SLOT + 8));
        let abreast = (column - 10 * (games - 1)) / games;
        let is_stacked = is_double && abreast < TIGHT_SLOT;
        let slot = if is_stacked { TIGHT_SLOT } else { abreast.clamp(TIGHT_SLOT, ROOMY_SLOT) };
        let has_tie_breaks = rows.iter().any(|row| row.tie_breaks.is_some());
        let lowest = if has_tie_breaks { 58 } else { 44 };
        let row = lowest.max(if is_stacked { 2 * slot + 6 } else { slot + 12 });
        Self { players, games, is_stacked, slot, column, row }
    }

    fn left(&self) -> i32 {
        GRID_RIGHT - self.players * self.column
    }

    fn center_of(&self, column: i32) -> i32 {
        self.left() + column * self.column + self.column / 2
    }

    fn top_of(&self, row: i32) -> i32 {
        BODY_TOP + HEADER_HEIGHT + row * self.row
    }

    fn result(&self, canvas: &mut Canvas, cell: Point, game: i32, mark: Mark) {
        let shift = (2 * game + 1 - self.games) * self.slot / 2;
        let at = if self.is_stacked { cell.offset(0, shift) } else { cell.offset(shift, 0) };
        mark.paint(canvas, at, self.slot);
    }
}
