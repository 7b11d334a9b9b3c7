//! How each bug gets from cell to cell. Every `table` here has the moving piece lifted off.

use crate::rules::position::Position;
use crate::rules::{Bug, Direction, Gate, Hex, IllegalMove, RuleSet};

/// Whether the bug can go from one cell to another, and if not, what stops it.
pub(super) fn travel(table: &Position, bug: Bug, from: Hex, to: Hex) -> Result<(), IllegalMove> {
    let gates_apply = bug != Bug::Beetle || table.variant.rules == RuleSet::Tournament;
    let one_step = matches!(bug, Bug::Queen | Bug::Beetle | Bug::Pillbug);
    if bug != Bug::Beetle && table.is_occupied(to) {
        Err(IllegalMove::WrongPattern)
    } else if (Walker { table, gates_apply }).reaches(bug, from, to) {
        Ok(())
    } else if bug == Bug::Ant || (Walker { table, gates_apply: false }).reaches(bug, from, to) {
        Err(IllegalMove::GapTooNarrow)
    } else if one_step && from.neighbors().contains(&to) {
        Err(IllegalMove::LeavesHive)
    } else {
        Err(IllegalMove::WrongPattern)
    }
}

/// The first gate on each path that a bug with no move would have if there were no gates.
pub(super) fn gates(table: &Position, bug: Bug, from: Hex) -> impl Iterator<Item = Gate> {
    let paths = Walker { table, gates_apply: false }.shortest_paths(bug, from);
    paths.into_iter().filter_map(|path| {
        let mut steps = path.windows(2).map(|step| Gate { from: step[0], to: step[1] });
        steps.find(|step| is_gated(table, step.from, step.to))
    })
}

/// Whether both cells beside a step stand higher than both of its ends.
pub(super) fn is_gated(table: &Position, from: Hex, to: Hex) -> bool {
    let level = table.height(from).max(table.height(to));
    flanks(from, to).all(|flank| table.height(flank) > level)
}

/// The two cells that touch both ends of a step.
fn flanks(from: Hex, to: Hex) -> impl Iterator<Item = Hex> {
    let around = to.neighbors();
    from.neighbors().into_iter().filter(move |cell| around.contains(cell))
}

/// Where a step may end.
#[derive(Clone, Copy)]
enum Landing {
    Ground,
    Hive,
}

struct Walker<'a> {
    table: &'a Position,
    gates_apply: bool,
}

impl Walker<'_> {
    fn reaches(&self, bug: Bug, from: Hex, to: Hex) -> bool {
        match bug {
            Bug::Queen | Bug::Pillbug => self.slides(from).any(|cell| cell == to),
            Bug::Beetle => self.steps(from).any(|cell| cell == to),
            Bug::Spider => self.slides(from).any(|first| {
                let mut seconds = self.slides(first).filter(|&second| second != from);
                first != to && seconds.any(|second| self.slides(second).any(|cell| cell == to))
            }),
            Bug::Grasshopper => {
                Direction::ALL.iter().any(|&side| self.jump(from, side) == Some(to))
            }
            Bug::Ant => self.crawls(from, to),
            Bug::Ladybug => self
                .climbs(from)
                .flat_map(|first| self.climbs(first))
                .any(|second| self.steps(second).any(|cell| cell == to)),
            Bug::Mosquito => false,
        }
    }

    /// The cells of each move that takes the bug's fewest steps, from its start.
    fn shortest_paths(&self, bug: Bug, from: Hex) -> Vec<Vec<Hex>> {
        let landings: &[Landing] = match bug {
            Bug::Queen | Bug::Pillbug | Bug::Ant => &[Landing::Ground],
            Bug::Spider => &[Landing::Ground; 3],
            Bug::Ladybug => &[Landing::Hive, Landing::Hive, Landing::Ground],
            // Gates never shut these in: a beetle can always step onto its tallest neighbour.
            Bug::Beetle | Bug::Grasshopper | Bug::Mosquito => return Vec::new(),
        };
        let mut paths = vec![vec![from]];
        for (taken, landing) in landings.iter().enumerate() {
            for path in std::mem::take(&mut paths) {
                let ends = self.steps(path[taken]).filter(|&to| match landing {
                    Landing::Ground => !self.table.is_occupied(to),
                    Landing::Hive => self.table.is_occupied(to),
                });
                let unvisited = ends.filter(|to| !path.contains(to));
                paths.extend(unvisited.map(|to| [&path[..], &[to]].concat()));
            }
        }
        paths
    }

    /// The steps, at any height, that keep contact and pass no gate.
    fn steps(&self, from: Hex) -> impl Iterator<Item = Hex> {
        from.neighbors().into_iter().filter(move |&to| {
            let contact = flanks(from, to).chain([from, to]).any(|it| self.table.is_occupied(it));
            contact && !(self.gates_apply && is_gated(self.table, from, to))
        })
    }

    fn slides(&self, from: Hex) -> impl Iterator<Item = Hex> {
        self.steps(from).filter(|&to| !self.table.is_occupied(to))
    }

    fn climbs(&self, from: Hex) -> impl Iterator<Item = Hex> {
        self.steps(from).filter(|&to| self.table.is_occupied(to))
    }

    fn jump(&self, from: Hex, side: Direction) -> Option<Hex> {
        let first = from.neighbor(side);
        let mut line = std::iter::successors(Some(first), |cell| Some(cell.neighbor(side)));
        line.find(|&cell| !self.table.is_occupied(cell)).filter(|&landing| landing != first)
    }

    fn crawls(&self, from: Hex, to: Hex) -> bool {
        let mut seen = vec![from];
        let mut frontier = vec![from];
        while let Some(cell) = frontier.pop() {
            for next in self.slides(cell) {
                if next == to {
                    return true;
                }
                if !seen.contains(&next) {
                    seen.push(next);
                    frontier.push(next);
                }
            }
        }
        false
    }
}
