//! Looks up typed words: in notation, in the languages that may be meant, and among the players.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::Hash;

use super::tokens::{self, Open, Token};
use super::vocabulary::{Entry, VOCABULARIES, Vocabulary};
use super::words::{self, Word};
use super::{Author, Correction, Progress};
use crate::i18n::Language;
use crate::rules::Color;

/// As many words as autocomplete looks back for the start of an entry.
const LONGEST_ENTRY: usize = 6;
/// A text whose words' senses combine in more ways than this is not read.
const MOST_READINGS: usize = 32;

/// What a finished text says.
pub(super) struct Lookup {
    /// Its tokens, once for each way to choose among the senses of its words.
    pub readings: Vec<Vec<Token>>,
    pub corrections: Vec<Correction>,
    /// The first word that means nothing here, as it was typed. The readings lack it.
    pub unknown: Option<String>,
}

/// What the words of one text can mean.
pub(super) struct Dictionary {
    /// The language that knows most of the words, which is the author's own unless another knows
    /// more. Then those that people mix with it.
    languages: Vec<&'static Vocabulary>,
    names: Vocabulary,
}

/// The senses of each word or group of words.
#[derive(Default)]
struct Senses {
    of_words: Vec<Vec<Token>>,
    corrections: Vec<Correction>,
    unknown: Option<String>,
}

impl Dictionary {
    pub fn new(author: &Author, text: &[Word]) -> Self {
        let spoken: Vec<_> = text.iter().filter(|word| tokens::notation(word).is_none()).collect();
        let mut ranked: Vec<_> = VOCABULARIES.iter().collect();
        ranked.sort_by_cached_key(|(language, vocabulary)| {
            let known = spoken.iter().filter(|word| vocabulary.knows(&word.folded)).count();
            Reverse((known, *language == author.language, language.is_complete()))
        });
        let is_consulted = |&(rank, (language, _)): &(usize, &(Language, _))| {
            rank == 0 || *language == author.language || language.is_complete()
        };
        let consulted = ranked.into_iter().enumerate().filter(is_consulted);
        let languages: Vec<_> = consulted.map(|(_, (_, vocabulary))| vocabulary).collect();
        let mut names = names(author);
        // A name that a language has as a word too is read as the word.
        names.retain(|name| !name.words.iter().all(|word| languages[0].lists(word)));
        Self { languages, names: Vocabulary::new(names) }
    }

    pub fn whole(&self, text: &[Word]) -> Lookup {
        let Senses { of_words, corrections, unknown } = self.look_up(text, Progress::Finished);
        Lookup { readings: self.readings(&of_words), corrections, unknown }
    }

    /// The readings of every way to go on from a text. Its last word may be unfinished if `is_open`.
    pub fn unfinished(&self, text: &[Word], is_open: bool) -> Vec<Vec<Token>> {
        let known =
            |text| Some(self.look_up(text, Progress::Typing)).filter(|it| it.unknown.is_none());
        let mut ways = known(text).map(|it| self.readings(&it.of_words)).unwrap_or_default();
        for start in text.len().saturating_sub(LONGEST_ENTRY)..text.len() {
            let (head, tail) = text.split_at(start);
            let entries = self.sources().flat_map(|it| it.starting_with(&tail[0].folded));
            let mut endings: Vec<_> =
                entries.filter(|it| it.continues(tail, is_open)).map(|it| it.token).collect();
            // A last "a" may yet turn out to be an article.
            endings.extend(matches!(tail, [word] if word.folded == "a").then_some(Token::Filler));
            if !endings.is_empty()
                && let Some(Senses { of_words, .. }) = known(head)
            {
                let readings = distinct(endings)
                    .into_iter()
                    .map(|ending| self.readings(&[&of_words[..], &[vec![ending]]].concat()));
                ways.extend(readings.flatten());
            }
        }
        // A lone filler would let every move through, so it counts only where nothing else is meant.
        if ways.iter().any(|way| way != &[Token::Filler]) {
            ways.retain(|way| way != &[Token::Filler]);
        }
        distinct(ways)
    }

