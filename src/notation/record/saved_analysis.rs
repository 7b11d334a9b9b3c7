//! The JSON that hivegame.com's analysis board saves: a tree of moves, and the one on show.

use std::collections::HashMap;

use serde::Deserialize;

use super::transcript::RecordedAction;
use super::{RecordError, Remark, Transcript, line_at, names};
use crate::notation::game_string::excerpt;

#[derive(Deserialize)]
struct Analysis {
    current_node: Option<Node>,
    tree: Tree,
    game_type: Option<String>,
}

#[derive(Deserialize)]
struct Tree {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    node_id: i64,
    /// The root has none.
    value: Option<NodeMove>,
    parent: Option<i64>,
}

#[derive(Deserialize)]
struct NodeMove {
    piece: String,
    position: String,
}

/// `None` unless such an analysis opens in the text's first `within` bytes.
pub(super) fn read(text: &str, within: usize) -> Option<Result<Transcript, RecordError>> {
    let start = text[..text[..within].find("\"current_node\"")?].find('{')?;
    Some(read_from(&text[start..], line_at(text, start)))
}

fn read_from(json: &str, line: usize) -> Result<Transcript, RecordError> {
    // Unlike `from_str`, this lets a code fence follow.
    let parsed = Analysis::deserialize(&mut serde_json::Deserializer::from_str(json));
    let analysis = parsed.map_err(|error| fault(&error, json, line))?;
    let mut others: HashMap<_, _> = analysis.tree.nodes.iter().map(|it| (it.node_id, it)).collect();
    let (mut path, mut next) = (Vec::new(), analysis.current_node.map(|it| it.node_id));
    while let Some(id) = next {
        // A node that is met twice is no longer there, so a loop ends here too.
        let missing = || RecordError::Unreadable { line, text: format!("\"node_id\":{id}") };
        let node = others.remove(&id).ok_or_else(missing)?;
        path.extend(&node.value);
        next = node.parent;
    }

    let mut game = Transcript::default();
    game.expansions = analysis.game_type.as_deref().map(names::expansions).transpose()?;
    for NodeMove { piece, position } in path.into_iter().rev() {
        let step = RecordedAction::written([piece, position].into_iter());
        game.push(line, format!("{piece} {position}").trim(), step)?;
    }
    if others.values().any(|node| node.value.is_some()) {
        game.remark(Remark::OtherLinesSkipped);
    }
    Ok(game)
}

fn fault(error: &serde_json::Error, json: &str, first_line: usize) -> RecordError {
    if error.is_eof() {
        return RecordError::Unclosed { line: first_line };
    }
    let lines_before = error.line().saturating_sub(1);
    let line = json.lines().nth(lines_before).unwrap_or_default();
    let start = line.floor_char_boundary(error.column().saturating_sub(20));
    RecordError::Unreadable { line: first_line + lines_before, text: excerpt(&line[start..]) }
}
