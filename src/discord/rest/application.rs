//! The application's settings in the developer portal, and what they mean for the host.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::model::Permissions;
use serenity::model::application::InstallationContext;
use serenity::model::id::ApplicationId;
use tracing::{info, warn};

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Deserialize)]
pub(crate) struct Application {
    pub id: ApplicationId,
    bot_public: Option<bool>,
    bot_require_code_grant: Option<bool>,
    interactions_endpoint_url: Option<String>,
    /// Its keys are the kinds of installation that are enabled: "0" for servers, "1" for people.
    integration_types_config: Option<HashMap<String, Installation>>,
}

#[derive(Deserialize)]
struct Installation {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
}

impl Application {
    /// An application from before user installs lists none, and has servers only.
    pub fn installations(&self) -> Vec<InstallationContext> {
        let all = [InstallationContext::Guild, InstallationContext::User];
        let enabled: Vec<_> =
            all.into_iter().filter(|&kind| self.installation(kind).is_some()).collect();
        if enabled.is_empty() { vec![InstallationContext::Guild] } else { enabled }
    }

    /// Logs the install links, and each setting that gets in the bot's way.
    pub fn report(&self) {
        let (link, enabled) = (
            format!("https://discord.com/oauth2/authorize?client_id={}", self.id),
            self.installations(),
        );
        if enabled.contains(&InstallationContext::Guild) {
            info!(
                "add the bot to a server with {link}&scope=bot+applications.commands&permissions={}",
                PERMISSIONS.bits()
            );
        } else {
            warn!("no server can add the bot: in the portal, tick Installation > Guild Install");
        }
        if enabled.contains(&InstallationContext::User) {
            info!(
                "add it to an account, for DMs with friends, with {link}&integration_type=1&scope=applications.commands"
            );
        } else {
            warn!(
                "friends cannot play in their own DMs: in the portal, tick Installation > User Install"
            );
        }
        for problem in self.problems() {
            warn!("{problem}");
        }
    }

    fn problems(&self) -> impl Iterator<Item = &'static str> {
        let server = self.installation(InstallationContext::Guild);
        let params = server.and_then(|it| it.oauth2_install_params.as_ref());
        let problems = [
            (
                self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()),
                "no command will reach the bot: in the portal, clear General Information > Interactions Endpoint URL",
            ),
            (
                self.bot_require_code_grant == Some(true),
                "the bot cannot join a server: in the portal, turn off Bot > Requires OAuth2 Code Grant",
            ),
            (
                params.is_some_and(|params| !params.scopes.iter().any(|scope| scope == "bot")),
                "Add App gives a server the commands without the bot, which then cannot post there: \
                 in the portal, add the scope bot under Installation > Guild Install",
            ),
            (
                self.bot_public == Some(false),
                "only the application's owner can add the bot to a server: to let others, \
                 turn on Bot > Public Bot in the portal",
            ),
        ];
        problems.into_iter().filter_map(|(applies, problem)| applies.then_some(problem))
    }

    fn installation(&self, kind: InstallationContext) -> Option<&Installation> {
        self.integration_types_config.as_ref()?.get(&u8::from(kind).to_string())
    }
}
