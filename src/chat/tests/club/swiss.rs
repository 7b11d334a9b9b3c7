//! Swiss leagues, from Create to their winner.

use super::leagues::{league, resign_all, running_games};
use crate::chat::tests::harness::*;
use crate::i18n::Language;
use crate::play::LeagueFormat;

#[test]
fn five_players_play_three_rounds_through_a_restart_and_a_departure() {
    let (world, players, message) =
        league(["Ana", "Bo", "Cy", "Di", "Ed"], "format:swiss time:1d+8h");
    let [ana, bo, cy, di, ed] = &players;
    let first = ana.press(message.says("it has 3 rounds"), "Start");
    first
        .says_publicly("Round 1 of 3")
        .says(&format!("<@{ed}> sits this round out"))
        .notifies(&[ed]);
    first.says("`1` Ana – Cy").says("`2` Di – Bo");
    assert_eq!(world.posts().len(), 2);

    resign_all(&world, cy);
    assert!(running_games(&world, ana).is_empty(), "a round waits for all its games");
    world.restart();
    resign_all(&world, di);
    let second =
        world.posts().into_iter().find(|post| post.text().contains("Round 2 of 3")).unwrap();
    second.notifies(&[di]);
    world.now_showing(&first).says("further down");

    ed.press(&ed.run("/hive-club league leave"), "Confirm");
    let mut posts = Vec::new();
    for loser in [cy, di, bo].repeat(2) {
        resign_all(&world, loser);
        posts.extend(world.posts());
    }
    let end = posts.iter().find(|post| post.text().contains("wins the league")).unwrap();
    end.says(&format!("<@{ana}> wins")).notifies(&[ana, bo, cy, di]);
    ed.press(end, "Standings")
        .says("**Ana** · 3 (")
        .says("`1 1 1`")
        .says("**Ed** 🚪 · 1 (")
        .says("`+ 0 ×`");
}

#[test]
fn each_format_has_its_own_options() {
    let (_, ana, _) = strangers();
    for (options, refused) in [
        ("format:swiss rounds:double", "`rounds`"),
        ("format:swiss games:3", "`games`"),
        ("format:round-robin swiss-rounds:3", "`swiss-rounds`"),
    ] {
        ana.run(&format!("/hive-club league create {options}"))
            .says_privately(&format!("{refused} does not go"));
    }
    ana.run("/hive-club league create swiss-rounds:1")
        .says_publicly("A Swiss")
        .says("has 1 round.");
}

#[test]
fn the_largest_swiss_fits_its_messages_from_start_to_end() {
    for language in Language::all() {
        let options =
            format!("name:{WORST_NAME} swiss-rounds:1 expansions:MLP rated:true time:1d+8h");
        let (world, players, message) = league([WORST_NAME; LeagueFormat::MOST_IN_SWISS], &options);
        players[0].as_manager().run(&format!("/hive-admin settings language:{}", language.tag()));
        world.member("Late").press(&message, "Join").is_refused(Refusal::LeagueFull { limit: 64 });
        let table = players[0].run("/hive-club league start");
        table.says("`1` ").says(&language.text("button-league-games"));

        let last = &players[63];
        let page = last.run("/hive-club league standings");
        assert_eq!(page.labels(), ["Previous", "Games", "Share"]);
        let games = last.press(&last.press(&page, "Games"), "Next");
        last.choose(&games, "Game 32").says_privately("**Game 32**");

        world.posts();
        let posts = world.wait(1.days()).posts();
        let end = posts
            .iter()
            .find(|post| post.channel == CHANNEL && post.text().starts_with("🏅"))
            .unwrap();
        end.notifies(&players.each_ref());
    }
}
