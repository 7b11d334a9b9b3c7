//! Buttons and menus that keep within Discord's limits.

use super::custom_id::Control;
use crate::chat::text::markdown::cut;
use crate::play::UserId;
use crate::rules::{Bug, Color};

/// The most characters in a message's text.
pub(crate) const MESSAGE_TEXT: usize = 2000;
/// The most entries in a menu, and the most lines of autocomplete.
pub(crate) const MENU_ENTRIES: usize = 25;
pub(crate) const BUTTONS_IN_ROW: usize = 5;
pub(crate) const ROWS: usize = 5;
const BUTTON_LABEL: usize = 80;
const ENTRY_TEXT: usize = 100;

#[derive(Clone, Debug)]
pub(crate) enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
    /// A menu of the server's members, which the front end fills.
    People {
        custom_id: String,
        placeholder: String,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub custom_id: String,
    pub label: String,
    /// The tile to show beside the label, where the front end has one.
    pub emoji: Option<(Color, Bug)>,
    pub style: Style,
    pub enabled: bool,
    /// Who is expected to press it, if that is one person.
    pub meant_for: Option<UserId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Primary,
    Plain,
    Agree,
    Danger,
}

#[derive(Clone, Debug)]
pub(crate) struct Menu {
    pub custom_id: String,
    pub placeholder: String,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub selected: bool,
}

/// One line of autocomplete.
#[derive(Clone, Debug)]
pub(crate) struct Suggestion {
    pub label: String,
    pub value: String,
}

impl Button {
    pub fn new(label: impl AsRef<str>, control: &Control) -> Self {
        Self {
            custom_id: control.id(),
            label: cut(label.as_ref(), BUTTON_LABEL),
            emoji: None,
            style: Style::Plain,
            enabled: true,
            meant_for: None,
        }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn meant_for(self, user: Option<UserId>) -> Self {
        Self { meant_for: user, ..self }
    }
}

impl Menu {
    pub fn new(
        placeholder: String,
        control: &Control,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Self {
        let entries = entries.into_iter().take(MENU_ENTRIES).collect();
        Self { custom_id: control.id(), placeholder, entries }
    }
}

impl Entry {
    pub fn new(label: &str, value: impl std::fmt::Display) -> Self {
        let (label, value) = (cut(label, ENTRY_TEXT), value.to_string());
        Self { label, value, description: None, selected: false }
    }

    pub fn described(self, description: &str) -> Self {
        Self { description: Some(cut(description, ENTRY_TEXT)), ..self }
    }

    pub fn selected_if(self, selected: bool) -> Self {
        Self { selected, ..self }
    }
}

impl Suggestion {
    pub fn new(label: &str, value: impl std::fmt::Display) -> Self {
        Self { label: cut(label, ENTRY_TEXT), value: value.to_string() }
    }
}
