//! The eight bugs. Each has an outline of its own, since colour alone must not tell them apart.

use super::{Part, area, dot, line, oval};
use crate::rules::Bug;

pub(super) const fn drawing(bug: Bug) -> &'static [Part] {
    match bug {
        Bug::Queen => QUEEN,
        Bug::Beetle => BEETLE,
        Bug::Spider => SPIDER,
        Bug::Grasshopper => GRASSHOPPER,
        Bug::Ant => ANT,
        Bug::Mosquito => MOSQUITO,
        Bug::Ladybug => LADYBUG,
        Bug::Pillbug => PILLBUG,
    }
}

const QUEEN_WINGS: &str =
    "M10-7C22-22 47-27 48-12 49 0 30 3 10-3ZM12 0C26 2 41 6 39 15 36 24 20 14 12 0Z";

/// Crowned and striped, with wings spread.
const QUEEN: &[Part] = &[
    area(QUEEN_WINGS).pale().mirrored(),
    line(3.0, QUEEN_WINGS).mirrored(),
    area("M0 1C22 1 23 31 5 43L0 52-5 43C-23 31-22 1 0 1Z"),
    line(4.5, "M-16 14Q0 21 16 14M-16 26Q0 34 16 26").cut(),
    oval((0.0, -4.0), (13.0, 10.5)),
    oval((0.0, -21.0), (10.5, 8.5)),
    area("M-12-31-17-48-7-41 0-53 7-41 17-48 12-31Z"),
];

/// A stag beetle: broad, with great jaws.
const BEETLE: &[Part] = &[
    line(5.0, "M16-8 30-12 35-23M20 10 34 8 41 17M18 26 30 32 32 44").mirrored(),
    area("M3-24 14-22C26-33 21-47 5-52 11-46 13-42 13-39L5-38 11-33C10-30 7-28 3-27Z").mirrored(),
    oval((0.0, -22.0), (13.0, 7.0)),
    area("M-19-1C-22-13-14-17 0-17S22-13 19-1Z"),
    area("M1.7 2.5H21C27 24 19 45 1.7 48Z").mirrored(),
];

/// Eight long legs around a small body.
const SPIDER: &[Part] = &[
    line(5.0, "M5-12Q26-24 12-42M7-8Q36-11 37-30M7-4Q39-5 48 16M6 0Q35 10 32 43").mirrored(),
    line(3.6, "M4-17 4.5-25").mirrored(),
    oval((0.0, -9.0), (10.5, 11.0)),
    oval((0.0, 18.0), (16.0, 19.0)),
    area("M0 8 6 18 0 29-6 18Z").cut(),
];

/// From the side, with its hind leg cocked.
const GRASSHOPPER: &[Part] = &[
    line(3.6, "M35-12Q30-36 8-43M39-12Q41-29 28-41"),
    line(5.0, "M25 12 32 25 30 37H38M12 16 13 27 7 37H14"),
    area("M26-10C4-10-30-1-53 15-30 29 6 28 29 12Z"),
    area("M27-12C35-21 49-14 50 1 51 11 45 16 39 13 31 9 24-3 27-12Z"),
    line(2.6, "M24-10Q23 4 32 14").cut(),
    dot((39.5, -5.0), 3.6).cut(),
    line(6.0, "M6 8C2-6-12-22-27-32-24-14-14 6-4 14 3 18 9 14 6 8Z").cut(),
    area("M6 8C2-6-12-24-28-34-25-14-14 6-4 14 3 18 9 14 6 8Z"),
    line(5.0, "M-26-31-39 37H-29"),
];

/// Three beads in a row, with bent feelers.
const ANT: &[Part] = &[
    line(4.0, "M4-34 8-46 19-43").mirrored(),
    line(4.8, "M4-9 21-13 30-24M4-3 25 0 38 8M4 2 22 16 29 35").mirrored(),
    oval((0.0, -26.0), (13.0, 11.5)),
    oval((0.0, -3.0), (8.5, 13.0)),
    area("M0 11C21 11 20 37 0 48-20 37-21 11 0 11Z"),
];

const MOSQUITO_WINGS: &str =
    "M4-10C-12-14-42-28-36-38-29-47-6-28 4-10ZM7-12C-1-24-7-49 4-49 15-48 12-26 7-12Z";

/// From the side, on stilts, with its needle down.
const MOSQUITO: &[Part] = &[
    area(MOSQUITO_WINGS).pale(),
    line(2.8, MOSQUITO_WINGS),
    line(3.4, "M12 0 22 17 19 42M6 2 3 21-6 44M2 0-17 22-30 39"),
    area("M0-10C-18-10-38 0-50 14-32 15-10 8 2 1Z"),
    line(2.6, "M-14-10-10 6M-27-5-22 12").cut(),
    oval((8.0, -5.0), (12.0, 10.0)),
    dot((26.0, -5.0), 8.0),
    line(3.8, "M29-1 46 31"),
    line(2.8, "M28-11Q32-22 42-24"),
];

/// Round and spotted.
const LADYBUG: &[Part] = &[
    line(3.8, "M7-35Q10-45 19-46").mirrored(),
    oval((0.0, -25.0), (18.0, 14.0)),
    dot((0.0, 10.0), 38.5).cut(),
    dot((0.0, 10.0), 35.5),
    line(4.6, "M28-10 39-18M34 9H45M27 29 36 38").mirrored(),
    line(3.2, "M0-26V46").cut(),
    dot((13.0, -8.0), 6.0).cut().mirrored(),
    dot((21.0, 11.0), 7.0).cut().mirrored(),
    dot((11.5, 29.0), 5.6).cut().mirrored(),
];

/// From the side: an arch of plates on many short legs.
const PILLBUG: &[Part] = &[
    line(4.2, "M-35 16-39 28M-23 16-26 29M-11 16-13 29M1 16V29M13 16 15 29M25 16 28 28"),
    area("M-50 18C-49-14-29-33-4-33S39-15 39 18Z"),
    line(3.2, "M-43-15Q-33-2-32 18M-26-31Q-17-10-18 18M-5-35Q-1-10-4 18").cut(),
    line(3.2, "M16-30Q16-6 10 18M34-13Q30 4 24 18").cut(),
    area("M34 0C44 1 49 10 48 18H30Z"),
    dot((39.0, 10.0), 2.8).cut(),
    line(3.2, "M42 4 45-10 50-15"),
];
