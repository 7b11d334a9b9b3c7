//! The Apps menu as Discord lists it.

use serenity::builder::CreateCommand;
use serenity::model::application::{CommandType, InstallationContext, InteractionContext};

use crate::chat::protocol::AppCommand;
use crate::i18n::Language;

pub(super) fn command(app: AppCommand, installations: &[InstallationContext]) -> CreateCommand {
    let (kind, in_bot_dm) = match app {
        AppCommand::Challenge => (CommandType::User, None),
        AppCommand::ShowGame => (CommandType::Message, Some(InteractionContext::BotDm)),
    };
    let in_chats = installations
        .contains(&InstallationContext::User)
        .then_some(InteractionContext::PrivateChannel);
    let command = CreateCommand::new(app.name(Language::default()))
        .kind(kind)
        .integration_types(installations.to_vec())
        .contexts(
            [Some(InteractionContext::Guild), in_bot_dm, in_chats].into_iter().flatten().collect(),
        );
    Language::all()
        .filter(|&language| language != Language::default())
        .fold(command, |command, language| {
            command.name_localized(language.tag(), app.name(language))
        })
}
