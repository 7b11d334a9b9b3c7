//! One line of text, in the font that is built in.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::cache::Cache;
use super::canvas::{Canvas, Point};
use super::mask::Mask;
use super::palette::Ink;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(notosans::BOLD_TTF).expect("the built-in font is well formed")
});

const UNITS_PER_EM: f32 = 2048.0;
/// The height of capitals and digits, in ems.
const CAP_HEIGHT: f32 = 0.714;
/// More than fit any line. It bounds the work that a caption can cause.
const MOST_CHARACTERS: usize = 200;

/// Whether `text` would be drawn whole, and show something.
///
/// The font has Latin, Greek and Cyrillic, and none of the scripts that need shaping.
pub(crate) fn can_draw(text: &str) -> bool {
    let is_visible = |glyph| FONT.h_advance_unscaled(glyph) > 0.0 && FONT.outline(glyph).is_some();
    text.nfc().all(|character| glyph(character).is_some())
        && text.nfc().filter(|&c| !is_combining_mark(c)).filter_map(glyph).any(is_visible)
}

fn glyph(character: char) -> Option<GlyphId> {
    // Controls, invisible formatting, and the stand-ins for lost characters.
    let is_unprintable = character.is_control()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fffc}' | '\u{fffd}');
    Some(FONT.glyph_id(character)).filter(|glyph| glyph.0 != 0 && !is_unprintable)
}

/// Text ready to paint. Characters that the font lacks are left out.
pub(super) struct Line {
    glyphs: Vec<GlyphId>,
    /// Pixels to the em.
    size: i32,
}

impl Line {
    pub(super) fn new(text: &str, size: i32) -> Self {
        Self { glyphs: text.chars().take(MOST_CHARACTERS).nfc().filter_map(glyph).collect(), size }
    }

    /// Shrinks by up to a quarter to fit `width`, and then ends early in an ellipsis.
    pub(super) fn fitted(mut self, width: i32) -> Self {
        let smallest = self.size * 3 / 4;
        while self.width() > width && self.size - 2 >= smallest {
            self.size -= 2;
        }
        if self.width() > width {
            let ellipsis = FONT.glyph_id('…');
            let mut room = width as f32 - self.advance(ellipsis);
            let fits = |glyph: &&GlyphId| {
                room -= self.advance(**glyph);
                room >= 0.0
            };
            self.glyphs = self.glyphs.iter().take_while(fits).copied().chain([ellipsis]).collect();
        }
        self
    }

    pub(super) fn width(&self) -> i32 {
        self.glyphs.iter().map(|&glyph| self.advance(glyph)).sum::<f32>().round() as i32
    }

    /// Paints rightward from `start`, which is level with the middle of the capitals.
    pub(super) fn paint(&self, canvas: &mut Canvas, start: Point, ink: Ink) {
        static MASKS: Cache<(GlyphId, i32), Mask> = Cache::new(1024);
        let baseline = (self.size as f32 * CAP_HEIGHT / 2.0).round() as i32;
        let mut pen = 0.0_f32;
        for &glyph in &self.glyphs {
            let mask = MASKS.get((glyph, self.size), || rasterize(glyph, self.size));
            canvas.paint(&mask, start.offset(pen.round() as i32, baseline), ink);
            pen += self.advance(glyph);
        }
    }

    pub(super) fn paint_centered(&self, canvas: &mut Canvas, center: Point, ink: Ink) {
        self.paint(canvas, center.offset(-self.width() / 2, 0), ink);
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        FONT.h_advance_unscaled(glyph) * self.size as f32 / UNITS_PER_EM
    }
}

fn rasterize(glyph: GlyphId, size: i32) -> Mask {
    let line_height = FONT.height_unscaled() * size as f32 / UNITS_PER_EM;
    let Some(outline) = FONT.outline_glyph(glyph.with_scale(line_height)) else {
        return Mask::default();
    };
    let bounds = outline.px_bounds();
    let width = bounds.width() as usize;
    let mut alphas = vec![0; width * bounds.height() as usize];
    outline.draw(|x, y, cover| alphas[y as usize * width + x as usize] = (cover * 255.0) as u8);
    Mask::new(&alphas, width, (bounds.min.x as i32, bounds.min.y as i32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_has_the_assumed_grid() {
        assert_eq!(FONT.units_per_em(), Some(UNITS_PER_EM));
    }

    #[test]
    fn latin_greek_and_cyrillic_can_be_drawn() {
        for name in ["ana_42", "João", "Joa\u{303}o", "Nguyễn", "Łukasz", "Ξένια", "Дмитрий"]
        {
            assert!(can_draw(name), "{name}");
        }
    }

    #[test]
    fn other_scripts_and_invisible_names_cannot() {
        for name in
            ["蜂", "bee 🐝", "نحلة", "דבורה", "मधु", "ผึ้ง", "a\nb", "a\u{202e}b", " ", "", "\u{301}"]
        {
            assert!(!can_draw(name), "{name:?}");
        }
    }

    #[test]
    fn a_missing_character_leaves_no_box() {
        assert_eq!(Line::new("a🐝b", 20).glyphs, Line::new("ab", 20).glyphs);
    }

    #[test]
    fn long_text_shrinks_and_then_ends_in_an_ellipsis() {
        let line = || Line::new("Maria da Conceição", 28);
        let shrunk = line().fitted(line().width() - 1);
        assert_eq!((shrunk.size, &shrunk.glyphs), (26, &line().glyphs));
        let cut = line().fitted(100);
        assert!(cut.width() <= 100);
        assert_eq!(cut.glyphs.last(), glyph('…').as_ref());
    }
}
