//! A database of each released schema opens whole.

use std::path::{Path, PathBuf};

use super::{missing_variants, use_everything};
use crate::chat::tests::harness::*;
use crate::play::{Analysis, Attempt, Import, LineKind, SharedCopy};
use crate::store::Task;

const SCHEMAS: [u8; 8] = [1, 2, 3, 4, 5, 6, 7, 8];

fn fixture(schema: u8) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/released/schema-{schema}.db"))
}

fn people(world: &World) -> [Member; 3] {
    ["Ana", "Bo", "Cy"].map(|name| world.member(name))
}

/// Each was written by the same scenario.
fn released() -> impl Iterator<Item = (World, [Member; 3])> {
    SCHEMAS.into_iter().map(|schema| {
        let world = World::with_database(Some(&fixture(schema)));
        let people = people(&world);
        (world, people)
    })
}

fn used_afresh() -> World {
    let world = World::new();
    use_everything(&world, people(&world).each_ref());
    world
}

/// Writes the newest schema's file, unless it exists: a released one is never written again.
#[test]
#[ignore = "writes to tests/data/released"]
fn write_fixture() {
    let target = fixture(SCHEMAS[SCHEMAS.len() - 1]);
    assert!(!target.exists(), "add the new schema to SCHEMAS");
    let world = used_afresh();
    world.stop();
    for statement in ["PRAGMA journal_mode = DELETE", "PRAGMA page_size = 1024; VACUUM"] {
        world.sql(statement);
    }
    std::fs::copy(world.database(), target).unwrap();
}

/// The tests of erasure rely on this too.
#[test]
fn the_scenario_reaches_every_table_and_every_kind_of_line_and_job() {
    let world = used_afresh();
    for (table, rows) in world.tables() {
        assert!(!rows.is_empty(), "{table}");
    }
    let tasks = world.texts("SELECT task FROM jobs");
    let missing = missing_variants::<Task>(tasks.iter().map(String::as_str));
    assert_eq!(missing, ["aborted"], "only one of a correction's verdicts is left out");
    let kinds = world.texts("SELECT DISTINCT kind FROM lines ORDER BY 1");
    assert_eq!(kinds, [Analysis::NAME, Import::NAME, Attempt::NAME, SharedCopy::NAME]);
}

/// A stored name, and the name that it has today.
const RENAMED: [(&str, &str); 3] =
    [("drafts", "lines"), ("drafts.game_id", "source_id"), ("reviews.draft_id", "line_id")];
/// The last schema to hold a column in another form, or at all. The tests below read what became of it.
const REWRITTEN: [(u8, &str); 13] = [
    (1, "servers.locale"),
    (1, "members.username"),
    (1, "challenges.declined"),
    (1, "drafts.server_id"),
    (2, "drafts.kind"),
    (3, "games.stage"),
    (3, "jobs.due"),
    (5, "drafts.purpose"),
    (5, "games.paused_at"),
    (5, "jobs.task"),
    (5, "reviews.lost_at"),
    (5, "reviews.turning_points"),
    (7, "entrants.withdrawn"),
];

#[test]
fn every_table_still_has_its_rows() {
    let today = |path: &str, name: &str| {
        RENAMED.iter().find(|it| it.0 == path).map_or(name, |it| it.1).to_owned()
    };
    for schema in SCHEMAS {
        let world = World::stopped(Some(&fixture(schema)));
        let mut selects = Vec::new();
        for (table, mut columns) in world.columns() {
            let path = |column: &String| format!("{table}.{column}");
            columns.retain(|it| {
                !REWRITTEN.iter().any(|&(last, rewritten)| schema <= last && rewritten == path(it))
            });
            let renamed = Vec::from_iter(columns.iter().map(|it| today(&path(it), it)));
            selects.push((today(&table, &table), renamed, world.rows(&table, &columns)));
        }
        assert!(selects.iter().filter(|(.., rows)| !rows.is_empty()).count() >= 18);
        world.open();
        for (table, columns, before) in selects {
            assert_eq!(world.rows(&table, &columns), before, "{table} of schema {schema}");
        }
        assert_eq!(world.texts("PRAGMA integrity_check"), ["ok"]);
        assert!(world.sql("PRAGMA foreign_key_check").is_empty());
    }
}

#[test]
fn what_was_rewritten_holds_what_a_new_database_would() {
    let fresh = used_afresh();
    for (world, _) in released() {
        let rating = "SELECT format('%.3f %.5f', deviation, volatility) FROM rating_changes";
        assert_eq!(world.texts(rating), fresh.texts(rating));
        for unmarked in [
            r#"jobs WHERE (task LIKE '%"away"%' OR task LIKE '%"back"%') != (away IS NOT NULL) AND due > 0"#,
            r#"jobs WHERE (task LIKE '%"changed"%') != edits_table"#,
            r#"jobs WHERE (task LIKE '%"post_puzzle"%') != (channel_id IS NOT NULL)"#,
            r#"lines WHERE (details LIKE '{"import":%') != (parent_id IS NOT NULL)"#,
        ] {
            assert!(world.sql(&format!("SELECT 1 FROM {unmarked}")).is_empty(), "{unmarked}");
        }
    }
}

#[test]
fn games_challenges_and_plans_go_on() {
    for (_, [ana, bo, cy]) in released() {
        let finished = ana.run("/hive board game:1");
        assert!(finished.says("**Bo** resigned").says("**Ana** 1662").aside.is_some());
        let board = ana.run("/hive board game:4");
        let more = ana.press(board.says("offers a draw"), "More");
        more.says("Tournament").says("mosquito").says("14 days a move");
        bo.run("/hive takeback game:4").is_refused(Refusal::OfferRepeated);
        assert_eq!(ana.play("wQ -wA1 game:4").says("`bQ bG1-`").plies(), 4);
        cy.press(&cy.press(&cy.run("/hive games"), "Challenge from Ana"), "Accept");
        assert_eq!(cy.run("/hive board game:8").plies(), 1);
    }
}

