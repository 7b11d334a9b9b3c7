//! Round robins, from Create to their winner.

use std::fmt::Display;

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

pub fn start(organiser: &Member, roster: &Seen) -> Seen {
    organiser.press(&organiser.press(roster, "Manage"), "Start")
}

pub fn standings(member: &Member) -> Seen {
    member.run("/hive-club league standings")
}

/// Opens one of the actions under Manage.
#[track_caller]
pub fn manage(organiser: &Member, action: &str) -> Seen {
    organiser.press(&organiser.press(&standings(organiser), "Manage"), action)
}

/// From a league that has started.
#[track_caller]
pub fn leave(player: &Member) -> Seen {
    player.press(&player.press(&standings(player), "Leave"), "Confirm")
}

pub fn running_games(world: &World, player: &Member) -> Vec<GameInfo> {
    let store = world.store();
    world.finish(async { store.read().await?.running_games(player.id()).await }).unwrap()
}

pub fn get_under_way(players: [&Member; 2], game: impl Display) {
    play(players, &format!("wA1 game:{game};bG1 wA1- game:{game}"));
}

pub fn resign_all(world: &World, player: &Member) {
    for game in running_games(world, player) {
        player.resign(&format!("game:{}", game.number));
    }
}

#[test]
fn five_players_reach_the_end_through_a_restart_a_timeout_and_a_departure() {
    let (world, players, message) = league(["Ana", "Bo", "Cy", "Di", "Ed"], "time:1d");
    let [ana, .., ed] = &players;
    start(ana, &message);
    world.post_saying("10 of 10 games").notifies(&[]);

    leave(ed).says_privately("forfeited");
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
        } else if games.iter().all(Vec::is_empty) && standings(ana).text().contains("wins the") {
            break;
        } else {
            posts.extend(world.wait(1.days()).posts());
        }
        for player in &players {
            let table = standings(player);
            if table.labels().contains(&"I'm back") {
                player.press(&table, "I'm back");
            }
        }
    }
    posts.extend(world.posts());
    posts.retain(|post| post.channel == CHANNEL);
    assert_eq!(posts.iter().filter(|post| post.text().contains("ran out of time")).count(), 3);
    posts.retain(|post| post.text().contains("wins the league"));
    let [end] = &posts[..] else { panic!("{posts:#?}") };
    end.says("**Ana** wins the league").notifies(&[]);
    for row in ["1. Ana · Pts 3", "2. Bo · Pts 2", "3. Cy · Pts 1", "4. Di · Pts 0", "Ed · left"]
    {
        end.shows(row);
    }
}

#[test]
fn only_the_organiser_or_a_manager_starts_or_cancels() {
    let (world, [ana, bo, cy], message) = league(["Ana", "Bo", "Cy"], "");
    let actions = ana.press(&message, "Manage");
    for other in [bo.clone(), bo.in_server(OTHER_SERVER).as_manager()] {
        other.press(&message, "Manage").is_refused(Refusal::NotOrganiser);
        other.press(&actions, "Start").is_refused(Refusal::NotOrganiser);
        other.press(&actions, "Cancel the league").is_refused(Refusal::NotOrganiser);
    }
    start(&bo.as_manager(), &message);
    world.post_saying("Under way");
    ana.press(&actions, "Start").is_refused(Refusal::LeagueStarted);
    world.member("Di").press(&message, "Join").is_refused(Refusal::TooLateToJoin);

    let question = manage(&ana, "Cancel the league");
    cy.press(&question, "Confirm").is_refused(Refusal::NotOrganiser);
    ana.press(&question, "Confirm");
    world.only_post().says("cancelled").notifies(&[]);
}

#[test]
fn a_league_needs_three_players_and_a_clock() {
    let (_, [ana, bo, _], message) = league(["Ana", "Bo", "Cy"], "");
    let actions = ana.press(&message, "Manage");
    bo.press(&message, "Join").is_refused(Refusal::AlreadyInLeague);
    bo.press(&message, "Leave").says_publicly("Players (2)").omits("Bo");
    bo.press(&message, "Leave").is_refused(Refusal::NotInLeague);
    ana.press(&actions, "Start").is_refused(Refusal::LeagueTooSmall);
    assert!(!ana.press(&message, "Manage").says("needs 3 players").labels().contains(&"Start"));
    ana.run("/hive-club league create time:none").is_refused(Refusal::NeedsClock);
    ana.as_manager().run("/hive-admin settings time:none");
    ana.run("/hive-club league create").says_publicly("3 days a move");
}

