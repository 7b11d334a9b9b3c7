//! What holds in every position. `check` asks the referee, and `legal_moves` the generator.

use std::collections::BTreeSet;

use hivebot::notation::game_string;
use hivebot::rules::{Game, Hex, Move, Piece};

use super::legal_moves::POSITIONS;
use crate::games::{load, random_positions, rows};

fn assert_referee_agrees(game: &Game) {
    let beside = game.stacks().into_iter().flat_map(|(cell, _)| cell.neighbors());
    let cells: BTreeSet<_> = beside.chain([Hex::ORIGIN, Hex::new(40, 0)]).collect();
    let moves =
        Piece::all().flat_map(|piece| cells.iter().map(move |&to| Move::Piece { piece, to }));
    let accepted: Vec<_> =
        [Move::Pass].into_iter().chain(moves).filter(|&mv| game.check(mv).is_ok()).collect();
    assert_eq!(game.legal_moves(), accepted, "{} {}", game.variant().rules, game_string(game));
}

#[test]
fn the_referee_agrees_with_the_generator_in_the_listed_positions() {
    for [_, rules, text, _] in rows(POSITIONS) {
        assert_referee_agrees(&load(rules, text));
    }
}

#[test]
fn the_referee_agrees_with_the_generator_in_random_games() {
    for seed in 0..8 {
        random_positions(seed, 90).step_by(9).for_each(|game| assert_referee_agrees(&game));
    }
}

#[test]
#[ignore = "long: run it with --release after changing the generator"]
fn long_check_the_referee_agrees_with_the_generator_in_many_random_games() {
    for seed in 0..360 {
        random_positions(seed, 200).step_by(3).for_each(|game| assert_referee_agrees(&game));
    }
}

#[test]
fn undo_restores_the_position_before_any_move() {
    let state =
        |game: &Game| (game.stacks(), game.legal_moves(), game.ending(), game.moves().len());
    for seed in 0..8 {
        for mut game in random_positions(seed, 90).step_by(9) {
            let before = state(&game);
            for mv in game.legal_moves() {
                game.play(mv).expect("a listed move is legal");
                assert_eq!(game.undo(), Some(mv));
            }
            assert_eq!(state(&game), before, "seed {seed}");
        }
    }
}

#[test]
fn undo_goes_back_through_a_whole_game() {
    for seed in 0..8 {
        let mut positions: Vec<_> = random_positions(seed, 120).collect();
        let mut game = positions.pop().expect("a position");
        for earlier in positions.iter().rev() {
            game.undo();
            assert_eq!(game.stacks(), earlier.stacks(), "seed {seed}");
            assert_eq!(game.legal_moves(), earlier.legal_moves(), "seed {seed}");
        }
        assert_eq!(game.undo(), None);
    }
}
