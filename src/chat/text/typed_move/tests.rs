use super::*;
use crate::chat::text::moves;
use crate::i18n::Language;
use crate::notation::parse_game_string;
use crate::rules::RuleSet;

/// White's ant 1 is free to move, and two more are in hand.
const OPENING: &str = r"wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 \wQ;bA1 bG1/";

fn after(moves: &str) -> Game {
    parse_game_string(&format!("Base+MLP;InProgress;White[1];{moves}"), RuleSet::Classic).unwrap()
}

fn exact(game: &Game, notation: &str) -> Move {
    notation.parse::<WrittenMove>().unwrap().resolve(game).unwrap()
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
            assert_eq!(read(&game, text), Reading::Legal(exact(&game, notation)), "{text}");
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
        assert_eq!(read(&game, text), Reading::Several(meanings.map(|it| exact(&game, it)).into()));
    }
}

#[test]
fn what_cannot_be_played_says_why() {
    let game = after(OPENING);
    let illegal =
        |notation: &str, reason| Reading::Illegal(vec![(notation.parse().unwrap(), reason)]);
    assert_eq!(read(&game, "spider right of bq"), illegal("wS1 bQ-", IllegalMove::TouchesEnemy));
    assert_eq!(read(&game, "a3 -wq"), illegal("wA3 -wQ", IllegalMove::OutOfOrder));
    assert_eq!(read(&game, "Passar"), illegal("pass", IllegalMove::PassNotForced));
    assert_eq!(read(&game, "wA1 -bS1"), Reading::LandmarkNotOnTable);
    assert_eq!(read(&game, "spider"), Reading::NoDestination("wS1".parse().ok()));
    assert_eq!(read(&game, "ant"), Reading::NoDestination(None));
    let endless = "a ".repeat(3000);
    for text in [
        "",
        "hello",
        "wA4 -wQ",
        "wQ2 -wG1",
        "wA1 -bQ-",
        "a q g",
        "ant left right bq",
        "🐝",
        &endless,
    ] {
        assert_eq!(read(&game, text), Reading::Unreadable, "{text}");
    }
}

#[test]
fn my_queen_is_never_theirs() {
    let reading = read(&after(OPENING), "ant 1 right of my queen");
    assert!(matches!(reading, Reading::Illegal(_)), "{reading:?}");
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

#[test]
fn whatever_the_bot_writes_of_a_move_reads_back() {
    let rows = include_str!("../../../../tests/data/positions.tsv").lines().skip(1).step_by(4);
    for fields in rows.map(|row| row.split('\t').collect::<Vec<_>>()) {
        let game = parse_game_string(fields[2], fields[1].parse().unwrap()).unwrap();
        for mv in game.legal_moves() {
            let written = WrittenMove::of(&game, mv);
            assert_eq!(read(&game, &written.to_string()), Reading::Legal(mv), "{written}");
            for words in Language::all().map(|language| moves::order(language, &game, written)) {
                assert_eq!(read(&game, &words), Reading::Legal(mv), "{words}");
            }
        }
    }
}
