//! The bot's settings, from the environment or else from `.env`.

use std::env::{self, VarError};
use std::io::ErrorKind;
use std::ops::RangeInclusive;

use anyhow::{Context, bail, ensure};
use reqwest::Url;

use super::env_file::{self, quoted, trim};
use crate::discord::Access;

const NAMES: [&str; 4] = ["DISCORD_TOKEN", "DATABASE_URL", "DISCORD_API_URL", "SEARCH_MEMORY_MB"];
const DEFAULT_DATABASE: &str = "sqlite:hive.db";
const DEFAULT_SEARCH_MEMORY: usize = 64;
const SEARCH_MEMORY: RangeInclusive<usize> = 1..=4096;

pub(super) const HOW_TO_GET_A_TOKEN: &str = "\
To get a token, open https://discord.com/developers/applications, choose or create an application,
and press Reset Token on its Bot page. Then put DISCORD_TOKEN=<the token> in a file named .env.
To play without Discord, run `hivebot local`.";

/// It has no `Debug`, which would show the token.
pub(super) struct Settings {
    token: Option<String>,
    proxy: Option<String>,
    pub database_url: String,
    /// In MiB.
    pub search_memory: usize,
}

impl Settings {
    pub fn load() -> anyhow::Result<Self> {
        let file = match std::fs::read(".env") {
            Ok(bytes) => env_file::parse(&bytes)?,
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(error).context("cannot read .env"),
        };
        for (name, _) in file.iter().filter(|(name, _)| !NAMES.contains(&name.as_str())) {
            tracing::warn!(".env sets {name}, which is none of {}", NAMES.join(", "));
        }
        let [token, database_url, proxy, search_memory] = NAMES.map(|name| look_up(name, &file));
        Ok(Self {
            token: token?,
            proxy: proxy?.as_deref().map(parse_proxy).transpose()?,
            database_url: database_url?.unwrap_or_else(|| DEFAULT_DATABASE.to_owned()),
            search_memory: (search_memory?.as_deref())
                .map_or(Ok(DEFAULT_SEARCH_MEMORY), parse_search_memory)?,
        })
    }

    pub fn has_token(&self) -> bool {
        self.token.is_some()
    }

    pub fn access(&self) -> anyhow::Result<Access> {
        let Some(token) = &self.token else {
            bail!("DISCORD_TOKEN is not set.\n{HOW_TO_GET_A_TOKEN}");
        };
        Ok(Access { token: parse_token(token)?, proxy: self.proxy.clone() })
    }
}

/// An empty value counts as none. In the file, the last line with a value counts.
fn look_up(name: &str, file: &[(String, String)]) -> anyhow::Result<Option<String>> {
    let set = match env::var(name) {
        Err(VarError::NotUnicode(_)) => bail!("{name} is not UTF-8"),
        set => set.unwrap_or_default(),
    };
    // `docker run --env-file` and cmd's `set` leave the quotes on.
    let set = match quoted(trim(&set)) {
        Some((inside, "")) => trim(inside),
        _ => trim(&set),
    };
    let saved = file.iter().rev().filter(|(key, _)| key == name).map(|(_, value)| value.as_str());
    Ok([set].into_iter().chain(saved).find(|value| !value.is_empty()).map(str::to_owned))
}

fn parse_token(text: &str) -> anyhow::Result<String> {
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
        for text in ["a.b-c", "Bot a.b-c", "bot \u{a0}a.b-c"] {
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
