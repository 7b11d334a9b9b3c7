//! A game's place stays a conversation: only its newest board is live.

use crate::chat::tests::games::threads::with_threads;
use crate::chat::tests::harness::*;
use crate::play::GameId;

#[test]
fn the_board_before_folds_to_one_line_without_picture_buttons_or_names() {
    let (world, ana, bo) = game("");
    let first = ana.play("wA1");
    ana.run("/hive draw");
    assert_eq!(world.now_showing(&first).text(), first.text(), "an offer is no board");
    world.restart();
    let second = bo.play("bG1 wA1-");
    let folded = world.now_showing(&first);
    assert_eq!(folded.text(), "-# Game 1 · 1. White placed ant 1 in the middle · `wA1`");
    assert!(folded.message.file.is_none() && folded.labels().is_empty());

    ana.resign("");
    assert!(world.now_showing(&second).message.file.is_none());
    assert!(world.tables()["live_messages"].is_empty());
}

#[test]
fn a_server_can_keep_the_pictures_and_a_failed_fold_changes_nothing() {
    let (world, ana, bo) = game("");
    ana.as_manager().run("/hive-admin settings keep-pictures:true").says("keep their pictures");
    let [first, second] = [ana.play("wA1"), bo.play("bG1 wA1-")];
    let kept = world.now_showing(&first);
    assert!(kept.message.file.is_some() && kept.labels().is_empty());

    world.discord.state().refuses_edits = true;
    ana.unheard().play("wQ -wA1");
    world.only_post().notifies(&[&bo]);
    assert_eq!(world.now_showing(&second).labels(), second.labels());
    world.wait(1.hours()).is_quiet();
}

#[test]
fn a_move_and_the_computers_reply_make_one_message() {
    let (world, ana, _) = strangers();
    let receipt = ana.run("/hive computer color:black");
    assert!(receipt.says_privately("thinking").message.step_of.is_some());
    let board = world.only_post();
    ana.tap(
        board.omits("thinking").notifies(&[&ana]),
        &crate::chat::tests::samples::notation(board.game(), board.game().legal_moves()[0]),
    );
    world
        .only_post()
        .says("**Ana** placed")
        .says("**Computer 1** placed")
        .omits("planned")
        .omits("thinking");
}

#[test]
fn an_offer_says_what_became_of_it() {
    let (world, ana, bo) = game_under_way("");
    let [draw, takeback] = ["/hive draw", "/hive takeback"].map(|command| ana.run(command));
    bo.press(&draw, "Decline");
    bo.press(&takeback, "Accept");
    world.now_showing(&draw).says("draw was declined");
    assert!(world.now_showing(&takeback).says("takeback was accepted").labels().is_empty());

    let lapsing = bo.run("/hive draw");
    ana.play("wG1");
    world.now_showing(&lapsing).says("has lapsed");
    let agreed = bo.run("/hive draw");
    ana.run("/hive draw");
    world.now_showing(&agreed).says("draw was accepted");
}

#[test]
fn every_copy_of_a_challenge_says_what_became_of_it_and_links_to_the_thread() {
    let (world, ana, bo) = strangers();
    bo.run("/hive settings notices:dm");
    let challenge =
        || [ana.run(&format!("/hive challenge opponent:{bo}")), world.posts().pop().unwrap()];
    let says = |copies: &[Seen; 2], words: &str| {
        for copy in copies {
            assert!(world.now_showing(copy).says(words).labels().is_empty());
        }
    };
    let copies = challenge();
    with_threads(&bo).press(&copies[0], "Accept");
    let thread = world.posts()[0].channel;
    says(
        &copies,
        &format!(
            "**Bo** accepted a challenge from **Ana**: **Game 1**.\nThe game is in <#{thread}>."
        ),
    );

    let copies = challenge();
    bo.in_own_dm().press(&copies[1], "Decline");
    says(&copies, "**Bo** declined");
    let copies = challenge();
    ana.press(&ana.run("/hive games"), "Cancel: Bo");
    says(&copies, "**Ana** cancelled");
}

#[test]
fn two_players_who_both_press_rematch_get_one_game() {
    let (world, ana, bo) = game_under_way("");
    bo.resign("");
    let result = world.only_post();
    let answers = at_once([&ana, &bo].map(|it| (it, result.button("Rematch"))));
    for words in ["asks for a rematch", "The rematch begins"] {
        assert!(answers.iter().any(|answer| answer.text().contains(words)), "{answers:?}");
    }
    ana.press(&result, "Rematch").is_refused(Refusal::RematchRunning(GameId(2))).says("Game 2");
    assert_eq!((world.tables()["games"].len(), world.tables()["challenges"].len()), (2, 0));
}

#[test]
fn a_challenge_from_a_position_says_who_moves_first() {
    let (_, ana, _) = strangers();
    ana.run("/hive challenge color:white position:wA1")
        .says("plays White, and moves second")
        .says("Black moves first");
}

#[test]
fn a_button_of_an_unknown_form_leads_to_what_its_message_shows() {
    let (world, ana, bo) = strangers();
    let unknown = |message: &Seen| message.control(r#"1{"game":[1,0,"plan"]}"#, None);
    let challenge = ana.run(&format!("/hive challenge opponent:{bo} color:white"));
    bo.press(&bo.send(unknown(&challenge)), "Accept");
    let board = world.only_post();
    ana.tap(&ana.send(unknown(&board)), "wA1");
    assert_eq!(world.only_post().plies(), 1);
    let table = ana.run("/hive-club league create name:Spring");
    bo.send(unknown(&table)).says_privately("Spring");
    ana.send(unknown(&ana.board())).is_refused(Refusal::UnknownButton);
}
