//! The palette of every picture: a few inks, and ramps between them for smooth edges.

use std::sync::{LazyLock, OnceLock};

use crate::rules::{Bug, Color};

/// The coverage of a pixel that a shape fills. Lesser ones, from 1, are the steps of a ramp.
pub(super) const OPAQUE: u8 = 6;

/// An index that no colour has.
pub(super) const TRANSPARENT: u8 = u8::MAX;

type Rgb = [u8; 3];

/// A colour to paint with. Its value is its index in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ink(u8);

/// The colours of the first three inks, which are the table's. A picture is painted alike on all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TableColors([u32; 3]);

impl TableColors {
    pub(super) const GREEN: Self = Self([INKS[0], INKS[1], INKS[2]]);
    pub(super) const GREY: Self = Self([0x6f6a62, 0x5d5952, 0x3d3a35]);
    pub(super) const BLUE: Self = Self([0x2f5f9e, 0x6f9ad0, 0x1b3a63]);
    pub(super) const PURPLE: Self = Self([0x6d4c8c, 0x7d5d9c, 0x412b56]);

    /// Red, green and blue of each index in turn, as PNG and GIF both want them.
    pub(super) fn palette_bytes(self) -> Vec<u8> {
        self.palette().into_flattened()
    }

    fn palette(self) -> Vec<Rgb> {
        let inks = self.0.into_iter().chain(INKS.into_iter().skip(self.0.len()));
        let inks: Vec<_> = inks.map(rgb).collect();
        let ramp = |(a, b): (Ink, Ink)| {
            let [a, b] = [a, b].map(|ink| inks[usize::from(ink.0)]);
            (1..OPAQUE).map(move |step| mix(a, b, step))
        };
        inks.iter().copied().chain(ramps().into_iter().flat_map(ramp)).collect()
    }
}

const INKS: [u32; 30] = [
    0x3b6e6a, 0x356460, 0x224643, // the table
    0xfaf3e0, 0xc9bb98, 0xe9dfc4, // White's face, edge and panel
    0x272a33, 0x0b0c10, 0x101116, // Black's
    0xffffff, 0xffb81f, 0x7df3e1, 0xff8ad8, 0xd7302a, // light, and the marks
    0xc27c00, 0x7139b8, 0x7d4420, 0x2c8524, 0x1565cc, 0x555d6b, 0xd42424,
    0x008a8f, // bugs on White
    0xffd043, 0xbf94ff, 0xe39c63, 0x7ddc5a, 0x5cb3ff, 0xccd3de, 0xff6459,
    0x3fdcd3, // bugs on Black
];

impl Ink {
    pub(super) const TABLE: Self = Self(0);
    /// Empty cells, or the pattern that takes their place.
    pub(super) const PATTERN: Self = Self(1);
    pub(super) const SHADE: Self = Self(2);
    pub(super) const DARK: Self = Self::edge(Color::Black);
    pub(super) const LIGHT: Self = Self(9);
    /// The last move, and whose turn it is.
    pub(super) const ACCENT: Self = Self(10);
    pub(super) const CHOICE: Self = Self(11);
    pub(super) const THROWER: Self = Self(12);
    pub(super) const ALERT: Self = Self(13);
    pub(super) const GOLD: Self = Self::bug(Color::Black, Bug::Queen);

    pub(super) const fn face(color: Color) -> Self {
        Self(3 + 3 * color as u8)
    }

    pub(super) const fn edge(color: Color) -> Self {
        Self(4 + 3 * color as u8)
    }

    pub(super) const fn panel(color: Color) -> Self {
        Self(5 + 3 * color as u8)
    }

    /// Sets that side's tile apart from a ground of its own colour.
    pub(super) const fn outline(color: Color) -> Self {
        match color {
            Color::White => Self::face(Color::Black),
            Color::Black => Self::bug(Color::Black, Bug::Mosquito),
        }
    }

    /// For writing on that side's tiles and panel.
    pub(super) const fn writing(color: Color) -> Self {
        match color {
            Color::White => Self::face(Color::Black),
            Color::Black => Self::face(Color::White),
        }
    }

