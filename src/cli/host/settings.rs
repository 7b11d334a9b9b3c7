//! The bot's settings, from the environment or else from `.env`.

use std::env::{self, VarError};
use std::ops::RangeInclusive;
use std::path::{Path, absolute};

use anyhow::{Context, bail, ensure};
use reqwest::Url;

use super::env_file::{self, quoted, trim};
use crate::cli::path::expand_home;
use crate::discord::{Credentials, Discord};
use crate::host::Files;
use crate::store::file;

pub(super) const TOKEN: &str = "DISCORD_TOKEN";
const NAMES: [&str; 5] =
    [TOKEN, "DATABASE_URL", "BACKUP_DIR", "DISCORD_API_URL", "SEARCH_MEMORY_MB"];
const DEFAULT_DATABASE: &str = "sqlite:hive.db";
const DEFAULT_SEARCH_MEMORY: usize = 64;
const SEARCH_MEMORY: RangeInclusive<usize> = 1..=4096;

pub(super) const HOW_TO_GET_A_TOKEN: &str = "\
To play without Discord, run `hivebot local`.
To get a token, open https://discord.com/developers/applications, choose or create an application,
and press Reset Token on its Bot page. Then run `hivebot setup`, and paste it there.";

/// It has no `Debug`, which would show the token.
pub(super) struct Settings {
    token: Option<String>,
    proxy: Option<String>,
    pub files: Files,
    /// In MiB.
    pub search_memory: usize,
    /// What is odd about them, but no error.
    pub warnings: Vec<String>,
}

impl Settings {
    pub fn load() -> anyhow::Result<Self> {
        let file = env_file::parse(&env_file::read()?)?;
        let unknown = file.iter().filter(|(name, _)| !NAMES.contains(&name.as_str()));
        let warn =
            |(name, _): &_| format!(".env sets {name}, which is none of {}", NAMES.join(", "));
        let [token, database_url, backups, proxy, search_memory] =
            NAMES.map(|name| look_up(name, &file));
        let database = file::path_of(database_url?.as_deref().unwrap_or(DEFAULT_DATABASE))?;
        let database = absolute(expand_home(&database)).context("cannot find DATABASE_URL")?;
        let files = match backups? {
            Some(folder) => Files { database, backups: absolute(expand_home(Path::new(&folder)))? },
            None => Files::beside(database),
        };
        Ok(Self {
            token: token?,
            proxy: proxy?.as_deref().map(parse_proxy).transpose()?,
            files,
            search_memory: (search_memory?.as_deref())
                .map_or(Ok(DEFAULT_SEARCH_MEMORY), parse_search_memory)?,
            warnings: unknown.map(warn).collect(),
        })
    }

    pub fn log_warnings(&self) {
        self.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
    }

    pub fn has_token(&self) -> bool {
        self.token.is_some()
    }

    pub fn token(&self) -> anyhow::Result<String> {
        match &self.token {
            Some(token) => parse_token(token),
            None => bail!("{TOKEN} is not set{}.\n{HOW_TO_GET_A_TOKEN}", misnamed_file_hint()),
        }
    }

    pub fn discord(&self) -> anyhow::Result<Discord> {
        self.discord_with(self.token()?)
    }

    pub fn discord_with(&self, token: String) -> anyhow::Result<Discord> {
        Ok(Discord::new(Credentials { token, proxy: self.proxy.clone() })?)
    }
}

/// Notepad adds `.txt` to a name, and Windows hides it.
pub(super) fn misnamed_file_hint() -> &'static str {
    if Path::new(".env.txt").exists() && !Path::new(env_file::NAME).exists() {
        ", but this folder has a file .env.txt; rename that to .env"
    } else {
        ""
    }
}

/// An empty value counts as none. In the file, the last line with a value counts.
fn look_up(name: &str, file: &[(String, String)]) -> anyhow::Result<Option<String>> {
    let set = match env::var(name) {
        Err(VarError::NotUnicode(_)) => bail!("{name} is not UTF-8"),
        set => set.unwrap_or_default(),
    };
    let set = unquoted(&set);
    let saved = file.iter().rev().filter(|(key, _)| key == name).map(|(_, value)| value.as_str());
    Ok([set].into_iter().chain(saved).find(|value| !value.is_empty()).map(str::to_owned))
}

/// `docker run --env-file` and cmd's `set` leave the quotes on.
fn unquoted(text: &str) -> &str {
    match quoted(trim(text)) {
        Some((inside, "")) => trim(inside),
        _ => trim(text),
    }
}

pub(super) fn parse_token(text: &str) -> anyhow::Result<String> {
    let text = unquoted(text);
    let token = match text.split_once(char::is_whitespace) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bot") => trim(token),
        _ => text,
    };
    ensure!(
        token.chars().all(|c| c.is_ascii_graphic()),
        "DISCORD_TOKEN holds a space or another character that no token has.\n{HOW_TO_GET_A_TOKEN}"
    );
    Ok(token.to_owned())
}

/// Every request adds `/api/v10` itself.
fn parse_proxy(text: &str) -> anyhow::Result<String> {
    let url = Url::parse(text).ok().filter(|url| {
        matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none()
    });
    let url = url.context("DISCORD_API_URL must be an address such as http://127.0.0.1:3000")?;
    let base = url.as_str().trim_end_matches('/');
    Ok(base.strip_suffix("/api/v10").unwrap_or(base).to_owned())
}

fn parse_search_memory(text: &str) -> anyhow::Result<usize> {
    text.parse().ok().filter(|size| SEARCH_MEMORY.contains(size)).with_context(|| {
        let (least, most) = SEARCH_MEMORY.into_inner();
        format!("SEARCH_MEMORY_MB must be a whole number from {least} to {most}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_may_be_pasted_with_its_scheme() {
        for text in ["a.b-c", " \"a.b-c\"\r\n", "Bot a.b-c", "bot \u{a0}a.b-c"] {
            assert_eq!(parse_token(text).unwrap(), "a.b-c");
        }
    }

    #[test]
    fn a_proxy_may_be_given_with_the_path_of_the_api() {
        for text in ["http://proxy:3000", "http://proxy:3000/", "HTTP://proxy:3000/api/v10/"] {
            assert_eq!(parse_proxy(text).unwrap(), "http://proxy:3000");
        }
    }

    #[test]
    fn fuzz_values() {
        crate::fuzz::texts(&["Bot a.b-c", "http://proxy:3000/api/v10/", "64"], |text| {
            assert!(parse_token(text).ok().is_none_or(|token| token.is_ascii()));
            assert!(parse_proxy(text).ok().is_none_or(|proxy| proxy.starts_with("http")));
            assert!(parse_search_memory(text).ok().is_none_or(|it| SEARCH_MEMORY.contains(&it)));
        });
    }
}
