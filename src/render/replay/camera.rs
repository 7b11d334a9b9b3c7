//! Where a replay looks.
//!
//! The scale never changes, and in most games neither does the view. Only when the hive wanders so
//! far that its tiles would get tiny does the view cut to keep up, as seldom as it can.

use crate::render::extent::{Extent, Size};
use crate::render::layout::{LARGEST_VIEW, Layout};

/// How much more than the hive at its largest a view may take in, to stay still.
const LEEWAY: Size = Size { columns: 16, rows: 8 };

/// A layout for each position, given what each must show. All have one size and one scale.
pub(super) fn layouts(extents: &[Extent]) -> impl Iterator<Item = Layout> {
    let view = view(extents);
    let layout = Layout::fit(Extent::default().resized(view));
    let mut shots = Vec::<(Extent, usize)>::new();
    for &extent in extents {
        match shots.last_mut() {
            Some((shot, length)) if view.holds(shot.union(extent).size()) => {
                *shot = shot.union(extent);
                *length += 1;
            }
            _ => shots.push((extent, 1)),
        }
    }
    shots
        .into_iter()
        .flat_map(move |(shot, length)| std::iter::repeat_n(layout.centered_on(shot), length))
}

fn view(extents: &[Extent]) -> Size {
    let visited = extents.iter().copied().reduce(Extent::union).unwrap_or_default().size();
    let along = |axis: fn(Size) -> i32| {
        let hive = extents.iter().map(|extent| axis(extent.size())).max().unwrap_or(0);
        axis(visited).min(hive + axis(LEEWAY)).min(axis(LARGEST_VIEW))
    };
    Size { columns: along(|size| size.columns), rows: along(|size| size.rows) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Direction, Hex};

    /// A line of pieces that crawls along itself, one cell a move.
    fn crawl(direction: Direction, length: usize, moves: usize) -> Vec<(Vec<Hex>, Layout)> {
        let path = std::iter::successors(Some(Hex::ORIGIN), |cell| Some(cell.neighbor(direction)));
        let path: Vec<_> = path.take(length + moves).collect();
        let extents: Vec<_> =
            path.windows(length).map(|hive| Extent::of(hive.iter().copied())).collect();
        path.windows(length).map(<[Hex]>::to_vec).zip(layouts(&extents)).collect()
    }

    #[test]
    fn the_view_of_a_hive_that_drifts_a_little_stays_still() {
        for direction in Direction::ALL {
            let frames = crawl(direction, 6, 8);
            let origin = |index: usize| frames[index].1.center_of(Hex::ORIGIN);
            assert!((0..=8).all(|index| origin(index) == origin(0)));
        }
    }

    #[test]
    fn a_hive_that_wanders_far_stays_in_view_at_one_scale() {
        for (direction, length) in Direction::ALL.into_iter().flat_map(|d| [(d, 4), (d, 29)]) {
            let frames = crawl(direction, length, 300);
            assert_eq!(frames.len(), 301);
            let measures = |layout: &Layout| (layout.width(), layout.height(), layout.pitch());
            for (hive, layout) in &frames {
                assert_eq!(measures(layout), measures(&frames[0].1));
                assert!(length > 4 || layout.width() == 720);
                assert!(hive.iter().all(|&cell| layout.shows(cell)));
            }
        }
    }
}
