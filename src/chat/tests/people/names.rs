//! People's names stay text, whatever they hold.

use crate::chat::tests::harness::*;

const HOSTILE: &str = "@everyone <@1> [a](b://c)\n# `*";

#[test]
fn a_hostile_name_mentions_nobody_and_formats_nothing() {
    let world = World::new();
    let (eve, bo) = (world.member(HOSTILE), world.member("Bo"));
    let mut seen = vec![eve.begin(&bo, "rated:true"), eve.play("wA1"), bo.play("bG1 wA1-")];
    let commands = [
        &format!("/hive challenge opponent:{bo}"),
        "/hive draw",
        "/hive history",
        "/hive-club profile",
        &format!("/hive-club league create name:{HOSTILE}"),
    ];
    seen.extend(commands.map(|command| eve.run(command)));
    seen.extend(["/hive games", "/hive resign"].map(|command| bo.run(command)));
    seen.extend([bo.resign(""), world.only_post(), bo.run("/hive-club leaderboard")]);
    for message in seen.iter().filter(|it| it.text().contains("everyone")) {
        for markdown in ["@everyone", "<@1>", "[a](", "\n# ", " `*"] {
            message.omits(markdown);
        }
    }
    assert!(seen.iter().filter(|it| it.text().contains("everyone")).count() >= 10, "{seen:#?}");
}

#[test]
fn a_new_name_shows_in_its_own_server_only() {
    let (_, ana, bo) = game("");
    ana.in_server(OTHER_SERVER)
        .with(|it| it.person.nickname = Some("Secret".into()))
        .run("/hive challenge");
    bo.board().says("**Ana**");
    ana.with(|it| it.person.name = "Anita".into()).run("/hive games");
    bo.board().says("**Anita**");
}

#[test]
fn a_picture_shows_the_username_for_a_name_that_it_cannot_draw() {
    let (world, ana, _) = game("");
    world.draw_pictures();
    let picture =
        |name: &str| ana.with(|it| it.person.name = name.into()).board().file().bytes.clone();
    let with_username = picture(&ana.actor.person.username);
    assert!(picture("蜜蜂") == with_username);
    assert!(picture("Жоão") != with_username);
}
