//! The few things that a typed move can mention.

use super::words::Word;
use crate::rules::{Bug, Color, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A bug's name.
    Bug(Bug),
    /// A bug's letter, after its colour's if that is given.
    Letters(Option<Color>, Bug),
    /// A colour, or its player's name.
    Color(Color),
    /// The colour of the side to move.
    Mine,
    Theirs,
    Number(u8),
    /// "a": an ant or a word, which [`tidied`] decides.
    LoneA,
    /// Such as "uma": a number or an article, which [`tidied`] decides.
    One,
    Mark(Mark),
    Heading(Heading),
    /// The piece comes from the hand.
    Place,
    Throw,
    Pass,
    /// A word such as "the".
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Dash,
    Slash,
    Backslash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Left,
    Right,
    Above,
    Below,
    /// On top, or above when it goes with left or right.
    Top,
    Beside,
    /// Such as "northwest".
    Corner(Direction),
}

const ANT: Token = Token::Letters(None, Bug::Ant);

impl Token {
    /// What notation means before this word: "a" is surely an ant only in the likes of `a1`.
    pub fn before(self, next: Option<&Word>) -> Self {
        if self == ANT && !next.is_some_and(|next| next.is_joined) { Self::LoneA } else { self }
    }

    fn names_a_bug(self) -> bool {
        matches!(self, Self::Bug(_) | Self::Letters(..))
    }

    /// Whether an article can come before it.
    fn starts_a_noun(self) -> bool {
        matches!(self, Self::Bug(_) | Self::Color(_) | Self::Mine | Self::Theirs | Self::Place)
    }
}

/// What a word means as notation.
pub(super) fn notation(word: &Word) -> Option<Token> {
    let bug = |letter: u8| Bug::from_letter(char::from(letter.to_ascii_uppercase()));
    match *word.folded.as_bytes() {
        [b'-', ..] => Some(Token::Mark(Mark::Dash)),
        [b'/', ..] => Some(Token::Mark(Mark::Slash)),
        [b'\\', ..] => Some(Token::Mark(Mark::Backslash)),
        [digit @ b'1'..=b'3'] => Some(Token::Number(digit - b'0')),
        [b'w', letter] => bug(letter).map(|bug| Token::Letters(Some(Color::White), bug)),
        [b'b', letter] => bug(letter).map(|bug| Token::Letters(Some(Color::Black), bug)),
        [letter] => bug(letter).map(|bug| Token::Letters(None, bug)),
        _ => None,
    }
}

/// Settles each token that depends on its neighbours. `a_is_a_preposition` in the text's language.
pub(super) fn tidied(tokens: &[Token], a_is_a_preposition: bool) -> Vec<Token> {
    let bugs = tokens.iter().filter(|token| token.names_a_bug()).count();
    let mut kept = Vec::<Token>::new();
    for (index, &token) in tokens.iter().enumerate() {
        let (previous, after) = (kept.last().copied(), &tokens[index + 1..]);
        let is_spoken = |token| matches!(token, Some(Token::Heading(_) | Token::Filler));
        let next = after.first().copied();
        let is_article = after
            .iter()
            .find(|it| !matches!(it, Token::Number(_)))
            .is_some_and(|it| it.starts_a_noun());
        let is_meant = match token {
            Token::LoneA => {
                let has_piece = kept.iter().any(|it| it.names_a_bug());
                let is_preposition = is_spoken(next) && (a_is_a_preposition || has_piece);
                !(is_article || is_preposition || (a_is_a_preposition && bugs >= 2))
            }
            Token::One => {
                let last = kept.iter().rfind(|&&it| it != Token::Filler);
                !is_article
                    && last.is_some_and(|it| it.names_a_bug() || matches!(it, Token::Color(_)))
            }
            // The hyphen of "upper-left".
            Token::Mark(Mark::Dash) => !(is_spoken(previous) && is_spoken(next)),
            // "my opponent's"
            Token::Mine => next != Some(Token::Theirs),
            // "passa a formiga para…"
            Token::Pass => bugs == 0,
            _ => true,
        };
        kept.push(match token {
            _ if !is_meant => Token::Filler,
            Token::LoneA => ANT,
            Token::One => Token::Number(1),
            _ => token,
        });
    }
    kept
}
