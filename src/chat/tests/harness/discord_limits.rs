//! What Discord demands of everything that the bot sends.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::chat::protocol::{Control, Menu, Message, Modal, Row, Suggestion};

pub fn check_message(message: &Message) {
    check_text(&message.text, 1..=2000);
    for user in &message.notifies {
        assert!(message.text.contains(&format!("<@{user}>")), "no mention in {}", message.text);
    }
    if let Some(file) = &message.file {
        assert!(file.bytes.len() <= 10_000_000);
        if file.name.ends_with(".png") || file.name.ends_with(".gif") {
            check_text(file.description.as_ref().expect("a picture has alt text"), 1..=1024);
        }
    }
    assert!(message.rows.len() <= 5, "{:#?}", message.rows);
    let mut ids = HashSet::new();
    let mut check_once = |id: &str| {
        check_id(id);
        assert!(ids.insert(id.to_owned()), "{id} is in one message twice");
    };
    for row in &message.rows {
        match row {
            Row::Buttons(buttons) => {
                assert!((1..=5).contains(&buttons.len()), "{buttons:#?}");
                for button in buttons {
                    check_once(&button.custom_id);
                    check_text(&button.label, 1..=80);
                }
            }
            Row::Menu(menu) => {
                check_once(&menu.custom_id);
                check_menu(menu);
            }
            Row::People { custom_id, placeholder } => {
                check_once(custom_id);
                check_text(placeholder, 1..=150);
            }
        }
    }
}

pub fn check_suggestions(suggestions: &[Suggestion]) {
    assert!(suggestions.len() <= 25);
    for Suggestion { label, value } in suggestions {
        check_text(label, 1..=100);
        check_text(value, 1..=100);
    }
}

pub fn check_modal(modal: &Modal) {
    check_id(&modal.custom_id);
    check_text(&modal.title, 1..=45);
    check_text(&modal.label, 1..=45);
}

fn check_menu(menu: &Menu) {
    check_text(&menu.placeholder, 1..=150);
    assert!((1..=25).contains(&menu.entries.len()), "{menu:#?}");
    assert!(menu.entries.iter().filter(|entry| entry.selected).count() <= 1, "{menu:#?}");
    let values: HashSet<_> = menu.entries.iter().map(|entry| &entry.value).collect();
    assert_eq!(values.len(), menu.entries.len(), "{menu:#?}");
    for entry in &menu.entries {
        for text in [&entry.label, &entry.value].into_iter().chain(&entry.description) {
            check_text(text, 1..=100);
        }
    }
}

fn check_id(id: &str) {
    check_text(id, 1..=100);
    assert!(Control::from_id(id).is_ok(), "{id}");
}

fn check_text(text: &str, length: RangeInclusive<usize>) {
    assert!(length.contains(&text.encode_utf16().count()), "not {length:?} long: {text}");
    assert!(!text.contains("{$") && !text.contains("{???}"), "a placeholder is left in {text}");
}
