//! Every line that was tried in an analysis, as a tree of moves from the empty table.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::play::wire;
use crate::rules::Move;

/// The positions in depth-first order, so that each is followed by those that come from it, the one
/// last visited first. Nothing here recurses, however long a game is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<Node>")]
pub(super) struct Variations(Vec<Node>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Node {
    /// How many moves lead here.
    ply: usize,
    /// The last of them. It means nothing for the empty table.
    #[serde(rename = "move", with = "wire::turn")]
    mv: Move,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

impl Default for Variations {
    fn default() -> Self {
        Self(vec![Node { ply: 0, mv: Move::Pass, note: None }])
    }
}

impl TryFrom<Vec<Node>> for Variations {
    type Error = &'static str;

    fn try_from(nodes: Vec<Node>) -> Result<Self, Self::Error> {
        let has_root = nodes.first().is_some_and(|root| root.ply == 0);
        let is_joined = nodes.windows(2).all(|it| (1..=it[0].ply + 1).contains(&it[1].ply));
        (has_root && is_joined).then_some(Self(nodes)).ok_or("the variations are no tree")
    }
}

impl Variations {
    /// Adds a line if it is new, and makes each of its moves the one last visited.
    pub fn visit(&mut self, line: &[Move]) {
        // Each move comes to stand right after the one before it, so its index is its ply.
        for (ply, &mv) in (1..).zip(line) {
            match self.child(ply - 1, mv) {
                Some(found) if found == ply => {}
                Some(found) => {
                    let moved = self.subtree(found);
                    self.0[ply..moved.end].rotate_right(moved.len());
                }
                None => self.0.insert(ply, Node { ply, mv, note: None }),
            }
        }
    }

    /// The moves that were tried after a line, the one last visited first.
    pub fn moves_after(&self, line: &[Move]) -> Vec<Move> {
        let children = self.find(line).into_iter().flat_map(|parent| self.children(parent));
        children.map(|child| self.0[child].mv).collect()
    }

    /// How a line went on when it was last visited.
    pub fn rest_of(&self, line: &[Move]) -> Vec<Move> {
        let later = self.find(line).map_or(&[][..], |index| &self.0[index + 1..]);
        let rest = later.iter().zip(line.len() + 1..).take_while(|&(node, ply)| node.ply == ply);
        rest.map(|(node, _)| node.mv).collect()
    }

    /// Each line to its end, the one last visited first.
    pub fn lines(&self) -> Vec<Vec<Move>> {
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        for (index, node) in self.0.iter().enumerate().skip(1) {
            line.truncate(node.ply - 1);
            line.push(node.mv);
            if self.children(index).next().is_none() {
                lines.push(line.clone());
            }
        }
        lines
    }

    /// Removes a line's last move and all that follows it, notes included.
    pub fn remove(&mut self, line: &[Move]) {
        if let Some(index) = self.find(line).filter(|_| !line.is_empty()) {
            self.0.drain(self.subtree(index));
        }
    }

    pub fn note(&self, line: &[Move]) -> Option<&str> {
        self.0[self.find(line)?].note.as_deref()
    }

    pub fn set_note(&mut self, line: &[Move], note: Option<String>) {
        self.visit(line);
        self.0[line.len()].note = note;
    }

    /// At the end of a line, and in all that follows it.
    pub fn count_notes(&self, line: &[Move]) -> usize {
        let nodes = self.find(line).map_or(&[][..], |index| &self.0[self.subtree(index)]);
        nodes.iter().filter(|node| node.note.is_some()).count()
    }

    fn find(&self, line: &[Move]) -> Option<usize> {
        line.iter().try_fold(0, |parent, &mv| self.child(parent, mv))
    }

    fn child(&self, parent: usize, mv: Move) -> Option<usize> {
        self.children(parent).find(|&child| self.0[child].mv == mv)
    }

    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let ply = self.0[parent].ply;
        let later = (parent + 1..self.0.len()).take_while(move |&it| self.0[it].ply > ply);
        later.filter(move |&it| self.0[it].ply == ply + 1)
    }

    fn subtree(&self, root: usize) -> Range<usize> {
        let later = self.0[root + 1..].iter().take_while(|node| node.ply > self.0[root].ply);
        root..root + 1 + later.count()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::rules::{Bug, Color, Hex, Piece};

    /// The tree does not ask whether a move is legal.
    fn random_line(rng: &mut fastrand::Rng) -> Vec<Move> {
        let piece = Piece::first(Color::White, Bug::Ant);
        let moves = [0, 1].map(|q| Move::Piece { piece, to: Hex::new(q, -1) });
        (0..rng.usize(1..6)).map(|_| *moves.get(rng.usize(..3)).unwrap_or(&Move::Pass)).collect()
    }

    #[test]
    fn it_holds_what_a_plain_map_of_positions_would_through_any_changes_and_storage() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut tree, mut plain) = (Variations::default(), BTreeMap::<Vec<Move>, _>::new());
        for step in 0..400 {
            let line = random_line(&mut rng);
            if step % 4 == 3 {
                tree.remove(&line);
                plain.retain(|other, _| !other.starts_with(&line));
            } else {
                tree.set_note(&line, Some(step.to_string()));
                (1..line.len()).for_each(|ply| _ = plain.entry(line[..ply].to_vec()).or_default());
                plain.insert(line.clone(), Some(step.to_string()));
                assert!(tree.rest_of(&[]).starts_with(&line));
            }
            tree = serde_json::from_str(&serde_json::to_string(&tree).unwrap()).unwrap();
            let is_end =
                |it: &&Vec<_>| plain.keys().filter(|other| other.starts_with(it)).count() == 1;
            let ends = BTreeSet::from_iter(plain.keys().filter(is_end).cloned());
            assert_eq!(BTreeSet::from_iter(tree.lines()), ends);
            assert!(plain.iter().all(|(line, note)| tree.note(line) == note.as_deref()));
            assert_eq!(tree.count_notes(&[]), plain.values().flatten().count());
        }
    }

    #[test]
    fn stored_positions_that_are_no_tree_are_refused() {
        for plies in [&[][..], &[1], &[0, 2], &[0, 1, 0]] {
            let nodes = plies.iter().map(|&ply| Node { ply, mv: Move::Pass, note: None });
            assert!(Variations::try_from(Vec::from_iter(nodes)).is_err(), "{plies:?}");
        }
    }
}
