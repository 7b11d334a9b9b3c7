//! `/hive games`.

use crate::chat::tests::harness::*;
use crate::i18n::Language;

#[test]
fn games_that_wait_for_me_come_first_with_a_button_into_the_picker() {
    let (world, ana, bo) = game("");
    bo.begin(&ana, "time:7d");
    let inbox = bo.run("/hive games");
    let lines: Vec<_> = inbox.says_privately("1 is waiting for you").text().lines().collect();
    for words in ["Game 2", "your turn", &world.time_in(7.days()), &format!("<#{CHANNEL}>")] {
        assert!(lines[1].contains(words), "{inbox:?}");
    }
    assert!(lines[2].contains("Game 1") && lines[2].contains("their turn"), "{inbox:?}");
    bo.press(&inbox, "Move in game 2").says_privately("Game 2").button("+ Ant 1");
}

#[test]
fn a_challenge_is_seen_before_it_is_accepted_and_played_where_it_was_made() {
    let (world, ana, bo) = strangers();
    ana.run(&format!("/hive challenge opponent:{bo}"));
    ana.run("/hive challenge");
    ana.press(&ana.run("/hive games"), "Cancel open challenge").says_privately("cancelled");
    world.discord.state().refuses_threads = true;
    let bo = bo.in_channel(OTHER_CHANNEL);
    let terms = bo.press(&bo.run("/hive games"), "Challenge from Ana");
    terms.says_privately("3 days a move");
    world.is_quiet();
    bo.press(&terms, "Accept");
    world.only_post().is_in(CHANNEL).says("Game 1").notifies(&[&ana]);
}

#[test]
fn it_pages_through_a_hundred_games_with_the_longest_lines() {
    let world = World::new();
    let [ana, bo] = [WORST_NAME; 2].map(|name| world.member(name));
    for number in 1..=100 {
        ana.begin(&bo, "time:14d");
        if number > 90 {
            ana.play(&format!("wA1 game:{number}"));
            ana.run(&format!("/hive takeback game:{number}"));
            ana.run(&format!("/hive draw game:{number}"));
        }
    }
    world.wait(14.days());
    for language in Language::all() {
        let (bo, next) = (bo.speaking(language.tag()), language.text("button-next"));
        let mut pages = vec![bo.run("/hive games")];
        while let Some(page) = pages.last().filter(|page| page.labels().contains(&&*next)) {
            pages.push(bo.press(page, &next));
        }
        let text: String = pages.iter().map(Seen::text).collect();
        for number in 1..=100 {
            assert_eq!(text.matches(&format!(" {number}** ")).count(), 1, "game {number}");
        }
    }
    ana.board().says_privately("100 games fit");
    assert_eq!(ana.suggestions("/hive board game:").len(), 25);
    assert_eq!(ana.suggestions("/hive board game:100").len(), 1);
}

#[test]
fn finished_games_are_listed_for_anyone_in_the_server() {
    let (world, ana, bo) = game_under_way("");
    bo.resign("");
    ana.run("/hive games").says_privately("no games going");
    ana.run("/hive games show:finished").says_privately("vs **Bo** · won");
    let cy = world.member("Cy");
    let list = cy.run(&format!("/hive games show:finished player:{bo}"));
    cy.press(list.says_privately("vs **Ana** · lost"), "Game 1").says_privately("resigned");
    cy.in_server(OTHER_SERVER).run(&format!("/hive games show:finished player:{bo}")).omits("Ana");
}
