//! The shapes that pictures are made of, each rasterised once.

use std::f32::consts::TAU;
use std::sync::Arc;

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use zeno::PathBuilder;

use super::art::{self, Icon};
use super::cache::Cache;
use super::canvas::{Canvas, Point};
use super::mask::Mask;
use super::palette::Ink;
use crate::rules::Bug;

/// A hexagon's height over its width.
pub(super) const HEXAGON_HEIGHT: f32 = 1.154_700_5;

/// Anchored at its centre, with sizes in pixels. Hexagons have a point at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Hexagon {
        width: i32,
    },
    Ring {
        width: i32,
        thickness: i32,
    },
    /// A ring without the middles of its sides.
    Corners {
        width: i32,
        thickness: i32,
    },
    Rounded {
        width: i32,
        height: i32,
        radius: i32,
    },
    Bug {
        bug: Bug,
        size: i32,
    },
    Icon {
        icon: Icon,
        size: i32,
    },
}

impl Shape {
    pub(super) const fn pill(width: i32, height: i32) -> Self {
        Self::Rounded { width, height, radius: height / 2 }
    }

    pub(super) const fn disc(diameter: i32) -> Self {
        Self::pill(diameter, diameter)
    }

    pub(super) fn paint(self, canvas: &mut Canvas, at: Point, ink: Ink) {
        canvas.paint(&self.mask(), at, ink);
    }

    pub(super) fn mask(self) -> Arc<Mask> {
        static MASKS: Cache<Shape, Mask> = Cache::new(2048);
        MASKS.get(self, || match self {
            Self::Hexagon { width } => Stencil::hexagon(width).mask(),
            Self::Ring { width, thickness } => Stencil::hexagon(width).hollow(thickness).mask(),
            Self::Corners { width, thickness } => {
                Stencil::hexagon(width).hollow(thickness).without_sides().mask()
            }
            Self::Rounded { width, height, radius } => rounded(width, height, radius),
            Self::Bug { bug, size } => art::bug(bug, size),
            Self::Icon { icon, size } => art::icon(icon, size),
        })
    }
}

/// Only its two ends are rasterised, as all that lies between them is alike.
fn rounded(width: i32, height: i32, radius: i32) -> Mask {
    let extra = (width / 2 - radius - 1).max(0);
    let width = width - 2 * extra;
    let mut path = Vec::<zeno::Command>::new();
    path.add_round_rect((0.0, 0.0), width as f32, height as f32, radius as f32, radius as f32);
    let (alphas, _) = zeno::Mask::new(&path).size(width as u32, height as u32).render();
    Mask::centered(&alphas, width as usize).widened(extra as i16)
}

/// A hexagon drawn oversize, to be averaged down: that smooths its edges between whole pixels.
/// The image holds only the lower right quarter, which the others mirror.
struct Stencil {
    image: GrayImage,
    width: f32,
}

impl Stencil {
    const SCALE: usize = 4;

    fn hexagon(width: i32) -> Self {
        let span = |pixels: f32| (pixels as u32 / 2 + 1) * Self::SCALE as u32;
        let image = GrayImage::new(span(width as f32), span(width as f32 * HEXAGON_HEIGHT));
        let mut stencil = Self { image, width: (width * Self::SCALE as i32) as f32 };
        stencil.fill(stencil.width, 1);
        stencil
    }

    fn hollow(mut self, thickness: i32) -> Self {
        self.fill(self.width - (2 * thickness * Self::SCALE as i32) as f32, 0);
        self
    }

    fn without_sides(mut self) -> Self {
        for side in 0..6 {
            let (sin, cos) = (side as f32 * TAU / 6.0).sin_cos();
            let middle = Self::pixel(0.46 * self.width * cos, 0.46 * self.width * sin);
            draw_filled_circle_mut(&mut self.image, middle, (0.11 * self.width) as i32, Luma([0]));
        }
        self
    }

    /// Fills a hexagon with softly rounded corners.
    fn fill(&mut self, width: f32, value: u8) {
        let rounding = 0.11 * width;
        let reach = (width / 2.0 - rounding) * HEXAGON_HEIGHT;
        let mut outline = Vec::new();
        for corner in 0..6 {
            let toward = (corner as f32 + 0.5) * TAU / 6.0;
            for step in -2..=2 {
                let normal = toward + step as f32 * TAU / 24.0;
                let (x, y) = Self::pixel(
                    reach * toward.cos() + rounding * normal.cos(),
                    reach * toward.sin() + rounding * normal.sin(),
                );
                outline.push(imageproc::point::Point::new(x, y));
            }
        }
        draw_polygon_mut(&mut self.image, &outline, Luma([value]));
    }

    /// The pixel this far from the centre.
    fn pixel(right: f32, down: f32) -> (i32, i32) {
        // The nudge keeps rounding errors from tipping a point that lies between two pixels.
        let along = |offset: f32| (offset * 0.999 + 0.01).floor() as i32;
        (along(right), along(down))
    }

    fn mask(&self) -> Mask {
        let width = self.image.width() as usize / Self::SCALE;
        let (groups, _) = self.image.as_raw().as_chunks::<{ Self::SCALE }>();
        let mut alphas = vec![0_u8; groups.len() / Self::SCALE];
        for (y, row) in groups.chunks(width).enumerate() {
            for (alpha, &[a, b, c, d]) in alphas[y / Self::SCALE * width..].iter_mut().zip(row) {
                *alpha = alpha.saturating_add(16 * (a + b + c + d));
            }
        }
        Mask::new(&alphas, width, (0, 0)).mirrored()
    }
}
