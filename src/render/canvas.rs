//! A picture in the palette's colours, one byte a pixel.

use std::ops::Range;

use super::mask::{Mask, Run};
use super::palette::{Ink, OPAQUE, TableColors};

/// The bytes that a picture should stay within, to load at once on a phone.
const SIZE_BUDGET: usize = 60_000;
const QUICK_LEVEL: u8 = 2;
const THOROUGH_LEVEL: u8 = 8;

/// A place in pixels, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub(super) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(super) const fn offset(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// What falls outside a canvas is clipped.
pub(super) struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<u8>,
}

impl Canvas {
    pub(super) fn new(width: i32, height: i32, ground: Ink) -> Self {
        Self { width, height, pixels: vec![ground.index(); (width * height) as usize] }
    }

    /// Repeats a square of `period` pixels a side, whose inks `pattern` gives.
    pub(super) fn tiled(
        width: i32,
        height: i32,
        period: i32,
        pattern: impl Fn(Point) -> Ink,
    ) -> Self {
        let mut rows = Vec::new();
        for y in 0..period {
            let row: Vec<_> = (0..period).map(|x| pattern(Point::new(x, y)).index()).collect();
            rows.extend_from_slice(&row.repeat((width / period + 1) as usize)[..width as usize]);
        }
        let mut pixels = rows.repeat((height / period + 1) as usize);
        pixels.truncate((width * height) as usize);
        Self { width, height, pixels }
    }

    pub(super) fn center(&self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    /// Paints `mask` with its anchor at `at`.
    pub(super) fn paint(&mut self, mask: &Mask, at: Point, ink: Ink) {
        // Copying is quick even in unoptimised builds, where `fill` is a loop.
        let solid = vec![ink.index(); self.width as usize];
        for run in mask.runs() {
            let span = self.span(run, at);
            if run.coverage == OPAQUE {
                let length = span.end - span.start;
                self.pixels[span].copy_from_slice(&solid[..length]);
            } else {
                self.blend(span, ink, run.coverage);
            }
        }
    }

    /// Copies the part of `source` that lies under `outline`, anchored at its centre, to `at`.
    /// The outline's soft edge is painted in `rim`, so that it suits any ground.
    pub(super) fn stamp(&mut self, source: &Self, outline: &Mask, at: Point, rim: Ink) {
        let center = source.center();
        for run in outline.runs() {
            let span = self.span(run, at);
            if run.coverage < OPAQUE {
                self.blend(span, rim, run.coverage);
            } else if !span.is_empty() {
                let clipped = (-(at.x + i32::from(run.x))).max(0) as usize;
                let row = &source.pixels[source.span(run, center)][clipped..][..span.len()];
                self.pixels[span].copy_from_slice(row);
            }
        }
    }

    fn blend(&mut self, span: Range<usize>, ink: Ink, coverage: u8) {
        for pixel in &mut self.pixels[span] {
            *pixel = ink.over(*pixel, coverage);
        }
    }

    /// The visible pixels of a run whose anchor is at `at`.
    pub(super) fn span(&self, run: &Run, at: Point) -> Range<usize> {
        let (left, y) = (at.x + run.x as i32, at.y + run.y as i32);
        let right = left + run.length as i32;
        if y < 0 || y >= self.height || right <= 0 || left >= self.width {
            return 0..0;
        }
        let row = y * self.width;
        (row + left.max(0)) as usize..(row + right.min(self.width)) as usize
    }

    pub(super) fn width(&self) -> usize {
        self.width as usize
    }

    pub(super) fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub(super) fn png(&self) -> Vec<u8> {
        self.png_on(TableColors::GREEN)
    }

    /// Compresses quickly, or thoroughly in the rare case that the quick file is too large.
    pub(super) fn png_on(&self, table: TableColors) -> Vec<u8> {
        let quick = self.encode(table, QUICK_LEVEL);
        if quick.len() <= SIZE_BUDGET { quick } else { self.encode(table, THOROUGH_LEVEL) }
    }

    fn encode(&self, table: TableColors, level: u8) -> Vec<u8> {
        let mut file = Vec::with_capacity(SIZE_BUDGET);
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(table.palette_bytes());
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        // Filters predict brightness, which palette indices do not follow.
        encoder.set_filter(png::Filter::NoFilter);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.pixels).and(writer.finish()))
            .expect("a canvas has as many pixels as its header says, and a Vec takes any write");
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn painting_is_clipped_at_every_edge() {
        let square = Mask::centered(&[255; 4], 2);
        let mut canvas = Canvas::new(3, 3, Ink::TABLE);
        for (x, y) in [(0, 0), (3, 3), (-5, 1), (9, 1), (1, -5), (1, 9)] {
            canvas.paint(&square, Point::new(x, y), Ink::LIGHT);
        }
        let (x, o) = (Ink::LIGHT.index(), Ink::TABLE.index());
        assert_eq!(canvas.pixels, [x, o, o, o, o, o, o, o, x]);
    }

    #[test]
    fn a_picture_over_budget_is_compressed_harder() {
        let mut rng = fastrand::Rng::with_seed(1);
        let pixels = (0..400 * 400).map(|_| rng.u8(..6)).collect();
        let noise = Canvas { width: 400, height: 400, pixels };
        let quick = noise.encode(TableColors::GREEN, QUICK_LEVEL);
        assert!(quick.len() > SIZE_BUDGET);
        assert!(noise.png().len() < quick.len());
    }

    #[test]
    fn a_clipped_stamp_keeps_its_visible_part() {
        let source = Canvas { width: 2, height: 2, pixels: vec![1, 2, 3, 4] };
        let mut canvas = Canvas::new(2, 2, Ink::TABLE);
        for corner in [0, 2] {
            let at = Point::new(corner, corner);
            canvas.stamp(&source, &Mask::centered(&[255; 4], 2), at, Ink::DARK);
        }
        assert_eq!(canvas.pixels, [4, 0, 0, 1]);
    }
}
