//! Games going out, coming in, and being watched again.

use crate::chat::protocol::{Command, Input, Invocation, UploadError, Value};
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{
    self, NEARLY_WON, REPETITION, WINNING_MOVE, after, rows, starting_at,
};
use crate::i18n::Language;
use crate::notation::{GameResult, Record};
use crate::rules::{Color, Game, Move, RuleSet};

const PGN: &str = include_str!("../../../../tests/data/records/resigned.pgn");
const SGF: &str = include_str!("../../../../tests/data/records/resigned.sgf");

fn content(export: &Seen) -> &str {
    str::from_utf8(&export.file().bytes).unwrap()
}

#[test]
fn a_resigned_game_is_exported_as_the_board_stands_or_with_its_result() {
    let (_, ana, bo) = game_under_way("expansions:M");
    let bo = bo.with(|it| it.person.name = r#"B"] [Result "Draw"#.into());
    bo.resign("");
    let uhp = ana.run("/hive export");
    assert_eq!(content(uhp.omits("⚠️")).trim_end(), "Base+M;InProgress;White[2];wA1;bG1 wA1-");

    let pgn = ana.run("/hive export format:pgn");
    assert!(content(&pgn).contains(r#"[Date "2026.03.01"]"#), "{}", content(&pgn));
    let record = Record::read(&pgn.file().bytes).unwrap();
    assert_eq!(record.game.moves(), ana.board().game().moves());
    assert_eq!(record.players.white.as_deref(), Some("Ana"));
    assert_eq!(record.result, Some(GameResult::Resignation { winner: Color::White }));
}

#[test]
fn export_names_the_move_that_tournament_engines_will_refuse() {
    let (_, ana, _) = game_from(&after(NEARLY_WON));
    for format in ["uhp", "pgn"] {
        ana.run(&format!("/hive export format:{format}"))
            .says_privately("refuse move 2, `bQ wG1-`");
    }
}

#[test]
fn the_viewer_steps_and_jumps() {
    let (_, ana, _) = game_from(&after(NEARLY_WON));
    let mut viewer = ana.run("/hive history");
    viewer.says_privately("Move 10 of 10").says("wA1 \\bQ");
    for (label, plies) in [("◀ Back", 9), ("⏮ First", 0), ("Forward ▶", 1), ("Last ⏭", 10)]
    {
        viewer = ana.press(&viewer, label);
        assert_eq!(viewer.plies(), plies);
    }
    let modal = ana.press(&viewer, "Jump to move");
    assert_eq!(ana.submit(&modal, " 4 ").plies(), 4);
    for text in ["11", "-1", "four", ""] {
        ana.submit(&modal, text).is_refused(Refusal::NoSuchMove { last: 10 });
    }
}

#[test]
fn the_history_of_a_long_game_fits_a_message() {
    let world = World::new();
    let [ana, bo] = [WORST_NAME; 2].map(|name| world.member(name));
    ana.begin(&bo, &starting_at(&samples::position("the hive has wandered 70 cells")));
    for language in Language::all() {
        let ana = ana.speaking(language.tag());
        let modal = ana.press(&ana.run("/hive history"), &language.text("button-jump"));
        ana.submit(&modal, "350").says(">350");
    }
}

#[test]
fn a_replay_has_a_frame_for_each_move() {
    let (world, _, bo) = game_under_way("");
    bo.resign("");
    let replay = bo.press(&world.only_post(), "Replay");
    let gif = gif::Decoder::new(&replay.says_privately("resigned").file().bytes[..]).unwrap();
    assert!(gif.into_iter().map(Result::unwrap).count() >= 2);
}

#[test]
fn an_import_is_recognised_by_content_and_never_counts_as_played() {
    let (_, ana, _) = strangers();
    for record in [PGN, SGF] {
        let viewer = ana.run(&format!("/hive import file:{record}"));
        assert_eq!(viewer.game().moves(), Record::read(record.as_bytes()).unwrap().game.moves());
        viewer.says_privately("Black won: White resigned");
        assert_eq!(ana.press(&viewer, "⏮ First").plies(), 0);
    }
    ana.run("/hive games show:finished").says("no finished games");
}

#[test]
fn an_import_says_how_the_game_ended() {
    let (_, ana, _) = strangers();
    for (record, words) in [
        (PGN.replace("Resignation", "Time forfeit"), "White ran out of time"),
        (PGN.replace("Resignation", "?"), "gives the win to Black"),
        ("wS1; bG1 wS1-; offer-draw; accept-draw".into(), "agreed to a draw"),
        (format!("{NEARLY_WON};{WINNING_MOVE}"), "the black queen is surrounded"),
    ] {
        ana.run(&format!("/hive import file:{record}")).says_privately(words);
    }
}

#[test]
fn a_game_that_starts_from_the_longest_position_can_be_exported_and_imported() {
    let (_, ana, bo) = strangers();
    let longest = format!("wQ;bQ wQ-{};wA1 -wQ;bA1 bQ-", r";wQ \bQ;bQ wQ-".repeat(998));
    ana.run(&format!("/hive import file:{longest}"));
    ana.begin(&bo, "position:import");
    ana.play("wA2 -wA1");
    for format in ["uhp", "pgn"] {
        let export = ana.run(&format!("/hive export format:{format}"));
        assert_eq!(ana.run(&format!("/hive import file:{}", content(&export))).plies(), 2001);
    }
    ana.run("/hive challenge position:import").is_refused(Refusal::PositionTooLong);
}

/// The address that More offers for a game.
fn link_under_more(game: &Game) -> Option<String> {
    let (_, ana, _) = game_from(game);
    let more = ana.press(&ana.board(), "More");
    let (_, link) = more.text().split_once("[Open on hivegame.com](<")?;
    Some(link.strip_suffix(">)").unwrap().to_owned())
}

#[test]
fn more_links_to_hivegame_where_that_site_can_replay_the_game() {
    let expected =
        "https://hivegame.com/analysis?uhp=Base%3BInProgress%3BWhite%5B2%5D%3BwS1%3BbG1+wS1-";
    assert_eq!(link_under_more(&after("wS1;bG1 wS1-")).as_deref(), Some(expected));
    // That site lets a queen open, but no beetle through a gate.
    let link = link_under_more(&after(NEARLY_WON)).unwrap();
    assert_eq!(Record::read(link.as_bytes()).unwrap().game.moves(), after(NEARLY_WON).moves());
    let mut gated = samples::position("beetle gate, classic");
    let is_stopped = |&mv: &Move| gated.check_under(RuleSet::Tournament, mv).is_err();
    let through_gate = gated.legal_moves().into_iter().find(is_stopped).unwrap();
    assert!(link_under_more(&gated).is_some());
    gated.play(through_gate).unwrap();
    assert_eq!(link_under_more(&gated), None);
    assert_eq!(link_under_more(&samples::position("the hive has wandered 70 cells")), None);
}

#[test]
fn an_unfinished_import_can_be_played_on() {
    let (world, ana, bo) = strangers();
    ana.run("/hive challenge position:import").is_refused(Refusal::NoImport);
    let viewer = ana.run(&format!("/hive import text:{NEARLY_WON}"));
    bo.press(&viewer, "Challenge from here").is_refused(Refusal::LineGone);
    world.restart();
    ana.press(&viewer, "Challenge from here").says_privately("Your challenge is in");
    assert_eq!(bo.press(&world.only_post(), "Accept").plies(), 10);
    ana.begin(&bo, "position:import");
    ana.play(&format!("{WINNING_MOVE} game:2")).says("wins");
}

#[test]
fn a_record_that_cannot_be_read_is_refused_with_its_cause() {
    let (_, ana, _) = strangers();
    for (options, words) in [
        ("", "either as `file` or as `text`"),
        ("file:wA1 text:wA1", "either as `file` or as `text`"),
        ("text:hello there", "Send a game string"),
        ("text:https://hivegame.com/game/abc", "I do not open links"),
        ("file:PK\x03\x04", "Unzip it"),
        ("file:GIF89a", "That is a picture"),
        ("text:Base+X;NotStarted;White[1]", "“Base+X” is not a variant"),
        ("file:wA1\nbG1 wA1-\nwQ bG1-", "Line 3, move 3, “wQ bG1-”: A new piece may not touch"),
        ("file:wA1\nbG1 wQ-", "`wQ` is not on the table"),
    ] {
        ana.run(&format!("/hive import {options}")).says_privately(words);
    }
    for (error, words) in [(UploadError::TooLarge, "1 MB"), (UploadError::Unavailable, "download")]
    {
        let options = vec![("file".into(), Value::File(Err(error)))];
        let import = Invocation { command: Some(Command::Import), options };
        ana.send(Input::Command(import)).says_privately(words);
    }
}

#[test]
fn a_position_is_checked_against_the_terms_of_its_challenge() {
    let (_, ana, _) = strangers();
    for (options, words) in [
        (format!("rules:tournament position:{NEARLY_WON}"), "Move 2 of that position breaks"),
        (format!("position:{NEARLY_WON};{WINNING_MOVE}"), "game is over in that position"),
        ("expansions:L position:Base+M;InProgress;Black[1];wM".into(), "other expansions"),
    ] {
        ana.run(&format!("/hive challenge {options}")).says_privately(words);
    }
}

#[test]
fn a_position_may_have_gone_on_past_a_repetition() {
    let (_, ana, _) = strangers();
    let drawn = rows(REPETITION).next().unwrap()[3];
    let answer = ana.run(&format!("/hive challenge position:{drawn};wS1 -wQ"));
    answer.says_publicly("after 15 moves");
}

#[test]
fn the_moves_of_a_position_were_played_by_nobody() {
    let (world, ana, _) = game_from(&after(NEARLY_WON));
    ana.run("/hive takeback").is_refused(Refusal::NothingToTakeBack);
    ana.resign("");
    world.only_post().says("aborted");
}
