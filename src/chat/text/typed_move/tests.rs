use super::tokens::Open;
use super::vocabulary::Entry;
use super::*;
use crate::chat::text::moves;
use crate::notation::{Reference, parse_game_string};
use crate::rules::{Bug, Direction, RuleSet};

/// White's ant 1 is free to move, and two more are in hand.
const OPENING: &str = r"wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 \wQ;bA1 bG1/";

fn after(moves: &str) -> Game {
    parse_game_string(&format!("Base+MLP;InProgress;White[1];{moves}"), RuleSet::Classic).unwrap()
}

fn exact(game: &Game, notation: &str) -> Move {
    notation.parse::<WrittenMove>().unwrap().resolve(game).unwrap()
}

/// White's beetle 1 can climb onto either queen or the black beetle, and another is in hand.
const CLIMBING: &str = r"wQ;bQ wQ-;wB1 \wQ;bB1 bQ/;wB1 wQ/;bA1 bQ-";

/// White's mosquito touches its beetle, grasshopper and queen.
const COPYING: &str =
    r"wG1;bG1 wG1-;wQ \wG1;bQ bG1-;wB1 /wG1;bA1 bG1\;wM -wG1;bS1 bA1\;wA1 \wQ;bS2 bS1\";

/// White's ant 1 and beetle 1 are free to move, and both touch its queen.
const WALKING: &str = "wS1;bG1 wS1-;wQ /wS1;bQ bG1-;wB1 -wS1;bA1 bQ/;wA1 /wQ;bS1 bA1/";

/// White's pillbug can throw its grasshopper.
const THROWING: &str = r"wP;bA1 wP-;wQ -wP;bQ bA1-;wG1 \wP;bQ bA1/";

/// Ana has White, and Bia Black.
fn author(locale: &str) -> Author {
    let names = |names: &[&str]| names.iter().map(ToString::to_string).collect();
    let names = ByColor {
        white: names(&["Ana Silva", "17"]),
        black: names(&["Bia Silva", "bia_42", "18"]),
    };
    Author { language: Language::closest_to(locale), names }
}

/// What a text means to someone who speaks English, in notation or not, and without its pieces.
#[track_caller]
fn read(game: &Game, text: &str) -> Meaning {
    read_in("en-US", game, text)
}

#[track_caller]
fn read_in(locale: &str, game: &Game, text: &str) -> Meaning {
    let Reading { meaning, corrections } = super::read(game, text, &author(locale));
    assert_eq!(corrections, [], "{text}");
    match meaning {
        Meaning::Notation(mv) => Meaning::Interpreted(mv),
        Meaning::Unclear { problem, .. } => problem.into(),
        other => other,
    }
}

fn complete(game: &Game, text: &str) -> Vec<WrittenMove> {
    super::complete(game, text, &author("en-US"))
}

/// The moves that a text leads to, as a preview or a question.
fn offered(meaning: &Meaning) -> Vec<Move> {
    match meaning {
        Meaning::Notation(mv) | Meaning::Interpreted(mv) => vec![*mv],
        Meaning::Several(moves) => moves.clone(),
        Meaning::Illegal(_) | Meaning::Unclear { .. } => Vec::new(),
    }
}

/// The moves of a field such as `wA1 bQ- or wA1 bQ/`, in order.
fn any_of(game: &Game, field: &str) -> Vec<Move> {
    let mut moves: Vec<_> = field.split(" or ").map(|it| exact(game, it)).collect();
    moves.sort_unstable();
    moves
}

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')).try_into().expect(row))
}

