//! Enough use of the bot to put a row in every table.

use crate::chat::tests::harness::*;

/// Leaves lines and jobs of every kind behind. The first person has a part in all of it.
pub fn use_everything(world: &World, [ana, bo, cy]: [&Member; 3]) {
    let begin = |number: usize, options| {
        ana.begin(bo, options);
        play([ana, bo], &format!("wA1 game:{number};bG1 wA1- game:{number}"));
    };
    ana.as_manager().run("/hive-admin settings threads:false expansions:M");
    ana.run("/hive settings notices:dm");

    ana.begin(bo, "rated:true");
    play_until_rated([ana, bo], 1);
    bo.resign("");
    ana.run("/hive review game:1");
    begin(2, "time:1d");
    begin(3, "time:3d");
    world.posts();
    // From here on nothing is delivered, so that the notices stay queued.
    let [ana, bo, cy] = [ana, bo, cy].map(Member::unheard);
    world.discord.interrupt(CHANNEL);
    world.wait(60.hours()).posts();

    let here = |number| bo.run(&format!("/hive board game:{number}"));
    ana.begin(&bo, "time:14d rules:tournament");
    play([&ana, &bo], "wA1 game:4;bG1 wA1- game:4;wQ -wA1 game:4");
    bo.press(&ana.run("/hive takeback game:4"), "Accept");
    ana.press(&bo.run("/hive takeback game:4"), "Decline");
    ana.run("/hive draw game:4");
    bo.press(&bo.tap(&bo.press(&here(4), "Analyse"), "wQ -wA1;bQ bG1-"), "Save line");

    let import = ana.run("/hive import text:wS1;bS1 wS1-");
    let puzzle = ana.run("/hive-club puzzle difficulty:1");
    ana.press(&puzzle, "Hint");
    ana.press(&import, "Analyse");
    ana.press(&import, "Share");
    ana.as_manager().run("/hive-club puzzle daily:true");
    ana.run("/hive computer level:2 color:black");
    ana.run(&format!("/hive challenge opponent:{cy} position:wB1"));
    cy.press(&ana.run(&format!("/hive challenge opponent:{cy}")), "Decline");

    let league = ana.run("/hive-club league create name:Spring games:1");
    let league = cy.press(&bo.press(&league, "Join"), "Join");
    ana.press(&ana.press(&league, "Manage"), "Start");
    bo.press(&here(2), "Give more time");
    bo.resign("game:6");
    ana.run("/hive vacation days:2");
    bo.run(&format!("/hive block player:{cy}"));
    let dee = world.member("Dee").unheard();
    dee.run("/hive settings notices:dm");
    dee.press(&dee.run("/hive forget-me"), "Confirm");
    world.discord.mend();
    // The real events would change the games and the league.
    for task in [
        r#"{"work":{"resume":[1,0,"restore"]}}"#,
        r#"{"work":{"depart":[1,{"left":"w"}]}}"#,
        r#"{"work":{"depart":[1,"removed"]}}"#,
        r#"{"work":{"name_solvers":2}}"#,
        r#"{"work":{"next_game":1}}"#,
        r#"{"notice":{"game":[1,{"kind":"result_above","audience":"nobody","version":0}]}}"#,
        r#"{"notice":{"game":[9,{"kind":{"series_stopped":"w"},"audience":"nobody","version":0}]}}"#,
        r#"{"notice":{"game":[1,{"kind":"last_call","audience":"nobody","version":0}]}}"#,
        r#"{"notice":{"game":[1,{"kind":{"extended":{"days":1}},"audience":"both","version":0}]}}"#,
        r#"{"notice":{"game":[1,{"kind":{"back":"w"},"audience":"both","version":0}]}}"#,
        r#"{"notice":{"game":[1,{"kind":{"resumed":"long_stop"},"audience":"both","version":0}]}}"#,
        r#"{"notice":{"league":[9,{"round":2}]}}"#,
        r#"{"notice":{"league":[9,{"paused":0}]}}"#,
        r#"{"notice":{"league":[9,{"removed":0}]}}"#,
        r#"{"notice":{"league":[9,{"invited":0}]}}"#,
        r#"{"notice":{"league":[9,{"declined":0}]}}"#,
        r#"{"notice":{"league":[9,{"replaced":0}]}}"#,
        r#"{"notice":{"league":[9,{"filled":0}]}}"#,
        r#"{"notice":{"league":[9,{"corrected":{"pairing":0,"was":{"won":"w"},"is":"drawn"}}]}}"#,
        r#"{"notice":{"league":[9,"scheduled"]}}"#,
        r#"{"notice":{"league":[9,"too_few"]}}"#,
        r#"{"notice":{"league":[9,"organiser_left"]}}"#,
        r#"{"notice":{"league":[9,"new_organiser"]}}"#,
        r#"{"notice":{"league":[9,"finished"]}}"#,
        r#"{"notice":{"league":[9,"cancelled"]}}"#,
        r#"{"notice":{"league":[9,"expired"]}}"#,
    ] {
        world.sql(&format!(
            "INSERT INTO jobs (lane, due, task, game_id) VALUES ('notice', 0, '{task}', 1)"
        ));
    }
    for row in [
        format!("missed_notices VALUES ({ana}, 1)"),
        format!("missed_wins VALUES ({ana}, 1, '[]')"),
        format!("puzzle_posts VALUES (1, {CHANNEL}, 1)"),
        format!("post_solvers VALUES (1, 1, {ana})"),
    ] {
        world.sql(&format!("INSERT INTO {row}"));
    }
}
