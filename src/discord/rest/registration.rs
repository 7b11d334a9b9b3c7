//! The slash commands as Discord lists them.

use std::collections::BTreeSet;
use std::sync::Arc;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::model::Permissions;
use serenity::model::application::{CommandOptionType, InstallationContext, InteractionContext};
use serenity::model::channel::ChannelType;

use super::application::Application;
use super::{Failure, Rest, Route, apps_menu, emojis, request};
use crate::backoff::Backoff;
use crate::chat::protocol::{
    ADMIN_ROOT, AppCommand, Command, OptionKind, OptionSpec, describe_path,
};
use crate::chat::text::markdown::cut;
use crate::i18n::Language;

const DESCRIPTION: usize = 100;
/// Discord refuses a translation for any other.
const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];
/// The kind of command that starts an Activity.
const ENTRY_POINT: u64 = 4;

type ByLocale = Vec<(&'static str, String)>;

/// How far this run has got with giving Discord its commands.
#[derive(Clone, Default)]
pub(crate) enum Registration {
    #[default]
    Pending,
    Done,
    /// With Discord's reason.
    Refused(String),
}

/// How the commands that Discord has compare with this version's.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Commands {
    /// No hivebot has run as this application.
    None,
    Different,
    Current,
}

/// Gives the application this version's commands and emojis, and keeps trying through an outage.
pub(crate) async fn register(rest: Arc<Rest>, application: Arc<Application>) {
    let rest = &*rest;
    application.report();
    tokio::join!(register_commands(rest, &application), upload_emojis(rest, &application));
}

/// The bot is of no use without them, so even a refusal is tried again.
async fn register_commands(rest: &Rest, application: &Application) {
    for pause in Backoff::up_to(3600).pauses() {
        let Err(failure) = put_commands(rest, application).await else {
            rest.registration.send_replace(Registration::Done);
            return;
        };
        let wait = failure.retry_after();
        match wait {
            Some(_) => tracing::warn!("cannot register the commands yet: {failure}"),
            None => _ = rest.registration.send_replace(Registration::Refused(failure.to_string())),
        }
        tokio::time::sleep(pause.max(wait.unwrap_or_default())).await;
    }
}

async fn upload_emojis(rest: &Rest, application: &Application) {
    const TASK: &str = "upload the emojis for the pieces' buttons";
    for pause in Backoff::up_to(300).pauses() {
        let Err(failure) = emojis::upload_missing(rest, application.id).await else { return };
        let Some(wait) = failure.retry_after() else {
            return tracing::error!("cannot {TASK}: {failure}; the bot goes on without");
        };
        tracing::warn!("cannot {TASK} yet: {failure}");
        tokio::time::sleep(pause.max(wait)).await;
    }
}

async fn put_commands(rest: &Rest, application: &Application) -> Result<(), Failure> {
    let route = Route::Commands(application.id);
    // Discord refuses a list that leaves out the entry-point command.
    let mut commands: Vec<Value> = rest.get(route.clone()).await?;
    commands.retain(|command| command["type"] == ENTRY_POINT);
    commands.extend(own_commands(application));
    rest.send(request(Method::PUT, route, &commands, None)?).await.map(drop)
}

fn own_commands(application: &Application) -> Vec<Value> {
    let installations = application.installations();
    let slash = groups(Command::ALL, 0)
        .filter_map(|(name, members)| root(name, members, &installations))
        .map(|root| json!(root));
    slash.chain(AppCommand::ALL.map(|app| json!(apps_menu::command(app, &installations)))).collect()
}

/// Goes by the names of the commands and their options.
pub(crate) fn compare(registered: &[Value], application: &Application) -> Commands {
    let (mut found, mut wanted) = (BTreeSet::new(), BTreeSet::new());
    add_paths(registered, "", &mut found);
    add_paths(&own_commands(application), "", &mut wanted);
    if wanted.is_subset(&found) {
        Commands::Current
    } else if wanted.is_disjoint(&found) {
        Commands::None
    } else {
        Commands::Different
    }
}

fn add_paths(parts: &[Value], parent: &str, paths: &mut BTreeSet<String>) {
    for part in parts {
        let path = format!("{parent} {}", part["name"]);
        add_paths(part["options"].as_array().map_or(&[], Vec::as_slice), &path, paths);
        paths.insert(path);
    }
}

/// Splits commands by the word of their paths at `depth`.
fn groups(commands: &[Command], depth: usize) -> impl Iterator<Item = (&'static str, &[Command])> {
    let word = move |command: &Command| command.path().split(' ').nth(depth).unwrap_or_default();
    commands.chunk_by(move |a, b| word(a) == word(b)).map(move |group| (word(&group[0]), group))
}

