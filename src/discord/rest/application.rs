//! The application's settings in the developer portal, and what they mean for the host.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::model::Permissions;
use serenity::model::application::InstallationContext;
use serenity::model::id::{ApplicationId, UserId};
use tracing::{info, warn};

/// What the bot asks of a server.
pub(crate) const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Deserialize)]
pub(crate) struct Application {
    pub id: ApplicationId,
    owner: Option<Owner>,
    team: Option<Team>,
    bot_public: Option<bool>,
    bot_require_code_grant: Option<bool>,
    interactions_endpoint_url: Option<String>,
    /// Its keys are the kinds of installation that are enabled: "0" for servers, "1" for people.
    integration_types_config: Option<HashMap<String, Option<Installation>>>,
}

#[derive(Deserialize)]
struct Owner {
    id: UserId,
}

#[derive(Deserialize)]
struct Team {
    owner_user_id: UserId,
}

#[derive(Deserialize)]
struct Installation {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
}

/// A setting that gets in the bot's way. It is shown with its remedy.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub(crate) enum Problem {
    #[strum(
        to_string = "no command will reach the bot: in the portal, clear General Information > \
                         Interactions Endpoint URL"
    )]
    EndpointUrl,
    #[strum(to_string = "the bot cannot join a server: in the portal, turn off Bot > Requires \
                         OAuth2 Code Grant")]
    CodeGrant,
    #[strum(
        to_string = "no server can add the bot: in the portal, tick Installation > Guild Install"
    )]
    NoServerInstall,
    #[strum(
        to_string = "Add App gives a server the commands without the bot, which then cannot post \
                         there: in the portal, add the scope bot under Installation > Guild Install"
    )]
    AddAppLacksBot,
    #[strum(
        to_string = "friends cannot play in their own DMs: in the portal, tick Installation > \
                         User Install"
    )]
    NoUserInstall,
    #[strum(
        to_string = "only the application's owner can add the bot to a server: to let others, \
                         turn on Bot > Public Bot in the portal"
    )]
    Private,
}

impl Problem {
    /// Whether a host may well want it so.
    pub fn is_a_choice(self) -> bool {
        matches!(self, Self::NoUserInstall | Self::Private)
    }

    /// What [`Application::mending`] does about it. The rest can be changed in the portal alone.
    pub fn mended(self) -> Option<&'static str> {
        match self {
            Self::EndpointUrl => Some("cleared the Interactions Endpoint URL"),
            Self::NoServerInstall => Some("servers can add the bot"),
            Self::AddAppLacksBot => Some("Add App adds the bot too, with the permissions it needs"),
            Self::NoUserInstall => Some("people can add the app, for games in their own DMs"),
            Self::CodeGrant | Self::Private => None,
        }
    }
}

impl Application {
    /// An application from before user installs lists none, and has servers only.
    pub fn installations(&self) -> Vec<InstallationContext> {
        let config = self.integration_types_config.as_ref();
        let mut enabled = vec![InstallationContext::Guild, InstallationContext::User];
        enabled.retain(|&kind| config.is_some_and(|it| it.contains_key(&key(kind))));
        if enabled.is_empty() { vec![InstallationContext::Guild] } else { enabled }
    }

    /// A team's application names an account that stands for the team, and takes no messages.
    pub fn owner(&self) -> Option<UserId> {
        self.team.as_ref().map(|team| team.owner_user_id).or(self.owner.as_ref().map(|it| it.id))
    }

    pub fn invite_link(&self) -> String {
        format!(
            "{}&scope=bot+applications.commands&permissions={}",
            self.link(),
            PERMISSIONS.bits()
        )
    }

    /// A sentence with a link, for each kind of installation.
    pub fn ways_to_add(&self) -> impl Iterator<Item = String> {
        self.installations().into_iter().map(|kind| match kind {
            InstallationContext::User => format!(
                "add it to an account, for DMs with friends, with \
                 {}&integration_type=1&scope=applications.commands",
                self.link()
            ),
            _ => format!("add the bot to a server with {}", self.invite_link()),
        })
    }

    /// Logs the install links, and each setting that gets in the bot's way.
    pub(super) fn report(&self) {
        self.ways_to_add().for_each(|way| info!("{way}"));
        self.problems().for_each(|problem| warn!("{problem}"));
    }

    pub fn problems(&self) -> impl Iterator<Item = Problem> + use<> {
        let lacks = |kind| !self.installations().contains(&kind);
        let config = self.integration_types_config.as_ref();
        let server = config.and_then(|it| it.get(&key(InstallationContext::Guild))?.as_ref());
        let scopes = server.and_then(|it| Some(&it.oauth2_install_params.as_ref()?.scopes));
        let endpoint = self.interactions_endpoint_url.as_ref();
        let problems = [
            (Problem::EndpointUrl, endpoint.is_some_and(|url| !url.is_empty())),
            (Problem::CodeGrant, self.bot_require_code_grant == Some(true)),
            (Problem::NoServerInstall, lacks(InstallationContext::Guild)),
            (Problem::AddAppLacksBot, scopes.is_some_and(|it| !it.iter().any(|it| it == "bot"))),
            (Problem::NoUserInstall, lacks(InstallationContext::User)),
            (Problem::Private, self.bot_public == Some(false)),
        ];
        problems.into_iter().filter_map(|(problem, applies)| applies.then_some(problem))
    }

    /// The edit that mends what can be mended. `None` if there is nothing of the kind.
    pub fn mending(&self) -> Option<Value> {
        let mut edit = serde_json::Map::new();
        for problem in self.problems().filter(|problem| problem.mended().is_some()) {
            match problem {
                Problem::EndpointUrl => {
                    edit.insert("interactions_endpoint_url".into(), Value::Null)
                }
                _ => edit.insert("integration_types_config".into(), self.both_installations()),
            };
        }
        (!edit.is_empty()).then_some(edit.into())
    }

    fn both_installations(&self) -> Value {
        // A private bot has no Add App button.
        let add_app = |scopes: &[&str], permissions: Permissions| match self.bot_public {
            Some(false) => json!({}),
            _ => {
                json!({ "oauth2_install_params": { "scopes": scopes, "permissions": permissions } })
            }
        };
        json!({
            key(InstallationContext::Guild): add_app(&["applications.commands", "bot"], PERMISSIONS),
            key(InstallationContext::User): add_app(&["applications.commands"], Permissions::empty()),
        })
    }

    fn link(&self) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}", self.id)
    }
}

fn key(kind: InstallationContext) -> String {
    u8::from(kind).to_string()
}
