//! From Discord's interactions to requests.

use serenity::model::Permissions;
use serenity::model::application::{
    ActionRowComponent, CommandData, ComponentInteractionDataKind, Interaction, ModalInteraction,
    ResolvedOption, ResolvedValue,
};
use serenity::model::channel::{self, ChannelType, MessageFlags, PartialChannel};
use serenity::model::id;
use serenity::model::user::User;

use crate::chat::protocol::{
    Account, Command, Input, Invocation, MAX_UPLOAD_BYTES, Origin, Press, Request, UploadError,
    Value,
};
use crate::discord::rest::Rest;
use crate::play::{ChannelId, MessageId, Person, ServerId, UserId};

/// A request whose attached files are still to be fetched.
pub(super) struct Incoming {
    pub request: Request,
    /// The names of options, and the addresses of their files.
    downloads: Vec<(String, String)>,
}

/// serenity has a type for each kind of interaction, all with these fields.
macro_rules! origin {
    ($interaction:expr) => {{
        let it = $interaction;
        let member = it.member.as_ref();
        let place = ChannelAccess::new(it.channel.as_ref(), it.app_permissions);
        Origin {
            person: person(&it.user, member.and_then(|member| member.nick.as_deref())),
            server: it.guild_id.map(|server| ServerId(server.get())),
            channel: ChannelId(it.channel_id.get()),
            parent: place.parent,
            can_start_thread: place.can_start_thread,
            can_post: place.can_post,
            manages_server: (member.and_then(|member| member.permissions))
                .is_some_and(|granted| allows(granted, Permissions::MANAGE_GUILD)),
            locale: it.locale.clone(),
            server_locale: it.guild_locale.clone().unwrap_or_else(|| it.locale.clone()),
        }
    }};
}

impl Incoming {
    /// `None` for a kind of interaction that the bot never asks for.
    pub fn new(interaction: &Interaction, this_bot: Option<id::UserId>) -> Option<Self> {
        let mut downloads = Vec::new();
        let (origin, input) = match interaction {
            Interaction::Command(it) => {
                (origin!(it), Input::Command(invocation(&it.data, this_bot, &mut downloads)))
            }
            Interaction::Autocomplete(it) => {
                let invocation = invocation(&it.data, this_bot, &mut Vec::new());
                let focused = it.data.autocomplete().map_or("", |option| option.name).to_owned();
                (origin!(it), Input::Autocomplete { invocation, focused })
            }
            Interaction::Component(it) => {
                let value = match &it.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => {
                        values.first().cloned()
                    }
                    _ => None,
                };
                (origin!(it), press(&it.data.custom_id, value, &it.message))
            }
            Interaction::Modal(it) => {
                (origin!(it), press(&it.data.custom_id, typed(it), it.message.as_ref()?))
            }
            _ => return None,
        };
        Some(Self { request: Request { origin, input }, downloads })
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

struct ChannelAccess {
    parent: Option<ChannelId>,
    can_start_thread: bool,
    can_post: bool,
}

impl ChannelAccess {
    fn new(channel: Option<&PartialChannel>, granted: Option<Permissions>) -> Self {
        use ChannelType::{NewsThread, PrivateThread, PublicThread, Text};
        let kind = channel.map(|channel| channel.kind);
        let in_thread = matches!(kind, Some(PublicThread | PrivateThread | NewsThread));
        let basics = Permissions::VIEW_CHANNEL | Permissions::ATTACH_FILES;
        let may = |needed| granted.is_some_and(|granted| allows(granted, basics | needed));
        let send_in_threads = Permissions::SEND_MESSAGES_IN_THREADS;
        // Outside a thread, the parent is a category.
        let parent = channel.and_then(|channel| channel.parent_id).filter(|_| in_thread);
        Self {
            parent: parent.map(|parent| ChannelId(parent.get())),
            can_start_thread: kind == Some(Text)
                && may(Permissions::CREATE_PUBLIC_THREADS | send_in_threads),
            can_post: may(if in_thread { send_in_threads } else { Permissions::SEND_MESSAGES }),
        }
    }
}

fn allows(granted: Permissions, needed: Permissions) -> bool {
    granted.administrator() || granted.contains(needed)
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person {
        id: UserId(user.id.get()),
        name: nickname.unwrap_or_else(|| user.display_name()).to_owned(),
        username: user.name.clone(),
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
    downloads: &mut Vec<(String, String)>,
) -> Invocation {
    let (path, given) = descend(data.name.clone(), data.options());
    let read = |ResolvedOption { name, value, .. }| {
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
                    false if member.is_none() => Account::Outsider,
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
    Invocation {
        command: Command::from_path(&path),
        options: given.into_iter().filter_map(read).collect(),
    }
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
