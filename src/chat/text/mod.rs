//! Pieces, moves, positions and games, put into words.

pub(crate) mod game;
pub(crate) mod handicap;
pub(crate) mod league;
pub(crate) mod lesson;
pub(crate) mod markdown;
pub(crate) mod moves;
pub(crate) mod position;
pub(crate) mod record;
pub(crate) mod review;
pub(crate) mod start_time;
pub(crate) mod typed_move;

use crate::i18n::{Language, t};
use crate::play::{GameInfo, Player, Streak};
use crate::rules::{Bug, Color, Piece};

/// For public messages: the language that the club has set, or else the one that the players share.
pub(crate) fn public_language<'a>(
    set: Option<&str>,
    players: impl Iterator<Item = &'a Player>,
) -> Language {
    let mut spoken = players.map(|player| Language::closest_to(&player.locale));
    let shared = spoken.next().filter(|&first| spoken.all(|other| other == first));
    set.map(Language::closest_to).or(shared).unwrap_or_default()
}

pub(crate) fn game_language(info: &GameInfo) -> Language {
    public_language(info.display.language.as_deref(), info.players())
}

/// How a piece is named. Each is a message, which inflects it as the language needs.
#[derive(Clone, Copy)]
pub(crate) enum NameForm {
    /// "black ant 2"
    Bare,
    /// "the black queen"
    Definite,
    /// "of the black queen"
    Landmark,
    /// "of the black queen", after "on top"
    Beneath,
    /// "Ant 2", where the colour goes without saying.
    Own,
    /// "the queen", likewise.
    OwnDefinite,
}

pub(crate) fn piece(language: Language, piece: Piece, form: NameForm) -> String {
    let id = match form {
        NameForm::Bare => "piece",
        NameForm::Definite => "piece-definite",
        NameForm::Landmark => "piece-landmark",
        NameForm::Beneath => "piece-beneath",
        NameForm::Own => "piece-own",
        NameForm::OwnDefinite => "piece-own-definite",
    };
    let (kind, color) = (bug_key(piece.bug()), color_key(piece.color()));
    let (gender, number) = (t!(language, "bug-gender", bug = kind), piece.number().unwrap_or(0));
    t!(language, id, bug = bug(language, piece.bug()), kind, gender, color, number)
}

pub(crate) fn bug(language: Language, bug: Bug) -> String {
    language.text(&format!("bug-{}", bug_key(bug)))
}

pub(crate) fn color(language: Language, color: Color) -> String {
    t!(language, "color", color = color_key(color))
}

pub(crate) fn streak(language: Language, Streak { current, best, solved }: Streak) -> String {
    t!(language, "profile-puzzles", solved, streak = current, best)
}

/// The one who acts in a sentence. A language may make a side plural.
pub(crate) enum Mover {
    /// A name or a mention.
    Player(String),
    Side(Color),
}

impl Mover {
    fn name(&self, language: Language) -> String {
        match self {
            Self::Player(name) => name.clone(),
            Self::Side(color) => t!(language, "side", color = color_key(*color)),
        }
    }

    fn key(&self) -> &'static str {
        match self {
            Self::Player(_) => "player",
            Self::Side(_) => "side",
        }
    }
}

/// "a, b and c"
pub(crate) fn list(language: Language, items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            t!(language, "list-and", others = others.join(", "), last)
        }
        _ => items.concat(),
    }
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// What messages know a colour by.
pub(crate) fn color_key(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

/// What messages know a bug by.
pub(crate) fn bug_key(bug: Bug) -> &'static str {
    match bug {
        Bug::Queen => "queen",
        Bug::Beetle => "beetle",
        Bug::Spider => "spider",
        Bug::Grasshopper => "grasshopper",
        Bug::Ant => "ant",
        Bug::Mosquito => "mosquito",
        Bug::Ladybug => "ladybug",
        Bug::Pillbug => "pillbug",
    }
}

/// What messages know a yes or no by.
pub(crate) fn flag(is: bool) -> &'static str {
    if is { "yes" } else { "no" }
}
