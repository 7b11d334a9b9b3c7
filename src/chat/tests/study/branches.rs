//! An analysis keeps its branches and notes for as long as its game lasts.

use crate::chat::tests::games::plans::{save_line, try_line};
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{after, notation};
use crate::play::{GameId, limits};

const OPENING: &str = "wA1;bG1 wA1-";

fn reopen(member: &Member) -> Seen {
    member.press(&member.board(), "Analyse")
}

fn steps(member: &Member, board: &Seen, labels: &[&str]) -> Seen {
    labels.iter().fold(board.clone(), |board, label| member.press(&board, label))
}

fn write_note(member: &Member, board: &Seen, text: &str) -> Seen {
    member.submit(&member.press(board, "Note"), text)
}

#[track_caller]
fn assert_at(board: &Seen, line: &str) {
    assert_eq!(board.game().moves(), after(&format!("{OPENING};{line}")).moves());
}

/// Tries so many different first moves, and steps back from each.
fn branch_out(member: &Member, mut board: Seen, count: usize) -> Seen {
    for mv in board.game().legal_moves().into_iter().take(count) {
        board = member.press(&member.tap(&board, &notation(board.game(), mv)), "◀ Back");
    }
    board
}

#[test]
fn back_and_forward_lose_nothing_and_branches_are_a_tap_apart() {
    let (_, ana, _) = game_under_way("");
    let first = try_line(&ana, "wQ -wA1;bQ bG1-;wS1 -wQ");
    let start = steps(&ana, &first, &["◀ Back"; 5]);
    let again = steps(&ana, &start, &["Forward ▶"; 5]);
    assert_at(&again, "wQ -wA1;bQ bG1-;wS1 -wQ");

    let fork = steps(&ana, &again, &["◀ Back"; 2]);
    let second = ana.tap(fork.says("Ahead: `bQ bG1- → wS1 -wQ`"), "bS1 bG1-;wB1 -wQ");
    let switched = steps(&ana, &second, &["🔀 4. bQ bG1-", "Forward ▶"]);
    assert_at(&switched, "wQ -wA1;bQ bG1-;wS1 -wQ");
    let chosen = ana.choose(&ana.press(&switched, "More"), "3. wQ -wA1 → bS1 bG1-");
    assert_at(&chosen, "wQ -wA1;bS1 bG1-;wB1 -wQ");

    let deleted = steps(&ana, &chosen, &["◀ Back", "More", "Delete from this move on"]);
    assert_at(&deleted, "wQ -wA1");
    assert_eq!(ana.press(&deleted, "More").entries().count(), 1);
}

#[test]
fn it_reopens_where_it_was_left_and_follows_the_game() {
    let (world, ana, bo) = game_under_way("time:none");
    try_line(&ana, "wS1 -wA1");
    try_line(&ana, "wQ -wA1;bS1 bG1-;wB1 -wQ");
    try_line(&ana, "wQ -wA1;bQ bG1-;wS1 -wQ");
    world.jump(60.days()).restart();
    world.wait(1.hours()).posts();
    assert_at(reopen(&ana).says("After move 2, with 3"), "wQ -wA1;bQ bG1-;wS1 -wQ");
    assert_eq!(reopen(&bo).plies(), 2);

    ana.play("wQ -wA1");
    assert_at(reopen(&ana).says("After move 3, with 2"), "wQ -wA1;bQ bG1-;wS1 -wQ");
    bo.play("bS1 bG1-");
    let followed = reopen(&ana);
    assert_at(followed.says("Ahead: `wB1 -wQ`"), "wQ -wA1;bS1 bG1-");
    let forward = ana.press(&followed, "Forward ▶");
    assert!(forward.labels().contains(&"Play wB1 -wQ"));
    assert_at(&ana.choose(&ana.press(&forward, "More"), "3. wS1 -wA1"), "wS1 -wA1");
    assert_at(&reopen(&ana), "wS1 -wA1");
}

#[test]
fn a_move_that_is_taken_back_becomes_a_branch() {
    let (_, ana, bo) = game_under_way("");
    ana.play("wQ -wA1");
    try_line(&bo, "bQ bG1-");
    bo.press(&ana.run("/hive takeback"), "Accept");
    assert_at(reopen(&bo).says("After move 2, with 2"), "wQ -wA1;bQ bG1-");
}

