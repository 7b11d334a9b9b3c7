//! Swiss leagues, from Create to their winner.

use super::leagues::{
    get_under_way, league, leave, manage, resign_all, running_games, standings, start,
};
use crate::chat::tests::harness::*;
use crate::i18n::Language;
use crate::play::LeagueFormat;

#[test]
fn five_players_play_three_rounds_through_a_restart_and_a_departure() {
    let (world, players, message) =
        league(["Ana", "Bo", "Cy", "Di", "Ed"], "format:swiss time:1d+8h");
    let [ana, bo, cy, di, ed] = &players;
    start(ana, message.says("it has 3 rounds"));
    let first = world.post_saying("Round 1 of 3");
    first.says("**Ed** sits this round out").says("A bye (+) is a point").notifies(&[]);
    first.says("`1` Ana – Cy").says("`2` Di – Bo");

    resign_all(&world, cy);
    assert!(running_games(&world, ana).is_empty(), "a round waits for all its games");
    world.restart();
    resign_all(&world, di);
    world.post_saying("Round 2 of 3").says("**Di** sits this round out");
    world.now_showing(&first).says("further down");

    leave(ed);
    let mut posts = Vec::new();
    for loser in [cy, di, bo].repeat(2) {
        resign_all(&world, loser);
        posts.extend(world.posts());
    }
    let end = posts.iter().find(|post| post.text().contains("wins the league")).unwrap();
    end.says("**Ana** wins").says("Ties go by Buch.").notifies(&[]);
    ed.press(end, "Standings")
        .shows("1. Ana · Pts 3 · Buch. ")
        .shows("1, 1, 1")
        .shows("Ed · left · Pts 1")
        .shows("bye, 0, none");
}

#[test]
fn someone_can_join_until_half_the_rounds_are_played() {
    let (world, players, message) =
        league(["Ana", "Bo", "Cy", "Di", "Ed", "Flo"], "swiss-rounds:4");
    let [gil, hal, ivo] = ["Gil", "Hal", "Ivo"].map(|name| world.member(name));
    start(&players[0], &message);
    let play_round = |next: &str| {
        let games = players.iter().chain([&gil, &hal]).flat_map(|player| {
            let own = running_games(&world, player).into_iter();
            own.filter(|game| game.waits_for(player.id())).map(move |game| (player, game.number))
        });
        for (loser, number) in Vec::from_iter(games) {
            loser.resign(&format!("game:{number}"));
        }
        world.post_saying(next)
    };
    let first = world.post_saying("You can still **Join**");
    gil.press(&first, "Join").says_privately("play from round 2");
    let second = play_round("Round 2 of 4");
    assert_eq!(running_games(&world, &gil).len(), 1, "a latecomer does not get the bye");
    hal.press(&second, "Join").says_privately("play from round 3");
    assert!(!play_round("Round 3 of 4").labels().contains(&"Join"));
    ivo.press(&second, "Join").is_refused(Refusal::TooLateToJoin);
    standings(&hal).shows("none, none, open");
}

#[test]
fn someone_who_never_moves_is_paused_and_told_and_can_come_back() {
    let (world, [ana, bo, cy, di], message) = league(["Ana", "Bo", "Cy", "Di"], "swiss-rounds:3");
    start(&ana, &message);
    world.posts();
    ana.play("wA1");
    resign_all(&world, &di);
    world.posts();
    let paused = world.wait(3.days()).post_saying("I have paused you");
    paused.notifies(&[&cy]);
    assert!(running_games(&world, &cy).is_empty());
    standings(&bo).says("Round 2 of 3").says("Paused after a missed game: **Cy**");

    bo.press(&paused, "I'm back").is_refused(Refusal::NotPaused);
    cy.press(&paused, "I'm back").says_privately("play from round 3");
    resign_all(&world, &bo);
    world.post_saying("Round 3 of 3").omits("Paused");
    assert_eq!(running_games(&world, &cy).len(), 1);
}

#[test]
fn a_vacation_holds_up_a_round_only_until_its_latest_end() {
    let (world, [ana, bo, cy, di], message) =
        league(["Ana", "Bo", "Cy", "Di"], "format:swiss time:1d");
    start(&ana, message.says("A round lasts 7 days at most"));
    let (table, end) = (world.post_saying("Round 1 of 2"), world.time_in(7.days()));
    get_under_way([&di, &bo], 2);
    resign_all(&world, &cy);
    di.run("/hive vacation days:30").says("your clock runs again").says(&end);
    world.post_saying("is on vacation").says(&format!("runs again from {end}")).notifies(&[]);
    world.now_showing(&table).says(&format!("At the latest it starts on {end}")).says("Di is away");
    let days = ana.choose(&manage(&ana, "Give more time"), "Game 2");
    ana.choose(&days, "1 day").is_refused(Refusal::PastRoundEnd { left: 0 });

    world.posts();
    world.wait(7.days()).post_saying("Round 2 of 2").says("`2` Di – Bo · from round 1");
    world.wait(1.days()).posts();
    bo.run("/hive board game:2").says("ran out of time");
    standings(&bo).shows("Bo · Pts ").omits("from round 1");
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
        start(&players[0], &message);
        let table = world.post_saying("🏅");
        table.says("`1` ").says(&language.text("button-league-games"));

        let last = &players[63];
        let page = last.run("/hive-club league standings");
        assert_eq!(page.labels(), ["Previous", "Games", "Leave", "Share"]);
        let games = last.press(&last.press(&page, "Games"), "Next");
        last.choose(&games, "Game 16").says_privately("**Game 16**");

        let mut posts = world.wait(1.days()).posts().into_iter();
        posts.find(|post| post.text().starts_with("🏅")).unwrap().says("🏆").notifies(&[]);
    }
}
