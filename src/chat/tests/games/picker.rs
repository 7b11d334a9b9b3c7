//! Moving by taps.

use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{self, POSITIONS, REPETITION, before_last, rows, starting_at};
use crate::i18n::Language;
use crate::notation::{Record, WrittenMove, parse_game_string};
use crate::render::reference::assert_matches_file;
use crate::rules::{Color, Move, RuleSet};

/// Presses every piece, page and number, and returns the move that each preview shows.
fn walk(player: &Member, board: &Seen) -> Vec<Move> {
    let mut reached = Vec::new();
    for (piece, press) in board.pieces() {
        let first = player.send(press);
        if first.destinations().is_empty() {
            reached.extend(first.game().moves().last());
            continue;
        }
        let others = first.labels().into_iter().filter(|label| label.contains('–'));
        for page in others.map(|label| player.press(&first, label)).chain([first.clone()]) {
            for number in page.labels().into_iter().filter_map(|label| label.parse::<usize>().ok())
            {
                let previewed = *player
                    .press(page.shows(&format!("{number}: ")), &number.to_string())
                    .game()
                    .moves()
                    .last()
                    .unwrap();
                assert_eq!(previewed, Move::Piece { piece, to: page.destinations()[number - 1] });
                reached.push(previewed);
            }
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
        let legal: Vec<_> = row[3].split(';').map(read).collect();
        // A challenge from a position counts as a costly request.
        world.wait(1.minutes());
        let board = white.begin(&black, &starting_at(&game));
        let mover = if game.turn() == Color::White { &white } else { &black };
        let reached = walk(mover, &board);
        assert_eq!(reached.len(), legal.len(), "{}", row[0]);
        assert!(legal.iter().all(|mv| reached.contains(mv)), "{}", row[0]);

        // Every step fits Discord's limits in every language.
        for language in Language::all() {
            let mover = mover.speaking(language.tag());
            for button in board.buttons().filter(|button| button.custom_id.contains("pick")) {
                mover.send(board.control(&button.custom_id, None));
            }
            let more = mover.press(&board, "More");
            if board.plies() > 0 {
                mover.press(&more, &language.text("button-describe"));
            }
        }
    }
}

#[test]
fn the_picker_reaches_each_legal_move_once_under_classic_rules() {
    walk_positions(RuleSet::Classic);
}

#[test]
fn the_picker_reaches_each_legal_move_once_under_tournament_rules() {
    walk_positions(RuleSet::Tournament);
}

#[test]
#[ignore = "needs other people's records, in the folder that HIVE_RECORDS_DIR names"]
fn public_records_take_three_taps_a_move_and_never_over_five() {
    let folder = std::path::PathBuf::from(std::env::var_os("HIVE_RECORDS_DIR").unwrap());
    let (mut games, mut taps) = (Vec::new(), Vec::new());
    for file in std::fs::read_dir(folder.join("records")).unwrap() {
        let read = Record::read(&std::fs::read(file.unwrap().path()).unwrap());
        let Ok(Record { game, .. }) = read else { continue };
        if games.contains(&game.moves().to_vec()) {
            continue;
        }
        games.push(game.moves().to_vec());
        let (world, ana, bo) = strangers();
        let mut board = ana.begin(&bo, &starting_at(&game.rewound(0)));
        while let Some(&mv) = game.moves().get(board.plies()).filter(|_| !board.pieces().is_empty())
        {
            let mover = if board.game().turn() == Color::White { &ana } else { &bo };
            let (preview, count) = mover.count_taps(&board, mv);
            mover.press(&preview, "Confirm");
            taps.push(count + 1);
            board = world.only_post();
        }
    }
    taps.sort_unstable();
    let (median, most) = (taps[taps.len() / 2], taps[taps.len() - 1]);
    let mean = taps.iter().sum::<usize>() as f64 / taps.len() as f64;
    println!(
        "{} games, {} moves: median {median}, mean {mean:.2}, most {most}",
        games.len(),
        taps.len()
    );
    assert!(median == 3 && most <= 5);
}

#[test]
fn the_board_has_a_button_for_each_playable_piece_with_the_hand_apart() {
    let (_, ana, bo) = game_under_way("");
    let board = play([&ana, &bo], "wQ -wA1;bQ bG1-");
    assert_eq!(
        board.labels(),
        [
            "+ Beetle 1",
            "+ Spider 1",
            "+ Grasshopper 1",
            "+ Ant 2",
            "Queen",
            "Why stuck?",
            "Analyse",
            "More"
        ]
    );
    assert_eq!(board.message.rows.len(), 3);
    ana.press(&board, "Why stuck?").says_privately("Ant 1: pinned");
}

#[test]
fn nothing_is_played_until_confirm_which_posts_the_move_and_leaves_nothing_private() {
    let (world, ana, bo) = game_under_way("");
    let cells = ana.press(&ana.board(), "+ Queen");
    assert_eq!(
        cells
            .says_privately("Where")
            .shows("2: left of white ant 1")
            .omits("left")
            .omits("Game 1")
            .labels(),
        ["1", "2", "3", "◀ Other piece"]
    );
    let preview = ana.press(&cells, "2");
    assert_eq!(preview.says("`wQ -wA1`").labels(), ["Confirm", "◀ Other cell", "◀ Other piece"]);
    assert_eq!(ana.press(&preview, "◀ Other cell").text(), cells.text());
    assert_eq!(ana.press(&preview, "◀ Other piece").pieces().len(), 5);
    assert_eq!(ana.board().plies(), 2);

    world.restart();
    assert!(ana.press(&preview, "Confirm").is_removed);
    world.only_post().says("placed the white queen left of white ant 1").notifies(&[&bo]);
}

#[test]
fn a_step_with_one_choice_is_skipped() {
    let (_, ana, bo) = game("");
    assert_eq!(ana.press(&ana.board(), "+ Ant 1").labels(), ["Confirm", "◀ Other piece"]);
    play([&ana, &bo], "wA1;bA1 wA1-;wA2 -wA1;bA2 bA1-;wA3 -wA2;bA3 bA2-");
    let cells = ana.press(&ana.run("/hive games"), "Move in game 1");
    assert!(!cells.says("Game 1").says("the white queen go").labels().contains(&"◀ Other piece"));
}

#[test]
fn without_confirm_a_cell_plays_at_once_unless_that_loses_or_draws() {
    let (world, ana, _) = game_under_way("");
    ana.choose(&ana.run("/hive settings"), "Play without asking");
    assert!(ana.preview(&ana.board(), "wQ -wA1").is_removed);
    assert_eq!(world.only_post().plies(), 3);

    let drawn = samples::after(rows(REPETITION).next().unwrap()[3]);
    let lost = samples::position("the mover surrounds their own queen");
    for (ended, warning) in [(drawn, "draws the game"), (lost, "your own queen")] {
        let (earlier, last) = before_last(&ended);
        let (_, mover, _) = game_from(&earlier);
        mover.run("/hive settings confirm-taps:false");
        assert_eq!(
            mover.preview(&mover.board(), &last).says_privately(warning).labels()[0],
            "Confirm"
        );
    }
}

#[test]
fn a_double_tap_on_confirm_plays_once() {
    let (world, ana, _) = game("");
    let preview = ana.preview(&ana.board(), "wA1");
    at_once([(); 2].map(|()| (&ana, preview.button("Confirm"))));
    assert_eq!(world.only_post().plies(), 1);
}

#[test]
fn a_control_from_an_earlier_position_plays_nothing_and_offers_the_current_one() {
    let (world, ana, bo) = game_under_way("");
    let (board, list) = (ana.board(), ana.run("/hive games"));
    let preview = ana.preview(&board, r"wS1 \wA1");
    play([&ana, &bo], "wQ -wA1;bQ bG1-");
    for (old, label) in [(&board, "+ Spider 1"), (&preview, "Confirm"), (&list, "Move in game 1")] {
        let current = ana.press(old, label);
        assert_eq!(current.says_privately("earlier position").plies(), 4);
        ana.press(&current, "Queen").says_privately("Where does");
    }
    world.is_quiet();
}

#[test]
fn anyone_else_sees_a_pieces_destinations_and_cannot_move() {
    let (world, ana, bo) = game_under_way("");
    let (board, cy) = (ana.board(), world.member("Cy"));
    let cells = ana.press(&board, "+ Queen");
    let preview = ana.press(&cells, "1");
    for other in [&bo, &cy] {
        other.run("/hive settings confirm-taps:false");
        let seen = other.press(&board, "+ Queen");
        assert_eq!(seen.says_privately("Only **Ana** can move").labels(), ["◀ Other piece"]);
        assert_eq!(seen.destinations(), cells.destinations());
        assert!(other.press(&cells, "1").private && other.press(&preview, "Confirm").private);
    }
    assert_eq!(ana.board().plies(), 2);
}

#[test]
fn six_waiting_games_take_one_command_and_24_taps() {
    let (world, ana, bo) = strangers();
    for number in 1..=6 {
        ana.begin(&bo, "");
        play([&ana, &bo], &format!("wA1 game:{number};bG1 wA1- game:{number}"));
    }
    let (mut screen, mut label) = (ana.run("/hive games"), "Move in game 1");
    for _ in 0..6 {
        for tap in [label, "+ Queen", "2", "Confirm"] {
            screen = ana.press(&screen, tap);
        }
        label = "Next game";
    }
    assert!(screen.is_removed);
    assert_eq!(world.posts().len(), 6);
    ana.run("/hive games").says("none is waiting");
}

#[test]
fn suggested_moves_come_from_every_waiting_game_and_a_typed_one_offers_the_next() {
    let (_, ana, bo) = game("");
    ana.begin(&bo, "");
    ana.begin(&bo, "");
    let [_, second, third] = &ana.suggestions("/hive move move:ant")[..] else { panic!() };
    ana.try_move(&third.value).says_publicly("Game 3");
    let board = ana.try_move(&second.label);
    let next = ana.press(board.says_publicly("Game 2"), "Next game");
    assert!(!ana.try_move("wA1").labels().contains(&"Next game"));
    next.says_privately("Game 1");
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

#[test]
fn the_readme_shows_the_three_taps_as_they_are() {
    let (world, ana, _) = game_from(&samples::after(
        r"wS1;bG1 wS1-;wQ \wS1;bQ bG1/;wA1 /wS1;bA1 bG1\;wB1 -wQ;bB1 bQ-",
    ));
    world.draw_pictures();
    let board = ana.board();
    let cells = ana.press(&board, "Ant 1");
    let preview = ana.press(&cells, "4");
    for (number, step) in (1..).zip([board, cells, preview]) {
        assert_matches_file(&step.file().bytes, &format!("docs/images/tap-{number}.png"));
    }
}
