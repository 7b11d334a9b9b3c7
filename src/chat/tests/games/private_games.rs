//! `/hive challenge private:true`.

use crate::chat::protocol::Undelivered;
use crate::chat::tests::harness::*;

fn challenge(from: &Member, to: &Member) -> Seen {
    from.run(&format!("/hive challenge opponent:{to} color:white private:true"))
}

#[test]
fn it_is_played_in_each_players_dm_and_so_is_its_rematch() {
    let (world, ana, bo) = strangers();
    challenge(&ana.with(|it| it.person.nickname = Some("Nick".into())), &bo)
        .says_privately("direct message");
    let [hers, his] = &world.posts()[..] else { panic!() };
    assert_eq!(hers.is_in(ana.direct_channel()).notifies(&[]).labels(), ["Cancel"]);
    his.is_in(bo.direct_channel()).says("**Ana** challenges you").says("private").notifies(&[&bo]);
    let (ana, bo) = (ana.in_own_dm(), bo.in_own_dm());
    bo.press(his, "Accept").says_publicly("Game 1");
    world.only_post().is_in(ana.direct_channel()).notifies(&[&ana]);
    ana.try_move("wA1").says_publicly("`wA1`");
    world.only_post().is_in(bo.direct_channel()).notifies(&[&bo]);
    bo.resign("");
    let result = world.posts().remove(0);
    ana.press(&result, "Rematch").says_privately("direct message");
    bo.press(&world.posts()[1], "Accept").says("Game 2");
    assert!(world.tables()["servers"].is_empty());
}

#[test]
fn a_closed_dm_is_explained_before_the_game_starts() {
    let (world, ana, bo) = strangers();
    world.discord.fail(ana.direct_channel(), Undelivered::Refused);
    challenge(&ana, &bo).is_refused(Refusal::OwnDmClosed);
    world.is_quiet();

    world.discord.mend();
    world.discord.fail(bo.direct_channel(), Undelivered::Refused);
    challenge(&ana, &bo).is_refused(Refusal::DmClosed(bo.id()));
    let [sent, withdrawn] = &world.posts()[..] else { panic!() };
    withdrawn.is_in(ana.direct_channel()).says("withdrawn");
    ana.in_own_dm().press(sent, "Cancel").is_refused(Refusal::ChallengeClosed);
}

#[test]
fn it_needs_an_opponent_and_is_never_rated() {
    let (_, ana, bo) = strangers();
    ana.run("/hive challenge private:true").is_refused(Refusal::NeedsOpponent);
    ana.run(&format!("/hive challenge opponent:{bo} private:true rated:true"))
        .is_refused(Refusal::RatedNeedsClub);
}

#[test]
fn someone_who_was_only_challenged_is_erased_with_the_challenge() {
    let (world, ana, bo) = strangers();
    challenge(&ana, &bo);
    assert!(world.tables_with(&bo.to_string()).contains(&"people".into()));
    world.wait(7.days()).posts();
    assert_eq!(world.tables_with(&bo.to_string()), [""; 0]);
}
