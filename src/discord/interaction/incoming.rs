//! From Discord's interactions to requests.

use serenity::model::application::{
    ActionRowComponent, CommandData, ComponentInteractionDataKind, Interaction, ModalInteraction,
    ResolvedOption, ResolvedTarget, ResolvedValue,
};
use serenity::model::channel::{self, MessageFlags};
use serenity::model::id;

use super::actor::{actor, person};
use super::origin::Origin;
use crate::chat::protocol::{
    Account, AppCommand, Command, Input, Invocation, MAX_UPLOAD_BYTES, Press, Request, UploadError,
    Value, record_in,
};
use crate::discord::rest::Rest;
use crate::discord::servers::JoinedServers;
use crate::play::{ChannelId, MessageId};

/// A request whose attached files are still to be fetched.
pub(super) struct Incoming {
    pub request: Request,
    /// The names of options, and the addresses of their files.
    downloads: Vec<(String, String)>,
}

impl Incoming {
    /// `None` for a kind of interaction that the bot never asks for.
    pub fn new(
        interaction: &Interaction,
        this_bot: Option<id::UserId>,
        servers: &JoinedServers,
    ) -> Option<Self> {
        let (mut downloads, in_server) = (Vec::new(), interaction.guild_id().is_some());
        let input = match interaction {
            Interaction::Command(it) => {
                Input::Command(invocation(&it.data, this_bot, in_server, &mut downloads))
            }
            Interaction::Autocomplete(it) => {
                let invocation = invocation(&it.data, this_bot, in_server, &mut Vec::new());
                let focused = it.data.autocomplete().map_or("", |option| option.name).to_owned();
                Input::Autocomplete { invocation, focused }
            }
            Interaction::Component(it) => {
                let value = match &it.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => {
                        values.first().cloned()
                    }
                    _ => None,
                };
                press(&it.data.custom_id, value, &it.message)
            }
            Interaction::Modal(it) => {
                press(Origin::split_off(&it.data.custom_id).0, typed(it), it.message.as_ref()?)
            }
            _ => return None,
        };
        Some(Self { request: Request { actor: actor(interaction, servers)?, input }, downloads })
    }

    pub async fn fetch_files(mut self, rest: &Rest) -> Request {
        if let Input::Command(invocation) = &mut self.request.input {
            for (option, url) in self.downloads {
                invocation.options.push((option, Value::File(rest.download(&url).await)));
            }
        }
        self.request
    }
}

fn press(custom_id: &str, value: Option<String>, message: &channel::Message) -> Input {
    Input::Press(Press {
        custom_id: custom_id.to_owned(),
        value,
        message: MessageId(message.id.get()),
        private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
    })
}

fn typed(modal: &ModalInteraction) -> Option<String> {
    modal.data.components.iter().flat_map(|row| &row.components).find_map(|field| match field {
        ActionRowComponent::InputText(text) => text.value.clone(),
        _ => None,
    })
}

fn invocation(
    data: &CommandData,
    this_bot: Option<id::UserId>,
    in_server: bool,
    downloads: &mut Vec<(String, String)>,
) -> Invocation {
    let (command, given) = match data.target() {
        Some(target) => app_option(&target),
        None => {
            let (path, given) = descend(data.name.clone(), data.options());
            (Command::from_path(&path), given.into_iter().map(|it| (it.name, it.value)).collect())
        }
    };
    let read = |(name, value): (&str, _)| {
        let value = match value {
            ResolvedValue::String(text) | ResolvedValue::Autocomplete { value: text, .. } => {
                Value::Text(text.to_owned())
            }
            ResolvedValue::Integer(number) => Value::Integer(number),
            ResolvedValue::Boolean(yes) => Value::Boolean(yes),
            ResolvedValue::Channel(channel) => Value::Channel(ChannelId(channel.id.get())),
            ResolvedValue::User(user, member) => {
                let account = match user.bot {
                    _ if Some(user.id) == this_bot => Account::ThisBot,
                    true => Account::OtherBot,
                    false if member.is_none() && in_server => Account::Outsider,
                    false => Account::Human,
                };
                Value::Person(person(user, member.and_then(|it| it.nick.as_deref())), account)
            }
            ResolvedValue::Attachment(file) if file.size as usize > MAX_UPLOAD_BYTES => {
                Value::File(Err(UploadError::TooLarge))
            }
            ResolvedValue::Attachment(file) => {
                downloads.push((name.to_owned(), file.url.clone()));
                return None;
            }
            // Such as a mention while the command is still being typed.
            _ => return None,
        };
        Some((name.to_owned(), value))
    };
    Invocation { command, options: given.into_iter().filter_map(read).collect() }
}

/// What a command from the Apps menu was used on, as an option of the command that it stands for.
fn app_option<'a>(
    target: &ResolvedTarget<'a>,
) -> (Option<Command>, Vec<(&'a str, ResolvedValue<'a>)>) {
    let (app, option) = match *target {
        ResolvedTarget::User(user, member) => {
            (AppCommand::Challenge, ("opponent", ResolvedValue::User(user, member)))
        }
        ResolvedTarget::Message(message) => {
            // Only pictures and videos have a width.
            let file = message.attachments.iter().find(|file| file.width.is_none());
            let text = ("text", ResolvedValue::String(record_in(&message.content)));
            (
                AppCommand::ShowGame,
                file.map_or(text, |file| ("file", ResolvedValue::Attachment(file))),
            )
        }
        _ => return (None, Vec::new()),
    };
    (Some(app.command()), vec![option])
}

/// Discord gives each further word of a command as an option that holds the rest.
fn descend(path: String, options: Vec<ResolvedOption<'_>>) -> (String, Vec<ResolvedOption<'_>>) {
    use ResolvedValue::{SubCommand, SubCommandGroup};
    match options.as_slice() {
        [ResolvedOption { name, value: SubCommand(rest) | SubCommandGroup(rest), .. }] => {
            descend(format!("{path} {name}"), rest.clone())
        }
        _ => (path, options),
    }
}
