//! Short words on rounded grounds, between the two panels.

use super::Panel;
use crate::render::canvas::Canvas;
use crate::render::layout::{Layout, Panels};
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::render::text::Line;
use crate::rules::Color;

// In units.
const TAG_HEIGHT: i32 = 30;
const LABEL_HEIGHT: i32 = 38;
/// On each side of the words.
const INSET: i32 = 14;
const SPACING: i32 = 6;

/// A word about the whole picture: under the far end of Black's panel, or halfway between panels
/// that are beside the hive.
pub(in crate::render) fn draw_label(canvas: &mut Canvas, layout: &Layout, text: &str) {
    let mut panel = Panel { canvas, layout, color: Color::Black };
    let tag = panel.tag(text, LABEL_HEIGHT, Ink::LIGHT, Ink::DARK);
    let (left, y) = match layout.panels() {
        Panels::AboveAndBelow => (panel.right() - tag.width, LABEL_HEIGHT / 2 - 3 - panel.top()),
        Panels::Beside => {
            (-tag.width / 2, panel.units(layout.height() / 2 - layout.panel_center(Color::Black).y))
        }
    };
    panel.paint_tag(&tag, left, y);
}

/// Ready to paint, with its size in units.
struct Tag {
    line: Line,
    width: i32,
    height: i32,
    ground: Ink,
    ink: Ink,
}

impl Panel<'_> {
    /// Hangs words, each with its ground and its ink, from the edge that faces the other panel.
    pub(super) fn tags<'a>(&mut self, tags: impl Iterator<Item = (&'a str, Ink, Ink)>) {
        let inward = if self.color == Color::Black { 1 } else { -1 };
        let (mut left, mut distance) = (self.left(), TAG_HEIGHT / 2 - 3 - self.top());
        for (text, ground, ink) in tags {
            let tag = self.tag(text, TAG_HEIGHT, ground, ink);
            match self.layout.panels() {
                Panels::AboveAndBelow => {
                    self.paint_tag(&tag, left, inward * distance);
                    left += tag.width + SPACING;
                }
                Panels::Beside => {
                    self.paint_tag(&tag, -tag.width / 2, inward * distance);
                    distance += TAG_HEIGHT + SPACING;
                }
            }
        }
    }

    fn tag(&self, text: &str, height: i32, ground: Ink, ink: Ink) -> Tag {
        let panel_width = self.layout.panels().size().0;
        let most_width = match self.layout.panels() {
            // Two tags and the label share a row.
            Panels::AboveAndBelow => (self.right() - self.left()) / 3 - SPACING,
            Panels::Beside => panel_width,
        };
        let room = self.pixels(most_width - 2 * INSET);
        let line = Line::new(text, self.pixels(height - 8)).fitted(room);
        Tag { width: self.units(line.width()) + 2 * INSET, line, height, ground, ink }
    }

    fn paint_tag(&mut self, tag: &Tag, left: i32, y: i32) {
        let center = self.at(left + tag.width / 2, y);
        let pill = Shape::pill(self.pixels(tag.width), self.pixels(tag.height));
        pill.paint(self.canvas, center, tag.ground);
        tag.line.paint_centered(self.canvas, center, tag.ink);
    }
}
