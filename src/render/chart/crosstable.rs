//! A league's standings, with every game's result.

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
    pub rank: usize,
    pub name: String,
    /// Against each row, the half points won in each game, or `None` for one that is yet to be
    /// played. It is empty against oneself.
    pub results: Vec<Vec<Option<u8>>>,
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
        let rank = Line::new(&self.rank.to_string(), LABEL_SIZE);
        rank.paint_centered(canvas, at(RANK_CENTER), Ink::ACCENT);
        let name = Line::new(&self.name, 26).fitted(grid.left() - NAME_LEFT - 4);
        name.paint(canvas, at(NAME_LEFT), Ink::LIGHT);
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
        let row = if is_stacked { 2 * slot + 6 } else { (slot + 12).max(44) };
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

    fn result(&self, canvas: &mut Canvas, cell: Point, game: i32, half_points: Option<u8>) {
        let shift = (2 * game + 1 - self.games) * self.slot / 2;
        let at = if self.is_stacked { cell.offset(0, shift) } else { cell.offset(shift, 0) };
        let Some(half_points) = half_points else {
            return Shape::disc(8).paint(canvas, at, Ink::TABLE);
        };
        let (ground, ink) = match half_points {
            0 => (Ink::DARK, Ink::LIGHT),
            1 => (Ink::LIGHT, Ink::DARK),
            _ => (Ink::ACCENT, Ink::DARK),
        };
        let side = self.slot - 2;
        Shape::Rounded { width: side, height: side, radius: 6 }.paint(canvas, at, ground);
        Line::new(&points(half_points.into()), side.min(30)).paint_centered(canvas, at, ink);
    }
}

/// Half points as they are written: `2½`.
pub(crate) fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
