//! Reading a command's options. Anything can arrive in any of them.

use std::str::FromStr;

use super::{Account, Command, Invocation, OptionKind, UploadError, Value};
use crate::i18n::{Language, t};
use crate::play::{ChannelId, GameId, GameNumber, LeagueNumber, Person, Refusal, Terms};
use crate::rules::Expansions;
use crate::service::Access;
use crate::service::games::GameKey;

/// Begins the value of a suggested game that its number does not identify.
const BY_ID: &str = "id:";

/// The value that [`Invocation::game`] reads as this key.
pub(crate) fn game_value(key: GameKey) -> String {
    match key {
        GameKey::Number(number) => number.to_string(),
        GameKey::Id(id) => format!("{BY_ID}{id}"),
    }
}

type Read<T> = Result<Option<T>, Refusal>;

impl Invocation {
    pub fn text(&self, name: &'static str) -> Read<&str> {
        self.read(name, |value| if let Value::Text(text) = value { Some(&**text) } else { None })
    }

    pub fn parsed<T: FromStr>(&self, name: &'static str) -> Read<T> {
        self.text(name)?.map(|text| text.parse().map_err(|_| Refusal::BadOption(name))).transpose()
    }

    /// Within the range that the command declares.
    pub fn integer(&self, name: &'static str) -> Read<u8> {
        let options = self.command.map(Command::options).unwrap_or_default();
        let allows = |integer: &u8| {
            options.iter().any(|option| match option.kind {
                OptionKind::Integer { min, max } => {
                    option.name == name && (min..=max).contains(integer)
                }
                _ => false,
            })
        };
        self.read(name, |value| match *value {
            Value::Integer(integer) => integer.try_into().ok().filter(allows),
            _ => None,
        })
    }

    pub fn boolean(&self, name: &'static str) -> Read<bool> {
        self.read(name, |value| if let Value::Boolean(is) = *value { Some(is) } else { None })
    }

    pub fn person(&self, name: &'static str) -> Read<(&Person, Account)> {
        self.read(name, |value| match value {
            Value::Person(person, account) => Some((person, *account)),
            _ => None,
        })
    }

    /// One that the bot can post in.
    pub fn channel(&self, name: &'static str) -> Read<ChannelId> {
        let named = self.read(name, |value| {
            if let Value::Channel(id, access) = *value { Some((id, access)) } else { None }
        });
        match named? {
            Some((id, Access::AnswerOnly(_))) => Err(Refusal::CannotPostIn(id)),
            named => Ok(named.map(|(id, _)| id)),
        }
    }

    pub fn file(&self, name: &'static str) -> Read<&Result<Vec<u8>, UploadError>> {
        self.read(name, |value| if let Value::File(file) = value { Some(file) } else { None })
    }

    /// The option `game`, or else the game that a suggested move names after its first dot.
    pub fn game(&self) -> Read<GameKey> {
        let named = self.text("game")?.map(|it| game_key(it).ok_or(Refusal::BadOption("game")));
        let named = named.transpose()?;
        Ok(named.or(self.text("move")?.and_then(|text| game_key(text.split_once('·')?.1))))
    }

    pub fn league(&self) -> Read<LeagueNumber> {
        self.read("league", |value| match value {
            Value::Text(text) => number(text, "league-number").map(LeagueNumber),
            _ => None,
        })
    }

    pub fn expansions(&self) -> Result<Option<Expansions>, Refusal> {
        match self.text("expansions")? {
            Some("none") => Ok(Some(Expansions::NONE)),
            _ => self.parsed("expansions"),
        }
    }

    /// `terms`, with whichever of them the options name instead.
    pub fn terms(&self, mut terms: Terms) -> Result<Terms, Refusal> {
        terms.variant.expansions = self.expansions()?.unwrap_or(terms.variant.expansions);
        terms.variant.rules = self.parsed("rules")?.unwrap_or(terms.variant.rules);
        if self.boolean("rated")? == Some(true) {
            terms = Terms { rated: true, ..terms.with_clock() };
        }
        terms.time_control = self.parsed("time")?.unwrap_or(terms.time_control);
        Ok(terms)
    }

    fn read<'a, T>(&'a self, name: &'static str, read: impl Fn(&'a Value) -> Option<T>) -> Read<T> {
        let given = self.options.iter().find(|(given, _)| given == name);
        given.map(|(_, value)| read(value).ok_or(Refusal::BadOption(name))).transpose()
    }
}

fn game_key(text: &str) -> Option<GameKey> {
    match text.trim().strip_prefix(BY_ID) {
        Some(id) => id.parse().ok().map(GameId).map(GameKey::Id),
        None => number(text, "game-number").map(GameNumber).map(GameKey::Number),
    }
}

/// `12` or `#12`, or a suggestion's label, which a client may send in place of its value and
/// which begins with the message `label`. A digit in someone's name is never taken for one.
fn number(text: &str, label: &str) -> Option<u64> {
    let head = text.split('·').next()?.trim().trim_start_matches('#');
    let digits = head.trim_matches(|c: char| !c.is_ascii_digit());
    let labelled =
        |language: Language| t!(language, label, number = digits).eq_ignore_ascii_case(head);
    digits.parse().ok().filter(|_| head == digits || Language::all().any(labelled))
}
