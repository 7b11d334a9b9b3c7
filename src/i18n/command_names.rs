//! The names that a language gives to commands and options, and their use within messages.
//!
//! Discord shows them by the language of a person's client, which need not be that of the bot's
//! messages. So every message names commands in English, as code, and is reworded here.

use fluent_bundle::{FluentArgs, FluentValue};

use super::Language;

impl Language {
    /// The same messages, for someone whose client has this locale.
    pub fn in_client(self, locale: &str) -> Self {
        Self { client: Self::closest_to(locale).messages, ..self }
    }

    /// Its name for the last word of a command's path, if it has its own.
    pub fn command_name(self, path: &str) -> Option<String> {
        self.name_of(&format!("command-{}", path.replace(' ', "-")))
    }

    pub fn option_name(self, option: &str) -> Option<String> {
        self.name_of(&format!("option-{option}"))
    }

    /// A command as it is typed in the reader's client, such as `hive challenge rules:classic`.
    pub fn command_line(self, english: &str) -> String {
        let words = Vec::from_iter(english.split(' '));
        let translated = words.iter().enumerate().map(|(index, &word)| {
            let name = self.command_name(&words[..=index].join(" "));
            name.or_else(|| self.option_with_value(word)).unwrap_or_else(|| word.to_owned())
        });
        Vec::from_iter(translated).join(" ")
    }

    /// Code that came whole in an argument stays as it is, since it may be someone's own text.
    pub(super) fn with_command_names(self, text: String, given: Option<&FluentArgs<'_>>) -> String {
        if !text.contains('`') {
            return text;
        }
        let is_given = |code: &str| {
            given.iter().flat_map(|given| given.iter()).any(|(_, value)| {
                matches!(value, FluentValue::String(value) if value.contains(&format!("`{code}`")))
            })
        };
        let parts = text.split('`').enumerate().map(|(index, part)| {
            let is_own_code = index % 2 == 1 && !is_given(part);
            is_own_code.then(|| self.reworded(part)).flatten().unwrap_or_else(|| part.to_owned())
        });
        Vec::from_iter(parts).join("`")
    }

    fn reworded(self, code: &str) -> Option<String> {
        match code.strip_prefix('/') {
            Some(line) => Some(format!("/{}", self.command_line(line))),
            None => self.option_name(code).or_else(|| self.option_with_value(code)),
        }
    }

    /// `rules:classic`, whose value becomes its label if it is a choice.
    fn option_with_value(self, word: &str) -> Option<String> {
        let (option, value) = word.split_once(':')?;
        let name = self.option_name(option)?;
        let label = Self::of(self.client).find(&format!("choice-{option}-{value}"));
        Some(format!("{name}:{}", label.as_deref().unwrap_or(value)))
    }

    fn name_of(self, id: &str) -> Option<String> {
        let bundle = &self.client.bundle;
        let name = bundle.get_message(id)?.get_attribute("name")?;
        Some(bundle.format_pattern(name.value(), None, &mut Vec::new()).into_owned())
    }
}