    fn readings(&self, senses: &[Vec<Token>]) -> Vec<Vec<Token>> {
        let mut readings = vec![Vec::new()];
        for senses in senses {
            if readings.len() * senses.len() > MOST_READINGS {
                return Vec::new();
            }
            let extend = |start: Vec<_>| senses.iter().map(move |&it| [&start[..], &[it]].concat());
            readings = readings.into_iter().flat_map(extend).collect();
        }
        let a_is_a_preposition = self.languages[0].covering(&words::split("a")).next().is_some();
        distinct(readings.iter().filter_map(|it| tokens::settled(it, a_is_a_preposition)))
    }

    /// In the order in which they are tried.
    fn sources(&self) -> impl Iterator<Item = &Vocabulary> {
        [&self.names].into_iter().chain(self.languages.iter().copied())
    }

    fn look_up(&self, text: &[Word], progress: Progress) -> Senses {
        let (mut found, mut at) = (Senses::default(), 0);
        while let Some(word) = text.get(at) {
            let (count, mut senses) = self.senses(text, at, progress);
            if senses.is_empty()
                && let Some(meant) = self.correct(word)
            {
                let (typed, spelling) = (word.typed.clone(), meant[0].spelling.clone());
                found.corrections.push(Correction { typed, meant: spelling });
                senses = meant.iter().map(|it| it.token).collect();
            }
            // The French "pas" is "not", but after a number a step.
            if senses.extract_if(.., |it| *it == Token::Open(Open::Unsupported)).count() > 0
                && !found.of_words.last().is_some_and(|before| before[0].is_number())
            {
                senses.clear();
            }
            if senses.is_empty() {
                found.unknown.get_or_insert_with(|| words::around(text, at));
            } else if !is_joint(text, at) || count > 1 {
                found.of_words.push(distinct(senses));
            }
            at += count;
        }
        found
    }

    /// How many words belong together from this one on, and their senses.
    fn senses(&self, text: &[Word], at: usize, progress: Progress) -> (usize, Vec<Token>) {
        let (word, next) = (&text[at], text.get(at + 1));
        let (count, listed) = self.longest(&text[at..], |entry| !entry.is_abbreviation());
        if count > 1 {
            return (count, listed);
        }
        let stands_alone = at > 0 && !word.is_joined && !next.is_some_and(|it| it.is_joined);
        let notation = tokens::notation(word);
        let mut senses = match notation {
            // In `wB1 - wQ` the dash may only part the two pieces.
            Some(mark) if word.is_dash() && stands_alone && next.is_some() => {
                vec![mark, Token::Pause]
            }
            // No bug has the fourth copy that `wA4` or a chess move would name.
            Some(Token::Open(Open::Digits(4..))) if word.is_joined && !text[at - 1].is_dash() => {
                Vec::new()
            }
            Some(token) => vec![token],
            None if is_joint(text, at) => vec![Token::Filler],
            None if listed.is_empty() => self.stems(word),
            None => listed,
        };
        let (_, sides) = self.longest(&text[at..=at], Entry::is_abbreviation);
        let is_shouted = text.iter().all(|it| !it.typed.contains(char::is_lowercase));
        let is_marked = word.is_in_capitals() && !is_shouted;
        let is_last_word = progress == Progress::Finished && next.is_none() && notation.is_none();
        if !sides.is_empty() && (senses.is_empty() || (stands_alone && (is_marked || is_last_word)))
        {
            senses = sides;
        } else if stands_alone && notation.is_some() {
            // "s" may be a spider, or south.
            senses.extend(sides);
        }
        (1, senses)
    }

