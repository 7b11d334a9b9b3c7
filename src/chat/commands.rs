//! The one description of the slash commands, for Discord and the terminal alike.

use crate::i18n::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Challenge,
    Move,
    Board,
    Games,
    Resign,
    Draw,
    Takeback,
    Export,
    History,
    Replay,
    Import,
    Help,
    Rules,
    Vacation,
    Settings,
    ForgetMe,
    AdminSettings,
    AdminAbort,
}

/// The top-level command that Discord hides from people who cannot manage the server.
pub(crate) const ADMIN_ROOT: &str = "hive-admin";

/// The choice of language that follows Discord's.
pub(super) const AUTOMATIC: &str = "auto";
pub(super) const NOTICES: [&str; 3] = ["mention", "dm", "none"];

pub(super) fn languages() -> Vec<&'static str> {
    [AUTOMATIC].into_iter().chain(Language::all().map(Language::tag)).collect()
}

impl Command {
    /// In the order in which they are listed. Commands of one group are adjacent.
    pub const ALL: &[Self] = &[
        Self::Challenge,
        Self::Move,
        Self::Board,
        Self::Games,
        Self::Resign,
        Self::Draw,
        Self::Takeback,
        Self::Export,
        Self::History,
        Self::Replay,
        Self::Import,
        Self::Help,
        Self::Rules,
        Self::Vacation,
        Self::Settings,
        Self::ForgetMe,
        Self::AdminSettings,
        Self::AdminAbort,
    ];

    /// Its two or three words, without the slash.
    pub fn path(self) -> &'static str {
        match self {
            Self::Challenge => "hive challenge",
            Self::Move => "hive move",
            Self::Board => "hive board",
            Self::Games => "hive games",
            Self::Resign => "hive resign",
            Self::Draw => "hive draw",
            Self::Takeback => "hive takeback",
            Self::Export => "hive export",
            Self::History => "hive history",
            Self::Replay => "hive replay",
            Self::Import => "hive import",
            Self::Help => "hive help",
            Self::Rules => "hive rules",
            Self::Vacation => "hive vacation",
            Self::Settings => "hive settings",
            Self::ForgetMe => "hive forget-me",
            Self::AdminSettings => "hive-admin settings",
            Self::AdminAbort => "hive-admin abort",
        }
    }

    pub fn from_path(path: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|command| command.path() == path)
    }

    /// Its options, the required ones first.
    pub fn options(self) -> Vec<OptionSpec> {
        use OptionKind::{Boolean, Channel, Choice, Completed, File, Integer, Person, Text};
        let game = optional("game", Completed);
        let color = optional("color", Choice(vec!["white", "black", "random"]));
        let expansions =
            optional("expansions", Choice(vec!["none", "M", "L", "P", "ML", "MP", "LP", "MLP"]));
        let rules = optional("rules", Choice(vec!["classic", "tournament"]));
        let time = optional("time", Choice(vec!["1d", "2d", "3d", "7d", "14d", "none"]));
        let language = optional("language", Choice(languages()));
        match self {
            Self::Challenge => vec![
                optional("opponent", Person),
                color,
                expansions,
                rules,
                time,
                optional("position", Text),
            ],
            Self::Move => vec![required("move", Completed), game],
            Self::Board
            | Self::Resign
            | Self::Draw
            | Self::Takeback
            | Self::History
            | Self::Replay => vec![game],
            Self::Export => vec![game, optional("format", Choice(vec!["uhp", "pgn"]))],
            Self::Import => vec![optional("file", File), optional("text", Text)],
            Self::Games => {
                vec![
                    optional("show", Choice(vec!["running", "finished"])),
                    optional("player", Person),
                ]
            }
            Self::Help | Self::ForgetMe => vec![],
            Self::Rules => vec![optional("topic", Choice(super::topics::names()))],
            Self::Vacation => vec![optional("days", Integer { min: 0, max: 30 })],
            Self::Settings => vec![
                optional("notices", Choice(NOTICES.into())),
                language,
                optional("confirm", Boolean),
            ],
            Self::AdminSettings => vec![
                optional("channel", Channel),
                optional("threads", Boolean),
                rules,
                expansions,
                time,
                language,
            ],
            Self::AdminAbort => vec![required("game", Completed)],
        }
    }
}

/// Describes a command, or the group with the first words of its path, such as `hive`.
pub(crate) fn describe_path(path: &str, language: Language) -> String {
    language.text(&format!("command-{}", path.replace(' ', "-")))
}

#[derive(Clone, Debug)]
pub(crate) struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
    pub required: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum OptionKind {
    Text,
    /// Text with autocomplete.
    Completed,
    /// One of these texts.
    Choice(Vec<&'static str>),
    Integer {
        min: u8,
        max: u8,
    },
    Boolean,
    Person,
    /// A text channel.
    Channel,
    File,
}

impl OptionSpec {
    /// A command may describe a common option in its own way.
    pub fn describe(&self, command: Command, language: Language) -> String {
        let own = format!("option-{}-{}", command.path().replace(' ', "-"), self.name);
        language.find(&own).unwrap_or_else(|| language.text(&format!("option-{}", self.name)))
    }

    /// What people see of one of the values of a [`OptionKind::Choice`].
    pub fn label(&self, choice: &str, language: Language) -> String {
        choice_label(self.name, choice, language)
    }
}

pub(super) fn choice_label(option: &str, choice: &str, language: Language) -> String {
    match Language::from_tag(choice) {
        Some(named) => named.text("language-name"),
        None => language.text(&format!("choice-{option}-{choice}")),
    }
}

fn optional(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec { name, kind, required: false }
}

fn required(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec { name, kind, required: true }
}