#[test]
fn everyday_sentences_mean_the_exact_moves_whatever_the_authors_language() {
    let mut misread = Vec::new();
    for [position, moves, text] in rows(include_str!("../../../../tests/data/sentences.tsv")) {
        let game = after(match position {
            "opening" => OPENING,
            "climbing" => CLIMBING,
            "copying" => COPYING,
            "walking" => WALKING,
            "throwing" => THROWING,
            _ => panic!("no position is called {position}"),
        });
        for language in Language::all() {
            let meaning = read_in(language.tag(), &game, text);
            if offered(&meaning) != any_of(&game, moves) {
                misread.push(format!("{text} in {language:?}: {meaning:?}"));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn verbs_and_prepositions_decide_the_move_and_none_of_them_is_notation() {
    for [locale, text, moves, game] in rows(include_str!("../../../../tests/data/typed.tsv")) {
        let game = parse_game_string(game, RuleSet::Classic).unwrap();
        let meaning = super::read(&game, text, &author(locale)).meaning;
        assert_eq!(offered(&meaning), any_of(&game, moves), "{text}");
        assert!(!matches!(meaning, Meaning::Notation(_)), "{text}");
    }
}

/// The sentences are model-written, by a model that had seen neither the word lists nor this code.
#[test]
fn sentences_in_played_positions_lead_to_their_move() {
    let table = include_str!("../../../../tests/data/model-written.tsv");
    let mut questions = 0;
    for [locale, text, mv, game] in rows(table) {
        let game = parse_game_string(game, RuleSet::Classic).unwrap();
        let author = Author::new(Language::closest_to(locale), None);
        let meaning = super::read(&game, text, &author).meaning;
        assert!(offered(&meaning).contains(&exact(&game, mv)), "{text}: {meaning:?}");
        questions += usize::from(matches!(meaning, Meaning::Several(_)));
    }
    assert!(questions <= 20, "{questions} sentences get a question");
}

#[test]
fn a_text_is_notation_only_if_it_leaves_nothing_to_interpret() {
    let game = after(WALKING);
    let meaning = |text| super::read(&game, text, &author("en-US")).meaning;
    let climb = exact(&game, "wB1 wQ");
    for text in ["wB1 wQ", " `B1  WQ` ", "b1 wq1", "wB1 wQ · move white beetle 1"] {
        assert_eq!(meaning(text), Meaning::Notation(climb), "{text}");
    }
    for text in ["wB wQ", "wB1 Q", "wB1 > wQ", "wB1 wQ?", "wB1 wQ_", "wB1 on wQ"] {
        assert_eq!(meaning(text), Meaning::Interpreted(climb), "{text}");
    }
    assert_eq!(meaning("wB1 - wQ"), Meaning::Several(any_of(&game, "wB1 -wQ or wB1 wQ")));
}

#[test]
fn a_sentence_that_no_move_fits_names_its_piece() {
    let game = after(COPYING);
    for (text, piece) in [
        ("mosquito as an ant over my queen", "wM"),
        ("wA1 -bQ-", "wA1"),
        ("ant 1 jumps over my queen", "wA1"),
        ("ant 1 climbs left of my queen", "wA1"),
    ] {
        let pieces = vec![piece.parse().unwrap()];
        let expected = Meaning::Unclear { problem: Problem::NoMoveFits, pieces };
        assert_eq!(super::read(&game, text, &author("en-US")).meaning, expected, "{text}");
    }
}

#[test]
fn a_slip_of_one_letter_is_corrected_and_reported() {
    let game = after(OPENING);
    for (text, typed, meant) in [
        ("ant rigth of the black queen", "rigth", "right"),
        ("ant right of the blak queen", "blak", "black"),
        ("antt right of the black queen", "antt", "ant"),
        ("Furmiga à direita da rainha preta", "Furmiga", "formiga"),
        ("formiga à direita da rainha da Biia", "Biia", "Bia"),
    ] {
        let Reading { meaning: reading, corrections } = super::read(&game, text, &author("pt-BR"));
        assert_eq!(reading, Meaning::Interpreted(exact(&game, "wA1 bQ-")), "{text}");
        assert_eq!(corrections, [Correction { typed: typed.into(), meant: meant.into() }]);
    }
}

#[test]
fn a_word_that_is_unknown_or_could_be_either_of_two_is_named() {
    let game = after(OPENING);
    for (text, word) in [
        ("formiga acolá da rainha", "acolá"),
        ("Ameise nicht neben die Königin", "nicht"),
        ("não coloca a formiga à esquerda da rainha branca", "não"),
        ("don't move the ant right of bq", "don't"),
        ("ant wast of the black queen", "wast"),
        ("formiga a sudoste da rainha preta", "sudoste"),
        ("ant right of Silva's queen", "Silva"),
        ("ant rihgtt of bq", "rihgtt"),
        ("wA4 -wQ", "wA4"),
        ("fourmi pas à droite de la reine noire", "pas"),
        ("🐝", "🐝"),
    ] {
        assert_eq!(read(&game, text), Problem::UnknownWord(word.into()).into(), "{text}");
    }
}

#[test]
fn a_word_of_two_languages_has_its_meaning_in_the_authors_own() {
    // "sur" is "on" in French, and "south" in Spanish.
    let game = after(CLIMBING);
    assert_eq!(read_in("fr", &game, "b1 sur bb1"), Meaning::Interpreted(exact(&game, "wB1 bB1")));
    assert_eq!(read_in("es-419", &game, "b1 sur bb1"), read(&game, "b1 below bb1"));
}

#[test]
fn a_name_never_changes_what_words_or_notation_mean() {
    let game = after(OPENING);
    let mv = exact(&game, "wA1 bQ-");
    for (name, text, meaning) in [
        ("A1", "a1 bq-", Meaning::Notation(mv)),
        ("Queen Bee", "ant right of the black queen bee", Meaning::Interpreted(mv)),
        ("Black", "ant right of the black queen", Meaning::Interpreted(mv)),
    ] {
        let mut author = author("en-US");
        author.names.white = vec![name.to_owned()];
        assert_eq!(super::read(&game, text, &author).meaning, meaning);
    }
}

#[test]
fn no_language_gives_a_bug_or_a_negation_a_second_sense() {
    let has_one_sense = |token| matches!(token, Token::Bug(_) | Token::Open(Open::Unsupported));
    for (language, vocabulary) in vocabulary::VOCABULARIES.iter() {
        // The French "pas" is a step only after a number.
        let is_plain = |it: &&Entry| {
            !it.is_abbreviation() && !it.is_stem() && it.token != Token::Open(Open::Steps)
        };
        let entries = vocabulary.entries.iter().filter(is_plain);
        for senses in Vec::from_iter(entries).chunk_by(|a, b| a.words == b.words) {
            let is_sound = senses.iter().all(|it| it.token == senses[0].token)
                || !senses.iter().any(|it| has_one_sense(it.token));
            assert!(is_sound, "{senses:?} in {language:?}");
        }
    }
}

#[test]
fn fuzz_typed_moves() {
    let game = after(OPENING);
    let legal = game.legal_moves();
    let samples = [
        r"wA1 bQ\ · id:3",
        "I'll put my second ant upper-left of Bia's queen, please",
        "coloca um tatu-bola no canto inferior direito da minha rainha",
        "mosquito as a hopper from between my two ants, 2 steps up ↗ over your queen at 3 o'clock",
        "pose l’araignée à gauche de la reine blanche",
        "поставь божью коровку слева от белой королевы",
    ];
    crate::fuzz::texts(&samples, |text| {
        let suggested = complete(&game, text).into_iter().map(|it| it.resolve(&game).unwrap());
        let mut offered = offered(&super::read(&game, text, &author("pt-BR")).meaning);
        offered.extend(suggested);
        assert!(offered.iter().all(|mv| legal.contains(mv)));
    });
}

#[test]
fn loose_notation_and_words_mean_the_exact_move() {
    let game = after(OPENING);
    for (notation, texts) in [
        (
            "wA1 bQ-",
            &["WA1 BQ-", "  wa1   bq - ", "`wA1 bQ-`", "wA1 bQ—", "a1 bq–", "a bq-", "wA bQ−"][..],
        ),
        ("wA1 bQ-", &["ant right of bq", "Move the ant 1 to the right of the black queen."]),
        ("wA1 bQ-", &["formiga à direita da rainha preta", "a formiga a direita da rainha preta"]),
        (
            r"wA1 bQ\",
            &[r"wA1 bQ\\", "ant lower-right of the black queen bee", "ant bottom right bq"],
        ),
        (
            r"wA1 \bA1",
            &[r"wA1 \\bA1", r"a1\ba", "formiga branca 1 acima e à esquerda da formiga preta"],
        ),
        (
            "wA1 bQ-",
            &[
                "my ant right of my opponent's queen",
                "a minha formiga à direita da rainha adversária",
            ],
        ),
        ("wA1 bQ/", &["my white ant northeast of their queen"]),
        (
            "wP /wQ",
            &["pill bug southwest of my queen", "botar tatu-bola a sudoeste da minha rainha"],
        ),
        ("wA2 -wQ", &["place ant left of the white queen", "a2 -wq1"]),
        ("wB1 /wQ", &["b /wq", "b1/wq", "besouro abaixo à esquerda da rainha branca"]),
    ] {
        for text in texts {
            assert_eq!(read(&game, text), Meaning::Interpreted(exact(&game, notation)), "{text}");
        }
    }
}

#[test]
fn a_text_with_two_meanings_lists_both() {
    let game = after(OPENING);
    for (text, meanings) in [
        ("ant left of wq", ["wA1 -wQ", "wA2 -wQ"]),
        ("ant 1 below the black queen", ["wA1 /bQ", r"wA1 bQ\"]),
        (r"a1 q\", [r"wA1 wQ\", r"wA1 bQ\"]),
    ] {
        assert_eq!(read(&game, text), Meaning::Several(meanings.map(|it| exact(&game, it)).into()));
    }
}

#[test]
fn what_cannot_be_played_says_why() {
    let game = after(OPENING);
    let illegal =
        |notation: &str, reason| Meaning::Illegal(vec![(notation.parse().unwrap(), reason)]);
    assert_eq!(read(&game, "spider right of bq"), illegal("wS1 bQ-", IllegalMove::TouchesEnemy));
    assert_eq!(read(&game, "a3 -wq"), illegal("wA3 -wQ", IllegalMove::OutOfOrder));
    assert_eq!(read(&game, "Passar"), illegal("pass", IllegalMove::PassNotForced));
    assert_eq!(read(&game, "wA1 -bS1"), Problem::LandmarkNotOnTable.into());
    assert_eq!(read(&game, "spider"), Problem::NoDestination.into());
    assert_eq!(read(&game, "ant"), Problem::NoDestination.into());
    let tangled = format!("beetle {}", "up right over down next to bq ".repeat(6));
    assert_eq!(read(&game, &tangled), Problem::Unreadable.into());
    let endless = "a ".repeat(3000);
    for text in ["", "please", "left of the queen", "wQ2 -wG1", &endless] {
        assert_eq!(read(&game, text), Problem::Unreadable.into(), "{text}");
    }
}

#[test]
fn my_queen_is_never_theirs() {
    let reading = read(&after(OPENING), "ant 1 right of my queen");
    assert!(matches!(reading, Meaning::Illegal(_)), "{reading:?}");
}

#[test]
fn completion_leads_with_the_move_as_typed() {
    let game = after(r"wS1;bL /wS1;wQ wS1/;bB1 -bL;wB1 wS1-;bQ -bB1;wB1 wS1;bA1 /bQ");
    for text in ["wB1 bL", "wB1 wQ", r"wB1 bL-"] {
        assert_eq!(complete(&game, text)[0].resolve(&game), Ok(exact(&game, text)), "{text}");
    }
}

#[test]
fn completion_follows_each_keystroke() {
    let game = after(OPENING);
    let wanted = exact(&game, r"wA1 bQ\");
    for text in [
        r"wA1 bQ\",
        "ant 1 lower right of the black queen",
        "formiga abaixo e à direita da rainha preta",
        "formiga vai para o canto inferior direito da rainha da Bia",
    ] {
        for (end, _) in text.char_indices().chain([(text.len(), ' ')]) {
            let offered = complete(&game, &text[..end]);
            let has_it = offered.iter().any(|written| written.resolve(&game) == Ok(wanted));
            assert!(has_it, "{:?}", &text[..end]);
        }
        assert_eq!(complete(&game, text).len(), 1, "{text}");
    }
    let spiders = complete(&game, "spi");
    assert!(!spiders.is_empty() && spiders.iter().all(|it| it.to_string().starts_with("wS1")));
    assert_eq!(complete(&game, "").len(), game.legal_moves().len());
}

#[track_caller]
fn assert_reads_back(language: Language, game: &Game, words: &str, expected: &Meaning) {
    let meaning = read_in(language.tag(), game, words);
    // The Italian for "on top of" is also "over", so it may get a question.
    if words.contains(" sopra ") {
        assert!(offered(expected).iter().all(|mv| offered(&meaning).contains(mv)), "{words}");
    } else {
        assert_eq!(meaning, *expected, "{words}");
    }
}

#[test]
fn whatever_the_bot_writes_of_a_move_reads_back() {
    let rows = include_str!("../../../../tests/data/positions.tsv").lines().skip(1).step_by(4);
    for fields in rows.map(|row| row.split('\t').collect::<Vec<_>>()) {
        let game = parse_game_string(fields[2], fields[1].parse().unwrap()).unwrap();
        for mv in game.legal_moves() {
            let written = WrittenMove::of(&game, mv);
            assert_eq!(read(&game, &written.to_string()), Meaning::Interpreted(mv), "{written}");
            for language in Language::all() {
                let words = moves::order(language, &game, written);
                assert_reads_back(language, &game, &words, &Meaning::Interpreted(mv));
            }
        }
    }
}

#[test]
fn a_throw_is_worded_as_one() {
    let game = after("wP;bG1 wP-;wQ -wP;bQ bG1-");
    let throw = exact(&game, r"wQ wP\");
    let words = moves::legal_order(Language::closest_to("en-US"), &game, throw);
    assert!(words.starts_with("use the white pillbug to throw the white queen "), "{words}");
}

#[test]
fn every_piece_and_side_reads_back_in_every_language_and_fits_a_suggestion() {
    let mut game = after("wG1");
    while let Some(&placing) = game
        .legal_moves()
        .iter()
        .find(|&&mv| piece_of(mv).is_some_and(|it| game.cell_of(it).is_none()))
    {
        game.play(placing).unwrap();
    }
    assert_eq!(game.stacks().len(), Piece::COUNT);
    for piece in Piece::all() {
        let landmark = Piece::from_index(piece.index() ^ 1);
        for side in Direction::ALL.into_iter().map(Some).chain([None]) {
            let written =
                WrittenMove::Piece { piece, at: Some(Reference { piece: landmark, side }) };
            let expected = read(&game, &written.to_string());
            for language in Language::all() {
                let words = moves::order(language, &game, written);
                // In words, a piece that cannot climb goes above what it is put on top of.
                if side.is_some() || matches!(piece.bug(), Bug::Beetle | Bug::Mosquito) {
                    assert_reads_back(language, &game, &words, &expected);
                }
                assert!(format!("{written} · {words}").chars().count() <= 100, "{words}");
            }
        }
    }
}
