//! From a scene to its picture.

use super::canvas::Canvas;
use super::layout::Layout;
use super::palette::{Ink, TableColors};
use super::{Scene, board, panel};
use crate::rules::Color;

impl Scene {
    /// The picture as a PNG file: 720 pixels wide, or up to 1440 for a sprawling hive.
    pub fn png(&self) -> Vec<u8> {
        let table = self.mode.as_ref().map_or(TableColors::GREEN, |(mode, _)| mode.table_colors());
        self.draw(&self.layout()).png_on(table)
    }

    pub(super) fn draw(&self, layout: &Layout) -> Canvas {
        let mut canvas = match &self.mode {
            Some((mode, _)) => mode.table(layout),
            None => Canvas::new(layout.width(), layout.height(), Ink::TABLE),
        };
        board::draw(&mut canvas, layout, self);
        for color in Color::ALL {
            panel::draw(&mut canvas, layout, self, color);
        }
        if let Some((_, label)) = &self.mode {
            panel::draw_label(&mut canvas, layout, label);
        }
        canvas
    }
}
