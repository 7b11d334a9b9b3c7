//! Places in which the bot can only answer.

use serde_json::json;

use crate::rig::{self, Arg, Kind, Member, Post, SERVERS};

#[tokio::test]
async fn the_computers_reply_follows_up_the_move() {
    let (discord, _home, _bot) = rig::start().await;
    for kind in [Kind::Staff, Kind::Chat] {
        let member = Member::in_new(&discord, kind);
        member.command("hive computer", &[("color", Arg::Text("white"))]).reply().await;
        member.command("hive move", &[("move", Arg::Text("wA1"))]);
        let is_reply = |post: &Post| {
            post.channel == member.channel
                && post.moves().last().is_some_and(|it| it.starts_with('b'))
        };
        assert!(discord.public("the reply", is_reply).await.has_picture());
    }
    assert_eq!(discord.world().count_requests("POST channels"), 0);
}

#[tokio::test]
async fn an_answer_that_discord_made_private_is_explained_and_sent_by_direct_message() {
    let (discord, home, _bot) = rig::start().await;
    let ana = Member::in_new(&discord, Kind::Strict);
    let bo = ana.neighbor().in_dm();
    ana.command("hive challenge", &[("opponent", Arg::Person(bo.id))]);
    discord.public("the challenge", |post| post.channel == bo.channel).await;
    home.settle().await;
    let world = discord.world();
    let hers: Vec<_> = world.posts.values().filter(|post| post.only_for == Some(ana.id)).collect();
    assert!(hers.len() == 2 && hers[1].text.contains("Use External Apps"), "{hers:?}");
}

/// Begins a game against the computer as White, and places an ant by taps.
async fn confirm_a_move(member: &Member) -> Post {
    let board = member.command("hive computer", &[("color", Arg::Text("white"))]).reply().await;
    let preview = member.press(&board, "+ Ant 1").reply().await;
    member.press(&preview, "Confirm");
    let is_reply = |post: &Post| post.channel == member.channel && post.moves().len() == 2;
    member.discord.public("the reply", is_reply).await
}

#[tokio::test]
async fn confirm_in_a_chat_follows_up_first_and_deletes_last() {
    let (discord, _home, _bot) = rig::start().await;
    let ana = Member::in_new(&discord, Kind::Chat);
    let bo = ana.neighbor();
    let terms = [("opponent", Arg::Person(bo.id)), ("color", Arg::Text("white"))];
    bo.press(&ana.command("hive challenge", &terms).reply().await, "Accept");
    let first = discord.public("the first board", Post::has_picture).await;
    ana.press(&ana.press(&first, "+ Ant 1").reply().await, "Confirm");
    let live = discord.public("the move", |post| post.moves() == ["wA1"]).await;
    assert_eq!((live.channel, &live.notified[..]), (ana.channel, &[bo.id][..]));
    let is_tidy = |world: &rig::World| {
        let has_step =
            world.posts.values().any(|post| post.only_for.is_some() && post.has_picture());
        (!has_step && !world.posts[&first.id].has_picture()).then_some(())
    };
    discord.until("a tidy chat", is_tidy).await;

    confirm_a_move(&Member::in_new(&discord, Kind::Chat)).await;
    assert_eq!(discord.world().misuses, [""; 0]);
}

#[tokio::test]
async fn a_dm_that_refuses_the_bot_gets_its_notices_as_follow_ups() {
    let (discord, _home, _bot) = rig::start().await;
    let member = Member::new(&discord, SERVERS[0]).in_dm();
    discord.world().closed_dms.push(member.id);
    assert!(confirm_a_move(&member).await.has_picture());
    assert_eq!(discord.world().misuses, [""; 0]);
}

#[tokio::test]
async fn a_voice_channels_chat_is_answer_only_without_connect() {
    const CONNECT: u64 = 1 << 20;
    let (discord, home, _bot) = rig::start().await;
    for extra in [0, CONNECT] {
        let member = Member::new(&discord, SERVERS[0]).rewriting(move |event| {
            event["channel"]["type"] = json!(2);
            event["app_permissions"] = json!((rig::BOT_PERMISSIONS | extra).to_string());
        });
        confirm_a_move(&member).await;
        let posts = discord.world().count_requests(&format!("POST channels/{}", member.channel));
        assert_eq!(posts > 0, extra == CONNECT);
        home.settle().await;
    }
}

#[tokio::test]
async fn a_channel_for_games_is_checked_by_its_permissions_with_no_request() {
    let (discord, _home, _bot) = rig::start().await;
    let manager = Member { manages_server: true, ..Member::new(&discord, SERVERS[0]) };
    for (granted, words) in [(0, "I cannot post in <#5>"), (rig::BOT_PERMISSIONS, "Saved")] {
        let naming = manager.rewriting(move |event| {
            let channel = json!({ "id": "5", "type": 0, "app_permissions": granted.to_string() });
            event["data"]["resolved"] = json!({ "channels": { "5": channel } });
            event["data"]["options"][0]["options"] =
                json!([{ "name": "channel", "type": 7, "value": "5" }]);
        });
        let answer = naming.command("hive-admin settings", &[]).reply().await;
        assert!(answer.text.contains(words) && answer.text.contains("<#5>"), "{answer:?}");
    }
    assert_eq!(discord.world().count_requests("channels/5"), 0);
}
