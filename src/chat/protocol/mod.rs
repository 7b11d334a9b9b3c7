//! What passes between the bot and a front end: requests, replies, commands and custom ids.

mod apps;
pub(crate) mod commands;
pub(crate) mod components;
pub(crate) mod custom_id;
mod options;
mod reply;
mod request;
mod topic;
mod transport;

pub(crate) use apps::{AppCommand, record_in};
pub(crate) use commands::{ADMIN_ROOT, Command, OptionKind, OptionSpec, describe_path};
pub(crate) use components::{Button, Entry, Menu, Row, Style, Suggestion};
pub(crate) use options::game_value;
pub(crate) use reply::{
    Answer, CannedReply, File, Message, Modal, PendingNotice, PressedEdit, Reply, ShownBoard,
};
pub(crate) use request::{
    Account, Input, Invocation, MAX_UPLOAD_BYTES, Press, Request, UploadError, Value,
};
pub(crate) use topic::Topic;
pub(crate) use transport::{NewThread, Transport, Undelivered};