#[test]
fn a_note_stays_text_stays_private_and_is_erased_with_its_owner() {
    let (world, ana, bo) = game_under_way("");
    let noted = write_note(&ana, &try_line(&ana, "wQ -wA1"), "**trap** <@1>\n# @everyone");
    let shown = "📝 \\*\\*trap\\*\\* \\<@\u{200b}1\\> \\# @\u{200b}everyone";
    let shared = ana.press(noted.says_privately(shown), "Share");
    bo.press(shared.omits("trap"), "Analyse").omits("trap");
    try_line(&bo, "wQ -wA1").omits("trap");
    let earlier = ana.press(&noted, "◀ Back");
    let back = ana.press(earlier.omits("trap"), "Forward ▶");
    let long = "x".repeat(limits::NOTE_LENGTH + 1);
    write_note(&ana, back.says(shown), &long).is_refused(Refusal::NoteTooLong);
    let cleared = steps(&ana, &back, &["More", "Delete note"]);
    write_note(&ana, cleared.omits("📝"), "secret");
    assert_eq!(world.tables_with("secret"), ["lines"]);
    ana.press(&ana.run("/hive forget-me"), "Confirm");
    assert_eq!(world.tables_with("secret"), [""; 0]);
}

#[test]
fn at_the_limit_only_a_branch_that_the_game_has_left_behind_and_that_has_no_note_gives_way() {
    let (_, ana, bo) = game("");
    play([&ana, &bo], &format!("{OPENING};wQ -wA1;bQ bG1-;wS1 -wQ;bS1 bQ-"));
    let full = branch_out(&ana, reopen(&ana), limits::BRANCHES);
    let last = *full.game().legal_moves().last().unwrap();
    let last = notation(full.game(), last);
    ana.tap(&full, &last).is_refused(Refusal::TooManyBranches);
    write_note(&ana, &ana.press(&full, "Forward ▶"), "keep");

    ana.play(&last);
    let later = branch_out(&ana, reopen(&ana), limits::BRANCHES - 1);
    let more = ana.press(&later, "More");
    assert_eq!(more.entries().count(), limits::BRANCHES);
    ana.choose(&more, "7. ").says("📝 keep");
}

#[test]
fn play_offers_to_keep_the_rest_of_the_line() {
    let (world, ana, bo) = game_under_way("");
    let line = try_line(&ana, "wQ -wA1;bQ bG1-;wS1 -wQ;bS1 bQ-");
    let offer = ana.press(&line, "Play wQ -wA1");
    ana.press(offer.says_privately("`bQ bG1- → wS1 -wQ`"), "Play and save the line");
    assert_eq!(world.only_post().omits("wS1").notifies(&[&bo]).plies(), 3);
    assert_eq!(bo.play("bQ bG1-").plies(), 5);
    bo.play("bS1 bQ-");
    ana.press(&offer, "Play and save the line").is_refused(Refusal::Stale(GameId(1)));
}

#[test]
fn confirm_keeps_no_conditional_move() {
    let (_, ana, bo) = game_under_way("");
    steps(&ana, &try_line(&ana, "wQ -wA1;bQ bG1-;wS1 -wQ"), &["Play wQ -wA1", "Confirm"]);
    assert_eq!(bo.play("bQ bG1-").plies(), 4);
}

#[test]
fn a_line_that_is_kept_answers_the_opponents_conditional_move() {
    let (_, ana, bo) = game_under_way("");
    save_line(&bo, "wQ -wA1;bQ bG1-");
    let line = try_line(&ana, "wQ -wA1;bQ bG1-;wS1 -wQ");
    steps(&ana, &line, &["Play wQ -wA1", "Play and save the line"]);
    assert_at(&ana.board(), "wQ -wA1;bQ bG1-;wS1 -wQ");
}

#[test]
fn a_private_games_analysis_starts_a_private_game_and_no_public_one() {
    let (world, ana, bo) = strangers();
    let (cy, here) = (world.member("Cy"), ana.clone());
    ana.run(&format!("/hive challenge opponent:{bo} color:white private:true"));
    let [ana, bo] = [ana, bo].map(|it| it.in_own_dm());
    let sent_to = |member: &Member| {
        world.posts().into_iter().find(|post| post.channel == member.direct_channel()).unwrap()
    };
    bo.press(&sent_to(&bo), "Accept");
    play([&ana, &bo], OPENING);
    let line = try_line(&ana, "wQ -wA1");
    world.posts();

    let challenge = format!("/hive challenge opponent:{cy} position:analysis");
    here.run(&challenge).is_refused(Refusal::NotShareable);
    here.run(&format!("{challenge} private:true"));
    assert_at(&sent_to(&cy), "wQ -wA1");
    steps(&ana, &line, &["More", "Private rematch from here"]);
    assert_at(&sent_to(&bo), "wQ -wA1");
}

#[test]
fn the_analysis_that_a_challenge_starts_from_is_the_one_last_used() {
    let (_, ana, _) = game_under_way("");
    try_line(&ana, "wQ -wA1");
    ana.press(&ana.run("/hive import text:wS1"), "Analyse");
    reopen(&ana);
    assert_at(&ana.run("/hive challenge position:analysis"), "wQ -wA1");
}