/// `None` if none of the application's kinds of installation suits it.
fn root(name: &str, members: &[Command], enabled: &[InstallationContext]) -> Option<CreateCommand> {
    let is_admin = name == ADMIN_ROOT;
    let mut installations = enabled.to_vec();
    installations.retain(|&kind| !is_admin || kind == InstallationContext::Guild);
    installations.first()?;
    let mut contexts = vec![InteractionContext::Guild];
    contexts.extend((!is_admin).then_some(InteractionContext::BotDm));
    contexts.extend(
        installations
            .contains(&InstallationContext::User)
            .then_some(InteractionContext::PrivateChannel),
    );
    let (english, translations) = in_every_language(|language| describe_path(name, language));
    let mut root = CreateCommand::new(name)
        .description(english)
        .integration_types(installations)
        .contexts(contexts)
        .set_options(subcommands(name, members));
    if is_admin {
        root = root.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    for (locale, name) in own_names(|language| language.command_name(name)) {
        root = root.name_localized(locale, name);
    }
    for (locale, text) in translations {
        root = root.description_localized(locale, text);
    }
    Some(root)
}

fn subcommands(parent: &str, members: &[Command]) -> Vec<CreateCommandOption> {
    let subcommand = |(name, members): (&str, &[Command])| {
        let path = format!("{parent} {name}");
        let (kind, children) = match *members {
            [command] if command.path() == path => {
                let options = command.options().into_iter().map(|spec| option(command, &spec));
                (CommandOptionType::SubCommand, options.collect())
            }
            _ => (CommandOptionType::SubCommandGroup, subcommands(&path, members)),
        };
        let names = own_names(|language| language.command_name(&path));
        described(kind, name, names, |language| describe_path(&path, language))
            .set_sub_options(children)
    };
    groups(members, parent.split(' ').count()).map(subcommand).collect()
}

fn option(command: Command, spec: &OptionSpec) -> CreateCommandOption {
    let of_type = |kind| {
        let names = own_names(|language| language.option_name(spec.name));
        described(kind, spec.name, names, |language| spec.describe(command, language))
            .required(spec.required)
    };
    match &spec.kind {
        OptionKind::Text => of_type(CommandOptionType::String),
        OptionKind::Completed => of_type(CommandOptionType::String).set_autocomplete(true),
        OptionKind::Choice(values) => {
            values.iter().fold(of_type(CommandOptionType::String), |option, &value| {
                let (english, others) = in_every_language(|language| spec.label(value, language));
                option.add_string_choice_localized(english, value, others)
            })
        }
        &OptionKind::Integer { min, max } => {
            of_type(CommandOptionType::Integer).min_int_value(min.into()).max_int_value(max.into())
        }
        OptionKind::Boolean => of_type(CommandOptionType::Boolean),
        OptionKind::Person => of_type(CommandOptionType::User),
        OptionKind::Channel => {
            of_type(CommandOptionType::Channel).channel_types(vec![ChannelType::Text])
        }
        OptionKind::File => of_type(CommandOptionType::Attachment),
    }
}

fn described(
    kind: CommandOptionType,
    name: &str,
    names: ByLocale,
    describe: impl Fn(Language) -> String,
) -> CreateCommandOption {
    let (english, translations) = in_every_language(describe);
    let option = CreateCommandOption::new(kind, name, english);
    let option = names.into_iter().fold(option, |all, (tag, name)| all.name_localized(tag, name));
    translations.into_iter().fold(option, |all, (tag, text)| all.description_localized(tag, text))
}

/// A name in each language that has its own.
fn own_names(name: impl Fn(Language) -> Option<String>) -> ByLocale {
    LOCALES.into_iter().filter_map(|it| Some((it, name(Language::closest_to(it))?))).collect()
}

/// A text in English, and by locale in the other languages.
fn in_every_language(text: impl Fn(Language) -> String) -> (String, ByLocale) {
    let line = |language| cut(&text(language), DESCRIPTION);
    let spoken = LOCALES.map(|locale| (locale, Language::closest_to(locale)));
    let others = spoken.into_iter().filter(|&(_, language)| language != Language::default());
    (line(Language::default()), others.map(|(locale, language)| (locale, line(language))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What Discord counts of a command, an option or a choice: each field at its longest.
    fn characters(part: &Value) -> usize {
        let longest = |field: &str| {
            let translations = part[format!("{field}_localizations")].as_object();
            let texts = translations.into_iter().flat_map(|it| it.values()).chain([&part[field]]);
            texts.filter_map(Value::as_str).map(|it| it.encode_utf16().count()).max().unwrap_or(0)
        };
        let children = ["options", "choices"].into_iter().filter_map(|it| part[it].as_array());
        ["name", "description", "value"].map(longest).iter().sum::<usize>()
            + children.flatten().map(characters).sum::<usize>()
    }

    #[test]
    fn every_language_is_named_after_one_of_discords_locales() {
        for language in Language::all() {
            assert!(LOCALES.contains(&language.tag()), "{language:?}");
        }
    }

    #[test]
    fn spanish_is_registered_for_both_of_its_locales() {
        let (_, translations) = in_every_language(|language| language.tag().to_owned());
        let spanish = translations.iter().filter(|(_, tag)| tag == "es-ES");
        assert_eq!(Vec::from_iter(spanish.map(|&(locale, _)| locale)), ["es-419", "es-ES"]);
    }

    #[test]
    fn groups_commands_and_options_are_registered_with_their_portuguese_names() {
        let (name, members) = groups(Command::ALL, 0).nth(1).unwrap();
        let club = json!(root(name, members, &[InstallationContext::Guild]));
        let league = &club["options"][3];
        let parts = [&club, league, &league["options"][0], &league["options"][0]["options"][0]];
        assert_eq!(
            parts.map(|part| part["name_localizations"].clone()),
            ["hive-clube", "liga", "criar", "nome"].map(|name| json!({ "pt-BR": name }))
        );
    }

    #[test]
    fn a_command_keeps_within_8000_characters() {
        for (name, members) in groups(Command::ALL, 0) {
            let count = characters(&json!(root(name, members, &[InstallationContext::Guild])));
            assert!((100..=8000).contains(&count), "/{name} has {count}");
        }
    }
}
