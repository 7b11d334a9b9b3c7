//! The stated limits, each met exactly.

use sqlx::Row;

use super::games::plans::save_line;
use super::harness::*;
use super::samples::notation;
use crate::play::limits;

#[test]
fn open_challenges() {
    let (_, ana, bo) = strangers();
    let open: Vec<_> = (0..limits::OPEN_CHALLENGES).map(|_| ana.run("/hive challenge")).collect();
    ana.run("/hive challenge")
        .says_privately(&format!("{} open challenges", limits::OPEN_CHALLENGES));
    bo.run(&format!("/hive challenge opponent:{ana}")).says_publicly("challenges you");
    ana.press(open.last().unwrap(), "Cancel");
    ana.run("/hive challenge").says_publicly("Accept to play");
}

#[test]
fn running_games() {
    let (_, ana, bo) = strangers();
    let [hers, his] = [&ana, &bo].map(|it| it.run("/hive challenge"));
    for _ in 0..limits::RUNNING_GAMES {
        ana.run("/hive computer color:white").says_publicly("The game begins");
    }
    ana.run("/hive computer").is_refused(Refusal::TooManyGames(ana.id()));
    ana.press(&his, "Accept").is_refused(Refusal::TooManyGames(ana.id()));
    bo.press(&hers, "Accept").is_refused(Refusal::TooManyGames(ana.id()));
    ana.resign("game:1");
    bo.press(&hers, "Accept").says_publicly("The game begins");
}

#[test]
fn saved_lines() {
    let (_, _, bo) = game_under_way("expansions:MLP");
    let game = bo.board().game().clone();
    let mut lines = game.legal_moves().into_iter().map(|mv| notation(&game, mv) + ";bQ bG1-");
    for line in lines.by_ref().take(limits::PLANS) {
        save_line(&bo, &line).says_privately("is saved");
    }
    save_line(&bo, &lines.next().unwrap()).says_privately(&format!("{} lines", limits::PLANS));
}

#[test]
fn moves_in_a_saved_line() {
    let (_, _, bo) = game("expansions:MLP");
    let mut plan = bo.press(&bo.board(), "Analyse");
    for _ in 0..limits::PLAN_PLIES + 2 {
        // A placement cannot repeat a position.
        let cells = bo.send(plan.pieces().remove(0).1);
        plan = if cells.destinations().is_empty() { cells } else { bo.press(&cells, "1") };
    }
    bo.press(&plan, "Save line").says_privately(&format!("holds {} moves", limits::PLAN_PLIES));
    bo.press(&bo.press(&plan, "◀ Back"), "Save line").says_privately("is saved");
}

#[test]
fn private_boards() {
    let (world, ana, _) = game("time:none");
    let of_game = ana.press(&ana.board(), "Analyse");
    let analyse_import = |_| {
        world.wait(5.seconds());
        ana.press(&ana.run("/hive import text:wS1"), "Analyse")
    };
    let of_imports = Vec::from_iter((0..=limits::LINES).map(analyse_import));
    ana.press(&of_imports[0], "More").is_refused(Refusal::LineGone);
    ana.press(&of_imports[1], "More").says_privately("Imported");
    world.wait(7.days()).posts();
    ana.press(&of_imports[2], "More").is_refused(Refusal::LineGone);
    ana.press(&of_game, "More").says_privately("Game 1");
}

#[test]
fn analyses_of_games() {
    let (world, ana, bo) = game("");
    let oldest = ana.press(&ana.board(), "Analyse");
    world.sql(&format!(
        "WITH RECURSIVE n (later) AS (SELECT 1 UNION ALL SELECT later + 1 FROM n WHERE later + 2 < {})
         INSERT INTO lines (user_id, source_id, version, kind, details, rules, expansions, moves, base, expires, recency)
         SELECT user_id, source_id, version, kind, details, rules, expansions, moves, base, expires, recency + later
         FROM lines, n",
        limits::GAME_ANALYSES
    ));
    ana.press(&ana.begin(&bo, ""), "Analyse");
    ana.press(&oldest, "More").says_privately("Game 1");
    ana.press(&ana.begin(&bo, ""), "Analyse");
    ana.press(&oldest, "More").is_refused(Refusal::LineGone);
}

#[test]
fn costly_requests_in_a_minute() {
    let (world, ana, bo) = game_under_way("");
    for _ in 0..limits::COSTLY_A_MINUTE {
        ana.run("/hive import text:wA1").says_privately("Imported");
    }
    for command in ["/hive import text:wA1", "/hive replay", "/hive-club profile"] {
        ana.run(command).says_privately(&format!("{} such requests", limits::COSTLY_A_MINUTE));
    }
    ana.play("wQ -wA1");
    bo.run("/hive import text:wA1").says_privately("Imported");
    world.wait(1.minutes());
    ana.run("/hive import text:wA1").says_privately("Imported");
}

#[test]
fn leagues() {
    let world = World::new();
    for _ in 0..limits::LEAGUES / limits::LEAGUES_ORGANISED {
        let organiser = world.member("Ana");
        for _ in 0..limits::LEAGUES_ORGANISED {
            organiser.run("/hive-club league create").says_publicly("Join");
        }
        organiser.run("/hive-club league create").is_refused(Refusal::TooManyLeagues);
    }
    let bo = world.member("Bo");
    bo.run("/hive-club league create").is_refused(Refusal::TooManyLeagues);
    assert_eq!(bo.run("/hive-club league standings").entries().count(), limits::LEAGUES);
}

/// SQLite looks for the rows that refer to each row that it deletes, which happens on every move.
#[test]
fn deleting_a_row_scans_no_table() {
    let world = World::new();
    for table in world.tables().into_keys() {
        let plan = world.sql(&format!("EXPLAIN QUERY PLAN DELETE FROM {table} WHERE random()"));
        let steps: Vec<String> = plan.iter().map(|step| step.get("detail")).collect();
        assert_eq!(steps.iter().filter(|step| step.starts_with("SCAN")).count(), 1, "{steps:?}");
    }
}
