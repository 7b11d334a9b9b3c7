//! Each way in which a game ends by its players' doing.

use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{
    self, NEARLY_WON, REPETITION, WINNING_MOVE, after, before_last, rows,
};
use crate::play::GameId;
use crate::rules::Game;

/// Types a game's last move, which draws a warning. Returns that, and the result once confirmed.
fn finish_despite_warning(game: &Game) -> (Seen, Seen) {
    let (earlier, last) = before_last(game);
    let (world, mover, other) = game_from(&earlier);
    let warning = mover.try_move(&last);
    warning.says_privately("⚠️");
    assert_eq!(mover.board().plies(), earlier.moves().len());
    mover.press(&warning, "Confirm");
    let result = world.only_post();
    result.notifies(&[&other]);
    (warning, result)
}

#[test]
fn a_whole_game_is_won_across_restarts() {
    let (world, ana, bo) = game("");
    for (player, mv) in [&ana, &bo].into_iter().cycle().zip(NEARLY_WON.split(';')) {
        player.play(mv);
        world.wait(1.days()).is_quiet();
        world.restart();
    }
    let result = ana.play(WINNING_MOVE);
    result.says_publicly("**Ana** wins: the black queen is surrounded").notifies(&[&bo]);
    assert_eq!(
        result.labels(),
        ["Rematch", "Start a series", "Replay", "Review", "Analyse", "More"]
    );
    bo.run("/hive draw game:1").is_refused(Refusal::GameOver);
    world.wait(100.days()).is_quiet();
}

#[test]
fn surrounding_ones_own_queen_loses() {
    let game = samples::position("the mover surrounds their own queen");
    let (warning, result) = finish_despite_warning(&game);
    warning.says("surrounds your own queen");
    result.says("wins: the black queen is surrounded");
}

#[test]
fn surrounding_both_queens_draws() {
    let (warning, result) = finish_despite_warning(&samples::position("both queens surrounded"));
    warning.says("draws the game");
    result.says("draw: both queens");
}

#[test]
fn a_draw_by_repetition_says_so_and_says_when_the_hive_was_mirrored() {
    for (case, ending) in
        [("two shuffles back and forth", "third time."), ("mirror images count", "mirrored")]
    {
        let row = rows(REPETITION).find(|row| row[0] == case).unwrap();
        let (warning, result) = finish_despite_warning(&after(row[3]));
        warning.says("repeats a position");
        result.says("draw by repetition").says(ending);
    }
}

#[test]
fn a_draw_by_repetition_says_when_the_hive_was_turned() {
    let (_, result) = finish_despite_warning(&after(r"wQ;bQ wQ-;wQ \bQ;bQ /wQ;wQ bQ-;bQ \wQ"));
    result.says("draw by repetition").says("turned");
}

#[test]
fn resigning_takes_a_confirmation() {
    let (world, ana, bo) = game_under_way("");
    let question = bo.run("/hive resign");
    question.says_privately("**Ana** will win");
    bo.press(&question, "Keep playing").says_privately("Nothing was changed");
    world.member("Cy").press(&question, "Confirm").is_refused(Refusal::NotAPlayer);
    world.is_quiet();
    bo.press(&question, "Confirm");
    world.only_post().says("wins: **Bo** resigned").notifies(&[&ana]);
}

#[test]
fn a_confirmation_from_an_earlier_position_does_not_resign() {
    let (world, ana, bo) = game_under_way("");
    let question = bo.run("/hive resign");
    ana.play("wQ -wA1");
    bo.press(&question, "Confirm").is_refused(Refusal::Stale(GameId(1)));
    world.is_quiet();
}

#[test]
fn resigning_before_both_have_moved_aborts() {
    let (world, ana, bo) = game("");
    ana.play("wA1");
    bo.resign("");
    world.only_post().says("aborted").omits("wins").notifies(&[&ana]);
}
