//! `hivebot doctor`.

mod discord;
mod machine;

use std::env::consts;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, MAIN_SEPARATOR_STR};

use anyhow::ensure;

use super::settings::Settings;
use crate::cli::with_causes;

pub(super) async fn run() -> anyhow::Result<()> {
    let mut report = Report::default();
    report.line(format!(
        "hivebot {} on {} {}",
        env!("CARGO_PKG_VERSION"),
        consts::OS,
        consts::ARCH
    ));
    match Settings::load() {
        Ok(settings) => {
            settings.warnings.iter().for_each(|warning| report.note("Settings", warning));
            let application = discord::examine(&settings, &mut report).await;
            machine::examine(&settings.files, application, &mut report).await;
        }
        Err(error) => report.error("Settings", &error),
    }
    ensure!(report.faults == 0, "faults found: {}", report.faults);
    report.line("All is well.");
    Ok(())
}

/// Prints each finding as it is made, in a form that can be pasted into a bug report.
#[derive(Default)]
struct Report {
    faults: usize,
}

impl Report {
    fn ok(&self, subject: &str, finding: impl Display) {
        self.line(format!("ok     {subject}: {finding}"));
    }

    fn note(&self, subject: &str, finding: impl Display) {
        self.line(format!("note   {subject}: {finding}"));
    }

    /// `finding` ends with its remedy.
    fn fault(&mut self, subject: &str, finding: impl Display) {
        self.faults += 1;
        self.line(format!("FAULT  {subject}: {finding}").replace('\n', "\n       "));
    }

    fn error(&mut self, subject: &str, error: &anyhow::Error) {
        self.fault(subject, with_causes(error));
    }

    fn line(&self, text: impl Into<String>) {
        // A closed output must not turn a fault into a success.
        let _ = writeln!(io::stdout(), "{}", without_user_names(&text.into()));
    }
}

/// A home folder is named after its owner.
fn without_user_names(text: &str) -> String {
    let mut parts: Vec<_> = text.split(MAIN_SEPARATOR).collect();
    for index in 2..parts.len() {
        if ["home", "Users"].contains(&parts[index - 2]) {
            parts[index - 1] = "USER";
        }
    }
    parts.join(MAIN_SEPARATOR_STR)
}