#[test]
fn the_next_game_starts_when_both_are_free_and_none_once_cancelled() {
    let (world, players, message) = league(["Ana", "Bo", "Cy"], "games:1");
    let playing = || players.iter().filter(|it| !running_games(&world, it).is_empty()).count();
    start(&players[0], &message);
    assert_eq!(playing(), 2);
    resign_all(&world, &players[1]);
    assert_eq!(playing(), 2);
    players[0].press(&manage(&players[0], "Cancel the league"), "Confirm");
    world.posts();
    world.wait(3.days()).posts();
    assert_eq!(playing(), 0);
    players[0].run("/hive board game:3").is_refused(Refusal::NoSuchGame);
}

#[test]
fn someone_who_is_forgotten_forfeits_the_rest() {
    let (world, [ana, _, cy], message) = league(["Ana", "Bo", "Cy"], "games:1 rounds:double");
    start(&ana, &message);
    ana.press(&ana.run("/hive forget-me"), "Confirm");
    for _ in 0..2 {
        resign_all(&world, &cy);
    }
    world.post_saying("**Bo** wins the league").shows("Bo · Pts 2").shows("former player");
}

#[test]
fn the_largest_league_fits_a_message_from_start_to_end() {
    let options = format!("name:{WORST_NAME} rounds:double expansions:MLP rated:true");
    let (world, players, message) =
        league([WORST_NAME; LeagueFormat::MOST_IN_ROUND_ROBIN], &options);
    world.member("Late").press(&message, "Join").is_refused(Refusal::LeagueFull { limit: 16 });
    start(&players[0], &message);
    world.post_saying("240 of 240");
    let look = || {
        for language in Language::all() {
            standings(&players[0].speaking(language.tag())).shows("1. ");
        }
    };
    for leaver in &players[2..] {
        leave(leaver);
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
    start(&ana, &message);
    resign_all(&world, &cy);
    resign_all(&world, &bo);
    let mut posts = world.posts();
    posts.retain(|post| post.text().contains("wins the league"));
    posts.sort_by_key(|post| post.channel == CHANNEL);
    let [direct, public] = &posts[..] else { panic!("{posts:#?}") };
    direct.is_in(bo.direct_channel());
    public.is_in(CHANNEL).notifies(&[]);
}

#[test]
fn the_results_of_someone_who_leaves_with_under_half_their_games_played_are_annulled() {
    for (played, note, points) in
        [(1, "count for nobody: **Di**", 0), (2, "placed last: **Di**", 1)]
    {
        let (world, players, message) = league(["Ana", "Bo", "Cy", "Di"], "games:3");
        let [ana, .., di] = &players;
        start(ana, &message);
        for opponent in &players[..played] {
            let games = running_games(&world, di);
            let game = games.iter().find(|game| game.color_of(opponent.id()).is_some()).unwrap();
            let sides = if game.waits_for(di.id()) { [di, opponent] } else { [opponent, di] };
            get_under_way(sides, game.number);
            di.resign(&format!("game:{}", game.number));
        }
        assert_eq!(leave(di).text().contains("none of them counts"), played == 1);
        let table = standings(ana);
        table.says(note);
        for name in ["Ana", "Bo", "Cy"] {
            table.shows(&format!("{name} · Pts {points}"));
        }
    }
}

#[test]
fn a_round_robin_waits_one_move_time_for_someone_who_is_paused_and_then_ends_without_them() {
    let (world, [ana, bo, cy], message) = league(["Ana", "Bo", "Cy"], "games:1");
    start(&ana, &message);
    world.posts();
    world.wait(3.days()).post_saying("I have paused you").notifies(&[&bo]);
    resign_all(&world, &cy);
    standings(&ana).says("the league ends without them").says(&world.time_in(3.days()));
    world.posts();
    world.wait(3.days()).post_saying("**Ana** wins the league").says("count for nobody: **Bo**");
}
