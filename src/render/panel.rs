//! A player's panel, in their colour: their name, their queen's danger, their hand, and tags.

use super::art::Icon;
use super::canvas::{Canvas, Point};
use super::layout::{Layout, MARGIN, PANEL_HEIGHT, WIDTH};
use super::palette::Ink;
use super::shape::Shape;
use super::text::Line;
use super::tile::Tile;
use super::{Scene, board};
use crate::rules::Color;

// In units, from the panel's centre.
const RIGHT: i32 = WIDTH / 2 - MARGIN - 12;
const LEFT: i32 = -RIGHT + 4;
const NAME_ROW: i32 = -16;
const DETAIL_ROW: i32 = 16;
const HAND_TILE: i32 = 48;
const HAND_PITCH: i32 = 52;
const TAG_HEIGHT: i32 = 30;

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene, color: Color) {
    let captions = &scene.captions;
    let has_status = !captions.status.is_empty() && captions.status_of != Some(!color);
    let mut panel = Panel { canvas, layout, scene, color };
    if has_status {
        panel.card(4, Ink::ACCENT);
    }
    panel.card(0, Ink::panel(color));
    let hand_start = panel.hand();
    panel.player(hand_start - LEFT - 8);

    let mut left = LEFT - 2;
    if has_status {
        left = panel.tag(&captions.status, left, Ink::ACCENT, Ink::DARK);
    }
    if scene.queen_due == Some(color) {
        panel.tag(&captions.queen_due, left, Ink::ALERT, Ink::LIGHT);
    }
}

/// A tag at the far end of White's panel.
pub(super) fn draw_note(canvas: &mut Canvas, layout: &Layout, scene: &Scene, text: &str) {
    let mut panel = Panel { canvas, layout, scene, color: Color::White };
    let (_, width) = panel.tag_line(text);
    panel.tag(text, RIGHT - 2 - width, Ink::SHADE, Ink::LIGHT);
}

struct Panel<'a> {
    canvas: &'a mut Canvas,
    layout: &'a Layout,
    scene: &'a Scene,
    color: Color,
}

impl Panel<'_> {
    fn card(&mut self, border: i32, ink: Ink) {
        let card = Shape::Rounded {
            width: self.pixels(WIDTH - 2 * MARGIN + 2 * border),
            height: self.pixels(PANEL_HEIGHT + 2 * border),
            radius: self.pixels(16 + border),
        };
        self.paint(card, 0, 0, ink);
    }

    /// One tile for each bug in hand, against the right edge. Returns where they start.
    fn hand(&mut self) -> i32 {
        let mut left = RIGHT;
        for pieces in self.scene.hands[self.color].chunk_by(|a, b| a.bug() == b.bug()).rev() {
            left -= HAND_PITCH;
            let x = left + HAND_PITCH / 2;
            let center = self.at(x, -5);
            let is_chosen = self.scene.chosen.is_some_and(|piece| pieces.contains(&piece));
            if is_chosen {
                self.paint(Shape::Hexagon { width: self.pixels(HAND_TILE + 12) }, x, -5, Ink::DARK);
                self.paint(
                    Shape::Hexagon { width: self.pixels(HAND_TILE + 8) },
                    x,
                    -5,
                    Ink::CHOICE,
                );
            }
            Tile::new(pieces[0], self.pixels(HAND_TILE)).unnumbered().paint(self.canvas, center);
            if pieces.len() > 1 {
                let count = Line::new(&format!("×{}", pieces.len()), self.pixels(19));
                let pill = Shape::pill(self.pixels(32), self.pixels(20));
                self.paint(pill, x, 25, Ink::writing(self.color));
                let at = self.at(x, 25);
                count.paint_centered(self.canvas, at, Ink::face(self.color));
            }
            if is_chosen {
                let (at, size) = (self.at(x - 17, -25), self.pixels(20));
                board::badge(self.canvas, at, size, Icon::Chosen, Ink::CHOICE);
            }
        }
        left
    }

    fn player(&mut self, room: i32) {
        let ink = Ink::writing(self.color);
        let name = &self.scene.captions.names[self.color];
        let color = &self.scene.captions.colors[self.color];
        let neighbors = self.scene.queen_neighbors[self.color];
        let has_details = name != color || neighbors.is_some();
        self.write(name, 28, (LEFT, if has_details { NAME_ROW } else { 0 }), room, ink);

        let mut left = LEFT;
        if name != color {
            left = self.write(color, 21, (left, DETAIL_ROW), room - 100, ink) + 12;
        }
        if let Some(neighbors) = neighbors {
            self.queen(neighbors, left);
        }
    }

    /// A crown, and how many of the queen's six sides are taken.
    fn queen(&mut self, neighbors: u8, left: i32) {
        let ground = if neighbors >= 5 { Ink::ALERT } else { Ink::SHADE };
        self.paint(Shape::pill(self.pixels(80), self.pixels(26)), left + 40, DETAIL_ROW, ground);
        let crown = Shape::Icon { icon: Icon::Crown, size: self.pixels(20) };
        self.paint(crown, left + 20, DETAIL_ROW, Ink::ACCENT);
        self.write(&format!("{neighbors}/6"), 21, (left + 36, DETAIL_ROW), 40, Ink::LIGHT);
    }

    /// A label on the edge that faces the hive. Returns where the next may start.
    fn tag(&mut self, text: &str, left: i32, ground: Ink, ink: Ink) -> i32 {
        let toward_hive = if self.color == Color::Black { 1 } else { -1 };
        let y = toward_hive * (PANEL_HEIGHT / 2 + TAG_HEIGHT / 2 - 3);
        let (line, width) = self.tag_line(text);
        let pill = Shape::pill(self.pixels(width), self.pixels(TAG_HEIGHT));
        self.paint(pill, left + width / 2, y, ground);
        let center = self.at(left + width / 2, y);
        line.paint_centered(self.canvas, center, ink);
        left + width + 8
    }

    /// A tag's text, and the width of the whole tag.
    fn tag_line(&self, text: &str) -> (Line, i32) {
        let line = Line::new(text, self.pixels(22)).fitted(self.pixels(300));
        let width = self.units(line.width()) + 28;
        (line, width)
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
