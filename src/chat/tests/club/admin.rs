//! `/hive-admin`.

use crate::chat::tests::games::threads::with_threads;
use crate::chat::tests::harness::*;

#[test]
fn only_managers_may_use_it() {
    let (_, ana, _) = game("");
    let settings = ana.as_manager().run(&format!("/hive-admin settings channel:{CHANNEL}"));
    ana.run("/hive-admin settings threads:false").is_refused(Refusal::ManagersOnly);
    ana.run("/hive-admin abort game:1").is_refused(Refusal::ManagersOnly);
    ana.press(&settings, "Play in any channel").is_refused(Refusal::ManagersOnly);
}

#[test]
fn a_servers_defaults_hold_there_unless_the_challenge_says_otherwise() {
    let (world, ana, _) = strangers();
    ana.as_manager().run("/hive-admin settings rules:tournament expansions:MLP");
    ana.as_manager().run("/hive-admin settings time:7d");
    world.restart();
    ana.run("/hive challenge").says("Tournament").says("pillbug").says("7 days a move");
    ana.run("/hive challenge expansions:none time:1d").says("no expansions").says("1 day a move");
    ana.in_server(OTHER_SERVER).run("/hive challenge").says("Classic").says("3 days a move");
}

#[test]
fn games_go_to_the_chosen_channel_with_or_without_threads() {
    let (world, ana, bo) = strangers();
    let (manager, bo) = (ana.as_manager(), with_threads(&bo));
    manager.run(&format!("/hive-admin settings channel:{OTHER_CHANNEL}"));
    ana.begin(&bo, "");
    world.only_post();
    assert_eq!(world.discord.state().threads[0].channel, OTHER_CHANNEL);

    let settings = manager.run("/hive-admin settings threads:false");
    ana.begin(&bo, "");
    world.only_post().is_in(OTHER_CHANNEL);
    manager.press(&settings, "Play in any channel");
    ana.begin(&bo, "").says_publicly("Game 3").notifies(&[&ana]);
}

#[test]
fn a_manager_aborts_any_game_and_both_players_are_told() {
    let (world, ana, bo) = game_under_way("");
    let manager = world.member("Cy").as_manager();
    assert_eq!(manager.suggestions("/hive-admin abort game:").len(), 1);
    manager.run("/hive-admin abort game:1").says_publicly("aborted").notifies(&[&ana, &bo]);
    manager.run("/hive-admin abort game:1").is_refused(Refusal::GameOver);
}
