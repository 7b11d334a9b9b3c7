//! Words among the moves that end a game or offer to, in English and Portuguese.

use super::GameResult;
use crate::rules::{ByColor, Color};

// Verbs are given by how they begin.
const RESIGN: [&str; 4] = ["resign", "concede", "desist", "abandon"];
const ACCEPT: [&str; 4] = ["accept", "agree", "aceit", "acord"];
const OFFER_OR_DECLINE: [&str; 7] =
    ["offer", "propo", "ofer", "declin", "refus", "reject", "recus"];
const DRAW: [&str; 2] = ["draw", "empate"];
const FILLERS: [&str; 13] =
    ["a", "and", "as", "by", "da", "e", "game", "here", "jogo", "o", "partida", "por", "the"];

/// A phrase that ends the game, such as `resign` or `Black accepts the draw`.
pub(super) struct Closing {
    act: Act,
    /// The words that say who acts, if there are any.
    subject: Vec<String>,
}

#[derive(Clone, Copy)]
enum Act {
    Resigns,
    WinsByResignation,
    AcceptsDraw,
}

/// The words by which each side may be named.
pub(super) struct Sides(ByColor<[Vec<String>; 3]>);

impl Sides {
    pub fn of(players: &ByColor<Option<String>>) -> Self {
        let colors = ByColor { white: ["white", "brancas"], black: ["black", "pretas"] };
        Self(ByColor::from_fn(|color| {
            let [english, portuguese] = colors[color];
            [english, portuguese, players[color].as_deref().unwrap_or(english)].map(words)
        }))
    }
}

impl Closing {
    pub fn said_in(phrase: &str) -> Option<Self> {
        let mut subject = words(phrase);
        let is_about_draw = subject.extract_if(.., |word| DRAW.contains(&&**word)).count() > 0;
        subject.pop_if(|word| is_about_draw && word == "offer");
        let verb = subject.pop()?;
        let act = if is_about_draw {
            is_one_of(&verb, &ACCEPT).then_some(Act::AcceptsDraw)?
        } else if !is_one_of(&verb, &RESIGN) {
            return None;
        } else if subject.pop_if(|word| word == "wins" || word == "won").is_some() {
            Act::WinsByResignation
        } else {
            Act::Resigns
        };
        Some(Self { act, subject })
    }

    /// `None` if its subject is neither side, as in `White should resign`. A resignation without
    /// a subject is by `likely_loser`.
    pub fn result(&self, sides: &Sides, likely_loser: Color) -> Option<GameResult> {
        let named = match self.subject[..] {
            [] => None,
            _ => Some(Color::ALL.into_iter().find(|&it| sides.0[it].contains(&self.subject))?),
        };
        Some(match self.act {
            Act::Resigns => GameResult::Resignation { winner: !named.unwrap_or(likely_loser) },
            Act::WinsByResignation => GameResult::Resignation { winner: named? },
            Act::AcceptsDraw => GameResult::Agreement,
        })
    }
}

/// Whether a phrase offers or declines a draw.
pub(super) fn is_offer(phrase: &str) -> bool {
    let words = words(phrase);
    words.iter().any(|word| DRAW.contains(&&**word))
        && (phrase.ends_with('?') || words.iter().any(|word| is_one_of(word, &OFFER_OR_DECLINE)))
}

/// In lower case and without fillers. Viewers write `offerDraw` as one word.
fn words(phrase: &str) -> Vec<String> {
    let phrase = phrase.to_lowercase().replace("draw", " draw");
    let words = phrase.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).map(str::to_owned).collect()
}

fn is_one_of(word: &str, verbs: &[&str]) -> bool {
    verbs.iter().any(|verb| word.starts_with(verb))
}
