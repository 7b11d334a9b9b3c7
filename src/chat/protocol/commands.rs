//! The one description of the slash commands, for Discord and the terminal alike.

use strum::{IntoStaticStr, VariantArray};

use super::Topic;
use crate::chat::text::handicap;
use crate::i18n::Language;
use crate::play::HandicapWish;

/// In the order in which they are listed. Commands of one group are adjacent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum Command {
    #[strum(serialize = "hive challenge")]
    Challenge,
    #[strum(serialize = "hive move")]
    Move,
    #[strum(serialize = "hive board")]
    Board,
    #[strum(serialize = "hive games")]
    Games,
    #[strum(serialize = "hive watch")]
    Watch,
    #[strum(serialize = "hive computer")]
    Computer,
    #[strum(serialize = "hive resign")]
    Resign,
    #[strum(serialize = "hive draw")]
    Draw,
    #[strum(serialize = "hive takeback")]
    Takeback,
    #[strum(serialize = "hive history")]
    History,
    #[strum(serialize = "hive replay")]
    Replay,
    #[strum(serialize = "hive review")]
    Review,
    #[strum(serialize = "hive export")]
    Export,
    #[strum(serialize = "hive import")]
    Import,
    #[strum(serialize = "hive help")]
    Help,
    #[strum(serialize = "hive learn")]
    Learn,
    #[strum(serialize = "hive rules")]
    Rules,
    #[strum(serialize = "hive vacation")]
    Vacation,
    #[strum(serialize = "hive settings")]
    Settings,
    #[strum(serialize = "hive block")]
    Block,
    #[strum(serialize = "hive forget-me")]
    ForgetMe,
    #[strum(serialize = "hive-club profile")]
    Profile,
    #[strum(serialize = "hive-club leaderboard")]
    Leaderboard,
    #[strum(serialize = "hive-club puzzle")]
    Puzzle,
    #[strum(serialize = "hive-club league create")]
    LeagueCreate,
    #[strum(serialize = "hive-club league standings")]
    LeagueStandings,
    #[strum(serialize = "hive-admin settings")]
    AdminSettings,
    #[strum(serialize = "hive-admin abort")]
    AdminAbort,
}

/// The top-level command that Discord hides from people who cannot manage the server.
pub(crate) const ADMIN_ROOT: &str = "hive-admin";

/// The choice of language that follows Discord's.
pub(crate) const AUTOMATIC: &str = "auto";
const TIME_LIMITS: [&str; 8] = ["1d", "2d", "3d", "7d", "14d", "1d+8h", "3d+1d", "7d+1d"];
const HANDICAPS: [&str; 14] = [
    "none", "auto", "give-1", "give-2", "give-3", "give-4", "give-5", "give-6", "take-1", "take-2",
    "take-3", "take-4", "take-5", "take-6",
];
pub(crate) const REMINDERS: [&str; 3] = ["once", "daily", "none"];
pub(crate) const NOTICES: [&str; 3] = ["mention", "dm", "none"];

pub(crate) fn languages() -> Vec<&'static str> {
    [AUTOMATIC].into_iter().chain(Language::all().map(Language::tag)).collect()
}

impl Command {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its two or three words, without the slash.
    pub fn path(self) -> &'static str {
        self.into()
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
        let time = optional("time", Choice([&TIME_LIMITS[..], &["none"]].concat()));
        let language = optional("language", Choice(languages()));
        let rated = optional("rated", Boolean);
        match self {
            Self::Challenge => vec![
                optional("opponent", Person),
                color,
                expansions,
                rules,
                time,
                rated,
                optional("position", Text),
                optional("private", Boolean),
                optional("series", Boolean),
                optional("handicap", Choice(HANDICAPS.into())),
            ],
            Self::Move => vec![required("move", Completed), game],
            Self::Board
            | Self::Resign
            | Self::Draw
            | Self::Takeback
            | Self::History
            | Self::Replay
            | Self::Review => vec![game],
            Self::Export => vec![game, optional("format", Choice(vec!["uhp", "pgn"]))],
            Self::Import => vec![optional("file", File), optional("text", Text)],
            Self::Games => {
                vec![
                    optional("show", Choice(vec!["running", "finished"])),
                    optional("player", Person),
                ]
            }
            Self::Help | Self::Learn | Self::Watch | Self::ForgetMe | Self::Leaderboard => vec![],
            Self::Computer => {
                vec![
                    optional("level", Integer { min: 1, max: 5 }),
                    optional("adaptive", Boolean),
                    color,
                    expansions,
                    rules,
                ]
            }
            Self::Profile | Self::Block => vec![optional("player", Person)],
            Self::Puzzle => vec![
                optional("difficulty", Choice(vec!["1", "2", "3"])),
                expansions,
                optional("daily", Boolean),
            ],
            Self::LeagueCreate => vec![
                optional("name", Text),
                optional("format", Choice(vec!["round-robin", "swiss"])),
                optional("rounds", Choice(vec!["single", "double"])),
                expansions,
                rules,
                optional("time", Choice(TIME_LIMITS.into())),
                rated,
                optional("games", Integer { min: 1, max: 15 }),
                optional("swiss-rounds", Integer { min: 1, max: 12 }),
                optional("start", Text),
            ],
            Self::LeagueStandings => vec![optional("league", Completed)],
            Self::Rules => {
                vec![optional("topic", Choice(Topic::ALL.iter().map(|it| it.name()).collect()))]
            }
            Self::Vacation => vec![optional("days", Integer { min: 0, max: 30 })],
            Self::Settings => vec![
                optional("notices", Choice(NOTICES.into())),
                optional("reminders", Choice(REMINDERS.into())),
                language,
                optional("confirm", Boolean),
                optional("confirm-taps", Boolean),
            ],
            Self::AdminSettings => vec![
                optional("channel", Channel),
                optional("threads", Boolean),
                rules,
                expansions,
                time,
                language,
                optional("keep-pictures", Boolean),
                optional("results", Boolean),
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
    pub fn shown_name(&self, language: Language) -> String {
        language.option_name(self.name).unwrap_or_else(|| self.name.to_owned())
    }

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

pub(crate) fn choice_label(option: &str, choice: &str, language: Language) -> String {
    if let Ok(HandicapWish::Set(step)) = choice.parse()
        && !step.is_none()
    {
        return handicap::choice(language, step);
    }
    match Language::from_tag(choice) {
        Some(named) => named.text("language-name"),
        // A message's id cannot hold a plus sign.
        None => language.text(&format!("choice-{option}-{}", choice.replace('+', "-"))),
    }
}

fn optional(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec { name, kind, required: false }
}

fn required(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec { name, kind, required: true }
}
