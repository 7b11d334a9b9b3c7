//! What a front end asks of the bot.

use super::Command;
use super::custom_id::Control;
use crate::notation::MAX_RECORD_BYTES;
use crate::play::{ChannelId, MessageId, Person};
use crate::service::{Access, Actor};

/// One command, keystroke or press.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub actor: Actor,
    pub input: Input,
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    Command(Invocation),
    /// A command that is still being typed. `focused` names the option to complete.
    Autocomplete {
        invocation: Invocation,
        focused: String,
    },
    Press(Press),
}

impl Input {
    /// For the log. It is one of the bot's own names, and never holds what someone typed.
    pub fn name(&self) -> &'static str {
        let known = match self {
            Self::Command(invocation) => invocation.command.map(Command::path),
            Self::Autocomplete { .. } => Some("autocomplete"),
            Self::Press(press) => Control::from_id(&press.custom_id).ok().map(Into::into),
        };
        known.unwrap_or("unknown")
    }
}

/// A pressed button, a chosen menu entry or a submitted modal.
#[derive(Clone, Debug)]
pub(crate) struct Press {
    pub custom_id: String,
    /// The menu entry's value, or the text typed into the modal.
    pub value: Option<String>,
    /// Who was chosen in a menu of people.
    pub person: Option<(Person, Account)>,
    /// The message that holds the control.
    pub message: MessageId,
    /// Only the person who pressed can see that message.
    pub private: bool,
}

/// A command with its options.
#[derive(Clone, Debug)]
pub(crate) struct Invocation {
    /// `None` for a command that this version does not have.
    pub command: Option<Command>,
    pub options: Vec<(String, Value)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Text(String),
    Integer(i64),
    Boolean(bool),
    Person(Person, Account),
    /// With what the bot may do there.
    Channel(ChannelId, Access),
    File(Result<Vec<u8>, UploadError>),
}

/// What kind of account a mention names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Account {
    Human,
    /// A person who is not in the server that the command is used in.
    Outsider,
    ThisBot,
    OtherBot,
}

/// The most that a front end reads of an attached file.
pub(crate) const MAX_UPLOAD_BYTES: usize = MAX_RECORD_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UploadError {
    TooLarge,
    Unavailable,
}
