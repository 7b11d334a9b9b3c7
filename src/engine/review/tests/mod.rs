mod reasons;
mod statements;

use std::sync::atomic::AtomicBool;

use super::finding::{Finding, Proof, best_move, white_chances};
use super::*;
use crate::engine::{Thinker, loses_at_once, puzzle};
use crate::notation::parse_game_string;
use crate::rules::{Game, RuleSet, Variant};

/// Looks at the last moves only, and briefly, as if there had been no choice until then.
fn look_at_last(plies: usize, reviewer: Reviewer) -> Review {
    let mut reviewer = reviewer.with_effort(Effort::Untimed { times: 0 });
    let (mut thinker, stop) = (Thinker::new(1), AtomicBool::new(false));
    for _ in 0..=plies {
        reviewer.step(&mut thinker, &stop);
    }
    reviewer.unseen = 0..0;
    while reviewer.step(&mut thinker, &stop) {}
    reviewer.finish()
}

fn review_of_last(plies: usize, game: &Game) -> Review {
    look_at_last(plies, Reviewer::new(game))
}

fn win_in_one() -> impl Iterator<Item = Game> {
    puzzle::all().iter().filter(|puzzle| puzzle.moves == 1).map(puzzle::Puzzle::game)
}

/// A position with a win in one, and a move in it that loses at once.
fn win_or_lose_in_one() -> (Game, Move) {
    win_in_one()
        .find_map(|game| {
            let slip = game.legal_moves().into_iter().find(|&mv| loses_at_once(&game, mv))?;
            Some((game, slip))
        })
        .unwrap()
}

#[test]
fn a_missed_win_is_named_with_its_move_and_a_win_that_was_taken_is_not() {
    let mut game = win_in_one().next().unwrap();
    let (ply, better) = (game.moves().len(), puzzle::winning_move(&game, 1).unwrap());
    let certain = if game.turn() == Color::White { 100 } else { 0 };

    game.play(better).unwrap();
    let review = review_of_last(1, &game);
    assert_eq!((&review.chances[ply..], review.turning_points), (&[certain; 2][..], vec![]));

    let (mut game, slip) = win_or_lose_in_one();
    let (ply, better) = (game.moves().len(), puzzle::winning_move(&game, 1).unwrap());
    game.play(slip).unwrap();
    let kind = Slip::MissedWin { moves: 1 };
    assert_eq!(review_of_last(1, &game).turning_points, [TurningPoint { ply, better, kind }]);
}

#[test]
fn a_game_thrown_away_is_lost_at_that_move_and_the_line_shows_the_win() {
    let (mut game, slip) = win_or_lose_in_one();
    let (ply, better) = (game.moves().len(), puzzle::winning_move(&game, 1).unwrap());
    game.play(slip).unwrap();
    puzzle::winning_move(&game, 1).into_iter().for_each(|win| game.play(win).unwrap());
    let review = look_at_last(game.moves().len() - ply, Reviewer::new(&game));
    let headline = Headline::of(&review.chances, mover(ply));
    assert_eq!((headline, review.lines), (Headline::Move { ply }, vec![vec![better]]));
}

#[test]
fn a_game_resigned_with_a_win_in_hand_is_lost_at_its_end() {
    let game = win_in_one().next().unwrap();
    let review = look_at_last(0, Reviewer::new(&game).lost_by(Some(game.turn())));
    assert_eq!(Headline::of(&review.chances, game.turn()), Headline::End);
}

#[test]
fn of_a_very_long_game_only_the_last_moves_are_looked_at() {
    let mut game = Game::new(Variant::default());
    let mut rng = fastrand::Rng::with_seed(1);
    while game.moves().len() < MOST_MOVES_REVIEWED + 50 {
        game.play_unchecked(rng.choice(game.legal_moves()).unwrap());
        if game.ending().is_some() {
            game.undo();
        }
    }
    assert_eq!(Reviewer::new(&game).unseen, 50..MOST_MOVES_REVIEWED + 51);
}

fn finding(chance: u8) -> Finding {
    Finding { alternative: Some(Move::Pass), chance, proof: Proof::default() }
}

