//! The token, the application's settings, the commands and the servers.

use anyhow::anyhow;

use super::Report;
use crate::cli::host::counted;
use crate::cli::host::settings::{HOW_TO_GET_A_TOKEN, Settings};
use crate::discord::{Application, Commands, ConnectError, Discord};
use crate::play::ApplicationId;

/// Returns the application that the token is for.
pub(super) async fn examine(settings: &Settings, report: &mut Report) -> Option<ApplicationId> {
    let connected = connect(settings).await;
    let (discord, application) = connected.inspect_err(|it| report.error("Token", it)).ok()?;
    report.ok("Token", format!("Discord accepts it, for application {}", application.id));
    examine_settings(&application, report);
    match discord.commands(&application).await {
        Ok(Commands::Current) => report.ok("Commands", "Discord has them all"),
        Ok(Commands::None) => report.fault("Commands", "Discord has none; start the bot"),
        Ok(Commands::Different) => report.fault(
            "Commands",
            "Discord lacks some; restart the bot, and look for a refusal in its log",
        ),
        Err(failure) => report.error("Commands", &ConnectError::from(failure).into()),
    }
    examine_servers(&discord, &application, report).await;
    Some(ApplicationId(application.id.get()))
}

async fn connect(settings: &Settings) -> anyhow::Result<(Discord, Application)> {
    let discord = settings.discord()?;
    match discord.application().await {
        Ok(application) => Ok((discord, application)),
        Err(error @ ConnectError::Token) => Err(anyhow!("{error}.\n{HOW_TO_GET_A_TOKEN}")),
        Err(error) => Err(error.into()),
    }
}

fn examine_settings(application: &Application, report: &mut Report) {
    if application.problems().next().is_none() {
        report.ok("Application", "no setting is in the way");
    }
    for problem in application.problems() {
        let or_setup = problem.mended().map_or("", |_| ", or run `hivebot setup`");
        match problem.is_a_choice() {
            true => report.note("Application", format!("{problem}{or_setup}")),
            false => report.fault("Application", format!("{problem}{or_setup}")),
        }
    }
}

async fn examine_servers(discord: &Discord, application: &Application, report: &mut Report) {
    let servers = match discord.servers().await {
        Ok(servers) => servers,
        Err(failure) => return report.error("Servers", &ConnectError::from(failure).into()),
    };
    let (link, mut sound) = (application.invite_link(), 0);
    for server in &servers {
        match server.missing_permissions().join(", ") {
            missing if missing.is_empty() => sound += 1,
            missing => report.fault(
                &format!("Server {}", server.id),
                format!(
                    "the bot lacks {missing}; a manager can grant that with\n{link}&guild_id={}",
                    server.id
                ),
            ),
        }
    }
    if servers.is_empty() {
        report.note("Servers", format!("the bot is in none; add it with {link}"));
    } else if sound > 0 {
        report
            .ok("Servers", format!("the bot has its permissions in {}", counted(sound, "server")));
    }
}
