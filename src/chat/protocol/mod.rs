//! What passes between the bot and a front end: requests, replies, commands and custom ids.

mod apps;
pub(crate) mod commands;
mod components;
mod custom_id;
mod options;
mod reply;
mod request;
mod topic;
mod transport;

pub(crate) use apps::{AppCommand, record_in};
pub(crate) use commands::{ADMIN_ROOT, Command, OptionKind, OptionSpec, describe_path};
pub(crate) use components::{
    BUTTONS_IN_ROW, Button, Entry, MENU_ENTRIES, MESSAGE_TEXT, Menu, ROWS, Row, Style, Suggestion,
};
pub(crate) use custom_id::{
    AnalysisStep, Arrow, Control, Format, GameAction, GameList, LeagueStep, ManageAction,
    ManageStep, PickerSource, PickerStep, PuzzleStep, Response, Setting, Share, View,
};
pub(crate) use options::game_value;
pub(crate) use reply::{
    Answer, CannedReply, File, Message, Modal, PendingNotice, PressedEdit, Reply, ShownBoard,
};
pub(crate) use request::{
    Account, Input, Invocation, MAX_UPLOAD_BYTES, Press, Request, UploadError, Value,
};
pub(crate) use topic::Topic;
pub(crate) use transport::{NewThread, Transport, Undelivered};
