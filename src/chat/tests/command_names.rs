//! How many commands there are, what they are called, and how messages name them.

use std::collections::{BTreeMap, BTreeSet};

use super::harness::*;
use crate::chat::protocol::{ADMIN_ROOT, Command};
use crate::i18n::tests::text_of;
use crate::i18n::{Language, t};

/// Every command's path, and that of each group above it.
fn paths() -> BTreeSet<&'static str> {
    let with_groups =
        |path: &'static str| path.match_indices(' ').map(|(end, _)| &path[..end]).chain([path]);
    Command::ALL.iter().map(|command| command.path()).flat_map(with_groups).collect()
}

#[test]
fn a_member_has_27_commands_at_most() {
    let count = Command::ALL.iter().filter(|it| !it.path().starts_with(ADMIN_ROOT)).count();
    assert!(count <= 27, "{count}");
}

#[test]
fn every_command_and_option_has_a_portuguese_name() {
    let portuguese = Language::closest_to("pt-BR");
    let commands = paths().into_iter().filter(|path| portuguese.command_name(path).is_none());
    let options = Command::ALL.iter().flat_map(|command| command.options());
    let options = options.filter(|option| portuguese.option_name(option.name).is_none());
    let missing: BTreeSet<_> = (commands.map(|path| format!("command-{}", path.replace(' ', "-"))))
        .chain(options.map(|option| format!("option-{}", option.name)))
        .collect();
    assert!(missing.is_empty(), "add `.name = …` under these in pt-BR/commands.ftl: {missing:#?}");
}

#[test]
fn each_name_is_one_that_discord_takes_and_no_neighbour_has_it() {
    for language in Language::all() {
        let mut meanings = BTreeMap::new();
        let mut check = |parent: &'static str, english: &'static str, own: Option<String>| {
            for name in own.into_iter().chain([english.to_owned()]) {
                let is_allowed = |c: char| c == '-' || c.is_numeric() || c.is_lowercase();
                assert!((1..=32).contains(&name.chars().count()), "{name}");
                assert!(name.chars().all(is_allowed), "{name}");
                assert_eq!(*meanings.entry((parent, name)).or_insert(english), english);
            }
        };
        for path in paths() {
            let (parent, word) = path.rsplit_once(' ').unwrap_or(("", path));
            check(parent, word, language.command_name(path));
        }
        for command in Command::ALL {
            for option in command.options() {
                check(command.path(), option.name, language.option_name(option.name));
            }
        }
    }
}

#[test]
fn messages_name_only_commands_and_options_that_exist_and_in_english() {
    let (paths, mut checked) = (paths(), 0);
    for text in Language::all().map(text_of) {
        for line in text.split("`/hive").skip(1).filter_map(|rest| rest.split('`').next()) {
            let line = format!("hive{line}");
            let command = Command::ALL.iter().find(|command| line.starts_with(command.path()));
            let options = command.map(|command| command.options()).unwrap_or_default();
            assert!(command.is_some() || paths.contains(&*line), "/{line}");
            for (name, _) in line.split(' ').filter_map(|word| word.split_once(':')) {
                assert!(options.iter().any(|option| option.name == name), "/{line}");
            }
            checked += 1;
        }
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn an_answer_names_commands_as_its_readers_client_does() {
    let (_, ana, _) = strangers();
    let in_portuguese = ana.speaking("pt-BR");
    in_portuguese
        .run("/hive help")
        .says("`/hive desafiar`")
        .says("`/hive jogar formiga à esquerda da rainha preta`")
        .says("`/hive-clube`");
    in_portuguese.run("/hive vacation days:0").says("`/hive férias dias:`");
    in_portuguese
        .run("/hive-club league create format:swiss games:3")
        .says("`simultâneas` não vale para esse `formato`");

    ana.run("/hive settings language:pt-BR");
    ana.run("/hive help").says("desafie alguém com `/hive challenge`");
    ana.run("/hive settings language:en-US");
    in_portuguese.run("/hive board").says("You have no game").says("`/hive desafiar`");
}

#[test]
fn a_choice_is_named_by_its_label_and_someones_own_text_stays() {
    let portuguese = Language::closest_to("pt-BR");
    let line = portuguese.command_line("hive challenge color:white position:import");
    assert_eq!(line, "hive desafiar cor:Brancas posição:import");
    let title = t!(portuguese, "game-title", number = 1, white = "`time`", black = "`/hive help`");
    assert!(title.contains("`time`") && title.contains("`/hive help`"), "{title}");
}
