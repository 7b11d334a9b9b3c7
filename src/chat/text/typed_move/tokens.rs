//! What a word can mean in a move, and how its neighbours settle that.

use super::heading::Heading;
use super::manner::Verb;
use super::words::Word;
use crate::rules::{Bug, Color, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Which copy of a bug.
    Copy(u8),
    Heading(Heading),
    /// A number of steps.
    Distance(u8),
    Verb(Verb),
    Over,
    Between,
    From,
    To,
    With,
    /// Such as "as" or "power", beside the bug that a mosquito copies.
    Like,
    And,
    /// Such as "row": a landmark that is no piece.
    Hive,
    /// A comma or the like.
    Pause,
    Pass,
    /// A word such as "the".
    Filler,
    /// [`settled`] leaves none of these.
    Open(Open),
}

/// A word whose meaning depends on its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Open {
    /// "a": an ant or a word.
    LoneA,
    /// A copy, a distance or an hour.
    Digits(u8),
    /// A number in words, which may also be an article.
    Count(u8),
    /// The word "number".
    Number,
    Steps,
    /// Stands after an hour.
    Clock,
    /// Stands before an hour.
    AtHour,
    /// The "right" of "right next to".
    Just,
    /// One of notation's marks, as the sides that it means before and after a landmark.
    Mark {
        before: Direction,
        after: Direction,
    },
    /// An arrow to the right: the way to a piece, or a side.
    Arrow,
    /// A word such as "not", which changes a move in a way that is not read.
    Unsupported,
}

const ANT: Token = Token::Letters(None, Bug::Ant);

impl Token {
    pub fn names_a_bug(self) -> bool {
        matches!(self, Self::Bug(_) | Self::Letters(..))
    }

    pub fn names_a_color(self) -> bool {
        matches!(self, Self::Color(_) | Self::Mine | Self::Theirs)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Open(Open::Digits(_) | Open::Count(_)))
    }
}

/// What a word means as notation or as a sign, in any language.
pub(super) fn notation(word: &Word) -> Option<Token> {
    use Direction::{Left, LowerLeft, LowerRight, Right, UpperLeft, UpperRight};
    let mark = |before, after| Token::Open(Open::Mark { before, after });
    let letters = |color, letter: char| {
        Bug::from_letter(letter.to_ascii_uppercase()).map(|bug| Token::Letters(color, bug))
    };
    Some(match word.folded.chars().collect::<Vec<_>>()[..] {
        ['-', ..] => mark(Left, Right),
        ['/', ..] => mark(LowerLeft, UpperRight),
        ['\\', ..] => mark(UpperLeft, LowerRight),
        [','] => Token::Pause,
        ['&' | '+'] => Token::And,
        ['→' | '➡' | '⇒'] => Token::Open(Open::Arrow),
        ['←' | '⬅'] => Token::Heading(Heading::Left),
        ['↑' | '⬆'] => Token::Heading(Heading::Above),
        ['↓' | '⬇'] => Token::Heading(Heading::Below),
        ['↖'] => Token::Heading(Heading::Exactly(UpperLeft)),
        ['↗'] => Token::Heading(Heading::Exactly(UpperRight)),
        ['↙'] => Token::Heading(Heading::Exactly(LowerLeft)),
        ['↘'] => Token::Heading(Heading::Exactly(LowerRight)),
        ['1'..='9'] | ['1', '0'..='2'] => Token::Open(Open::Digits(word.folded.parse().ok()?)),
        ['a'] => Token::Open(Open::LoneA),
        ['w', letter] => letters(Some(Color::White), letter)?,
        ['b', letter] => letters(Some(Color::Black), letter)?,
        [letter] => letters(None, letter)?,
        _ => return None,
    })
}

/// Settles each token that depends on its neighbours. `None` if one cannot have its sense where it
/// stands. `a_is_a_preposition` in the text's language.
pub(super) fn settled(tokens: &[Token], a_is_a_preposition: bool) -> Option<Vec<Token>> {
    let mut kept = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        let previous = index.checked_sub(1).map(|index| tokens[index]);
        let around = Around { before: &kept, previous, after: &tokens[index + 1..] };
        kept.push(match token {
            Token::Open(Open::LoneA) if around.suggests_an_ant(a_is_a_preposition) => ANT,
            Token::Open(open) => around.settle(open)?,
            // "my opponent's"
            Token::Mine if around.next() == Some(Token::Theirs) => Token::Filler,
            Token::Pass if tokens.iter().any(|it| it.names_a_bug()) => return None,
            _ => token,
        });
    }
    Some(kept)
}

