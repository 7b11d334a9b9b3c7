//! A shape's pixels, kept as runs so that painting is mostly filling.

use super::palette::OPAQUE;

/// Neighbouring pixels of one row with equal coverage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub x: i16,
    pub y: i16,
    pub length: i16,
    pub coverage: u8,
}

/// The pixels that a shape covers, placed relative to its anchor.
#[derive(Debug, Default)]
pub(super) struct Mask(Vec<Run>);

impl Mask {
    /// Takes rows of `width` alphas from 0 to 255, the first of which lies at `(left, top)`.
    pub(super) fn new(alphas: &[u8], width: usize, (left, top): (i32, i32)) -> Self {
        let mut runs = Vec::<Run>::new();
        for (y, row) in (top as i16..).zip(alphas.chunks(width.max(1))) {
            let mut x = left as i16;
            for alike in row.chunk_by(|&a, &b| a == b || coverage(a) == coverage(b)) {
                let (length, coverage) = (alike.len() as i16, coverage(alike[0]));
                if coverage > 0 {
                    runs.push(Run { x, y, length, coverage });
                }
                x += length;
            }
        }
        runs.shrink_to_fit();
        Self(runs)
    }

    /// Takes rows of alphas whose middle is the anchor.
    pub(super) fn centered(alphas: &[u8], width: usize) -> Self {
        let height = alphas.len() / width.max(1);
        Self::new(alphas, width, (-(width as i32) / 2, -(height as i32) / 2))
    }

    /// The whole shape, of which this is the quarter to the lower right of the anchor.
    pub(super) fn mirrored(self) -> Self {
        let mut runs = Vec::with_capacity(4 * self.0.len());
        for run in self.0 {
            for run in [run, Run { y: -1 - run.y, ..run }] {
                match run.x {
                    0 => runs.push(Run { x: -run.length, length: 2 * run.length, ..run }),
                    x => runs.extend([run, Run { x: -x - run.length, ..run }]),
                }
            }
        }
        runs.shrink_to_fit();
        Self(runs)
    }

    /// Stretches the anchor's column by `extra` pixels to each side.
    pub(super) fn widened(mut self, extra: i16) -> Self {
        let moved = |edge: i16| if edge <= 0 { edge - extra } else { edge + extra };
        for run in &mut self.0 {
            (run.x, run.length) = (moved(run.x), moved(run.x + run.length) - moved(run.x));
        }
        self
    }

    pub(super) fn runs(&self) -> &[Run] {
        &self.0
    }
}

fn coverage(alpha: u8) -> u8 {
    ((alpha as u16 * OPAQUE as u16 + 127) / 255) as u8
}
