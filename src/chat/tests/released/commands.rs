//! People and scripts rely on the names of commands, options and choices.

use std::collections::BTreeSet;

use crate::chat::protocol::{Command, OptionKind};

const RELEASED: &str = include_str!("../../../../tests/data/released/commands.txt");

/// A line for each command, and for each thing that one of its options takes.
fn offered() -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for command in Command::ALL {
        lines.insert(format!("/{}", command.path()));
        for option in command.options() {
            let values = match option.kind {
                OptionKind::Choice(choices) => choices.into_iter().map(str::to_owned).collect(),
                OptionKind::Integer { min, max } => vec![min.to_string(), max.to_string()],
                OptionKind::Text | OptionKind::Completed => vec!["<text>".to_owned()],
                other => vec![format!("<{other:?}>").to_lowercase()],
            };
            let need = if option.required { " (required)" } else { "" };
            let line = |value| format!("/{} {}:{value}{need}", command.path(), option.name);
            lines.extend(values.into_iter().map(line));
        }
    }
    lines
}

#[test]
fn every_released_command_remains_and_every_new_one_is_listed() {
    let released: BTreeSet<_> = RELEASED.lines().map(str::to_owned).collect();
    let offered = offered();
    let (gone, new) = (&released - &offered, &offered - &released);
    assert!(gone.is_empty(), "these were promised: {gone:#?}");
    assert!(new.is_empty(), "add these to commands.txt: {new:#?}");
}
