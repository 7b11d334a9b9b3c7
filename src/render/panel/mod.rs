//! A player's panel, in their colour: their name, their queen's danger, their hand, and tags.

mod hand;
mod tags;

use super::Scene;
use super::art::Icon;
use super::canvas::{Canvas, Point};
use super::layout::{Layout, Panels, WIDTH};
use super::palette::Ink;
use super::shape::Shape;
use super::text::Line;
use crate::rules::Color;

pub(super) use tags::draw_label;

// In units.
const PADDING: i32 = 13;
/// From the panel's top to the middle of the name, and of the details under it.
const NAME_ROW: i32 = 22;
const DETAIL_ROW: i32 = 54;
const QUEEN_WIDTH: i32 = 80;
/// A third would run into the label.
const MOST_TAGS: usize = 2;

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene, color: Color) {
    let captions = &scene.captions;
    let has_status = !captions.status.is_empty() && captions.status_of != Some(!color);
    let mut panel = Panel { canvas, layout, color };
    if has_status {
        panel.card(4, Ink::ACCENT);
    }
    panel.card(0, Ink::panel(color));
    let name_end = panel.hand(&scene.hands[color], scene.chosen);
    panel.player(scene, name_end - panel.left());

    let status = has_status.then_some((&*captions.status, Ink::ACCENT, Ink::DARK));
    let is_due = scene.queen_due == Some(color);
    let queen_due = is_due.then_some((&*captions.queen_due, Ink::ALERT, Ink::LIGHT));
    let missing = scene.missing[color];
    let handicap = (missing > 0).then(|| format!("{} –{missing}", captions.handicap));
    let handicap = handicap.as_deref().map(|text| (text, Ink::DARK, Ink::LIGHT));
    panel.tags([status, queen_due, handicap].into_iter().flatten().take(MOST_TAGS));
}

/// Its places are in units from its centre.
struct Panel<'a> {
    canvas: &'a mut Canvas,
    layout: &'a Layout,
    color: Color,
}

impl Panel<'_> {
    fn card(&mut self, border: i32, ink: Ink) {
        let (width, height) = self.layout.panels().size();
        let card = Shape::Rounded {
            width: self.pixels(width + 2 * border),
            height: self.pixels(height + 2 * border),
            radius: self.pixels(16 + border),
        };
        self.paint(card, 0, 0, ink);
    }

    fn player(&mut self, scene: &Scene, room: i32) {
        let ink = Ink::writing(self.color);
        let name = &scene.captions.names[self.color];
        let color = &scene.captions.colors[self.color];
        let neighbors = scene.queen_neighbors[self.color];
        let is_alone = name == color && neighbors.is_none();
        let is_centered = is_alone && self.layout.panels() == Panels::AboveAndBelow;
        let name_row = if is_centered { 0 } else { self.top() + NAME_ROW };
        self.write(name, 28, (self.left(), name_row), room, ink);

        let (mut left, row) = (self.left(), self.top() + DETAIL_ROW);
        if name != color {
            left = self.write(color, 21, (left, row), room - QUEEN_WIDTH - 8, ink) + 8;
        }
        if let Some(neighbors) = neighbors {
            self.queen(neighbors, left, row);
        }
    }

    /// A crown, and how many of the queen's six sides are taken.
    fn queen(&mut self, neighbors: u8, left: i32, row: i32) {
        let ground = if neighbors >= 5 { Ink::ALERT } else { Ink::SHADE };
        let pill = Shape::pill(self.pixels(QUEEN_WIDTH), self.pixels(26));
        self.paint(pill, left + QUEEN_WIDTH / 2, row, ground);
        let crown = Shape::Icon { icon: Icon::Crown, size: self.pixels(20) };
        self.paint(crown, left + 20, row, Ink::ACCENT);
        self.write(&format!("{neighbors}/6"), 21, (left + 36, row), 40, Ink::LIGHT);
    }

    /// Returns where the text ends.
    fn write(&mut self, text: &str, size: i32, (x, y): (i32, i32), room: i32, ink: Ink) -> i32 {
        let line = Line::new(text, self.pixels(size)).fitted(self.pixels(room));
        let start = self.at(x, y);
        line.paint(self.canvas, start, ink);
        x + self.units(line.width())
    }

    fn paint(&mut self, shape: Shape, x: i32, y: i32, ink: Ink) {
        let at = self.at(x, y);
        shape.paint(self.canvas, at, ink);
    }

    /// Where its contents start.
    fn left(&self) -> i32 {
        PADDING - self.layout.panels().size().0 / 2
    }

    /// Where its contents end.
    fn right(&self) -> i32 {
        -self.left()
    }

    fn top(&self) -> i32 {
        -self.layout.panels().size().1 / 2
    }

    fn at(&self, x: i32, y: i32) -> Point {
        self.layout.panel_center(self.color).offset(self.pixels(x), self.pixels(y))
    }

    fn pixels(&self, units: i32) -> i32 {
        self.layout.pixels(units)
    }

    fn units(&self, pixels: i32) -> i32 {
        pixels * WIDTH / self.layout.width()
    }
}
