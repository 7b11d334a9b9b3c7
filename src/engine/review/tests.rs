use super::*;
use crate::engine::{loses_at_once, puzzle};
use crate::notation::parse_game_string;
use crate::rules::{Color, RuleSet, Variant};

/// Reviews the last moves only, as if all had been level until then.
fn review_of_last(plies: usize, game: &Game) -> Review {
    let mut reviewer = Reviewer::new(game);
    for &mv in &game.moves()[..game.moves().len() - plies] {
        reviewer.findings.push(Finding::bare(50));
        reviewer.game.play_unchecked(mv);
    }
    while reviewer.step(&mut Thinker::new(1), &AtomicBool::new(false)) {}
    reviewer.finish()
}

fn win_in_one() -> impl Iterator<Item = Game> {
    puzzle::all().iter().filter(|puzzle| puzzle.moves == 1).map(puzzle::Puzzle::game)
}

#[test]
fn a_missed_win_is_named_with_its_move_and_a_win_that_was_taken_is_not() {
    let mut game = win_in_one().next().unwrap();
    let (ply, better) = (game.moves().len(), puzzle::winning_move(&game, 1).unwrap());
    let certain = if game.turn() == Color::White { 100 } else { 0 };

    game.play(better).unwrap();
    let review = review_of_last(1, &game);
    assert_eq!((&review.chances[ply..], review.turning_points), (&[certain; 2][..], vec![]));

    let (mut game, slip) = win_in_one()
        .find_map(|game| {
            let slip = game.legal_moves().into_iter().find(|&mv| loses_at_once(&game, mv))?;
            Some((game, slip))
        })
        .unwrap();
    let (ply, better) = (game.moves().len(), puzzle::winning_move(&game, 1).unwrap());
    game.play(slip).unwrap();
    let kind = Slip::MissedWin { moves: 1 };
    assert_eq!(review_of_last(1, &game).turning_points, [TurningPoint { ply, better, kind }]);
}

#[test]
fn a_move_allows_a_win_only_if_a_better_one_would_not_have() {
    let after = |ply, safe, win| {
        let proof = finding::Proof { win, missed: false, safe };
        Finding { white_chance: [60, 0][ply], best: Some(Move::Pass), proof }
    };
    let played = Game::new(Variant::default()).legal_moves()[0];
    for (safe, kind) in [(2, Slip::AllowedWin { moves: 2 }), (1, Slip::LostGround)] {
        let findings = [after(0, safe, None), after(1, 0, Some(2))];
        let point = TurningPoint { ply: 0, better: Move::Pass, kind };
        assert_eq!(turning_points::pick(&[played], &findings), [point]);
        assert_eq!(turning_points::pick(&[Move::Pass], &findings), []);
    }
}

#[test]
fn a_review_goes_a_position_at_a_time_and_redoes_a_slice_that_was_stopped() {
    let mut game = Game::new(Variant::default());
    for _ in 0..3 {
        game.play(game.legal_moves()[0]).unwrap();
    }
    let (mut reviewer, mut thinker) = (Reviewer::new(&game), Thinker::new(1));
    let steps = [false, true, false, false, false, false]
        .map(|stop| (reviewer.step(&mut thinker, &AtomicBool::new(stop)), reviewer.percent_done()));
    assert_eq!(steps, [(true, 25), (true, 25), (true, 50), (true, 75), (false, 100), (false, 100)]);
    let chances = reviewer.finish().chances;
    assert!(chances.len() == 4 && chances.iter().all(|chance| (10..=90).contains(chance)));
}

#[test]
fn a_repetition_that_was_played_past_is_no_swing_to_a_draw() {
    let moves = r"wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 \wQ;bA1 bQ/;wA1 /wQ;bA1 bQ\;wA1 \wQ;bA1 bQ/";
    let text = format!("Base;InProgress;Black[6];{moves};wS1 -wQ");
    let mut game = parse_game_string(&text, RuleSet::Classic).unwrap();
    let chances = review_of_last(2, &game).chances;
    assert_eq!(chances[10], chances[9]);
    game.undo();
    assert_eq!(review_of_last(1, &game).chances[10], 50);
}
