//! What a first run against Discord itself may meet.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::rig::{
    self, Arg, Bot, Discord, Home, Member, Pair, SERVERS, Trouble, WHITE_WINS, refusal,
};

#[tokio::test]
async fn an_answer_that_fails_gets_an_apology_and_stops_the_clocks_until_one_works() {
    let (discord, _home, bot) = rig::start().await;
    let member = Member::new(&discord, SERVERS[0]);
    discord.spoil("callback", 1, Trouble::Refuse(400, 200_000));
    assert!(member.command("hive help", &[]).reply().await.text.starts_with("Sorry"));
    assert!(!bot.log().contains("clocks are stopped"));

    discord.make_trouble(|_| Some(Trouble::Refuse(503, 0)));
    member.command("hive help", &[]);
    bot.logs("takes no answers; all clocks are stopped").await;
    discord.calm();
    member.command("hive help", &[]);
    bot.logs("the clocks run").await;
}

#[tokio::test]
async fn a_message_whose_file_is_refused_goes_without_it() {
    let (discord, home, _bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    home.settle().await;
    discord.spoil("callback", 1, Trouble::Refuse(400, 400_001));
    let answer = pair.play().await;
    assert!(!answer.has_picture() && answer.text.contains("did not take the file"), "{answer:?}");

    pair.players.black.channel = discord.world().new_channel();
    discord.spoil("POST channels", 1, Trouble::Refuse(403, 50013));
    let notice = pair.play().await;
    assert!(!notice.has_picture() && notice.button("Analyse").is_some(), "{notice:?}");
}

#[tokio::test]
async fn a_large_file_is_sent_after_a_deferral() {
    let (discord, _home, _bot) = rig::start().await;
    let member = Member::new(&discord, SERVERS[0]);
    let moves = WHITE_WINS.join(";");
    let imported = member.command("hive import", &[("text", Arg::Text(&moves))]).reply().await;
    let replay = member.press(&imported, "Replay");
    assert_eq!(replay.answer().await.0["type"], 6);
    assert!(replay.reply().await.file.is_some_and(|file| file.starts_with(b"GIF")));
}

#[tokio::test]
async fn a_replayed_interaction_is_carried_out_only_if_it_can_still_be_answered() {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    home.settle().await;
    discord.world().gateway.hold_resumes();
    discord.world().gateway.drop_connections();
    pair.mover().command("hive move", &[("move", Arg::Text("wS1"))]).expire();
    tokio::time::sleep(Duration::from_secs(3)).await;
    discord.world().gateway.allow_resumes();
    bot.logs("cannot defer").await;
    assert_eq!(pair.play().await.moves(), [WHITE_WINS[0]]);
}

#[tokio::test]
async fn a_firewalls_block_at_the_start_is_waited_out() {
    let discord = Discord::start().await;
    discord.spoil("GET", 1, Trouble::Refuse(403, 0));
    let home = Home::new(&discord);
    let bot = Bot::spawn(&mut home.command());
    bot.logs("trying again in 60s").await;
    assert!(bot.end_by(Signal::TERM).await.0.success());
}

#[tokio::test]
async fn another_applications_token_is_refused_until_the_host_says_otherwise() {
    let (discord, home, bot) = rig::start().await;
    bot.kill().await;
    discord.world().application["id"] = json!("78");
    let said = refusal(&mut home.command()).await;
    assert!(said.contains("application 78, but the database belongs to application 77"), "{said}");
    assert_eq!(discord.world().gateway.logins, 1);
    assert!(home.command().arg("change-application").output().await.unwrap().status.success());
    home.start().await;
}

#[tokio::test]
async fn a_damaged_or_read_only_database_is_named_as_such() {
    let (_discord, home, bot) = rig::start().await;
    bot.end_by(Signal::TERM).await;
    let whole = std::fs::read(home.path("hive.db")).unwrap();
    // SQLite only reads a file whose header asks for a later writer. Permissions would not stop root.
    for (index, named) in [(0, "is damaged"), (100, "is damaged"), (18, "is read-only")] {
        let mut changed = whole.clone();
        changed[index] = 9;
        std::fs::write(home.path("hive.db"), changed).unwrap();
        let said = refusal(&mut home.command()).await;
        assert!(said.contains(&format!("hive.db {named}")), "{said}");
    }
}
