//! Every message id, message argument and option name in the source exists.

use std::collections::BTreeSet;

use strum::VariantNames;

use super::{SourceFile, items, source_files};
use crate::chat::protocol::{ADMIN_ROOT, Command, OptionKind, Topic};
use crate::chat::text::bug_key;
use crate::i18n::Language;
use crate::i18n::tests::{arguments_of, english_ids, english_text};
use crate::play::{Lesson, Refusal};
use crate::rules::Bug;

const OPTION_READERS: [&str; 10] = [
    "text",
    "parsed",
    "integer",
    "boolean",
    "person",
    "channel",
    "file",
    "read",
    "BadOption",
    "OtherFormatsOption",
];
/// Ids that are put together as the program runs. The tests of their own modules look each one up.
const MADE_UP_PREFIXES: [&str; 4] = ["command-", "option-", "choice-", "typed-"];

/// The strings among these tokens that have the form of an id.
fn ids_in(tokens: &[String]) -> impl Iterator<Item = &str> {
    let strings = tokens.iter().filter_map(|it| it.strip_prefix('"')?.strip_suffix('"'));
    let is_word = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    strings.filter(move |it| it.split('-').all(is_word))
}

/// The arguments of each call whose name is preceded and followed as in `start`, such as `t ! (`.
fn calls<'a>(tokens: &'a [String], start: &'a [&str]) -> impl Iterator<Item = Vec<&'a [String]>> {
    let found = tokens.windows(start.len()).enumerate().filter(move |(_, it)| *it == start);
    found.map(move |(at, _)| items(&tokens[at + start.len() - 1..]))
}

/// The tokens of all files that word messages. The reader of typed moves only looks up word lists.
fn wording() -> Vec<String> {
    let words_messages = |SourceFile { module, tokens }: &SourceFile| match Vec::from_iter(
        module.iter().map(String::as_str),
    )[..]
    {
        ["i18n" | "store", ..] | ["chat", "text", "typed_move", ..] => false,
        ["chat", ..] => true,
        _ => tokens.iter().any(|it| it == "Language" || it == "language"),
    };
    source_files().into_iter().filter(words_messages).flat_map(|it| it.tokens).collect()
}

fn option_names() -> BTreeSet<&'static str> {
    Command::ALL.iter().flat_map(|it| it.options()).map(|it| it.name).collect()
}

/// The ids that are made from the name of a value.
fn derived_ids() -> BTreeSet<String> {
    let refusals =
        Refusal::VARIANTS.iter().filter(|&&it| it != "illegal").map(|it| format!("refusal-{it}"));
    let lessons = Lesson::ALL
        .iter()
        .flat_map(|it| ["", "-rule", "-done"].map(|part| format!("lesson-{}{part}", it.name())));
    let topics = Topic::ALL.iter().map(|it| format!("rules-{}", it.name()));
    let bugs = Bug::ALL
        .into_iter()
        .flat_map(|it| ["bug", "gait"].map(|part| format!("{part}-{}", bug_key(it))));
    let settings = Command::Settings.options().into_iter().map(|it| format!("setting-{}", it.name));
    refusals
        .chain(lessons)
        .chain(topics)
        .chain(bugs)
        .chain(settings)
        .chain(["gait-thrown".into()])
        .collect()
}

#[test]
fn every_id_is_a_message_and_every_message_is_used() {
    let (tokens, ids, text) = (wording(), english_ids(), english_text());
    let mut named = derived_ids();
    // A string with a hyphen is an id wherever it stands, unless it is an option, a choice or a selector.
    let choices = Command::ALL.iter().flat_map(|it| it.options()).flat_map(|it| match it.kind {
        OptionKind::Choice(choices) => choices,
        _ => Vec::new(),
    });
    let others = BTreeSet::from_iter(choices.chain(option_names()).chain([ADMIN_ROOT]));
    let is_id =
        |it: &&str| it.contains('-') && !others.contains(it) && !text.contains(&format!("[{it}]"));
    named.extend(ids_in(&tokens).filter(is_id).map(str::to_owned));
    let in_macro = calls(&tokens, &["t", "!", "("]).map(|arguments| arguments[1]);
    let in_method = calls(&tokens, &[".", "text", "("]).filter_map(|it| it.first().copied());
    named.extend(
        in_macro
            .chain(in_method)
            .flat_map(ids_in)
            .filter(|it| !others.contains(it))
            .map(str::to_owned),
    );
    assert_eq!(Vec::from_iter(named.iter().filter(|it| !Language::default().has(it))), [""; 0]);

    named.extend(ids_in(&tokens).map(str::to_owned));
    let is_used = |id: &str| {
        named.contains(id)
            || text.contains(&format!("{{ {id} }}"))
            || MADE_UP_PREFIXES.iter().any(|it| id.starts_with(it))
    };
    assert_eq!(Vec::from_iter(ids.into_iter().filter(|id| !is_used(id))), [""; 0], "unused");
}

#[test]
fn every_message_is_given_the_arguments_that_it_reads() {
    let (tokens, read) = (wording(), arguments_of());
    let mut checked = 0;
    for arguments in calls(&tokens, &["t", "!", "("]) {
        let given = BTreeSet::from_iter(arguments[2..].iter().map(|it| it[0].as_str()));
        let ids = Vec::from_iter(ids_in(arguments[1]));
        for &id in &ids {
            assert!(
                read[id].is_subset(&given),
                "{id} reads {:?}, and is given {given:?}",
                read[id]
            );
            checked += 1;
        }
        // Where the id is a variable, each argument must at least be one that some message reads.
        for name in given.iter().filter(|_| ids.is_empty()) {
            assert!(read.values().any(|it| it.contains(name)), "nothing reads {name}");
        }
    }
    for id in calls(&tokens, &[".", "text", "("]).flatten().flat_map(ids_in) {
        assert!(option_names().contains(id) || read[id].is_empty(), "{id} is given no arguments");
    }
    assert!(checked > 150);
}

#[test]
fn every_option_that_is_read_is_one_that_a_command_has() {
    let files =
        source_files().into_iter().filter(|it| it.module.first().is_some_and(|it| it == "chat"));
    let tokens = Vec::from_iter(files.flat_map(|it| it.tokens));
    let mut read = BTreeSet::new();
    for call in tokens.windows(5).filter(|it| OPTION_READERS.contains(&&*it[2]) && it[3] == "(") {
        let is_message = call[2] == "text"
            && call[0] != "options"
            && ids_in(call).all(|it| Language::default().has(it));
        read.extend(ids_in(&call[4..]).filter(|_| !is_message));
    }
    assert_eq!(read, option_names());
}
