//! A message's buttons and menu entries, as numbers to type.

use std::collections::BTreeMap;

use super::players::LocalPlayer;
use super::screen::WIDTH;
use crate::chat::protocol::{Entry, Message, Press, Row, Suggestion};
use crate::play::{MessageId, UserId};

/// Who can see a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visibility {
    Everyone,
    Only(LocalPlayer),
}

#[derive(Clone)]
pub(super) enum Choice {
    /// With the person who presses, unless that is whoever has the keyboard.
    Press(Press, Option<LocalPlayer>),
    Move(String),
}

#[derive(Default)]
pub(super) struct Choices {
    by_number: BTreeMap<usize, Choice>,
    /// What to show of them.
    pub lines: Vec<String>,
}

impl Visibility {
    fn press(self, custom_id: &str, value: Option<&str>, meant_for: Option<UserId>) -> Choice {
        let (private, presser) = match self {
            Self::Everyone => (false, meant_for.and_then(LocalPlayer::with_id)),
            Self::Only(player) => (true, Some(player)),
        };
        let (custom_id, value) = (custom_id.to_owned(), value.map(str::to_owned));
        Choice::Press(
            Press { custom_id, value, person: None, message: MessageId(1), private },
            presser,
        )
    }
}

impl Choices {
    /// A destination keeps the number that it has in the picture. All else gets the numbers after.
    pub fn of(message: &Message, visibility: Visibility) -> Self {
        let cells = message.board.as_ref().map_or(0, |board| board.destinations.len());
        let mut unused = cells + 1..;
        let mut choices = Self::default();
        for row in &message.rows {
            let mut labels = Vec::new();
            match row {
                // A disabled button uses up its number, so the others keep theirs from page to page.
                Row::Buttons(buttons) => {
                    for button in buttons {
                        let cell =
                            button.label.parse().ok().filter(|number| (1..=cells).contains(number));
                        let Some(number) = cell.or_else(|| unused.next()) else { continue };
                        let label = if cell.is_some() { "" } else { &button.label };
                        let press = visibility.press(&button.custom_id, None, button.meant_for);
                        labels.extend(button.enabled.then(|| choices.add(number, label, press)));
                    }
                }
                // Only a league under way has one, and the terminal has too few players for that.
                Row::People { .. } => {}
                Row::Menu(menu) => {
                    choices.lines.push(menu.placeholder.clone());
                    for entry in &menu.entries {
                        let press = visibility.press(&menu.custom_id, Some(&entry.value), None);
                        labels.extend(
                            unused
                                .next()
                                .map(|number| choices.add(number, &describe(entry), press)),
                        );
                    }
                }
            }
            choices.lines.extend(columns(&labels));
        }
        choices
    }

    pub fn of_moves(suggestions: Vec<Suggestion>) -> Self {
        let mut choices = Self::default();
        let labels: Vec<_> = (1..)
            .zip(suggestions)
            .map(|(number, it)| choices.add(number, &it.label, Choice::Move(it.value)))
            .collect();
        choices.lines = columns(&labels);
        choices
    }

    pub fn get(&self, number: &str) -> Option<Choice> {
        self.by_number.get(&number.parse().ok()?).cloned()
    }

    pub fn is_empty(&self) -> bool {
        self.by_number.is_empty()
    }

    fn add(&mut self, number: usize, label: &str, choice: Choice) -> String {
        self.by_number.insert(number, choice);
        format!("[{number}] {label}")
    }
}

fn describe(entry: &Entry) -> String {
    let tick = if entry.selected { " ✓" } else { "" };
    match &entry.description {
        Some(description) => format!("{}{tick} · {description}", entry.label),
        None => format!("{}{tick}", entry.label),
    }
}

/// Short labels share a line.
fn columns(labels: &[String]) -> Vec<String> {
    let width = labels.iter().map(|label| label.chars().count() + 2).max().unwrap_or(WIDTH);
    let line = |labels: &[String]| {
        let cells = labels.iter().map(|label| format!("{label:width$}"));
        format!("  {}", String::from_iter(cells).trim_end())
    };
    labels.chunks((WIDTH / width).max(1)).map(line).collect()
}
