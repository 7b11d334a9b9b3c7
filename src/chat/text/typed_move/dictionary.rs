//! Looks up typed words: in notation, in the languages that may be meant, and among the players.

use std::cmp::Reverse;

use super::tokens::{self, Token};
use super::vocabulary::{Phrase, VOCABULARIES, Vocabulary};
use super::words::{self, Word};
use super::{Author, Correction};
use crate::i18n::Language;
use crate::rules::Color;

/// As many words as autocomplete looks back for the start of a phrase.
const LONGEST_PHRASE: usize = 6;

#[derive(Default)]
pub(super) struct Lookup {
    pub tokens: Vec<Token>,
    pub corrections: Vec<Correction>,
    /// The first word that means nothing here, as it was typed.
    pub unknown: Option<String>,
}

/// What the words of one text can mean.
pub(super) struct Dictionary {
    /// The language that knows most of the words, which is the author's own unless another knows
    /// more. Then those that people mix with it.
    vocabularies: Vec<&'static Vocabulary>,
    names: Vec<Phrase>,
}

impl Dictionary {
    pub fn new(author: &Author, text: &[Word]) -> Self {
        let spoken: Vec<_> = text.iter().filter(|word| tokens::notation(word).is_none()).collect();
        let mut ranked: Vec<_> = VOCABULARIES.iter().collect();
        ranked.sort_by_cached_key(|(language, vocabulary)| {
            let known = spoken.iter().filter(|word| vocabulary.has(&word.folded)).count();
            Reverse((known, *language == author.language, language.is_complete()))
        });
        let is_consulted = |&(rank, (language, _)): &(usize, &(Language, _))| {
            rank == 0 || *language == author.language || language.is_complete()
        };
        let consulted = ranked.into_iter().enumerate().filter(is_consulted);
        let vocabularies: Vec<_> = consulted.map(|(_, (_, vocabulary))| vocabulary).collect();
        let mut names = names(author);
        // A name that a language has as a word too is read as the word.
        names.retain(|name| {
            !name.words.iter().all(|word| vocabularies.iter().any(|it| it.has(word)))
        });
        Self { vocabularies, names }
    }

    /// The tokens of a finished text.
    pub fn whole(&self, text: &[Word]) -> Lookup {
        let found = self.look_up(text);
        Lookup { tokens: self.tidied(&found.tokens), ..found }
    }

    fn known(&self, text: &[Word]) -> Option<Vec<Token>> {
        let found = self.look_up(text);
        found.unknown.is_none().then_some(found.tokens)
    }

    /// Every way to go on from a text. Its last word may be unfinished if `is_open`.
    pub fn unfinished(&self, text: &[Word], is_open: bool) -> Vec<Vec<Token>> {
        let mut ways = Vec::from_iter(self.known(text));
        for start in text.len().saturating_sub(LONGEST_PHRASE)..text.len() {
            let (head, tail) = text.split_at(start);
            let mut endings: Vec<_> = self
                .phrases()
                .filter(|it| it.continues(tail, is_open))
                .map(|it| it.token)
                .collect();
            // A last "a" may yet turn out to be an article.
            endings.extend(matches!(tail, [word] if word.folded == "a").then_some(Token::Filler));
            endings.dedup();
            if !endings.is_empty()
                && let Some(known) = self.known(head)
            {
                ways.extend(endings.into_iter().map(|ending| [&known[..], &[ending]].concat()));
            }
        }
        // A lone filler would let every move through, so it counts only where nothing else is meant.
        if ways.iter().any(|way| way != &[Token::Filler]) {
            ways.retain(|way| way != &[Token::Filler]);
        }
        ways.iter().map(|way| self.tidied(way)).collect()
    }

    fn tidied(&self, tokens: &[Token]) -> Vec<Token> {
        tokens::tidied(tokens, self.vocabularies[0].has("a"))
    }

    /// In the order in which they are tried.
    fn sources(&self) -> impl Iterator<Item = &[Phrase]> {
        self.vocabularies.iter().map(|it| &it.phrases[..]).chain([&self.names[..]])
    }

    fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.sources().flatten()
    }

    fn look_up(&self, text: &[Word]) -> Lookup {
        let (mut found, mut at) = (Lookup::default(), 0);
        while let rest @ [word, after @ ..] = &text[at..] {
            let covering = self.phrases().filter_map(|it| Some((it.covers(rest)?, it.token)));
            let longest = covering.min_by_key(|&(count, _)| Reverse(count));
            let (count, token) = match (longest, tokens::notation(word)) {
                (Some(phrase @ (2.., _)), _) => phrase,
                (_, Some(token)) => (1, token.before(after.first())),
                (Some(word), None) => word,
                (None, None) if word.folded.starts_with('\'') => (1, Token::Filler),
                (None, None) => match self.correct(word) {
                    Some(meant) => {
                        let (typed, spelling) = (word.typed.clone(), meant.spelling.clone());
                        found.corrections.push(Correction { typed, meant: spelling });
                        (1, meant.token)
                    }
                    None => {
                        found.unknown.get_or_insert_with(|| words::around(text, at));
                        (1, Token::Filler)
                    }
                },
            };
            found.tokens.push(token);
            at += count;
        }
        found
    }

    /// The word that is one slip away, unless there are two that mean different things.
    fn correct(&self, word: &Word) -> Option<&Phrase> {
        let is_near = |phrase: &&Phrase| matches!(&phrase.words[..], [only] if words::is_slip_of(&word.folded, only));
        let source = self.sources().find(|source| source.iter().any(|it| is_near(&it)))?;
        let mut near = source.iter().filter(is_near);
        near.next().filter(|first| near.all(|other| other.token == first.token))
    }
}

/// Each name, whole and word by word, as its player's colour. What both share names neither.
fn names(author: &Author) -> Vec<Phrase> {
    let of = |color: Color| {
        let mut spellings = author.names[color].clone();
        for word in author.names[color].iter().flat_map(|name| words::split(name)) {
            if word.folded.chars().filter(|c| c.is_alphabetic()).count() > 1 {
                // The second is a possessive without its apostrophe.
                spellings.extend([word.typed.clone(), word.typed + "s"]);
            }
        }
        let phrases = spellings.into_iter().map(move |it| Phrase::new(&it, Token::Color(color)));
        // A name such as "A1" or "bq" would change what notation means.
        phrases.filter(|name| {
            words::split(&name.spelling).iter().any(|it| tokens::notation(it).is_none())
        })
    };
    let mut names: Vec<_> = Color::ALL.into_iter().flat_map(of).collect();
    let is_shared =
        |name: &&Phrase| names.iter().any(|it| it.words == name.words && it.token != name.token);
    let shared: Vec<_> = names.iter().filter(is_shared).map(|name| name.words.clone()).collect();
    names.retain(|name| !shared.contains(&name.words));
    names
}