    pub(super) const fn bug(color: Color, bug: Bug) -> Self {
        Self(14 + 8 * color as u8 + bug as u8)
    }

    pub(super) const fn index(self) -> u8 {
        self.0
    }

    /// The palette's nearest colour to this ink laid over `ground` with a partial `coverage`.
    pub(super) fn over(self, ground: u8, coverage: u8) -> u8 {
        type Blends = OnceLock<[u8; OPAQUE as usize]>;
        static BLENDS: [[Blends; 256]; INKS.len()] =
            [const { [const { OnceLock::new() }; 256] }; INKS.len()];

        BLENDS[self.0 as usize][ground as usize].get_or_init(|| {
            let ground = color_of(ground);
            std::array::from_fn(|step| nearest(mix(ground, self.rgb(), step as u8)))
        })[coverage as usize]
    }

    fn rgb(self) -> Rgb {
        rgb(INKS[usize::from(self.0)])
    }
}

static PALETTE: LazyLock<Vec<Rgb>> = LazyLock::new(|| TableColors::GREEN.palette());

/// The colour of a pixel, on the green table.
pub(super) fn color_of(index: u8) -> Rgb {
    PALETTE[usize::from(index)]
}

fn rgb(hex: u32) -> Rgb {
    let [_, rgb @ ..] = hex.to_be_bytes();
    rgb
}

/// The inks that often meet. Other pairs borrow the nearest steps of these.
fn ramps() -> Vec<(Ink, Ink)> {
    let mut pairs = vec![
        (Ink::TABLE, Ink::SHADE),
        (Ink::SHADE, Ink::LIGHT),
        (Ink::DARK, Ink::LIGHT),
        (Ink::ALERT, Ink::LIGHT),
        (Ink::ALERT, Ink::TABLE),
        (Ink::CHOICE, Ink::SHADE),
        (Ink::ACCENT, Ink::SHADE),
        (Ink::ACCENT, Ink::panel(Color::White)),
        (Ink::face(Color::White), Ink::face(Color::Black)),
        (Ink::face(Color::White), Ink::edge(Color::White)),
    ];
    for mark in [Ink::ACCENT, Ink::CHOICE, Ink::THROWER] {
        pairs.extend([(mark, Ink::TABLE), (mark, Ink::DARK)]);
    }
    for color in Color::ALL {
        pairs.extend([(Ink::edge(color), Ink::TABLE), (Ink::panel(color), Ink::writing(color))]);
        pairs.extend(Bug::ALL.map(|bug| (Ink::face(color), Ink::bug(color, bug))));
    }
    pairs
}

fn mix(ground: Rgb, ink: Rgb, coverage: u8) -> Rgb {
    let (share, whole) = (u16::from(coverage), u16::from(OPAQUE));
    std::array::from_fn(|channel| {
        let sum = u16::from(ground[channel]) * (whole - share) + u16::from(ink[channel]) * share;
        (sum / whole) as u8
    })
}

fn nearest([red, green, blue]: Rgb) -> u8 {
    let (mut best, mut least) = (0, i32::MAX);
    for (index, &[r, g, b]) in PALETTE.iter().enumerate() {
        let (r, g, b) = (r as i32 - red as i32, g as i32 - green as i32, b as i32 - blue as i32);
        let distance = 2 * r * r + 4 * g * g + b * b;
        if distance < least {
            (best, least) = (index, distance);
        }
    }
    best as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(a: Ink, b: Ink) -> f32 {
        let [a, b] = [a, b].map(|ink| {
            let [r, g, b] = ink.rgb().map(|c| ((f32::from(c) / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn an_index_fits_a_byte_with_one_to_spare_for_transparency() {
        assert!(PALETTE.len() <= usize::from(TRANSPARENT));
    }

    #[test]
    fn every_bug_stands_out_from_its_tile() {
        for color in Color::ALL {
            for bug in Bug::ALL {
                let ratio = contrast(Ink::bug(color, bug), Ink::face(color));
                assert!(ratio >= 3.0, "{color:?} {bug:?}: {ratio}");
            }
        }
    }
}
