//! `hivebot languages`: what is left to translate.

use std::io::{self, Write};

use crate::i18n::Language;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// List the languages, with the messages that each lacks and shows in English
    Languages,
}

pub(super) fn run() -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    for language in Language::all() {
        let lacking: Vec<_> = language.lacks().collect();
        let state = match lacking.len() {
            0 => "complete".to_owned(),
            count => format!("lacks {count}"),
        };
        writeln!(output, "{} {}: {state}", language.tag(), language.text("language-name"))?;
        lacking.iter().try_for_each(|id| writeln!(output, "  {id}"))?;
    }
    Ok(())
}
