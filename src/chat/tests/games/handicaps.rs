//! Games in which the stronger player begins without some pieces.

use crate::chat::protocol::{Account, Command, OptionKind};
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::NEARLY_WON;
use crate::notation::{Record, RecordError, game_string, parse_game_string};
use crate::play::{Handicap, HandicapWish};
use crate::rules::{Expansions, Game, IllegalMove, Move, Piece, RuleSet, Variant};

const OFFER: &str = "Try a handicap";

fn missing(board: &Seen) -> String {
    board.game().missing().to_string()
}

/// Plays the running game far enough to count, and has the loser resign.
fn lose(world: &World, [white, black]: [&Member; 2], loser: &Member) -> Vec<Seen> {
    play([white, black], "wG1;bG1 wG1-");
    loser.resign("");
    world.posts()
}

fn win_even_games(world: &World, winner: &Member, loser: &Member, count: usize) -> Vec<Seen> {
    let game = |_| {
        winner.begin(loser, "");
        lose(world, [winner, loser], loser).remove(0)
    };
    (0..count).map(game).collect()
}

#[test]
fn each_choice_takes_its_number_of_pieces_from_its_side() {
    let options = Command::Challenge.options();
    let option = options.iter().find(|it| it.name == "handicap").unwrap();
    let OptionKind::Choice(choices) = &option.kind else { panic!("{option:?}") };
    let steps = choices.iter().filter_map(|choice| match choice.parse().unwrap() {
        HandicapWish::Set(it) => Some(it.step().signum() * it.bugs().len() as i8),
        HandicapWish::Auto => None,
    });
    let mut steps = Vec::from_iter(steps);
    steps.sort_unstable();
    assert_eq!(steps, Vec::from_iter(-Handicap::LAST_STEP..=Handicap::LAST_STEP));
}

#[test]
fn the_challenge_says_who_gives_what_and_the_giver_lacks_it_on_either_colour() {
    for (options, giver, lacks) in [
        ("color:white handicap:give-3", "Ana", "wS2 wA2 wA3"),
        ("color:black handicap:give-3", "Ana", "bS2 bA2 bA3"),
        ("color:white handicap:take-3", "Bo", "bS2 bA2 bA3"),
    ] {
        let (world, ana, bo) = strangers();
        let words = format!("**{giver}** plays without 2 ants and 1 spider.");
        let challenge = ana.run(&format!("/hive challenge opponent:{bo} {options}"));
        assert_eq!(missing(bo.press(challenge.says(&words), "Accept").says(&words)), lacks);
        world.restart();
        assert_eq!(missing(&ana.board()), lacks);
    }
    let (_, ana, _) = strangers();
    ana.run("/hive challenge handicap:take-1").says("Whoever accepts plays without 1 ant.");
}

#[test]
fn a_missing_piece_cannot_be_placed_in_the_game_its_analysis_or_its_import() {
    let (_, ana, bo) = game_under_way("handicap:give-2");
    ana.try_move("wA2 -wA1").says_privately("A handicap has taken that piece");
    let board = ana.board();
    assert!(board.file().description.as_ref().unwrap().contains("White plays without 2 ants."));
    assert_eq!(missing(&ana.tap(&ana.press(&board, "Analyse"), "wQ -wA1")), "wA2 wA3");
    ana.press(&board, "More").says("**Ana** plays without 2 ants.").omits("hivegame");
    for format in ["uhp", "pgn"] {
        let export = bo.run(&format!("/hive export format:{format}"));
        let text = str::from_utf8(&export.says("Only I know handicaps").file().bytes).unwrap();
        let import = bo.run(&format!("/hive import text:{}", text.replace('\n', " ")));
        assert_eq!((missing(&import), import.plies()), ("wA2 wA3".into(), 2));
        assert_eq!(missing(&bo.press(&import, "Analyse")), "wA2 wA3");
    }
}

#[test]
fn a_game_from_its_position_keeps_the_missing_pieces() {
    let (_, ana, bo) = strangers();
    let challenge = ana.run("/hive challenge position:Base-bA3;InProgress;Black[1];wS1");
    assert_eq!(missing(&bo.press(challenge.says("Black plays without 1 ant."), "Accept")), "bA3");
    ana.run("/hive challenge rated:true position:Base-bA3").is_refused(Refusal::NeverRated);
}

#[test]
fn what_cannot_go_with_a_handicap_is_refused() {
    let (world, ana, bo) = strangers();
    let bot = world.account("hivebot", Account::ThisBot);
    for (options, refusal) in [
        (format!("opponent:{bo} handicap:auto rated:true"), Refusal::NeverRated),
        ("handicap:give-1 rated:true".into(), Refusal::NeverRated),
        (format!("handicap:give-1 position:{NEARLY_WON}"), Refusal::HandicapFromPosition),
        ("handicap:auto".into(), Refusal::AutoNeedsOpponent),
        (format!("opponent:{bot} handicap:auto"), Refusal::AutoNeedsOpponent),
        ("handicap:give-7".into(), Refusal::BadOption("handicap")),
    ] {
        ana.run(&format!("/hive challenge {options}")).is_refused(refusal);
    }
}

#[test]
fn auto_starts_from_the_results_that_the_channel_may_see() {
    let (world, ana, bo) = strangers();
    let challenge = |from: &Member, to: &Member| {
        from.run(&format!("/hive challenge opponent:{to} handicap:auto"))
    };
    challenge(&ana, &bo).says("Both sides have all their pieces");
    let [hidden_ana, hidden_bo] =
        [&ana, &bo].map(|it| it.behind(Obstacle::HiddenChannel, OTHER_CHANNEL));
    win_even_games(&world, &hidden_bo, &hidden_ana, 1);
    challenge(&hidden_ana, &bo).says("**Bo** plays without 1 ant.");
    challenge(&ana, &bo).says("Both sides have all their pieces");
    win_even_games(&world, &ana, &bo, 3);
    challenge(&bo, &ana).says("**Ana** plays without 2 ants.");
}

