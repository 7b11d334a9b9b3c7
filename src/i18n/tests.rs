use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

type Messages = BTreeMap<&'static str, Pattern<&'static str>>;

/// How the ids of labels begin, and how many characters they may have besides their arguments.
const LABELS: [(&str, usize); 6] = [
    // Discord advises 38 for a button, and allows 45 in a modal.
    ("button-", 34),
    ("history-jump-label", 40),
    ("analysis-note-label", 45),
    // A menu's entry has 100 for a setting and its choice.
    ("setting-", 40),
    ("choice-", 50),
    // These share a picture's panel with a name.
    ("caption-", 20),
];

fn messages(language: Language) -> Messages {
    let files = language.messages.folder.files();
    let entries = files
        .flat_map(|file| fluent_syntax::parser::parse(file.contents_utf8().unwrap()).unwrap().body);
    let message = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    entries.filter_map(message).collect()
}

pub fn english_ids() -> Vec<&'static str> {
    messages(Language::default()).into_keys().collect()
}

pub fn english_text() -> String {
    text_of(Language::default())
}

pub fn text_of(language: Language) -> String {
    language.messages.folder.files().filter_map(File::contents_utf8).collect()
}

/// For each message, the arguments that any language shows or selects by.
pub fn arguments_of() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut all = BTreeMap::<_, BTreeSet<_>>::new();
    for messages in Language::all().map(messages) {
        for (id, pattern) in &messages {
            all.entry(*id).or_default().extend(arguments(pattern, &messages, true));
        }
    }
    all
}

/// The arguments that a pattern shows, itself or through other messages. What it only selects by
/// is up to the language: English has no genders.
fn shown(pattern: &Pattern<&'static str>, messages: &Messages) -> BTreeSet<&'static str> {
    arguments(pattern, messages, false)
}

fn arguments(
    pattern: &Pattern<&'static str>,
    messages: &Messages,
    with_selectors: bool,
) -> BTreeSet<&'static str> {
    let within = |pattern: &Pattern<&'static str>| arguments(pattern, messages, with_selectors);
    let of_element = |element: &PatternElement<&'static str>| {
        let PatternElement::Placeable { expression } = element else { return BTreeSet::new() };
        match expression {
            Expression::Select { selector, variants } => {
                let selector = match selector {
                    InlineExpression::VariableReference { id } if with_selectors => Some(id.name),
                    _ => None,
                };
                variants.iter().flat_map(|variant| within(&variant.value)).chain(selector).collect()
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => [id.name].into(),
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                within(messages.get(id.name).expect(id.name))
            }
            Expression::Inline(_) => BTreeSet::new(),
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

/// The most characters that a pattern has of its own.
fn length(pattern: &Pattern<&str>) -> usize {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.encode_utf16().count(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().map(|variant| length(&variant.value)).max().unwrap()
        }
        PatternElement::Placeable { .. } => 0,
    };
    pattern.elements.iter().map(of_element).sum()
}

#[test]
fn every_folder_is_a_language() {
    assert_eq!(Language::all().count(), FILES.entries().len());
}

#[test]
fn english_and_portuguese_lack_nothing() {
    assert_eq!(
        BTreeSet::from_iter(Language::default().messages.ids()),
        messages(Language::default()).into_keys().collect()
    );
    for tag in COMPLETE {
        assert_eq!(Vec::from_iter(Language::from_tag(tag).unwrap().lacks()), [""; 0], "{tag}");
    }
}

#[test]
fn every_translation_is_of_an_english_message_and_shows_its_arguments() {
    let english = messages(Language::default());
    for language in Language::all() {
        let own = messages(language);
        for (id, pattern) in &own {
            let expected = english.get(id).map(|pattern| shown(pattern, &english));
            assert_eq!(Some(shown(pattern, &own)), expected, "{id} in {language:?}");
        }
    }
}

#[test]
fn a_message_that_a_language_lacks_is_shown_in_english() {
    static FOLDER: Dir<'_> = Dir::new(
        "de",
        &[include_dir::DirEntry::File(File::new("de/a.ftl", b"language-name = Deutsch"))],
    );
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::read(&FOLDER).unwrap());
    let sparse = Language::of(&CATALOG);
    assert_eq!(sparse.text("language-name"), "Deutsch");
    assert_eq!(t!(sparse, "side", color = "white"), "White");
    assert_eq!(sparse.lacks().count(), messages(Language::default()).len() - 1);
    assert_eq!(sparse.find("no-such-message"), None);
}

#[test]
fn no_label_is_too_long_to_show_whole() {
    for language in Language::all() {
        for (id, pattern) in messages(language) {
            let limit = LABELS.iter().find(|(start, _)| id.starts_with(start));
            assert!(
                limit.is_none_or(|&(_, most)| length(&pattern) <= most),
                "{id} in {language:?}"
            );
        }
    }
}

#[test]
fn a_locale_gets_the_closest_language() {
    for (locale, tag) in [
        ("pt-BR", "pt-BR"),
        ("pt_PT.UTF-8", "pt-BR"),
        ("en-GB", "en-US"),
        ("es-419", "es-ES"),
        ("de_AT.UTF-8", "de"),
        ("ja", "en-US"),
        ("", "en-US"),
    ] {
        assert_eq!(Language::closest_to(locale).tag(), tag);
    }
}
