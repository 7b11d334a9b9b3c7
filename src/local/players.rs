//! The two people at the keyboard.

use std::ops::Not;

use super::{CHANNEL, SERVER};
use crate::i18n::{Language, t};
use crate::play::{Person, UserId};
use crate::service::{Access, Actor};
use crate::store::Presence;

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
            let Person { id, name, username, .. } = player.person(language);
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
            nickname: None,
            username: format!("player{}", self.id()),
        }
    }

    pub fn actor(self, language: Language) -> Actor {
        let locale = language.tag().to_owned();
        Actor {
            person: self.person(language),
            channel: CHANNEL,
            parent: None,
            access: Access::Open,
            server: Some(Presence { id: SERVER, locale: Some(locale.clone()), has_bot: true }),
            manages_server: true,
            locale,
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
