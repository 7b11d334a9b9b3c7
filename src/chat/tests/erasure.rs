//! Forgetting a person, and a server that the bot has left.

use super::harness::*;
use super::released::use_everything;

const NAME: &str = "Forgettable";

fn forget(person: &Member) {
    person.press(&person.run("/hive forget-me"), "Confirm").says_privately("erased");
}

fn set_presence(world: &World, is_present: bool) {
    world.finish(world.chat().service().note_presence(&[(SERVER, is_present)])).unwrap();
}

#[test]
fn forget_me_leaves_no_id_or_name_in_any_table_or_file() {
    let world = World::new();
    let [me, bo, cy] = [NAME, "Bo", "Cy"].map(|name| world.member(name));
    use_everything(&world, [&me, &bo, &cy]);
    me.in_server(OTHER_SERVER).begin(&bo.in_server(OTHER_SERVER), "");
    let traces = [
        me.to_string(),
        me.direct_channel().to_string(),
        NAME.into(),
        me.actor.person.username.clone(),
    ];
    assert!(traces.iter().all(|trace| !world.tables_with(trace).is_empty()));

    forget(&me);
    let folder = std::fs::read_dir(world.database().parent().unwrap()).unwrap();
    for file in folder.map(|entry| entry.unwrap().path()) {
        let bytes = std::fs::read(&file).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(NAME), "{file:?}");
    }
    for post in world.wait(1.hours()).posts() {
        post.omits(NAME).omits(&me.to_string());
    }
    for trace in traces {
        assert_eq!(world.tables_with(&trace), [""; 0], "{trace}");
    }
}

#[test]
fn opponents_win_and_keep_their_games_against_a_former_player() {
    let (world, ana, bo) = game_under_way("");
    super::games::plans::save_line(&bo, "wQ -wA1;bQ bG1-");
    bo.press(&bo.run("/hive forget-me"), "Cancel");
    world.is_quiet();

    forget(&bo);
    let result = world.only_post();
    result.says("**a former player** resigned").notifies(&[&ana]);
    assert!(world.tables()["plans"].is_empty());
    ana.run("/hive games show:finished").says("**a former player** · won");
    ana.run("/hive history").says("Move 2 of 2");
    assert!(!result.labels().contains(&"Rematch"));
    bo.run("/hive games show:finished").says("no finished games");
}

#[test]
fn nothing_is_stored_of_someone_who_only_looks() {
    let (world, ..) = game("");
    let cy = world.member("Cy");
    for command in ["hive board", "hive games", "hive help", "hive settings", "hive-club profile"] {
        cy.run(&format!("/{command}"));
    }
    assert_eq!(world.tables_with(&cy.to_string()), [""; 0]);
}

#[test]
fn a_server_is_erased_thirty_days_after_the_bot_is_removed() {
    let world = World::new();
    let [ana, bo, cy] = ["Ana", "Bo", "Cy"].map(|name| world.member(name));
    use_everything(&world, [&ana, &bo, &cy]);
    set_presence(&world, false);
    world.wait(29.days()).posts();
    let traces = [SERVER.to_string(), ana.to_string()];
    assert!(traces.iter().all(|trace| world.tables_with(trace).contains(&"games".into())));

    let abroad = bo.in_server(OTHER_SERVER);
    abroad.run("/hive challenge");
    world.wait(1.days()).posts();
    let mut left = world.tables();
    left.retain(|_, rows| !rows.is_empty());
    assert_eq!(
        Vec::from_iter(left.keys()),
        [
            "blocks",
            "bot",
            "challenges",
            "clock",
            "erasures",
            "live_messages",
            "members",
            "people",
            "servers"
        ]
    );
    for trace in traces {
        assert_eq!(world.tables_with(&trace), [""; 0], "{trace}");
    }
    abroad.run("/hive games").says("Your open challenge");
}

#[test]
fn a_server_that_invites_the_bot_back_in_time_finds_its_clocks_as_they_were() {
    let (world, ana, _) = game_under_way("rated:true");
    world.wait(1.days());
    set_presence(&world, false);
    world.wait(29.days()).is_quiet();
    set_presence(&world, true);
    world.is_quiet();
    ana.board().says(&world.time_in(2.days()));
    world.wait(2.days()).only_post().says("ran out of time");
    world.wait(60.days()).is_quiet();
    assert_eq!(ana.board().plies(), 2);
}

#[test]
fn a_win_that_could_be_claimed_before_the_bot_was_removed_still_can() {
    let (world, _, bo) = game_under_way("");
    let notice = world.wait(3.days()).only_post();
    set_presence(&world, false);
    world.wait(20.days()).is_quiet();
    set_presence(&world, true);
    bo.press(&notice, "Claim the win").says_publicly("**Bo** wins");
}

#[test]
fn a_large_server_is_erased_a_part_at_a_time() {
    let (world, ana, _) = game("");
    ana.resign("");
    world.sql(
        "CREATE TEMP TABLE copies AS
             WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter LIMIT 1200)
             SELECT games.* FROM games, counter;
         UPDATE copies SET id = rowid + 1, number = rowid + 1;
         INSERT INTO games SELECT * FROM copies",
    );
    set_presence(&world, false);
    world.wait(30.days()).posts();
    assert!((1..1200).contains(&world.tables()["games"].len()));
    for _ in 0..5 {
        world.wait(1.minutes()).posts();
    }
    assert_eq!(world.tables_with(&SERVER.to_string()), [""; 0]);
}
