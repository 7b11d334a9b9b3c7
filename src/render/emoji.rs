//! One tile by itself, to upload as an emoji.

use super::canvas::Canvas;
use super::palette::{self, Ink, OPAQUE};
use super::shape::Shape;
use crate::rules::{Bug, Color};

// In pixels.
const SIDE: i32 = 128;
/// The widest hexagon whose height fits.
const TILE_WIDTH: i32 = 114;
const RIM: i32 = 5;
const BUG_SIZE: i32 = 90;

/// A PNG file, 128 pixels square, of a tile on a transparent ground.
///
/// Its rim has the other side's colour, so that it shows on a ground of its own colour.
pub(crate) fn emoji_png(color: Color, bug: Bug) -> Vec<u8> {
    let mut canvas = Canvas::new(SIDE, SIDE, Ink::outline(color));
    let center = canvas.center();
    Shape::Hexagon { width: TILE_WIDTH - 2 * RIM }.paint(&mut canvas, center, Ink::face(color));
    // Repeating the bug thickens its legs, which would vanish at the size of a line of text.
    for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let at = center.offset(right, down);
        Shape::Bug { bug, size: BUG_SIZE }.paint(&mut canvas, at, Ink::bug(color, bug));
    }

    let mut pixels = vec![[0; 4]; canvas.pixels().len()];
    for run in (Shape::Hexagon { width: TILE_WIDTH }).mask().runs() {
        let alpha = (u16::from(run.coverage) * 255 / u16::from(OPAQUE)) as u8;
        for index in canvas.span(run, center) {
            let [red, green, blue] = palette::color_of(canvas.pixels()[index]);
            pixels[index] = [red, green, blue, alpha];
        }
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIDE as u32, SIDE as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels.as_flattened()).and(writer.finish()))
        .expect("an emoji has as many pixels as its header says, and a Vec takes any write");
    file
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::render::reference::{assert_matches_reference, decode};

    #[test]
    fn every_tile_has_its_own_square_emoji_with_transparent_corners() {
        let mut seen = BTreeSet::new();
        for (color, bug) in Color::ALL.into_iter().flat_map(|it| Bug::ALL.map(|bug| (it, bug))) {
            let picture = decode(&emoji_png(color, bug));
            assert_eq!(picture.size, (128, 128));
            let alpha = |(x, y): (usize, usize)| picture.samples[4 * (128 * y + x) + 3];
            let places = [(0, 0), (127, 0), (0, 127), (127, 127), (64, 4), (10, 64), (64, 64)];
            assert_eq!(places.map(alpha), [0, 0, 0, 0, 255, 255, 255]);
            assert!(seen.insert(picture.samples), "{color:?} {bug:?}");
        }
    }

    #[test]
    fn an_emoji_looks_like_its_reference() {
        assert_matches_reference(&emoji_png(Color::Black, Bug::Spider), "emoji");
    }
}
