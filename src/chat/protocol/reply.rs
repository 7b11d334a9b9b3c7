//! What the bot gives a front end to show.

use tokio::sync::watch;

use super::components::{BUTTONS_IN_ROW, Button, Menu, ROWS, Row, Suggestion};
use crate::i18n::Language;
use crate::play::{GameId, GameNumber, UserId, Version};
use crate::rules::{Game, Hex};
use crate::service::Lease;
use crate::service::notices::{Arrival, HeldNotices};

/// Everything that answers one request.
pub(crate) struct Reply {
    pub answer: Answer,
    /// A private note to send after the answer.
    pub aside: Option<Message>,
    /// A change to the public message that was pressed, which has done its job.
    pub pressed: Option<PressedEdit>,
    /// Jobs that must not run until the answer has been shown.
    pub held: HeldNotices,
    /// Later versions of a private or replaced answer, until the sender is dropped.
    pub progress: Option<watch::Receiver<Message>>,
}

pub(crate) enum PressedEdit {
    RemoveRow,
    Replace(Box<Message>),
}

/// A queued notice for which a public answer stands in. Hand it to [`crate::chat::Chat::delivered`]
/// once the answer is posted, or drop it to send the notice.
pub(crate) struct PendingNotice {
    pub(in crate::chat) lease: Lease,
    pub(in crate::chat) arrival: Arrival,
}

pub(crate) enum Answer {
    /// A new message for the asker alone.
    Private(Message),
    /// Takes the place of the message whose control was used, file and all.
    Replace(Message),
    /// Removes the private message whose control was used. Failing that, this takes its place.
    Remove(Message),
    /// A new message for everyone in the channel.
    Public(Message, Option<PendingNotice>),
    Suggestions(Vec<Suggestion>),
    Modal(Modal),
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { answer, aside: None, pressed: None, held: HeldNotices::default(), progress: None }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Message {
    /// Discord's markdown, with `<@user>`, `<#channel>` and `<t:seconds:style>`.
    pub text: String,
    /// The only people whom a mention in `text` notifies.
    pub notifies: Vec<UserId>,
    /// A direct message that notifies nobody, since its reader caused it or wants no notices.
    pub is_silent: bool,
    /// A private step, which can go once a later version of its game has been posted.
    pub step_of: Option<(GameId, Version)>,
    pub file: Option<File>,
    pub rows: Vec<Row>,
    /// What the picture shows, for a front end that cannot show pictures.
    pub board: Option<ShownBoard>,
    /// What it says no to, so that tests of policy need not read its words.
    #[cfg(test)]
    pub refusal: Option<crate::play::Refusal>,
}

impl Message {
    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// Adds a row, unless there are no buttons.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons = Vec::from_iter(buttons);
        if !buttons.is_empty() {
            self.rows.push(Row::Buttons(buttons));
        }
        self
    }

    /// Adds as many rows as the buttons need.
    pub fn with_button_rows(self, buttons: &[Button]) -> Self {
        buttons.chunks(BUTTONS_IN_ROW).fold(self, |message, row| message.with_buttons(row.to_vec()))
    }

    /// Adds as many of the buttons as there is room for.
    pub fn with_buttons_that_fit(self, buttons: &[Button]) -> Self {
        let room = ROWS.saturating_sub(self.rows.len()) * BUTTONS_IN_ROW;
        self.with_button_rows(&buttons[..room.min(buttons.len())])
    }

    /// Leaves out the buttons that are meant for someone else.
    pub fn only_for(mut self, reader: UserId) -> Self {
        self.rows.retain_mut(|row| {
            let Row::Buttons(buttons) = row else { return true };
            buttons.retain(|button| button.meant_for.is_none_or(|user| user == reader));
            !buttons.is_empty()
        });
        self
    }

    /// Adds a menu, unless it has no entries.
    pub fn with_menu(mut self, menu: Menu) -> Self {
        if !menu.entries.is_empty() {
            self.rows.push(Row::Menu(menu));
        }
        self
    }
}

#[derive(Clone, Debug)]
pub(crate) struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Alt text.
    pub description: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct ShownBoard {
    pub game: Game,
    /// Set when this is the current position of a stored game.
    pub number: Option<GameNumber>,
    pub to_move: Option<UserId>,
    /// It is an analysis, a puzzle or an exercise.
    pub is_study: bool,
    /// The numbered cells, from 1.
    pub destinations: Vec<Hex>,
}

/// Asks for one short line of text, which comes back as a press of `custom_id`.
#[derive(Clone, Debug)]
pub(crate) struct Modal {
    pub custom_id: String,
    pub title: String,
    pub label: String,
}

/// Fixed answers that a front end needs when it has no [`Reply`] to give.
#[derive(Clone, Copy, Debug)]
pub(crate) enum CannedReply {
    /// Too many requests are under way, and this one was not started.
    Busy,
    /// Handling the request panicked.
    Fault,
    /// A public answer came too late to be one, and is posted as a notice.
    Posted,
    /// Discord showed a public answer to the asker alone.
    MadePrivate,
    /// The answer could not be delivered.
    Unsent,
    /// Discord took the answer only without its file.
    FileRefused,
}

impl CannedReply {
    pub fn message(self, locale: &str) -> Message {
        Message::new(Language::closest_to(locale).text(match self {
            Self::Busy => "canned-busy",
            Self::Fault => "canned-fault",
            Self::Unsent => "canned-unsent",
            Self::FileRefused => "canned-file-refused",
            Self::Posted => "canned-posted",
            Self::MadePrivate => "canned-made-private",
        }))
    }
}
