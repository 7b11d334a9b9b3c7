//! Where the bot connects, and what it does when the gateway closes.

use futures_util::future::join_all;

use crate::rig::{
    self, Discord, FATAL_CODES, Home, Member, RECONNECT_CODES, SERVERS, World, refusal,
};

async fn is_answered(discord: &Discord) {
    Member::new(discord, SERVERS[0]).command("hive help", &[]).reply().await;
}

/// A bot that fell back on Discord's own gateway would never come back to the stand-in.
#[tokio::test]
async fn with_a_proxy_the_bot_connects_only_where_it_is_told() {
    for (resume_url, resumes_at) in [
        ("ws://ADDRESS/resume", "/resume/"),
        ("ws://ADDRESS/nothing-here", "/gateway/"),
        ("no address", "/gateway/"),
        ("", "/gateway/"),
    ] {
        let discord = Discord::start().await;
        let address = discord.world().address.to_string();
        discord.world().gateway.resume_url = resume_url.replace("ADDRESS", &address);
        let home = Home::new(&discord);
        let bot = home.start().await;
        discord.world().gateway.drop_connections();
        discord.until("a resume", |world| (world.gateway.resumes > 0).then_some(())).await;
        is_answered(&discord).await;
        let gateway = &discord.world().gateway;
        assert_eq!((gateway.logins, &*gateway.connections[1]), (1, resumes_at), "{resume_url}");
        assert!(!bot.log().contains("panicked"));
    }

    let discord = Discord::start().await;
    discord.world().gateway.url.clear();
    let said = refusal(&mut Home::new(&discord).command()).await;
    assert!(said.contains("the gateway has no usable address"), "{said}");
}

#[tokio::test]
async fn after_each_code_that_allows_it_the_clocks_stop_and_the_bot_comes_back() {
    let close = async |code| {
        let (discord, _home, bot) = rig::start().await;
        discord.world().gateway.hold_resumes();
        discord.world().gateway.close(code);
        bot.logs("all clocks are stopped").await;
        discord.world().gateway.allow_resumes();
        let counts = |world: &World| (world.gateway.logins, world.gateway.resumes);
        let back =
            discord.until("a return", |it| Some(counts(it)).filter(|&it| it != (1, 0))).await;
        assert_eq!(
            back,
            if [4003, 4007, 4009].contains(&code) { (2, 0) } else { (1, 1) },
            "{code}"
        );
        is_answered(&discord).await;
    };
    // The last is one that Discord has yet to invent.
    join_all(RECONNECT_CODES.into_iter().chain([1001, 4999]).map(close)).await;
}

#[tokio::test]
async fn after_the_other_codes_the_bot_exits_with_the_cause() {
    let causes =
        ["DISCORD_TOKEN", "invalid shard", "more shards", "API version", "intent", "intent"];
    for (code, cause) in FATAL_CODES.into_iter().zip(causes) {
        let (discord, _home, bot) = rig::start().await;
        discord.world().gateway.close(code);
        let (status, log) = bot.ended().await;
        assert!(status.code() == Some(1) && log.contains(cause), "{code}: {log}");
        let world = discord.world();
        assert_eq!(world.gateway.connections.len(), 1);
        assert_eq!(world.sent_to(rig::OWNER).len(), usize::from(code != 4004));
    }
}
