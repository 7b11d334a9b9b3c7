//! Drawings, written as SVG path data in a square from -50 to 50.

mod bugs;

use zeno::{
    Angle, Cap, Command, Fill, Join, PathBuilder, PathData, Scratch, Stroke, Style, Transform,
};

use super::mask::Mask;
use crate::rules::Bug;

/// One step of a drawing. Later parts cover earlier ones.
#[derive(Clone, Copy)]
struct Part {
    figure: Figure,
    /// How much of the ink shows.
    tone: u8,
    /// Whether it is repeated on the other side of the vertical axis.
    mirrored: bool,
}

#[derive(Clone, Copy)]
enum Figure {
    Area(&'static str),
    Line(f32, &'static str),
    Oval { center: (f32, f32), radii: (f32, f32) },
}

const fn area(path: &'static str) -> Part {
    Part::new(Figure::Area(path))
}

const fn line(width: f32, path: &'static str) -> Part {
    Part::new(Figure::Line(width, path))
}

const fn oval(center: (f32, f32), radii: (f32, f32)) -> Part {
    Part::new(Figure::Oval { center, radii })
}

const fn dot(center: (f32, f32), radius: f32) -> Part {
    oval(center, (radius, radius))
}

impl Part {
    const fn new(figure: Figure) -> Self {
        Self { figure, tone: u8::MAX, mirrored: false }
    }

    const fn mirrored(self) -> Self {
        Self { mirrored: true, ..self }
    }

    /// In half tone, as for a wing.
    const fn pale(self) -> Self {
        Self { tone: 128, ..self }
    }

    /// Lets the ground show through.
    const fn cut(self) -> Self {
        Self { tone: 0, ..self }
    }

    fn path(self) -> (Vec<Command>, Style<'static>) {
        match self.figure {
            Figure::Area(path) => (path.commands().collect(), Fill::NonZero.into()),
            Figure::Line(width, path) => {
                let stroke = *Stroke::new(width).cap(Cap::Round).join(Join::Round);
                (path.commands().collect(), stroke.into())
            }
            Figure::Oval { center, radii } => {
                let mut path = Vec::new();
                path.add_ellipse(center, radii.0, radii.1);
                (path, Fill::NonZero.into())
            }
        }
    }
}

/// A sign that needs no language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Icon {
    /// Points this many degrees clockwise from the right.
    Arrow(i16),
    Chosen,
    Crown,
    Cross,
    /// A bar between two posts, across a step that heads this many degrees clockwise from the right.
    Gate(i16),
    /// The outline of [`Self::Gate`].
    GateEdge(i16),
    Pin,
    Resting,
    Throw,
}

const GATE: &[Part] = &[line(16.0, "M0-32V32"), line(28.0, "M0-32V-31M0 31V32")];
const GATE_EDGE: &[Part] = &[line(25.0, "M0-32V32"), line(37.0, "M0-32V-31M0 31V32")];

pub(super) fn icon(icon: Icon, size: i32) -> Mask {
    let parts: &[Part] = match icon {
        Icon::Arrow(_) => &[area("M-42-13H2V-36L48 0 2 36V13H-42Z")],
        Icon::Chosen => &[line(19.0, "M-33 3-10 27 34-25")],
        Icon::Crown => &[area("M-38 36-48-26-22-2 0-40 22-2 48-26 38 36Z")],
        Icon::Cross => &[line(20.0, "M-28-28 28 28").mirrored()],
        Icon::Gate(_) => GATE,
        Icon::GateEdge(_) => GATE_EDGE,
        Icon::Pin => &[area("M-26-48H26V-34H17V-10L36 6V18H7L0 54-7 18H-36V6L-17-10V-34H-26Z")],
        Icon::Resting => &[line(22.0, "M20-28V28").mirrored()],
        Icon::Throw => &[line(17.0, "M-36 30C-36-44 22-44 24 4"), area("M-4 2H50L24 40Z")],
    };
    let degrees = match icon {
        Icon::Arrow(degrees) | Icon::Gate(degrees) | Icon::GateEdge(degrees) => degrees,
        _ => 0,
    };
    rasterize(parts, size, Angle::from_degrees(f32::from(degrees)))
}

pub(super) fn bug(bug: Bug, size: i32) -> Mask {
    rasterize(bugs::drawing(bug), size, Angle::ZERO)
}

fn rasterize(parts: &[Part], size: i32, turn: Angle) -> Mask {
    let side = (size as usize / 2 + 2) * 2;
    let (scale, middle) = (size as f32 / 100.0, side as f32 / 2.0);
    let mut alphas = vec![0_u8; side * side];
    let (mut covers, mut scratch) = (alphas.clone(), Scratch::new());
    for part in parts {
        let (path, style) = part.path();
        for flip in if part.mirrored { &[1.0, -1.0][..] } else { &[1.0] } {
            let placing = Transform::scale(flip * scale, scale)
                .then_rotate(turn)
                .then_translate(middle, middle);
            covers.fill(0);
            zeno::Mask::with_scratch(&path, &mut scratch)
                .style(style)
                .transform(Some(placing))
                .size(side as u32, side as u32)
                .render_into(&mut covers, None);
            for (alpha, &cover) in alphas.iter_mut().zip(&covers) {
                let (old, new, cover) = (*alpha as u16, part.tone as u16, cover as u16);
                *alpha = ((old * (255 - cover) + new * cover) / 255) as u8;
            }
        }
    }
    Mask::centered(&alphas, side)
}
