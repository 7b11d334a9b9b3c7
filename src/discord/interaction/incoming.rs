//! From Discord's interactions to requests.

use serenity::model::application::CommandOptionType as Kind;
use serenity::model::id;

use super::actor::{access, actor, person};
use crate::chat::protocol::{
    Account, AppCommand, Command, Input, Invocation, MAX_UPLOAD_BYTES, Press, Request, UploadError,
    Value, record_in,
};
use crate::discord::payload::{self, Address, CommandOption, Content, Interaction, flatten};
use crate::discord::rest::Rest;
use crate::discord::servers::JoinedServers;
use crate::play::{ChannelId, MessageId, Person};
use crate::service::Access;

// Types of component.
const TEXT_INPUT: u8 = 4;
const TEXT_DISPLAY: u8 = 10;
const FILE: u8 = 13;

/// A request whose attached files are still to be fetched.
pub(super) struct Incoming {
    pub request: Request,
    /// The names of options, and the addresses of their files.
    downloads: Vec<(String, String)>,
}

/// An option's value, or where to get it.
enum Given {
    Value(Value),
    Download(String),
}

/// Reads the options of one interaction.
struct Options<'a> {
    interaction: &'a Interaction,
    this_bot: Option<id::UserId>,
}

impl Incoming {
    /// `None` if it lacks something that every request has.
    pub fn new(
        address: &Address,
        interaction: &Interaction,
        this_bot: Option<id::UserId>,
        servers: &JoinedServers,
    ) -> Option<Self> {
        let (data, mut downloads) = (&interaction.data, Vec::new());
        let (options, (path, given)) = (Options { interaction, this_bot }, descend(data));
        let input = match address.kind {
            payload::COMMAND => Input::Command(options.invocation(&path, given, &mut downloads)),
            payload::AUTOCOMPLETE => Input::Autocomplete {
                invocation: options.invocation(&path, given, &mut Vec::new()),
                focused: String::from_iter(given.iter().find(|it| it.focused).map(|it| &*it.name)),
            },
            payload::COMPONENT => options.press(data.values.first().cloned())?,
            payload::MODAL => {
                let field =
                    flatten(&data.components).into_iter().find(|it| it["type"] == TEXT_INPUT);
                options.press(field.and_then(|it| Some(it["value"].as_str()?.to_owned())))?
            }
            _ => return None,
        };
        let actor = actor(interaction, &address.locale, servers)?;
        Some(Self { request: Request { actor, input }, downloads })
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

/// Discord gives each further word of a command as an option that holds the rest.
fn descend(data: &payload::Data) -> (String, &[CommandOption]) {
    let (mut path, mut options) = (data.name.clone(), &data.options[..]);
    while let [word @ CommandOption { kind: Kind::SubCommand | Kind::SubCommandGroup, .. }] =
        options
    {
        (path, options) = (format!("{path} {}", word.name), &word.options);
    }
    (path, options)
}

impl Options<'_> {
    fn press(&self, value: Option<String>) -> Option<Input> {
        let message = self.interaction.message.as_ref()?;
        Some(Input::Press(Press {
            custom_id: self.interaction.data.custom_id.clone(),
            person: value.as_ref().and_then(|id| self.member(id)),
            value,
            message: MessageId(message.id.get()),
            private: message.is_private(),
        }))
    }

    fn invocation(
        &self,
        path: &str,
        options: &[CommandOption],
        downloads: &mut Vec<(String, String)>,
    ) -> Invocation {
        let (command, given) = match &self.interaction.data.target_id {
            Some(target) => {
                let (app, option) = self.target(target).unzip();
                (app.map(AppCommand::command), Vec::from_iter(option))
            }
            None => {
                let given = options.iter().filter_map(|it| Some((&*it.name, self.read(it)?)));
                (Command::from_path(path), given.collect())
            }
        };
        let mut options = Vec::new();
        for (name, given) in given {
            match given {
                Given::Value(value) => options.push((name.to_owned(), value)),
                Given::Download(url) => downloads.push((name.to_owned(), url)),
            }
        }
        Invocation { command, options }
    }

    /// `None` for such as a mention while the command is still being typed.
    fn read(&self, option: &CommandOption) -> Option<Given> {
        let (resolved, value) = (&self.interaction.data.resolved, &option.value);
        Some(Given::Value(match option.kind {
            Kind::String => Value::Text(value.as_str()?.to_owned()),
            Kind::Integer => Value::Integer(value.as_i64()?),
            Kind::Boolean => Value::Boolean(value.as_bool()?),
            Kind::User => self.person(value.as_str()?)?,
            Kind::Channel => {
                let channel = resolved.channels.get(value.as_str()?)?;
                let access = channel.app_permissions.map(|granted| access(channel.kind, granted));
                Value::Channel(ChannelId(channel.id.get()), access.unwrap_or(Access::Open))
            }
            Kind::Attachment => {
                let attached = resolved.attachments.get(value.as_str()?)?;
                return Some(file(&attached.url, attached.size));
            }
            _ => return None,
        }))
    }

    /// What a command from the Apps menu was used on, as an option of the command that it stands for.
    fn target(&self, id: &str) -> Option<(AppCommand, (&str, Given))> {
        Some(match self.interaction.data.resolved.messages.get(id) {
            Some(message) => (AppCommand::ShowGame, record(message)),
            None => (AppCommand::Challenge, ("opponent", Given::Value(self.person(id)?))),
        })
    }

    fn person(&self, id: &str) -> Option<Value> {
        self.member(id).map(|(person, account)| Value::Person(person, account))
    }

    fn member(&self, id: &str) -> Option<(Person, Account)> {
        let resolved = &self.interaction.data.resolved;
        let (user, member) = (resolved.users.get(id)?, resolved.members.get(id));
        let account = match user.bot {
            _ if Some(user.id) == self.this_bot => Account::ThisBot,
            true => Account::OtherBot,
            false if member.is_none() && self.interaction.guild_id.is_some() => Account::Outsider,
            false => Account::Human,
        };
        Some((person(user, member.and_then(|it| it.nick.as_deref())), account))
    }
}

/// The game in a message: its first file that is no picture, or else its text.
fn record(message: &Content) -> (&'static str, Given) {
    let forwarded = message.message_snapshots.iter().find_map(|it| it.message.as_ref());
    let message = forwarded.unwrap_or(message);
    let components = flatten(&message.components);
    let of_type = |kind| components.iter().filter(move |it| it["type"] == kind);

    let attached = message.attachments.iter().find(|it| it.width.is_none());
    let shown = || {
        let url_and_size = |it: &&serde_json::Value| {
            Some(file(it["file"]["url"].as_str()?, it["size"].as_u64().unwrap_or(0)))
        };
        of_type(FILE).find_map(url_and_size)
    };
    if let Some(file) = attached.map(|it| file(&it.url, it.size)).or_else(shown) {
        return ("file", file);
    }
    let texts = of_type(TEXT_DISPLAY).filter_map(|it| it["content"].as_str());
    let text = texts.fold(message.content.clone(), |all, more| format!("{all}\n{more}"));
    ("text", Given::Value(Value::Text(record_in(text.trim_start()).to_owned())))
}

fn file(url: &str, size: u64) -> Given {
    match size > MAX_UPLOAD_BYTES as u64 {
        true => Given::Value(Value::File(Err(UploadError::TooLarge))),
        false => Given::Download(url.to_owned()),
    }
}
