//! Moves as people type them, and autocomplete.

use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{self, after};
use crate::i18n::Language;

/// White has an ant that can move, and more in hand.
const OPENING: &str = r"wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 \wQ;bA1 bG1/";

#[test]
fn only_notation_is_played_at_once() {
    for text in ["wA1 bQ-", "`WA1  bq—`", "a1bq -"] {
        let (_, ana, _) = game_from(&after(OPENING));
        ana.try_move(text).says_publicly("moved white ant 1 right of the black queen");
    }
}

#[test]
fn whatever_was_interpreted_waits_for_confirm_whatever_the_settings() {
    for text in ["ant right of bq", "formiga à direita da rainha preta", "wA bQ-", "wA1 bQ- please"]
    {
        let (world, ana, _) = game_from(&after(OPENING));
        ana.run("/hive settings confirm:false confirm-taps:false");
        let preview = ana.try_move(text);
        preview.says_privately("Preview").says("`wA1 bQ-`");
        world.is_quiet();
        ana.press(&preview, "Confirm");
        world.only_post().says("moved white ant 1 right of the black queen");
    }
}

#[test]
fn a_player_may_be_named() {
    let (_, ana, _) = game_from(&after(OPENING));
    let answer = ana.speaking("pt-BR").try_move("a formiga vai para a direita da rainha do Bo");
    answer.says_privately("`wA1 bQ-`");
}

#[test]
fn a_corrected_word_is_named_in_the_preview() {
    let (_, ana, _) = game_from(&after(OPENING));
    let preview = ana.try_move("ant rigth of bq");
    preview.says_privately("I read “rigth” as “right”").says("Preview").says("`wA1 bQ-`");
}

#[test]
fn a_sentence_that_is_not_understood_leads_to_the_picker_for_its_piece() {
    let (world, ana, _) = game_from(&after(OPENING));
    let cells = ana.try_move("spider yonder");
    cells.says_privately("do not understand “yonder”").says("Where does white spider 1 go?");
    ana.press(&cells, "1").says_privately("Preview");
    // This could be the ant on the table, or one in hand.
    ana.try_move("ant yonder").says_privately("do not understand “yonder”").says("Choose a piece");
    world.is_quiet();
}

#[test]
fn a_text_with_two_meanings_gets_a_question() {
    let (world, ana, _) = game_from(&after(OPENING));
    let question = ana.try_move("ant left of wq");
    question.says_privately("Which one").says("`wA1 -wQ`").says("`wA2 -wQ`");
    world.is_quiet();
    ana.press(&ana.choose(&question, "Place white ant 2"), "Confirm");
    world.only_post().says("placed white ant 2");
}

#[test]
fn a_piece_without_a_destination_opens_the_picker() {
    let (_, ana, _) = game_from(&after(OPENING));
    let cells = ana.try_move("spider");
    ana.press(cells.says_privately("Where does white spider 1 go?"), "1").says_privately("Preview");
}

#[test]
fn a_person_can_ask_to_confirm_notation_too() {
    let (world, ana, _) = game("");
    ana.in_server(OTHER_SERVER).run("/hive settings confirm:true");
    let preview = ana.try_move("wA1");
    assert_eq!(ana.board().plies(), 0);
    ana.press(&preview, "Confirm");
    assert_eq!(world.only_post().plies(), 1);
}

#[test]
fn every_suggestion_means_the_same_move_by_its_value_and_by_its_label() {
    let (_, mover, other) = game_from(&samples::position("throw of an enemy piece"));
    mover.run("/hive settings confirm:true");
    assert!(other.suggestions("/hive move move:").is_empty());
    for mover in Language::all().map(|language| mover.speaking(language.tag())) {
        let suggestions = mover.suggestions("/hive move move:");
        assert!(!suggestions.is_empty());
        for suggestion in suggestions {
            let (notation, words) = suggestion.label.split_once(" · ").unwrap();
            assert_eq!(notation, suggestion.value);
            for text in [notation, words, &suggestion.label] {
                mover.try_move(text).says(&format!("`{notation}"));
            }
        }
    }
}

#[test]
fn suggestions_are_filtered_by_notation_and_by_words() {
    let (_, ana, _) = game_from(&after(OPENING));
    for typed in ["ws", "spi", "aranha"] {
        let found = ana.suggestions(&format!("/hive move move:{typed}"));
        assert!(!found.is_empty() && found.iter().all(|it| it.value.starts_with("wS1")), "{typed}");
    }
}

#[test]
fn notation_that_ends_in_a_backslash_survives_markdown() {
    let (_, ana, bo) = game("");
    play([&ana, &bo], r"wA1;bG1 wA1\\").says(r"`bG1 wA1\ `");
}
