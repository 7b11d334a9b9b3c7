use std::collections::HashSet;

use super::*;
use crate::rules::{Color, Ending, Expansions};

fn of_length(moves: u8) -> impl Iterator<Item = &'static Puzzle> {
    all().iter().filter(move |puzzle| puzzle.moves == moves)
}

/// Plays the solution against the best defence: the win must take exactly the stated moves.
fn prove(puzzle: &Puzzle) {
    let mut game = puzzle.game();
    let solver = game.turn();
    assert_eq!(winning_move(&game, puzzle.moves - 1), None, "{puzzle}");
    for left in (0..puzzle.moves).rev() {
        game.play(winning_move(&game, left + 1).expect("a win")).unwrap();
        assert!(still_wins(&game, left), "{puzzle}");
        if left > 0 {
            game.play(best_defence(&game, left).expect("a defence")).unwrap();
        }
    }
    assert_eq!(game.ending(), Some(Ending::Surrounded { winner: solver }), "{puzzle}");
}

#[test]
fn the_collection_is_large_varied_and_in_order() {
    assert!(all().is_sorted_by(|a, b| a.id < b.id));
    let games: Vec<_> = all().iter().map(Puzzle::game).collect();
    for moves in 1..=MAX_MOVES {
        let games = games.iter().zip(all()).filter(|(_, puzzle)| puzzle.moves == moves);
        let (base, others): (Vec<_>, Vec<_>) =
            games.partition(|(game, _)| game.variant().expansions == Expansions::NONE);
        assert!(base.len() >= 50 && others.len() >= 50);
    }
    assert!(games.iter().zip(all()).all(|(game, it)| game.variant().expansions == it.expansions()));
    let openings: HashSet<_> = games.iter().map(|game| &game.moves()[..14]).collect();
    assert_eq!(openings.len(), all().len(), "two puzzles come from one game");
}

#[test]
fn the_short_puzzles_and_a_sample_of_the_longest_are_proved_again() {
    let longest: Vec<_> = of_length(MAX_MOVES).collect();
    let sample = fastrand::Rng::with_seed(1).choose_multiple(longest, 8);
    of_length(1).chain(of_length(2)).chain(sample).for_each(prove);
}

#[test]
#[ignore = "long: run it with --release after changing the puzzles or the solver"]
fn long_check_all_the_longest_puzzles_are_proved_again() {
    of_length(MAX_MOVES).for_each(prove);
}

/// The definition of a forced win, on the game itself and with no shortcut.
fn plainly_wins(game: &mut Game, attacker: Color, plies: usize) -> bool {
    if game.ending().is_some() || plies == 0 {
        return game.ending().and_then(Ending::winner) == Some(attacker);
    }
    let (attacking, mut moves) = (game.turn() == attacker, game.legal_moves().into_iter());
    let wins = |mv| {
        game.play_unchecked(mv);
        (plainly_wins(game, attacker, plies - 1), game.undo()).0
    };
    if attacking { moves.any(wins) } else { moves.all(wins) }
}

#[test]
fn every_first_move_is_judged_as_a_plain_search_judges_it() {
    for puzzle in of_length(2).step_by(30) {
        let mut game = puzzle.game();
        let solver = game.turn();
        let verdicts = game.legal_moves().into_iter().map(|mv| {
            game.play(mv).unwrap();
            let verdict = still_wins(&game, 1);
            assert_eq!(verdict, plainly_wins(&mut game, solver, 2), "{mv:?} in {puzzle}");
            if let Some(defence) = refutation(&game, 1).filter(|_| !verdict) {
                game.play(defence).unwrap();
                assert!(!plainly_wins(&mut game, solver, 1), "{mv:?} in {puzzle}");
                game.undo();
            }
            game.undo();
            verdict
        });
        assert_eq!(verdicts.collect::<HashSet<_>>().len(), 2);
    }
}

/// The game after `mv`, a reply and both moves back, twice over but for the last move.
fn after_two_false_starts(game: &Game, mv: Move) -> Option<Game> {
    let back = |mv, game: &Game| match mv {
        Move::Piece { piece, .. } => Some(Move::Piece { piece, to: game.cell_of(piece)? }),
        Move::Pass => None,
    };
    let mut started = game.clone();
    started.play(mv).ok()?;
    started.legal_moves().into_iter().find_map(|reply| {
        let round = [mv, reply, back(mv, game)?, back(reply, &started)?];
        let mut game = game.clone();
        round.iter().cycle().take(7).try_for_each(|&mv| game.play(mv)).ok()?;
        Some(game)
    })
}

#[test]
fn a_defender_who_can_repeat_the_position_is_not_lost() {
    let game = of_length(2).find_map(|puzzle| {
        let game = puzzle.game();
        after_two_false_starts(&game, winning_move(&game, 2)?)
    });
    let mut game = game.expect("a puzzle whose first moves can be taken back");
    let draw = game.legal_moves().into_iter().find(|&mv| {
        game.play(mv).unwrap();
        (matches!(game.ending(), Some(Ending::Repetition(_))), game.undo()).0
    });
    let mut solver = Solver::new(&game, !game.turn(), Budget::UNLIMITED);
    assert_eq!(solver.wins_after(draw.unwrap().into(), 3), Ok(false));
}

#[test]
fn a_win_is_missed_only_by_a_move_that_keeps_none() {
    for puzzle in of_length(2).step_by(40) {
        let (start, solver) = (puzzle.game(), puzzle.game().turn());
        let ply = start.moves().len();
        let missed_by = |mv| {
            let mut game = start.clone();
            game.play(mv).unwrap();
            assert_eq!(missed_wins(&game, !solver, ply), []);
            (missed_wins(&game, solver, ply), still_wins(&game, MAX_MOVES - 1))
        };
        assert_eq!(missed_by(winning_move(&start, 2).unwrap()).0, []);
        let mut others = start.legal_moves().into_iter().map(missed_by);
        let (missed, _) = others.find(|&(_, is_kept)| !is_kept).unwrap();
        assert_eq!(missed, [MissedWin { ply, moves: 2 }], "{puzzle}");
    }
}
