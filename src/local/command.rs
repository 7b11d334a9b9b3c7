//! Typed slash commands, read by the description that Discord is given too.

use std::fs::File;
use std::io::{self, Read};

use super::CHANNEL;
use super::players::LocalPlayer;
use crate::chat::protocol::{
    Account, Command, Invocation, MAX_UPLOAD_BYTES, OptionKind, OptionSpec, UploadError, Value,
    describe_path,
};
use crate::i18n::{Language, t};
use crate::service::Access;

/// Reads `hive move move:wA1 -bQ game:2`. The first word may be left out, and so may the name of
/// the first option. Names are those of English or of `language`. The error says what to type instead.
pub(super) fn parse(text: &str, language: Language) -> Result<Invocation, String> {
    let (command, rest) =
        split_command(text, language).ok_or_else(|| language.text("local-no-such-command"))?;
    let specs = command.options();
    let usage = || t!(language, "local-usage", usage = usage(command, language));
    let given = split_options(rest, &specs, language).ok_or_else(usage)?;
    let is_given = |spec: &OptionSpec| given.iter().any(|(given, _)| given.name == spec.name);
    if specs.iter().any(|spec| spec.required && !is_given(spec)) {
        return Err(usage());
    }
    let options = given.iter().map(|(spec, text)| {
        value(spec, text.trim(), language).map(|value| (spec.name.to_owned(), value))
    });
    Ok(Invocation { command: Some(command), options: options.collect::<Result<_, _>>()? })
}

/// Every command, and then the keys, which stay in view on a small screen.
pub(super) fn help(language: Language) -> String {
    let entry = |&command: &Command| {
        format!("  {}\n      {}", usage(command, language), describe_path(command.path(), language))
    };
    let commands = Command::ALL.iter().map(entry).collect::<Vec<_>>().join("\n");
    format!("{}\n{commands}\n\n{}", language.text("local-commands"), language.text("local-help"))
}

fn usage(command: Command, language: Language) -> String {
    let option = |spec: OptionSpec| {
        let name = spec.shown_name(language);
        if spec.required { format!(" {name}:") } else { format!(" [{name}:]") }
    };
    let options = String::from_iter(command.options().into_iter().map(option));
    format!("/{}{options}", language.command_line(command.path()))
}

fn split_command(text: &str, language: Language) -> Option<(Command, &str)> {
    let after = |path: &str, skipped: usize| {
        path.split(' ').skip(skipped).try_fold(text, |rest, expected| {
            let rest = rest.trim_start();
            let (word, rest) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            (word.to_lowercase() == expected).then_some(rest)
        })
    };
    let starting = |skipped: usize| {
        Command::ALL.iter().find_map(|&command| {
            let in_own_words = || after(&language.command_line(command.path()), skipped);
            Some((command, after(command.path(), skipped).or_else(in_own_words)?))
        })
    };
    starting(0).or_else(|| starting(1))
}

/// Each option's text, which runs up to the next `name:`. `None` if an option comes twice, or there
/// is none to take the text.
fn split_options<'a>(
    text: &str,
    specs: &'a [OptionSpec],
    language: Language,
) -> Option<Vec<(&'a OptionSpec, String)>> {
    let mut given: Vec<(&OptionSpec, String)> = Vec::new();
    for word in text.trim().split_inclusive(char::is_whitespace) {
        let named = word.split_once(':').and_then(|(name, start)| {
            let name = name.to_lowercase();
            let is_named =
                |spec: &&OptionSpec| name == spec.name || name == spec.shown_name(language);
            Some((specs.iter().find(is_named)?, start))
        });
        match (named, given.last_mut()) {
            (None, Some((_, text))) => text.push_str(word),
            (None, None) => given.push((specs.first()?, word.to_owned())),
            (Some((spec, start)), _) => {
                if given.iter().any(|(earlier, _)| earlier.name == spec.name) {
                    return None;
                }
                given.push((spec, start.to_owned()));
            }
        }
    }
    Some(given)
}

fn value(spec: &OptionSpec, text: &str, language: Language) -> Result<Value, String> {
    let lowercase = text.to_lowercase();
    let (value, expected) = match &spec.kind {
        OptionKind::Text | OptionKind::Completed => return Ok(Value::Text(text.to_owned())),
        OptionKind::Channel => return Ok(Value::Channel(CHANNEL, Access::Open)),
        OptionKind::File => {
            let path = text.trim_matches(['"', '\'']);
            return upload(path).map(Value::File).map_err(|cause| {
                t!(language, "local-unreadable-file", path, cause = cause.to_string())
            });
        }
        OptionKind::Choice(choices) => {
            let is_meant = |choice: &&&str| {
                choice.eq_ignore_ascii_case(text)
                    || spec.label(choice, language).to_lowercase() == lowercase
            };
            let choice = choices.iter().find(is_meant);
            (choice.map(|&choice| Value::Text(choice.to_owned())), choices.join(", "))
        }
        OptionKind::Integer { min, max } => {
            let number = text.parse().ok().filter(|number| (*min..=*max).contains(number));
            (number.map(|number| Value::Integer(number.into())), format!("{min}–{max}"))
        }
        OptionKind::Boolean => {
            (lowercase.parse().ok().map(Value::Boolean), "true, false".to_owned())
        }
        OptionKind::Person => {
            let player = LocalPlayer::named(text, language);
            let names = LocalPlayer::BOTH.map(|player| player.name(language));
            (player.map(|player| mention(player, language)), names.join(", "))
        }
    };
    value.ok_or_else(|| {
        t!(language, "local-bad-value", option = spec.shown_name(language), value = text, expected)
    })
}

pub(super) fn mention(player: LocalPlayer, language: Language) -> Value {
    Value::Person(player.person(language), Account::Human)
}

fn upload(path: &str) -> io::Result<Result<Vec<u8>, UploadError>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_UPLOAD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(if bytes.len() > MAX_UPLOAD_BYTES { Err(UploadError::TooLarge) } else { Ok(bytes) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::local::line::Line;

    #[test]
    fn a_command_is_read_by_its_english_or_its_own_names() {
        let portuguese = Language::closest_to("pt-BR");
        for line in ["hive vacation days:2", "hive férias dias:2", "FÉRIAS days:2"] {
            let invocation = parse(line, portuguese).unwrap();
            assert_eq!(invocation.command, Some(Command::Vacation), "{line}");
            assert_eq!(invocation.integer("days"), Ok(Some(2)), "{line}");
        }
        assert!(help(portuguese).contains("/hive férias [dias:]"));
    }

    /// `import` is left out, since it opens the file that is named.
    #[test]
    fn fuzz_lines() {
        let samples =
            ["/hive move move:wA1 -bQ game:2", "/challenge @2 rated:true time:1d", "[12]", "ant?"];
        crate::fuzz::texts(&samples, |line| {
            let Line::Command(text) = Line::parse(line) else { return };
            match parse(text, Language::default()) {
                Ok(Invocation { command, options }) => {
                    assert!(options.len() <= command.unwrap().options().len());
                }
                Err(advice) => assert!(!advice.is_empty()),
            }
        });
    }
}
