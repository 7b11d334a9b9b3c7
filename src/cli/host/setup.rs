//! `hivebot setup`.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, bail, ensure};

use super::env_file;
use super::settings::{Settings, TOKEN, misnamed_file_hint, parse_token};
use crate::discord::{Application, ConnectError, Discord, Problem};

/// Far more than a token takes.
const LONGEST_INPUT: u64 = 1024;
const ATTEMPTS_IN_A_TERMINAL: u32 = 3;

const STEPS: &str = "\
hivebot needs a bot token from Discord. To get one:
  1. Open https://discord.com/developers/applications, and press New Application.
     If this bot has run before, choose its application instead.
  2. Open Bot, press Reset Token, and copy the token.";

const REJECTED: &str = "Discord rejected that token. Copy it from the Bot page: \
                        the Client Secret and the Public Key are other things";

pub(super) async fn run(settings: &Settings) -> anyhow::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "{STEPS}")?;
    let (token, discord, application) = ask_for_token(settings).await?;
    env_file::save(TOKEN, &token)?;
    let path = std::path::absolute(env_file::NAME)?;
    writeln!(out, "Discord accepts the token. It is saved in {}.", path.display())?;
    if Settings::load()?.token().ok() != Some(token) {
        writeln!(
            out,
            "{TOKEN} is also set in the environment, which comes first: unset it there."
        )?;
    }

    let application = mend(&discord, application).await?;
    for problem in application.problems() {
        writeln!(out, "Note: {problem}.")?;
    }
    for way in application.ways_to_add() {
        writeln!(out, "\nYou can {way}")?;
    }
    Ok(writeln!(out, "\nOnce the bot is running, type /hive help in Discord.")?)
}

/// For a bot that was started in a terminal with no token.
pub(super) async fn offer(settings: &Settings) -> anyhow::Result<()> {
    // A misnamed file is better renamed: it may hold other settings too.
    if misnamed_file_hint().is_empty() { run(settings).await } else { Ok(()) }
}

async fn ask_for_token(settings: &Settings) -> anyhow::Result<(String, Discord, Application)> {
    let mut attempts_left = if io::stdin().is_terminal() { ATTEMPTS_IN_A_TERMINAL } else { 1 };
    loop {
        let typed = read_line(settings.has_token()).context("cannot read the token")?;
        // The portal shows a token only once, so it may come as a line of an older `.env`.
        let typed = match env_file::parse(typed.as_bytes()).as_deref() {
            Ok([(name, value)]) if name == TOKEN => value.clone(),
            _ => typed,
        };
        let token = if typed.trim().is_empty() { settings.token()? } else { parse_token(&typed)? };
        let discord = settings.discord_with(token.clone())?;
        attempts_left -= 1;
        match discord.application().await {
            Ok(application) => return Ok((token, discord, application)),
            Err(ConnectError::Token) if attempts_left > 0 => writeln!(io::stdout(), "{REJECTED}.")?,
            Err(ConnectError::Token) => bail!("{REJECTED}; nothing was saved"),
            Err(other) => return Err(other).context("nothing was saved"),
        }
    }
}

fn read_line(has_token: bool) -> anyhow::Result<String> {
    if io::stdin().is_terminal() {
        let or_keep = if has_token { ", or only press Enter to keep the present one" } else { "" };
        write!(io::stdout(), "Paste the token, which will not show, and press Enter{or_keep}: ")?;
        io::stdout().flush()?;
        return Ok(rpassword::read_password()?);
    }
    let mut line = String::new();
    let length = io::stdin().lock().take(LONGEST_INPUT).read_line(&mut line)?;
    ensure!((length as u64) < LONGEST_INPUT, "it is far too long");
    Ok(line)
}

/// Returns the application as it is then.
async fn mend(discord: &Discord, application: Application) -> io::Result<Application> {
    match discord.mend(&application).await {
        Ok(None) => Ok(application),
        Ok(Some(mended)) => {
            let gone = application.problems().filter(|&old| mended.problems().all(|it| it != old));
            for change in gone.filter_map(Problem::mended) {
                writeln!(io::stdout(), "Changed in the application: {change}.")?;
            }
            Ok(mended)
        }
        Err(failure) => {
            writeln!(io::stdout(), "Cannot change the application's settings: {failure}.")?;
            Ok(application)
        }
    }
}
