//! Round robins, from Create to their winner.

use crate::chat::tests::harness::*;
use crate::i18n::Language;
use crate::play::{GameInfo, LeagueFormat};

/// An open league that the first has created and the others have joined, with its message.
pub fn league<const N: usize>(names: [&str; N], options: &str) -> (World, [Member; N], Seen) {
    let world = World::new();
    let players = names.map(|name| world.member(name));
    let mut message = players[0].run(&format!("/hive-club league create {options}"));
    for player in &players[1..] {
        message = player.press(&message, "Join");
    }
    (world, players, message)
}

pub fn running_games(world: &World, player: &Member) -> Vec<GameInfo> {
    let store = world.store();
    world.finish(async { store.read().await?.running_games(player.id()).await }).unwrap()
}

pub fn resign_all(world: &World, player: &Member) {
    for game in running_games(world, player) {
        player.resign(&format!("game:{}", game.number));
    }
}

#[test]
fn five_players_reach_the_end_through_a_restart_a_timeout_and_a_departure() {
    let (world, players, message) = league(["Ana", "Bo", "Cy", "Di", "Ed"], "time:1d");
    let [ana, bo, cy, di, ed] = &players;
    ana.press(&message, "Start").says_publicly("10 of 10 games");
    let told: Vec<_> = world.posts().into_iter().flat_map(|post| post.message.notifies).collect();
    assert!(players.iter().all(|player| told.contains(&player.id())));

    ed.press(&ed.run("/hive-club league leave"), "Confirm").says_privately("forfeited");
    world.posts();
    assert!(running_games(&world, ed).is_empty());
    world.restart();

    // The name that comes first wins: against Ana on time, and otherwise by resignation.
    let mut posts = Vec::new();
    loop {
        let games = players.each_ref().map(|player| running_games(&world, player));
        assert!(games.iter().all(|own| own.len() <= 2));
        let is_anas = |game: &GameInfo| game.color_of(ana.id()).is_some();
        let lost_by = |seat: usize| Some((seat, games[seat].iter().find(|it| !is_anas(it))?));
        if let Some((seat, game)) = (0..players.len()).rev().find_map(lost_by) {
            players[seat].resign(&format!("game:{}", game.number));
        } else if let Some(game) = games[0].iter().find(|game| game.waits_for(ana.id())) {
            ana.play(&format!("wA1 game:{}", game.number));
        } else if games[0].is_empty() {
            break;
        } else {
            posts.extend(world.wait(1.days()).posts());
        }
    }
    posts.extend(world.posts());
    assert_eq!(posts.iter().filter(|post| post.text().contains("ran out of time")).count(), 3);
    posts.retain(|post| post.text().contains("wins the league"));
    let [end] = &posts[..] else { panic!("{posts:#?}") };
    end.says(&format!("<@{ana}> wins the league")).notifies(&[ana, bo, cy, di]);
    let table = ana.run("/hive-club league standings");
    for row in [
        "1.` **Ana** · 4",
        "2.` **Bo** · 3",
        "3.` **Cy** · 2",
        "4.` **Di** · 1",
        "5.` **Ed** 🚪 · 0",
    ] {
        table.says(row);
    }
}

#[test]
fn only_the_organiser_or_a_manager_starts_or_cancels() {
    let (world, [ana, bo, cy], message) = league(["Ana", "Bo", "Cy"], "");
    bo.press(&message, "Start").is_refused(Refusal::NotOrganiser);
    bo.run("/hive-club league cancel").is_refused(Refusal::NotOrganiser);
    bo.in_server(OTHER_SERVER)
        .as_manager()
        .press(&message, "Start")
        .is_refused(Refusal::NotOrganiser);
    bo.as_manager().press(&message, "Start").says_publicly("Under way");
    ana.press(&message, "Start").is_refused(Refusal::LeagueStarted);
    world.member("Di").press(&message, "Join").is_refused(Refusal::LeagueStarted);
    world.posts();

    let question = ana.run("/hive-club league cancel");
    cy.press(&question, "Confirm").is_refused(Refusal::NotOrganiser);
    ana.press(&question, "Confirm");
    world.only_post().says("cancelled");
}

#[test]
fn a_league_needs_three_players_and_a_clock() {
    let (_, [ana, bo, _], message) = league(["Ana", "Bo", "Cy"], "");
    bo.press(&message, "Join").is_refused(Refusal::AlreadyInLeague);
    bo.press(&message, "Leave").says_publicly("Players (2)").omits("Bo");
    bo.press(&message, "Leave").is_refused(Refusal::NotInLeague);
    ana.run("/hive-club league start").is_refused(Refusal::LeagueTooSmall);
    ana.run("/hive-club league create time:none").is_refused(Refusal::NeedsClock);
    ana.as_manager().run("/hive-admin settings time:none");
    ana.run("/hive-club league create").says_publicly("3 days a move");
}

#[test]
fn the_next_game_starts_when_both_are_free_and_none_once_cancelled() {
    let (world, players, message) = league(["Ana", "Bo", "Cy"], "games:1");
    let playing = || players.iter().filter(|it| !running_games(&world, it).is_empty()).count();
    players[0].press(&message, "Start");
    assert_eq!(playing(), 2);
    world.wait(3.days()).posts();
    assert_eq!(playing(), 2);
    players[0].press(&players[0].run("/hive-club league cancel"), "Confirm");
    world.wait(3.days()).posts();
    assert_eq!(playing(), 0);
    players[0].run("/hive board game:3").is_refused(Refusal::NoSuchGame);
}

#[test]
fn someone_who_is_forgotten_forfeits_the_rest() {
    let (world, [ana, bo, cy], message) = league(["Ana", "Bo", "Cy"], "games:1 rounds:double");
    ana.press(&message, "Start");
    ana.press(&ana.run("/hive forget-me"), "Confirm");
    for _ in 0..2 {
        resign_all(&world, &cy);
    }
    let end = world.posts().into_iter().find(|post| post.text().contains("wins the league"));
    end.unwrap().says(&format!("<@{bo}> · 4")).says("former player").notifies(&[&bo, &cy]);
}

#[test]
fn the_largest_league_fits_a_message_from_start_to_end() {
    let options = format!("name:{WORST_NAME} rounds:double expansions:MLP rated:true");
    let (world, players, message) =
        league([WORST_NAME; LeagueFormat::MOST_IN_ROUND_ROBIN], &options);
    world.member("Late").press(&message, "Join").is_refused(Refusal::LeagueFull { limit: 16 });
    players[0].press(&message, "Start").says("240 of 240");
    let look = || {
        for language in Language::all() {
            players[0].speaking(language.tag()).run("/hive-club league standings").says("`16.`");
        }
    };
    for leaver in &players[2..] {
        leaver.press(&leaver.run("/hive-club league leave"), "Confirm");
    }
    look();
    resign_all(&world, &players[1]);
    look();
    assert!(world.posts().iter().any(|post| post.text().contains("wins the league")));
}

#[test]
fn the_end_of_a_league_goes_by_direct_message_to_those_who_want_that() {
    let (world, [ana, bo, cy], message) = league(["Ana", "Bo", "Cy"], "");
    bo.run("/hive settings notices:dm");
    ana.press(&message, "Start");
    resign_all(&world, &cy);
    resign_all(&world, &bo);
    let mut posts = world.posts();
    posts.retain(|post| post.text().contains("wins the league"));
    posts.sort_by_key(|post| post.channel == CHANNEL);
    let [direct, public] = &posts[..] else { panic!("{posts:#?}") };
    direct.is_in(bo.direct_channel());
    public.is_in(CHANNEL).notifies(&[&ana, &cy]);
}
