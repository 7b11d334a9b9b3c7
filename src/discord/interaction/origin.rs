//! Where an interaction comes from. serenity drops this from a modal, so the modal's id carries it.

use serenity::model::application::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, InteractionContext,
};
use strum::{Display, EnumString};

use crate::service::{Access, Actor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Origin {
    /// A server that has added the commands.
    Server,
    /// The DM with the bot.
    Dm,
    /// Anywhere else, through a person's own install.
    User,
}

impl Origin {
    pub fn of(actor: &Actor) -> Self {
        match actor.access {
            Access::OwnDm => Self::Dm,
            _ if actor.server.is_some() => Self::Server,
            _ => Self::User,
        }
    }

    pub fn add_to(self, custom_id: &str) -> String {
        format!("{custom_id}@{self}")
    }

    /// The reverse. A modal of an earlier release has none.
    pub fn split_off(modal_id: &str) -> (&str, Self) {
        let marked =
            modal_id.rsplit_once('@').and_then(|(id, mark)| Some((id, mark.parse().ok()?)));
        marked.unwrap_or((modal_id, Self::User))
    }

    pub fn read(
        owners: &AuthorizingIntegrationOwners,
        context: Option<InteractionContext>,
    ) -> Self {
        let is_server = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_));
        match context {
            Some(InteractionContext::BotDm) => Self::Dm,
            _ if owners.0.iter().any(is_server) => Self::Server,
            _ => Self::User,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modal_keeps_its_id_and_its_origin() {
        let id = r#"1{"type":"a@dm"}"#;
        for origin in [Origin::Server, Origin::Dm, Origin::User] {
            assert_eq!(Origin::split_off(&origin.add_to(id)), (id, origin));
        }
        assert_eq!(Origin::split_off(id), (id, Origin::User));
    }
}