    /// The most words that an entry of a kind covers, and their senses in the first source that has
    /// such an entry.
    fn longest(&self, typed: &[Word], is_of_kind: fn(&Entry) -> bool) -> (usize, Vec<Token>) {
        let of_source = |source: &Vocabulary| {
            let found: Vec<_> = source.covering(typed).filter(|(_, it)| is_of_kind(it)).collect();
            let most = found.iter().map(|&(count, _)| count).max()?;
            let longest = found.iter().filter(|&&(count, _)| count == most);
            Some((most, longest.map(|(_, entry)| entry.token).collect()))
        };
        let found = self.sources().filter_map(of_source);
        found.min_by_key(|&(count, _)| Reverse(count)).unwrap_or_default()
    }

    fn stems(&self, word: &Word) -> Vec<Token> {
        let mut found = self.languages.iter().map(|it| it.stems_of(&word.folded));
        found.find(|it| !it.is_empty()).into_iter().flatten().map(|it| it.token).collect()
    }

    /// The entries of the word that is one slip away, unless there are two that differ in meaning.
    /// A word that says something is preferred to one that says nothing.
    fn correct(&self, word: &Word) -> Option<Vec<&Entry>> {
        let is_near = |entry: &&Entry| {
            matches!(&entry.words[..], [only] if words::is_slip_of(&word.folded, only))
                && !entry.is_stem()
        };
        // A sound word that the text's language lacks is often one letter off a word of another.
        let sources = [&self.names, self.languages[0]].into_iter();
        let mut near = sources.map(|it| Vec::from_iter(it.entries.iter().filter(is_near)));
        let mut near = near.find(|entries| !entries.is_empty())?;
        if near.iter().any(|it| it.token != Token::Filler) {
            near.retain(|it| it.token != Token::Filler);
        }
        let spellings: Vec<_> = near.chunk_by(|a, b| a.words == b.words).collect();
        let senses = |entries: &[&Entry]| Vec::from_iter(entries.iter().map(|it| it.token));
        let is_clear = spellings.iter().all(|it| senses(it) == senses(spellings[0]));
        is_clear.then(|| spellings[0].to_vec())
    }
}

/// Whether a word only joins two others, as in "upper-left" or "dell'ape", but not in `a1-bq`.
fn is_joint(text: &[Word], at: usize) -> bool {
    let word = &text[at];
    let is_spoken = |next: &Word| {
        next.is_joined
            && !matches!(tokens::notation(next), Some(Token::Letters(Some(_), _)))
            && next.folded.chars().count() > 1
    };
    word.folded.starts_with('\'')
        || (word.is_joined
            && word.folded.starts_with(['-', '/'])
            && text[at - 1].folded.starts_with(char::is_alphabetic)
            && text.get(at + 1).is_some_and(|next| is_spoken(next) || next.is_number()))
}

/// Each name, whole and word by word, as its player's colour. What both share names neither.
fn names(author: &Author) -> Vec<Entry> {
    let of = |color: Color| {
        let mut spellings = author.names[color].clone();
        for word in author.names[color].iter().flat_map(|name| words::split(name)) {
            if word.folded.chars().filter(|c| c.is_alphabetic()).count() > 1 {
                // The second is a possessive without its apostrophe.
                spellings.extend([word.typed.clone(), word.typed + "s"]);
            }
        }
        // A star would make a stem of a name.
        let entry = move |name: String| Entry::new(name.trim_end_matches('*'), Token::Color(color));
        // A name such as "A1" or "bq" would change what notation means.
        spellings.into_iter().map(entry).filter(|name| {
            words::split(&name.spelling).iter().any(|it| tokens::notation(it).is_none())
        })
    };
    let mut names: Vec<_> = Color::ALL.into_iter().flat_map(of).collect();
    let is_shared =
        |name: &&Entry| names.iter().any(|it| it.words == name.words && it.token != name.token);
    let shared: Vec<_> = names.iter().filter(is_shared).map(|name| name.words.clone()).collect();
    names.retain(|name| !shared.contains(&name.words));
    names
}

/// Keeps the first of each.
fn distinct<T: Clone + Eq + Hash>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    all.into_iter().filter(|item| seen.insert(item.clone())).collect()
}