#[test]
fn auto_moves_a_step_after_each_win_of_a_series_and_a_fixed_one_stays_with_its_giver() {
    for (choice, expected) in [
        ("auto", ["bA3", "wA2 wA3", "bA3", "", "wA3"]),
        ("give-1", ["bA3", "wA3", "bA3", "wA3", "bA3"]),
    ] {
        let (world, ana, bo) = game(&format!("series:true handicap:{choice}"));
        let mut seats = [&ana, &bo];
        let lacking = [&bo, &bo, &ana, &ana, &ana].map(|loser| {
            let next = lose(&world, seats, loser).pop().unwrap();
            seats.reverse();
            missing(&next)
        });
        assert_eq!(lacking, expected);
    }
}

#[test]
fn auto_stays_on_its_scale_and_a_draw_leaves_it() {
    let (world, ana, bo) = game("handicap:give-6");
    lose(&world, [&ana, &bo], &bo);
    let most = "wB1 wB2 wS2 wA1 wA2 wA3";
    assert_eq!(missing(&ana.begin(&bo, "handicap:auto")), most);
    let result = bo.press(&ana.run("/hive draw"), "Accept");
    let rematch = ana.press(&bo.press(&result, "Rematch"), "Accept");
    assert_eq!(missing(&rematch), most.replace('w', "b"));
}

#[test]
fn after_three_losses_in_a_row_the_last_board_offers_one_unrated() {
    let (world, ana, bo) = strangers();
    for early in win_even_games(&world, &ana, &bo, 2) {
        assert!(!early.labels().contains(&OFFER));
    }
    ana.begin(&bo, "rated:true");
    let result = lose(&world, [&ana, &bo], &bo).remove(0);
    let challenge = bo.press(result.omits("handicap"), OFFER);
    challenge.says("**Ana** plays without 2 ants.").omits("rated");
    assert_eq!(missing(&ana.press(&result, OFFER)), "bA2 bA3");
    assert!(!lose(&world, [&bo, &ana], &bo)[0].labels().contains(&OFFER));
}

#[test]
fn the_offer_favours_whoever_lost_the_last_three_whatever_came_before() {
    let (world, ana, bo) = strangers();
    win_even_games(&world, &ana, &bo, 7);
    let result = win_even_games(&world, &bo, &ana, 3).pop().unwrap();
    ana.press(&result, OFFER).says("**Bo** plays without 1 ant.");
}

#[test]
fn the_computer_gives_one_and_the_game_is_reviewed_but_says_nothing_of_strength() {
    let (world, ana, _) = strangers();
    let bot = world.account("hivebot", Account::ThisBot);
    let options = format!("opponent:{bot} color:white expansions:L handicap:take-4");
    let first = ana.run(&format!("/hive challenge {options}"));
    assert!(first.labels().contains(&"+ Ladybug"));
    ana.play("wS1");
    assert_eq!(missing(&world.only_post()), "bS2 bA1 bA2 bA3");
    ana.resign("");
    ana.run("/hive review").says("Game 1");
    ana.run("/hive-club profile").omits("Against");
}

#[test]
fn the_generator_and_the_referee_agree_and_every_record_reads_back() {
    let (mut rng, mut passes) = (fastrand::Rng::with_seed(1), 0);
    for step in [-6, -3, 1].into_iter().chain([6; 20]) {
        let expansions = if rng.bool() { Expansions::ALL } else { Expansions::NONE };
        let variant = Variant { expansions, rules: RuleSet::Classic };
        let missing = Handicap::new(step, false).missing();
        let mut game = Game::without(variant, missing);
        while let Some(mv) = rng.choice(game.legal_moves()).filter(|_| game.moves().len() < 80) {
            assert_eq!(game.check(mv), Ok(()));
            if let Move::Piece { to, .. } = mv {
                let absent = |piece: Piece| game.check(Move::Piece { piece, to });
                assert!(missing.iter().all(|piece| absent(piece) == Err(IllegalMove::Missing)));
            }
            passes += usize::from(mv == Move::Pass);
            game.play(mv).unwrap();
        }
        let text = game_string(&game);
        let record = Record::read(text.as_bytes()).unwrap();
        let from_pgn = Record::read(record.pgn().as_bytes()).unwrap().game;
        for read in [parse_game_string(&text, variant.rules).unwrap(), record.game, from_pgn] {
            assert_eq!((read.moves(), read.missing()), (game.moves(), missing));
        }
    }
    assert!(passes > 0, "a pass that only the handicap forces must be read too");
}

#[test]
fn a_record_may_spell_its_handicap_loosely_but_not_wrongly() {
    let read = |text: &str| Record::read(text.as_bytes()).map(|it| it.game.missing().to_string());
    assert_eq!(read("[Handicap \"WA1, wa2\"]\n1. wS1"), Ok("wA2 wA3".into()));
    assert_eq!(read("base+ml-bg1\nwS1"), Ok("bG3".into()));
    for wrong in ["wQ", "two ants", "wB1 wB1 wB1", "wA1 wA2 wA3 wG1 wG2 wG3 wS1 wS2"] {
        let refused = read(&format!("[Handicap \"{wrong}\"]\n1. wB1"));
        assert_eq!(refused, Err(RecordError::Handicap(wrong.into())));
    }
    let refused = read("Base-wS1-wS2;InProgress;Black[1];wS1").unwrap_err();
    assert!(refused.to_string().contains("handicap has taken"), "{refused}");
}
