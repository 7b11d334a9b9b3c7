//! The bot's messages as the bodies of requests.

use std::num::NonZeroU64;

use serde_json::{Value, json};
use serenity::builder::{
    AutocompleteChoice, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateAutocompleteResponse, CreateButton, CreateInputText, CreateInteractionResponseMessage,
    CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};
use serenity::model::application::{ButtonStyle, InputTextStyle, InteractionResponseFlags};
use serenity::model::id::UserId;

use super::emojis::Emojis;
use crate::chat::protocol::{
    Button, Entry, File, MESSAGE_TEXT, Menu, Message, Modal, Row, Style, Suggestion,
};
use crate::chat::text::markdown::cut;

// Limits on text that is put together from parts. Labels and lists are kept short where they are made.
const PLACEHOLDER: usize = 150;
const MODAL_LABEL: usize = 45;
const MODAL_VALUE: u16 = 100;

/// A message's body, which has the same form whether it answers, follows up, edits or posts.
/// It always lists the attachments, so that an edit replaces the old file.
pub(crate) fn message(message: &Message, emojis: &Emojis) -> CreateInteractionResponseMessage {
    let notified = message.notifies.iter().filter_map(|user| snowflake::<UserId>(user.0));
    let mut notified: Vec<_> = notified.collect();
    notified.sort_unstable();
    notified.dedup();
    let body = CreateInteractionResponseMessage::new()
        .content(cut(&message.text, MESSAGE_TEXT))
        .allowed_mentions(CreateAllowedMentions::new().users(notified))
        .components(message.rows.iter().map(|it| row(it, emojis)).collect())
        .files(message.file.as_ref().map(listing));
    if message.is_silent {
        body.flags(InteractionResponseFlags::SUPPRESS_NOTIFICATIONS)
    } else {
        body
    }
}

/// An edit that removes a message's buttons. serenity's builder would remove its picture too.
pub(crate) fn without_buttons() -> Value {
    json!({ "components": [] })
}

pub(crate) fn suggestions(suggestions: &[Suggestion]) -> CreateAutocompleteResponse {
    let choices =
        suggestions.iter().map(|it| AutocompleteChoice::new(&it.label, it.value.as_str()));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

pub(crate) fn modal(modal: &Modal) -> CreateModal {
    let field = CreateInputText::new(InputTextStyle::Short, cut(&modal.label, MODAL_LABEL), "text");
    CreateModal::new(&modal.custom_id, cut(&modal.title, MODAL_LABEL))
        .components(vec![CreateActionRow::InputText(field.max_length(MODAL_VALUE))])
}

/// serenity panics at an id of 0, which a damaged row could hold.
pub(crate) fn snowflake<T: From<NonZeroU64>>(id: u64) -> Option<T> {
    NonZeroU64::new(id).map(T::from)
}

/// The file's entry in the body. Its bytes travel beside the body.
fn listing(file: &File) -> CreateAttachment {
    let mut listing = CreateAttachment::bytes([], &file.name);
    listing.description.clone_from(&file.description);
    listing
}

fn row(row: &Row, emojis: &Emojis) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(|it| button(it, emojis)).collect())
        }
        Row::Menu(entries) => CreateActionRow::SelectMenu(menu(entries)),
        Row::People { custom_id, placeholder } => CreateActionRow::SelectMenu(
            CreateSelectMenu::new(custom_id, CreateSelectMenuKind::User { default_users: None })
                .placeholder(cut(placeholder, PLACEHOLDER)),
        ),
    }
}

fn button(button: &Button, emojis: &Emojis) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Agree => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let plain = CreateButton::new(&button.custom_id)
        .label(&button.label)
        .style(style)
        .disabled(!button.enabled);
    match button.emoji.and_then(|tile| emojis.get(tile)) {
        Some(id) => plain.emoji(id),
        None => plain,
    }
}

fn menu(menu: &Menu) -> CreateSelectMenu {
    let options = menu.entries.iter().map(entry).collect();
    CreateSelectMenu::new(&menu.custom_id, CreateSelectMenuKind::String { options })
        .placeholder(cut(&menu.placeholder, PLACEHOLDER))
}

fn entry(entry: &Entry) -> CreateSelectMenuOption {
    let option =
        CreateSelectMenuOption::new(&entry.label, &entry.value).default_selection(entry.selected);
    match &entry.description {
        Some(description) => option.description(description),
        None => option,
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::play;

    #[test]
    fn only_the_named_people_are_notified() {
        let notifies = [7, 0, 7].map(play::UserId).into();
        let text = "@everyone <@7> <@8>".to_owned();
        let body =
            json!(message(&Message { text, notifies, ..Message::default() }, &Emojis::default()));
        assert_eq!(body["allowed_mentions"], json!({"parse": [], "users": ["7"], "roles": []}));
    }
}
