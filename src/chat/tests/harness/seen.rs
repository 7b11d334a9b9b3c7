//! A message as someone sees it, and what a test can expect of it.

use std::fmt;

use super::{Member, discord_limits};
use crate::chat::protocol::{
    Button, Control, Entry, File, Input, Menu, Message, Modal, PickerStep, Press, Row,
};
use crate::play::{ChannelId, MessageId, Refusal};
use crate::rules::{Game, Hex, Piece};

#[derive(Clone)]
pub struct Seen {
    pub id: MessageId,
    pub channel: ChannelId,
    pub message: Message,
    pub private: bool,
    /// The private message that was pressed is gone. The text would have replaced it otherwise.
    pub is_removed: bool,
    /// The private note that followed it.
    pub aside: Option<String>,
    /// The modal that opened instead of a message.
    pub modal: Option<Modal>,
    /// What it said before its last edit, if it showed progress.
    pub at_first: Option<String>,
}

impl Seen {
    pub(super) fn new(id: MessageId, channel: ChannelId, message: Message) -> Self {
        discord_limits::check_message(&message);
        Self {
            id,
            channel,
            message,
            private: false,
            is_removed: false,
            aside: None,
            modal: None,
            at_first: None,
        }
    }

    pub fn text(&self) -> &str {
        &self.message.text
    }

    pub fn file(&self) -> &File {
        self.message.file.as_ref().expect("it has a file")
    }

    /// The position in its picture.
    #[track_caller]
    pub fn game(&self) -> &Game {
        let Some(board) = &self.message.board else { panic!("no board in {self:?}") };
        &board.game
    }

    pub fn plies(&self) -> usize {
        self.game().moves().len()
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.message.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => &buttons[..],
            Row::Menu(_) | Row::People { .. } => &[],
        })
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Menu, &Entry)> {
        let menus = self.message.rows.iter().filter_map(|row| match row {
            Row::Menu(menu) => Some(menu),
            Row::Buttons(_) | Row::People { .. } => None,
        });
        menus.flat_map(|menu| menu.entries.iter().map(move |entry| (menu, entry)))
    }

    /// The labels of the buttons that can be pressed.
    pub fn labels(&self) -> Vec<&str> {
        self.buttons().filter(|button| button.enabled).map(|button| &*button.label).collect()
    }

    /// The pieces that have a button, each with a press of it.
    pub fn pieces(&self) -> Vec<(Piece, Input)> {
        let piece = |button: &Button| match Control::from_id(&button.custom_id) {
            Ok(Control::Pick(_, PickerStep::Destinations(piece))) if button.emoji.is_some() => {
                Some((piece, self.control(&button.custom_id, None)))
            }
            _ => None,
        };
        self.buttons().filter_map(piece).collect()
    }

    /// The cells that its picture numbers.
    pub fn destinations(&self) -> &[Hex] {
        self.message.board.as_ref().map_or(&[], |board| &board.destinations)
    }

    /// A press of the button with this label.
    #[track_caller]
    pub fn button(&self, label: &str) -> Input {
        let found = self.buttons().find(|button| button.enabled && button.label == label);
        let Some(button) = found else { panic!("no button {label:?} in {self:?}") };
        self.control(&button.custom_id, None)
    }

    pub fn control(&self, custom_id: &str, value: Option<&str>) -> Input {
        let (custom_id, value) = (custom_id.to_owned(), value.map(str::to_owned));
        Input::Press(Press {
            custom_id,
            value,
            person: None,
            message: self.id,
            private: self.private,
        })
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "{words:?} is not in {self:?}");
        self
    }

    /// What a screen reader says of its picture.
    #[track_caller]
    pub fn shows(&self, words: &str) -> &Self {
        let description = self.file().description.as_deref().unwrap_or_default();
        assert!(description.contains(words), "{words:?} is not in {description:?}");
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Self {
        assert!(!self.text().contains(words), "{words:?} is in {self:?}");
        self
    }

    /// Says so to the asker alone, as every refusal must.
    #[track_caller]
    pub fn says_privately(&self, words: &str) -> &Self {
        assert!(self.private, "everyone sees {self:?}");
        self.says(words).notifies(&[])
    }

    #[track_caller]
    pub fn is_refused(&self, refusal: Refusal) -> &Self {
        assert_eq!(self.message.refusal, Some(refusal), "{self:?}");
        self.says_privately("")
    }

    #[track_caller]
    pub fn says_publicly(&self, words: &str) -> &Self {
        assert!(!self.private, "only the asker sees {self:?}");
        self.says(words)
    }

    #[track_caller]
    pub fn is_in(&self, channel: ChannelId) -> &Self {
        assert_eq!(self.channel, channel, "{self:?}");
        self
    }

    /// These people, once each, and nobody else.
    #[track_caller]
    pub fn notifies(&self, people: &[&Member]) -> &Self {
        let mut notified = self.message.notifies.clone();
        notified.sort();
        assert_eq!(notified, Vec::from_iter(people.iter().map(|it| it.id())), "{self:?}");
        self
    }
}

impl fmt::Debug for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries: Vec<_> = self.entries().map(|(_, entry)| &entry.label).collect();
        write!(f, "{:?} with buttons {:?} and entries {entries:?}", self.text(), self.labels())
    }
}
