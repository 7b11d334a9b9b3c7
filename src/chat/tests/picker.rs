//! Moving by taps.

use super::harness::*;
use super::samples::{self, POSITIONS, before_last, rows, starting_at};
use crate::i18n::Language;
use crate::notation::{WrittenMove, parse_game_string};
use crate::rules::{Color, Move, RuleSet};

/// Opens every piece of a picker, and returns the move behind each numbered entry.
fn walk(player: &Member, picker: &Seen) -> Vec<Move> {
    let is_numbered = |label: &str| label.starts_with(|c: char| c.is_ascii_digit());
    let mut reached = Vec::new();
    for (menu, entry) in picker.entries() {
        assert!(!is_numbered(&entry.label), "{picker:?}");
        let step = player.send(picker.control(&menu.custom_id, Some(&entry.value)));
        let (cells, pieces): (Vec<_>, Vec<_>) =
            step.entries().partition(|(_, entry)| is_numbered(&entry.label));
        assert_eq!(pieces.len(), picker.entries().count(), "the menu of pieces stays");
        let pictured = &step.message.board.as_ref().unwrap().destinations;
        assert_eq!(cells.len(), pictured.len());
        for (number, ((_, cell), &to)) in (1..).zip(cells.iter().zip(pictured)) {
            assert!(cell.label.starts_with(&format!("{number} · ")), "{step:?}");
            assert_eq!(cell.value, format!("{} {} {}", entry.value, to.q, to.r));
            reached.push(Move::Piece { piece: entry.value.parse().unwrap(), to });
        }
    }
    reached
}

/// Walks the picker in each position of a rule set that has a move to choose.
fn walk_positions(rules: RuleSet) {
    let world = World::new();
    let [white, black] = [WORST_NAME; 2].map(|name| world.member(name));
    let fits = |row: &Vec<&str>| row[1] == rules.to_string() && !["", "pass"].contains(&row[3]);
    let positions: Vec<_> = rows(POSITIONS).filter(fits).collect();
    assert!(!positions.is_empty());
    for row in positions {
        let game = parse_game_string(row[2], rules).unwrap();
        let read = |text: &str| text.parse::<WrittenMove>().unwrap().resolve(&game).unwrap();
        let legal: Vec<_> = row[3].split(';').collect();
        // A challenge from a position counts as a costly request.
        world.wait(1.minutes());
        let board = white.begin(&black, &starting_at(&game));
        let mover = if game.turn() == Color::White { &white } else { &black };
        for language in Language::all() {
            let mover = mover.speaking(language.tag());
            let picker = mover.press(&board, "Move");
            let reached = walk(&mover, &picker);
            assert_eq!(reached.len(), legal.len(), "{}", row[0]);
            assert!(legal.iter().all(|text| reached.contains(&read(text))), "{}", row[0]);

            let preview = mover.preview(&picker, legal[0]);
            assert_eq!(preview.game().moves().last(), Some(&read(legal[0])));
            let more = mover.press(&board, "More");
            mover.press(&more, &language.text("button-describe"));
        }
    }
}

#[test]
fn the_picker_reaches_exactly_the_legal_moves_under_classic_rules() {
    walk_positions(RuleSet::Classic);
}

#[test]
fn the_picker_reaches_exactly_the_legal_moves_under_tournament_rules() {
    walk_positions(RuleSet::Tournament);
}

#[test]
fn nothing_is_played_until_confirm_which_posts_the_move() {
    let (world, ana, bo) = game_under_way("");
    let cells = ana.choose(&ana.press(&ana.board(), "Move"), "Queen");
    let preview = ana.choose(&cells, "2 · left of white ant 1");
    assert_eq!(preview.says_privately("`wQ -wA1`").labels(), ["Confirm", "Back"]);
    assert_eq!(ana.press(&preview, "Back").text(), cells.text());
    assert_eq!(ana.board().plies(), 2);

    world.restart();
    ana.press(&preview, "Confirm");
    world.only_post().says("placed the white queen left of white ant 1").notifies(&[&bo]);
}

#[test]
fn a_double_tap_on_confirm_plays_once() {
    let (world, ana, _) = game("");
    let preview = ana.preview(&ana.press(&ana.board(), "Move"), "wA1");
    at_once([(); 2].map(|()| (&ana, preview.button("Confirm"))));
    assert_eq!(world.only_post().plies(), 1);
}

#[test]
fn a_control_from_an_earlier_position_plays_nothing_and_offers_the_current_one() {
    let (world, ana, bo) = game_under_way("");
    let board = ana.board();
    let picker = ana.press(&board, "Move");
    let preview = ana.preview(&picker, r"wS1 \wA1");
    play([&ana, &bo], "wQ -wA1;bQ bG1-");
    for stale in [ana.choose(&picker, "Spider"), ana.press(&preview, "Confirm")] {
        assert_eq!(stale.says_privately("earlier position").plies(), 4);
        ana.press(&stale, "Move").says_privately("Choose a piece");
    }
    assert_eq!(ana.press(&board, "Move").says_privately("Choose a piece").plies(), 4);
    world.is_quiet();
}

#[test]
fn someone_who_is_not_to_move_is_told_whose_turn_it_is() {
    let (world, ana, bo) = game("");
    let (board, cy) = (ana.board(), world.member("Cy"));
    let preview = ana.preview(&ana.press(&board, "Move"), "wA1");
    for other in [&bo, &cy] {
        other.press(&board, "Move").says_privately(&format!("<@{ana}> is to move"));
        assert!(other.press(&preview, "Confirm").private);
    }
    assert_eq!(ana.board().plies(), 0);
}

#[test]
fn the_preview_warns_of_surrounding_ones_own_queen() {
    let (earlier, last) = before_last(&samples::position("the mover surrounds their own queen"));
    let (_, mover, _) = game_from(&earlier);
    mover.preview(&mover.press(&mover.board(), "Move"), &last).says_privately("your own queen");
}

#[test]
fn more_holds_all_else_and_shows_onlookers_only_what_they_can_do() {
    let (world, ana, _) = game_under_way("");
    let more = ana.press(&ana.board(), "More");
    let onlookers = world.member("Cy").press(&ana.board(), "More");
    for label in ["Offer a draw", "Ask for a takeback", "Resign"] {
        assert!(more.labels().contains(&label) && !onlookers.labels().contains(&label));
    }
    ana.press(&more, "History").says_privately("Move 2 of 2");
    ana.press(&more, "Position as text").says_privately("white ant 1").says("black grasshopper 1");
}
