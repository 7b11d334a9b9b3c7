//! `/hive settings`: a person's own, which hold everywhere.

use crate::chat::Context;
use crate::chat::protocol::commands::{self, choice_label};
use crate::chat::protocol::{Button, Control, Entry, Invocation, Menu, Message, Reply, Setting};
use crate::chat::text::flag;
use crate::i18n::{Language, t};
use crate::play::{Preferences, Refusal};
use crate::service::Result;
use crate::service::people::profiles;

pub async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let old = &context.profile.preferences;
    let chosen = Preferences {
        notices: options.parsed("notices")?.unwrap_or(old.notices),
        reminders: options.parsed("reminders")?.unwrap_or(old.reminders),
        language: options.text("language")?.map_or(Ok(old.language.clone()), language_tag)?,
        confirm_typed_moves: options.boolean("confirm")?.unwrap_or(old.confirm_typed_moves),
        confirm_taps: options.boolean("confirm-taps")?.unwrap_or(old.confirm_taps),
    };
    save(context, &chosen).await
}

pub async fn show(context: &Context<'_>) -> Result<Reply> {
    save(context, &context.profile.preferences).await
}

pub async fn press(context: &Context<'_>, setting: Setting) -> Result<Reply> {
    let mut chosen = context.profile.preferences.clone();
    match setting {
        Setting::Notices => chosen.notices = context.chosen()?,
        Setting::Reminders if context.press.is_some_and(|press| press.value.is_none()) => {
            return Ok(ask_reminders(context));
        }
        Setting::Reminders => chosen.reminders = context.chosen()?,
        Setting::Language => chosen.language = language_tag(&context.chosen::<String>()?)?,
        Setting::ConfirmTaps => chosen.confirm_taps = context.chosen()?,
        Setting::Confirm => chosen.confirm_typed_moves = context.chosen()?,
    }
    save(context, &chosen).await
}

/// The other settings' menus fill a message, so this one has its own.
fn ask_reminders(context: &Context<'_>) -> Reply {
    let current = context.profile.preferences.reminders.to_string();
    let menu = menu(context.language, Setting::Reminders, &current);
    let back = context.button("button-back", &Control::Settings);
    context
        .show(Message::new(context.text("settings-reminders")).with_menu(menu).with_buttons([back]))
}

fn menu(language: Language, setting: Setting, current: &str) -> Menu {
    let (option, choices) = match setting {
        Setting::Notices => ("notices", commands::NOTICES.into()),
        Setting::Reminders => ("reminders", commands::REMINDERS.into()),
        Setting::Language => ("language", commands::languages()),
        Setting::Confirm => ("confirm", vec!["false", "true"]),
        Setting::ConfirmTaps => ("confirm-taps", vec!["true", "false"]),
    };
    let name = language.text(&format!("setting-{option}"));
    let entries = choices.into_iter().map(|choice| {
        let label = format!("{name}: {}", choice_label(option, choice, language));
        Entry::new(&label, choice).selected_if(choice == current)
    });
    Menu::new(name.clone(), &Control::Setting(setting), entries)
}

/// `None` follows Discord.
pub fn language_tag(choice: &str) -> Result<Option<String>, Refusal> {
    match Language::from_tag(choice) {
        Some(language) => Ok(Some(language.tag().to_owned())),
        None if choice == commands::AUTOMATIC => Ok(None),
        None => Err(Refusal::BadOption("language")),
    }
}

async fn save(context: &Context<'_>, chosen: &Preferences) -> Result<Reply> {
    let changed = *chosen != context.profile.preferences;
    if changed {
        profiles::save_preferences(context.caller(), chosen).await?;
    }
    let language = Language::closest_to(chosen.language.as_ref().unwrap_or(&context.actor.locale));

    let tag = chosen.language.as_deref().unwrap_or(commands::AUTOMATIC);
    let reminders = choice_label("reminders", &chosen.reminders.to_string(), language);
    let message = Message::new(t!(language, "settings", changed = flag(changed), reminders))
        .with_menu(menu(language, Setting::Notices, &chosen.notices.to_string()))
        .with_menu(menu(language, Setting::Language, tag))
        .with_menu(menu(language, Setting::Confirm, &chosen.confirm_typed_moves.to_string()))
        .with_menu(menu(language, Setting::ConfirmTaps, &chosen.confirm_taps.to_string()));
    let button = |id, control| Button::new(language.text(id), control);
    Ok(context.show(message.with_buttons([
        button("setting-reminders", &Control::Setting(Setting::Reminders)),
        button("button-vacation", &Control::Vacation),
        button("button-forget", &Control::AskToForget),
    ])))
}
