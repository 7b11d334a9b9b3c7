use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

/// Each message of a language, with the arguments that it shows.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let files = FILES.get_dir(language.tag()).unwrap().files();
    let entries = files
        .flat_map(|file| fluent_syntax::parser::parse(file.contents_utf8().unwrap()).unwrap().body);
    let message = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, shown(&message.value?))),
        _ => None,
    };
    entries.filter_map(message).collect()
}

/// What a message only selects by is up to the language: English has no genders.
fn shown(pattern: &Pattern<&'static str>) -> BTreeSet<&'static str> {
    let of_element = |element: &PatternElement<&'static str>| match element {
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().flat_map(|variant| shown(&variant.value)).collect()
        }
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { id }),
        } => BTreeSet::from([id.name]),
        _ => BTreeSet::new(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

#[test]
fn every_folder_is_a_language() {
    assert_eq!(Language::all().count(), FILES.entries().len());
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(Language::default());
    for language in Language::all() {
        let own = messages(language);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn a_locale_gets_the_closest_language() {
    for (locale, tag) in [
        ("pt-BR", "pt-BR"),
        ("pt_PT.UTF-8", "pt-BR"),
        ("en-GB", "en-US"),
        ("ja", "en-US"),
        ("", "en-US"),
    ] {
        assert_eq!(Language::closest_to(locale).tag(), tag);
    }
}
