//! A double tap acts once, and nobody gets an apology for it.

use serde_json::json;

use crate::rig::{self, Arg, Member, Post, SERVERS};

const ACKNOWLEDGED: u8 = 6;

async fn count_games(member: &Member) -> usize {
    let list = member.command("hive games", &[]).reply().await;
    list.text.lines().filter(|line| line.contains("Computer")).count()
}

#[tokio::test]
async fn a_double_tap_starts_one_game_in_a_channel_and_in_a_dm() {
    let (discord, _home, _bot) = rig::start().await;
    for member in [Member::new(&discord, SERVERS[0]), Member::new(&discord, SERVERS[0]).in_dm()] {
        let import =
            member.command("hive import", &[("text", Arg::Text("wA1;bG1 wA1-"))]).reply().await;
        let [_, second] = [(); 2].map(|()| member.press(&import, "Play the computer from here"));
        assert_eq!(second.answer().await.0["type"], ACKNOWLEDGED);
        let is_board = |post: &Post| discord.world().top_channel(post) == member.channel;
        rig::eventually("the board", async || {
            let posts = Vec::from_iter(discord.world().public().cloned());
            posts.iter().any(is_board).then_some(())
        })
        .await;
        assert_eq!(count_games(&member).await, 1);
    }
    assert!(discord.world().history.values().all(|post| !post.text.contains("Sorry")));
}

#[tokio::test]
async fn of_two_quick_picks_from_a_menu_of_games_the_first_counts() {
    let (discord, _home, _bot) = rig::start().await;
    let member = Member::new(&discord, SERVERS[0]).in_dm();
    for _ in 0..2 {
        member.command("hive computer", &[("color", Arg::Text("white"))]).reply().await;
    }
    let menu = member.command("hive board", &[]).reply().await;
    let select = menu.json()["components"][0]["components"][0].clone();
    let [first, second] = [0, 1].map(|entry| {
        let values = json!([select["options"][entry]["value"]]);
        let picking = member.rewriting(move |event| event["data"]["values"] = values.clone());
        picking.press_id(&menu, select["custom_id"].as_str().expect("a menu"))
    });
    assert_eq!(second.answer().await.0["type"], ACKNOWLEDGED);
    assert!(first.reply().await.text.contains("Game 1"));
    assert!(discord.world().history.values().all(|post| !post.text.contains("Sorry")));
}
