//! Places in which the bot can only answer.

use crate::rig::{self, Arg, Kind, Member, Post};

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
