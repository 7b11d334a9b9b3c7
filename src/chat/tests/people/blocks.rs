//! Challenges that pester.

use crate::chat::tests::harness::*;

#[test]
fn one_persons_challenges_notify_another_three_times_a_day() {
    let (world, ana, bo) = strangers();
    let challenge = |from: &Member| from.run(&format!("/hive challenge opponent:{bo}"));
    for _ in 0..3 {
        ana.press(challenge(&ana).notifies(&[&bo]), "Cancel");
    }
    world.restart();
    let fourth = challenge(&ana.in_server(OTHER_SERVER));
    assert!(fourth.says("**Bo**").notifies(&[]).aside.as_ref().unwrap().contains("did not notify"));
    ana.run(&format!("/hive challenge opponent:{bo} private:true"));
    assert!(world.posts().iter().all(|post| post.message.is_silent));
    challenge(&world.member("Cy")).notifies(&[&bo]);
    bo.press(&fourth, "Accept").says("Game 1");
    world.wait(1.days());
    challenge(&ana).notifies(&[&bo]);
}

#[test]
fn a_blocked_person_can_neither_challenge_nor_accept_until_they_are_unblocked() {
    let (world, ana, bo) = strangers();
    let pending = ana.run(&format!("/hive challenge opponent:{bo}"));
    let list = bo.run(&format!("/hive block player:{ana}"));
    list.says_privately("can no longer challenge you");
    assert!(world.now_showing(&pending).says("declined").labels().is_empty());
    world.is_quiet();

    ana.press(&ana.run("/hive forget-me"), "Confirm");
    ana.run(&format!("/hive challenge opponent:{bo}")).is_refused(Refusal::Blocked(bo.id()));
    let open = bo.run("/hive challenge");
    ana.press(&open, "Accept").is_refused(Refusal::Blocked(bo.id()));
    bo.choose(&list, "Unblock").says("blocked nobody");
    ana.press(&open, "Accept").says("Game 1");
    bo.run(&format!("/hive block player:{bo}")).is_refused(Refusal::BlockSelf);
}

#[test]
fn a_challenge_by_direct_message_has_a_button_to_block() {
    let (world, ana, bo) = strangers();
    ana.run(&format!("/hive challenge opponent:{bo} private:true"));
    let [own, invitation] = world.posts().try_into().unwrap();
    assert_eq!(own.labels(), ["Cancel"]);
    bo.in_own_dm().press(&invitation, "Block").says_privately("can no longer");
    bo.in_own_dm().press(&invitation, "Accept").is_refused(Refusal::ChallengeClosed);
}
