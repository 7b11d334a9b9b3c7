//! Cuts typed text into words.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Besides white space, these only part words.
const SILENT: &str = "`\"“”„«»!¡?¿()*#<>@_\u{200b}\u{feff}\u{fe0f}";
/// Each of these becomes the word `,`.
const PAUSES: [char; 5] = [',', '.', ';', ':', '…'];
/// Signs of several characters, and the one that stands for each.
const SIGNS: [(&str, &str); 7] =
    [("-->", "→"), ("->", "→"), ("=>", "→"), ("<-", "←"), ("n°", "#"), ("N°", "#"), ("°", " ")];

/// A run of letters, of digits or of one other character.
#[derive(Debug)]
pub(super) struct Word {
    pub typed: String,
    /// In lower case and without accents.
    pub folded: String,
    /// Nothing parts it from the word before, as with the `1` of `a1`.
    pub is_joined: bool,
}

impl Word {
    pub fn is_dash(&self) -> bool {
        self.folded.starts_with('-')
    }

    pub fn is_number(&self) -> bool {
        self.folded.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_in_capitals(&self) -> bool {
        self.typed.chars().all(char::is_uppercase)
    }
}

/// The words of a text, without any possessive "s".
pub(super) fn split(text: &str) -> Vec<Word> {
    let one_kind = |c| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '‘' | '’' => '\'',
        // The sign of an ordinal would otherwise become a letter.
        'ª' | 'º' => '°',
        _ => c,
    };
    let text: String = text.chars().map(one_kind).nfkc().map(one_kind).collect();
    let text = SIGNS.iter().fold(text, |text, (long, short)| text.replace(long, short));
    let text = text.replace(PAUSES, " , ");
    let kind = |c: char| match c {
        _ if c.is_alphabetic() => 'a',
        _ if c.is_ascii_digit() => '0',
        _ => c,
    };
    let mut words = Vec::new();
    for part in text.split(|c: char| c.is_whitespace() || is_silent(c)) {
        let part = part.strip_suffix("'s").unwrap_or(part).trim_start_matches('\'');
        let characters: Vec<_> = part.chars().collect();
        for (index, run) in characters.chunk_by(|&a, &b| kind(a) == kind(b)).enumerate() {
            let typed = String::from_iter(run);
            words.push(Word { folded: folded(&typed), typed, is_joined: index > 0 });
        }
    }
    words
}

pub(super) fn is_punctuation(c: char) -> bool {
    is_silent(c) || PAUSES.contains(&c)
}

fn is_silent(c: char) -> bool {
    let is_face = ('😀'..='🙏').contains(&c);
    is_face || SILENT.contains(c)
}

/// The word at an index with all that is joined to it, as it was typed.
pub(super) fn around(words: &[Word], index: usize) -> String {
    let start = words[..=index].iter().rposition(|word| !word.is_joined).unwrap_or(0);
    let joined = words[start + 1..].iter().take_while(|word| word.is_joined);
    [&words[start]].into_iter().chain(joined).map(|word| &*word.typed).collect()
}

fn folded(word: &str) -> String {
    let plain = word.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    // These two have no accent to take off.
    String::from_iter(plain).replace('ł', "l").replace('ß', "ss")
}

/// Whether one letter is wrong, missing, extra or swapped with its neighbour. Short words are
/// too alike for that to tell anything.
pub(super) fn is_slip_of(typed: &str, meant: &str) -> bool {
    let lengths = [typed, meant].map(|word| word.chars().count());
    lengths[0].abs_diff(lengths[1]) <= 1
        && lengths[0].max(lengths[1]) >= 4
        && typed.chars().all(char::is_alphabetic)
        && strsim::osa_distance(typed, meant) == 1
}