#[test]
fn settings_ratings_reviews_and_leagues_are_kept() {
    for (_, [ana, bo, _]) in released() {
        let settings = ana.run("/hive settings");
        assert!(settings.entries().any(|(_, entry)| entry.selected && entry.value == "dm"));
        ana.run("/hive vacation").says("You are on vacation").says("28");
        bo.as_manager().run("/hive-admin settings").says("each game: no").says("mosquito");
        ana.run("/hive-club profile").says("**1662?**").says("after 1 rated game");
        ana.run("/hive review game:1").says("still had real chances");
        let review = ana.run("/hive help").control(r#"1{"share":{"review":{"game":1}}}"#, None);
        ana.send(review).says("graph");
        bo.run("/hive-club league standings").says("Spring").says("2 of 3 games");
    }
}

#[test]
fn a_league_gets_a_live_table_and_is_played_to_its_end() {
    for (world, [_, bo, cy]) in released() {
        let posts = world.wait(10.minutes()).posts();
        let table = posts.iter().find(|post| post.text().contains("Under way")).unwrap();
        bo.resign("game:7");
        world.now_showing(table).says("1 of 3 games").says("`8` Cy – Ana");
        cy.resign("game:8");
        let end = "**Ana** wins the league";
        assert!(world.posts().iter().any(|post| post.text().contains(end)));
    }
}

#[test]
fn lines_of_every_kind_are_kept() {
    for (_, [ana, bo, _]) in released() {
        let picker = |line| format!(r#"1{{"pick":[{{{line}}},"pieces"]}}"#);
        let help = ana.run("/hive help");
        bo.send(help.control(&picker(r#""analysis":[1,2]"#), None)).says("`bQ bG1-`");
        assert_eq!(ana.run("/hive challenge position:import").plies(), 2);
        let puzzle = ana.send(help.control(&picker(r#""puzzle":[3,1]"#), None));
        assert!(ana.press(puzzle.says("Puzzle"), "Solution").game().ending().is_some());
    }
}

#[test]
fn queued_jobs_of_every_kind_are_done() {
    for (world, _) in released() {
        let posts = world.wait(10.minutes()).posts();
        for words in [
            "challenges you",
            "declined your challenge",
            "The game begins",
            "was taken back",
            "declined the takeback",
            "offers a draw",
            "A reminder",
            "gave more time",
            "on vacation",
            "resigned",
            "**Computer 2** placed",
            "Under way",
        ] {
            assert!(posts.iter().any(|post| post.text().contains(words)), "{words}: {posts:#?}");
        }
        assert_eq!(world.texts("SELECT task FROM jobs WHERE lane != 'alarm'"), [""; 0]);
        let later = world.wait(3.days()).posts();
        assert!(later.iter().any(|post| post.text().contains("is out of time")), "{later:#?}");
    }
}

#[test]
fn buttons_that_a_release_posted_play_a_move_and_answer_a_challenge() {
    for (world, [ana, _, cy]) in released() {
        let posted = Seen { private: false, ..cy.run("/hive help") };
        let press = |who: &Member, id: &str, value| who.send(posted.control(id, value));
        press(&ana, r#"1{"game":[3,2,"move"]}"#, None).says_privately("Game 3");
        press(&ana, r#"1{"pick":[{"game":[3,2]},{"destinations":"wQ"}]}"#, None).says("Where does");
        press(&ana, r#"1{"pick":[{"game":[3,2]},{"move":0}]}"#, Some("wQ -1 0")).says("Preview");
        press(&ana, r#"1{"pick":[{"game":[3,2]},{"confirm":["wQ",{"q":-1,"r":0}]}]}"#, None);
        assert_eq!(press(&ana, r#"1{"which_game":"board"}"#, Some("3")).plies(), 3);
        press(&cy, r#"1{"challenge":[5,"accept"]}"#, None).says("Game 8");
        press(&cy, r#"1{"league":[1,"standings"]}"#, None).says("Spring");
        // Ids go on from where they were, though the last challenge's row is gone.
        cy.run("/hive challenge");
        assert_eq!(world.texts("SELECT '' || (max(id) > 6) FROM challenges"), ["1"]);
    }
}

#[test]
fn a_shared_copy_opens_from_the_button_that_was_posted_with_it() {
    for (world, [_, bo, _]) in released().skip(2) {
        let [copy] = &world.texts("SELECT '' || id FROM lines WHERE kind = 'shared'")[..] else {
            panic!()
        };
        let id = format!(r#"1{{"view":[{{"import":{copy}}},{{"analyse":2}}]}}"#);
        assert_eq!(bo.send(bo.run("/hive help").control(&id, None)).plies(), 2);
    }
}

#[test]
fn who_had_left_a_league_is_still_out_and_a_swiss_round_gets_an_end() {
    let world = World::stopped(Some(&fixture(4)));
    world.sql("UPDATE entrants SET withdrawn = 1 WHERE position = 1; UPDATE leagues SET swiss = 1");
    world.open();
    let attendance = world.texts("SELECT attendance FROM entrants ORDER BY position");
    assert_eq!(attendance, ["playing", "left", "playing"]);
    let days = "SELECT '' || ((waits_until - seen_at + downtime) / 86400) FROM leagues, clock";
    assert_eq!(world.texts(days), ["21"]);
}
