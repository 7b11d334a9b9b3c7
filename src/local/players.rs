//! The two people at the keyboard.

use std::ops::Not;

use super::{CHANNEL, SERVER};
use crate::chat::protocol::Origin;
use crate::i18n::{Language, t};
use crate::play::{Person, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LocalPlayer {
    One = 1,
    Two = 2,
}

impl LocalPlayer {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn with_id(id: UserId) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| player.id() == id)
    }

    /// Reads `2`, `@2` or `LocalPlayer 2`.
    pub fn named(text: &str, language: Language) -> Option<Self> {
        let squeezed = |text: &str| text.to_lowercase().replace([' ', '@'], "");
        Self::BOTH.into_iter().find(|player| {
            let Person { id, name, username } = player.person(language);
            [id.to_string(), squeezed(&name), username].contains(&squeezed(text))
        })
    }

    pub fn name(self, language: Language) -> String {
        t!(language, "local-player", number = self as u8)
    }

    pub fn person(self, language: Language) -> Person {
        Person {
            id: self.id(),
            name: self.name(language),
            username: format!("player{}", self.id()),
        }
    }

    pub fn origin(self, language: Language) -> Origin {
        Origin {
            person: self.person(language),
            server: Some(SERVER),
            channel: CHANNEL,
            parent: None,
            can_start_thread: false,
            can_post: true,
            manages_server: true,
            locale: language.tag().to_owned(),
            server_locale: language.tag().to_owned(),
        }
    }

    fn id(self) -> UserId {
        UserId(self as u64)
    }
}

impl Not for LocalPlayer {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}