/// The neighbours of a token.
struct Around<'a> {
    /// Already settled.
    before: &'a [Token],
    /// The last of those, as it was looked up.
    previous: Option<Token>,
    after: &'a [Token],
}

impl Around<'_> {
    fn settle(&self, open: Open) -> Option<Token> {
        match open {
            Open::LoneA | Open::Number | Open::Steps => Some(Token::Filler),
            Open::Digits(number) => self.number(number).or_else(|| {
                let is_listed = matches!(self.before, [.., Token::Copy(_), Token::And]);
                (is_listed || self.leads_a_piece()).then_some(Token::Copy(number))
            }),
            Open::Count(1) if self.leads_a_piece() => Some(Token::Filler),
            // "the two queens", "the black one"
            Open::Count(number) => self
                .number(number)
                .or_else(|| (number == 1 || self.leads_a_piece()).then_some(Token::Filler)),
            Open::Clock => self.previous.filter(|it| it.is_number()).and(Some(Token::Filler)),
            Open::AtHour => self.next().filter(|it| it.is_number()).and(Some(Token::Filler)),
            Open::Just => {
                let leads_a_place = matches!(
                    self.next(),
                    Some(Token::Heading(_) | Token::Over | Token::Between | Token::To)
                );
                let ends_a_side =
                    matches!(self.previous, Some(Token::Heading(it)) if it.is_direction());
                (leads_a_place && !ends_a_side).then_some(Token::Filler)
            }
            Open::Mark { before, after } => {
                let side = if bugs_in(self.before) < 2 { before } else { after };
                Some(Token::Heading(Heading::Exactly(side)))
            }
            Open::Arrow if bugs_in(self.after) == 0 => Some(Token::Heading(Heading::Right)),
            // Like nothing at all between two pieces, it means a climb unless a side is given.
            Open::Arrow => {
                let is_side = |token: &Token| {
                    matches!(
                        token,
                        Token::Heading(_) | Token::Open(Open::Mark { .. } | Open::Arrow)
                    )
                };
                let has_side = self.after.iter().any(is_side);
                Some(if has_side { Token::To } else { Token::Heading(Heading::Onto) })
            }
            Open::Unsupported => None,
        }
    }

    /// What a number is, if the words beside it say so.
    fn number(&self, number: u8) -> Option<Token> {
        let follows = |open| self.previous == Some(Token::Open(open));
        let precedes = |open| self.next() == Some(Token::Open(open));
        let named_last = self.before.iter().rfind(|it| !it.names_a_color());
        // "walks three", "over two"
        let is_how_far =
            matches!(self.previous, Some(Token::Over | Token::Verb(Verb::Slide | Verb::Jump)));
        if precedes(Open::Steps) || (is_how_far && !self.leads_a_piece()) {
            Some(Token::Distance(number))
        } else if follows(Open::AtHour) || precedes(Open::Clock) {
            Some(Token::Heading(Heading::Hour(number)))
        } else {
            let follows_a_piece = named_last.is_some_and(|it| it.names_a_bug());
            (follows_a_piece || follows(Open::Number)).then_some(Token::Copy(number))
        }
    }

    /// Whether "a" stands where notation would have a piece.
    fn suggests_an_ant(&self, a_is_a_preposition: bool) -> bool {
        let is_mark = |token| matches!(token, Some(Token::Open(Open::Mark { .. })));
        let has_number = match self.after {
            [_, Token::Open(Open::Clock | Open::Steps), ..] => false,
            [Token::Open(Open::Digits(1..=3)), Token::Letters(..), ..] => true,
            [Token::Open(Open::Digits(1..=3)), ..] => !self.leads_a_piece(),
            _ => false,
        };
        let leads_a_word = matches!(self.next(), Some(Token::Heading(_) | Token::Filler));
        let is_mover = self.before.is_empty()
            && bugs_in(self.after) < 2
            && !self.leads_a_piece()
            && !(a_is_a_preposition && leads_a_word);
        has_number || is_mover || is_mark(self.previous) || is_mark(self.next())
    }

    /// Whether a piece's name in words comes next, as after an article.
    fn leads_a_piece(&self) -> bool {
        let is_adjective = |token: &&Token| {
            matches!(token, Token::Copy(_) | Token::Pause | Token::Open(Open::Digits(_)))
        };
        let first = self.after.iter().find(|it| !is_adjective(it));
        first.is_some_and(|it| {
            matches!(it, Token::Bug(_) | Token::Verb(Verb::New)) || it.names_a_color()
        })
    }

    fn next(&self) -> Option<Token> {
        self.after.first().copied()
    }
}

fn bugs_in(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.names_a_bug()).count()
}