#[test]
fn a_position_is_worth_the_better_of_its_alternative_and_what_followed() {
    assert_eq!(white_chances(&[40, 30, 60, 80].map(finding)), [60, 60, 60, 20]);
    assert_eq!(white_chances(&[Finding::default(), finding(100)]), [1, 0]);
}

#[test]
fn a_best_move_is_the_one_that_beat_its_alternative_by_most() {
    let findings = [45, 30, 20, 35, 60, 20].map(finding);
    assert_eq!(white_chances(&findings), [65, 65, 65, 65, 80, 80]);
    assert_eq!(Color::ALL.map(|side| best_move(&findings, side)), [Some(2), Some(1)]);
}

#[test]
fn a_move_allows_a_win_only_if_a_better_one_would_not_have() {
    for (safe, kind) in [(true, Slip::AllowedWin { moves: 2 }), (false, Slip::LostGround)] {
        let mut findings = [60, 100].map(finding);
        (findings[0].proof.safe, findings[1].proof.win) = (safe, Some(2));
        let point = TurningPoint { ply: 0, better: Move::Pass, kind };
        assert_eq!(turning_points::pick(&findings, &[]), [point]);
        findings[0].alternative = None;
        assert_eq!(turning_points::pick(&findings, &[]), []);
    }
}

#[test]
fn the_move_that_lost_is_named_before_larger_slips() {
    let findings = [50, 55, 70, 70, 70, 70].map(finding);
    let named = |plies: &[usize]| {
        Vec::from_iter(turning_points::pick(&findings, plies).iter().map(|point| point.ply))
    };
    assert_eq!([&[][..], &[0]].map(named), [[2, 3, 4], [0, 2, 3]]);
}

#[test]
fn a_review_goes_a_slice_at_a_time_and_redoes_one_that_was_stopped() {
    let mut game = Game::new(Variant::default());
    for _ in 0..6 {
        game.play(game.legal_moves()[0]).unwrap();
    }
    let review = |stops: &[bool]| {
        let reviewer = Reviewer::new(&game).lost_by(Some(Color::White));
        let mut reviewer = reviewer.with_effort(Effort::Untimed { times: 1 });
        for &stop in stops.iter().cycle() {
            let percent = reviewer.percent_done();
            let has_more = reviewer.step(&mut Thinker::new(1), &AtomicBool::new(stop));
            assert_eq!(reviewer.percent_done() > percent, !stop);
            assert_eq!(reviewer.percent_done() < 100, has_more);
            if !has_more {
                break;
            }
        }
        reviewer.finish()
    };
    let whole = review(&[false]);
    assert_eq!(review(&[true, false]), whole);
    assert!(whole.chances.len() == 7 && whole.chances.iter().all(|it| (10..=90).contains(it)));
}

#[test]
fn a_line_starts_with_the_better_move_and_can_be_played() {
    let mut game = puzzle::all().iter().find(|puzzle| puzzle.moves == 2).unwrap().game();
    let (ply, win) = (game.moves().len(), puzzle::winning_move(&game, 2).unwrap());
    let mut replay = game.clone();
    game.play(game.legal_moves().into_iter().find(|&mv| mv != win).unwrap()).unwrap();
    let review = look_at_last(1, Reviewer::new(&game));
    assert_eq!(review.lines[0][0], win);
    review.lines[0].iter().for_each(|&mv| replay.play(mv).unwrap());
    assert!(replay.moves().len() >= ply + 3);
}

#[test]
fn a_repetition_that_was_played_past_is_no_swing_to_a_draw() {
    let moves = r"wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 \wQ;bA1 bQ/;wA1 /wQ;bA1 bQ\;wA1 \wQ;bA1 bQ/";
    let text = format!("Base;InProgress;Black[6];{moves};wS1 -wQ");
    let mut game = parse_game_string(&text, RuleSet::Classic).unwrap();
    let chances = review_of_last(2, &game).chances;
    assert_eq!(chances[10], chances[11]);
    game.undo();
    assert_eq!(review_of_last(1, &game).chances[10], 50);
}
