//! `/hive learn`, and the pages of the rules.

use crate::chat::protocol::Topic;
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::notation;
use crate::i18n::Language;
use crate::play::Lesson;

#[test]
fn every_lesson_is_played_through_in_each_language_with_a_wrong_move_first() {
    let (world, ana, _) = strangers();
    for language in Language::all().filter(|language| language.has("lessons")) {
        let ana = ana.speaking(language.tag());
        let press = |message: &Seen, id| ana.press(message, &language.text(id));
        let play = |board: &Seen, mv| {
            press(&ana.preview(board, &notation(board.game(), mv)), "button-confirm")
        };
        let mut shown = press(&ana.run("/hive learn"), "button-start-lessons");
        for &lesson in Lesson::ALL {
            for index in 0..lesson.count_exercises() {
                let exercise = lesson.exercise(index).unwrap();
                let mut moves = exercise.game.legal_moves().into_iter();
                if let Some(wrong) = moves.rfind(|&mv| exercise.judge(mv).is_err()) {
                    shown = play(&shown, wrong);
                    assert_eq!(shown.says_privately("❌").game().moves(), exercise.game.moves());
                }
                press(&shown, "button-hint").says("💡");
                shown = play(&shown, exercise.answers().next().unwrap());
                shown.omits("❌");
                if index + 1 < lesson.count_exercises() {
                    shown = press(&shown, "button-continue");
                } else if lesson.next().is_some() {
                    shown = press(&shown, "button-next-lesson");
                }
            }
        }
        assert!(shown.labels().contains(&&*language.text("button-play-computer")));
    }
    assert_eq!(world.tables_with(&ana.to_string()), [""; 0]);
}

#[test]
fn a_wrong_move_is_answered_with_why() {
    let (_, ana, _) = strangers();
    for (lesson, wrong, why) in [
        ("The queen", "wA1 -wS1", "no fewer pieces beside her"),
        ("The queen", "wA1 bQ-", "no fewer pieces beside her"),
        ("The beetle", "wB1 wG1", "does not cover the black queen"),
        ("Pinning", "wA1 -wS1", "black ant 1 can still leave"),
        ("Narrow gaps", r"wA1 \wG1", "still has 2 free cells"),
        ("Defending", r"wA1 \wS1", "Black would then move black ant 2"),
        ("Rings", r"wA2 wQ\", "still could not move white ant 1"),
        ("Sound openings", r"wA1 \wQ", "pins the white queen"),
    ] {
        ana.tap(&ana.choose(&ana.run("/hive learn"), lesson), wrong).says_privately(why);
    }
}

#[test]
fn the_tactics_can_be_begun_without_the_rules() {
    let (_, ana, _) = strangers();
    ana.press(&ana.run("/hive learn"), "Tactics").says_privately("Pinning with an ant");
}

#[test]
fn the_rules_are_read_from_first_to_last_and_back_and_tick_only_pieces_that_can_move() {
    let (_, ana, _) = strangers();
    let mut pages = vec![ana.run("/hive rules")];
    while let Some(page) = pages.last().filter(|page| page.labels().contains(&"Next")) {
        let next = ana.press(page, "Next");
        assert_eq!(ana.press(&next, "Back").text(), page.text());
        pages.push(next);
    }
    assert_eq!(pages.len(), Topic::ALL.len());
    assert!(
        Topic::ALL
            .iter()
            .filter_map(|topic| topic.diagram().choice)
            .all(|(_, cells)| !cells.is_empty())
    );
}
