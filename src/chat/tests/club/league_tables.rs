//! A league's one public table, its name, and its seasons.

use super::leagues::{league, resign_all, running_games, standings, start};
use crate::chat::tests::harness::*;

/// Ana, Bo and Cy have begun a round robin, with this table.
pub fn started(options: &str) -> (World, [Member; 3], Seen) {
    let (world, players, message) = league(["Ana", "Bo", "Cy"], options);
    start(&players[0], &message);
    let table = world.post_saying("Under way");
    (world, players, table)
}

/// In the game's thread and above it, with no new table.
#[track_caller]
fn only_the_result_is_posted(world: &World) {
    let posts = world.posts();
    let [in_thread, above] = &posts[..] else { panic!("{posts:#?}") };
    in_thread.says("resigned");
    above.says("resigned").is_in(CHANNEL);
}

#[test]
fn the_table_follows_each_result_and_lists_the_running_games() {
    let (world, [_, bo, _], table) = started("");
    table
        .shows("Ana · Pts 0")
        .omits("Pts")
        .says("`2` Ana – Bo")
        .says("`3` Cy – Ana")
        .says("`1` Bo – Cy");
    bo.in_channel(OTHER_CHANNEL).resign("game:2");
    world.restart();
    only_the_result_is_posted(&world);
    let now = world.now_showing(&table);
    now.says("2 of 3 games").shows("Ana · Pts 1").omits("Ana – Bo").says("Bo – Cy").notifies(&[]);
    assert_eq!(now.file().name, "standings.png");
}

#[test]
fn joining_from_the_standings_changes_the_one_roster_which_gives_way_to_the_table() {
    let (world, ana, bo) = strangers();
    let roster = ana.run("/hive-club league create");
    for player in [&bo, &world.member("Cy")] {
        player.press(&standings(player), "Join").says_privately("Players");
    }
    world.is_quiet();
    world.now_showing(&roster).says("Players (3)");
    start(&ana, &roster).says_privately("Done");
    world.post_saying("Under way");
    assert!(world.now_showing(&roster).says("further down").labels().is_empty());
}

#[test]
fn a_table_that_cannot_be_edited_is_posted_anew() {
    let (world, [_, bo, _], _) = started("");
    world.discord.state().refuses_edits = true;
    bo.resign("game:2");
    let table = world.post_saying("2 of 3 games");
    world.discord.state().refuses_edits = false;
    bo.resign("game:1");
    only_the_result_is_posted(&world);
    world.now_showing(&table).says("1 of 3 games");
}

#[test]
fn someone_who_is_forgotten_leaves_the_live_table() {
    let (world, [ana, ..], table) = started("");
    ana.press(&ana.run("/hive forget-me"), "Confirm");
    let table = world.now_showing(&table);
    assert!(table.omits("Ana").shows("former player").labels().contains(&"Take over"));
}

#[test]
fn a_game_names_its_league_once() {
    let (world, [ana, bo, _], message) =
        league(["Ana", "Bo", "Cy"], "name:Spring rated:true games:1");
    start(&ana, &message);
    let first = world.post_saying("The game begins");
    first.notifies(&[&bo]);
    for words in ["League", "League 1 · Spring", "a missed deadline"] {
        assert_eq!(first.text().matches(words).count(), 1, "{first:?}");
    }
    bo.play("wA1").omits("League");
}

#[test]
fn a_name_is_visible_and_never_a_link() {
    let (_, ana, _) = strangers();
    for name in ["\u{200b}\u{2060}", "\u{3164} \u{2800}", "\u{301}\u{fe0f}", "\u{202e}"] {
        ana.run(&format!("/hive-club league create name:{name}"))
            .is_refused(Refusal::LeagueNameInvisible);
    }
    for (name, link) in [
        ("https://example.com/a", "https://"),
        ("discord.gg/abc", "discord.gg"),
        ("[a](b)", "[a]"),
        ("🐝", "?"),
    ] {
        ana.run(&format!("/hive-club league create name:{name}"))
            .says_publicly("League")
            .omits(link);
    }
}

#[test]
fn one_press_opens_the_next_season_and_only_once() {
    let (world, [ana, bo, cy], _) = started("name:Spring time:3d+1d rated:true games:3");
    resign_all(&world, &cy);
    resign_all(&world, &bo);
    let end = world.post_saying("wins the league");
    world.member("Di").press(&end, "Next season").is_refused(Refusal::NotInLeague);
    let next = bo.press(&end, "Next season");
    next.says_publicly("League 2 · Spring")
        .says("up to 3 games")
        .says("time bank of 3 days")
        .says("rated");
    next.says("Organised by **Bo**").says("Players (1)");
    let again = ana.press(&end, "Next season");
    ana.press(again.says_privately("League 2"), "Join");
    world.now_showing(&next).says("Players (2)");
}

#[test]
fn a_tie_break_is_shown_where_it_decides_a_place() {
    let (world, players, message) = league(["Ana", "Bo", "Cy", "Di"], "games:3");
    let [ana, bo, cy, di] = &players;
    start(ana, &message);
    standings(ana).omits("Ties go by");
    for (winner, loser) in [(ana, bo), (ana, cy), (di, ana), (bo, cy), (bo, di), (cy, di)] {
        let games = running_games(&world, loser);
        let game = games.iter().find(|game| game.color_of(winner.id()).is_some()).unwrap();
        loser.resign(&format!("game:{}", game.number));
    }
    let table = standings(ana);
    table.says("Ties go by H2H").shows("1. Ana · Pts 2 · H2H 1").shows("2. Bo · Pts 2 · H2H 0");
}
