//! Logins, servers, and the beginning and end of the process.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;
use sqlx::query_scalar;

use crate::rig::{
    self, Bot, Discord, Home, Member, Pair, SERVERS, TOKEN, TOKEN_MARK, Trouble, refusal,
};

#[tokio::test]
async fn a_dropped_connection_is_resumed_and_misses_nothing() {
    let (discord, _home, _bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    discord.world().gateway.drop_connections();
    pair.play().await;
    let gateway = &discord.world().gateway;
    assert_eq!((gateway.logins, gateway.resumes), (1, 1));
}

#[tokio::test]
async fn the_bot_runs_as_many_shards_as_discord_asks_for() {
    let discord = Discord::start().await;
    discord.world().gateway.shards = 2;
    let home = Home::new(&discord);
    let _bot = home.start().await;
    for server in SERVERS {
        Member::new(&discord, server).command("hive help", &[]).reply().await;
    }
    let world = discord.world();
    assert_eq!((world.gateway.logins, world.count_requests("PUT applications")), (2, 1));
}

#[tokio::test]
async fn time_without_the_gateway_is_charged_to_nobody() {
    let (discord, home, bot) = rig::start().await;
    let mut database = home.database().await;
    let mut downtime = async || {
        let select = query_scalar::<_, i64>("SELECT downtime FROM clock");
        select.fetch_one(&mut database).await.unwrap()
    };
    let before = downtime().await;
    discord.world().gateway.refusal = Some(4009);
    discord.world().gateway.drop_connections();
    bot.logs("cut off from Discord").await;
    // Game time counts whole seconds.
    tokio::time::sleep(Duration::from_secs(1)).await;
    discord.world().gateway.refusal = None;
    rig::eventually("the downtime", async || (downtime().await > before).then_some(())).await;
}

#[tokio::test]
async fn a_bot_that_is_running_out_of_logins_waits_before_it_uses_one() {
    let discord = Discord::start().await;
    discord.world().gateway.logins_left = 150;
    let home = Home::new(&discord);
    let bot = Bot::spawn(&mut home.command());
    bot.logs("only 150 of the day's 1000 logins are left; waiting 360 s").await;
    assert!(bot.end_by(Signal::TERM).await.0.success());
    assert_eq!(discord.world().gateway.logins, 0);
}

#[tokio::test]
async fn sigterm_lets_an_answer_finish() {
    let (discord, home, bot) = rig::start().await;
    let pair = Pair::new(&discord).await;
    home.settle().await;
    let before = discord.world().count_requests("callback");
    discord.spoil("callback", 1, Trouble::Delay(Duration::from_millis(1500)));
    let sent = pair.send_move();
    discord
        .until("the answer", |world| (world.count_requests("callback") > before).then_some(()))
        .await;
    let (status, log) = bot.end_by(Signal::TERM).await;
    assert!(status.success() && !log.contains("unsent"), "{log}");
    assert!(sent.reply_within(Duration::ZERO).await.is_some());
    assert!(!home.path("hive.db-wal").exists(), "the database was closed");
}

#[tokio::test]
async fn a_closed_terminal_stops_the_bot_cleanly_unless_it_runs_under_nohup() {
    let (discord, home, bot) = rig::start().await;
    assert!(bot.end_by(Signal::HUP).await.0.success());
    assert!(!home.path("hive.db-wal").exists(), "the database was closed");

    let bot = Bot::spawn(&mut home.command_ignoring("HUP")).connected().await;
    rustix::process::kill_process(bot.pid(), Signal::HUP).unwrap();
    Pair::new(&discord).await;
    assert!(!bot.log().contains("stopping"));
}

#[tokio::test]
async fn sigterm_does_not_wait_for_a_discord_that_hangs() {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    home.settle().await;
    let before = discord.world().requests.len();
    discord.make_trouble(|_| Some(Trouble::Swallow));
    pair.send_move();
    discord.until("the answer", |world| (world.requests.len() > before).then_some(())).await;
    let (status, log) = bot.end_by(Signal::TERM).await;
    assert!(status.success() && log.contains("unsent"), "{log}");
    discord.calm();
    let _bot = home.start().await;
    pair.see_move().await;
}

#[tokio::test]
async fn a_second_bot_on_the_same_database_is_refused_whatever_happens_to_the_lock_file() {
    let (discord, home, _bot) = rig::start().await;
    std::os::unix::fs::symlink("hive.db", home.path("alias.db")).unwrap();
    for url in ["sqlite:hive.db", "sqlite:alias.db"].repeat(2) {
        let said = refusal(home.command().env("DATABASE_URL", url)).await;
        assert!(said.contains("another hivebot is already using"), "{said}");
        // Each further attempt finds no lock file.
        std::fs::remove_file(home.path("hive.db.lock")).unwrap();
    }
    assert_eq!(discord.world().gateway.logins, 1);
    Pair::new(&discord).await;
}

#[tokio::test]
async fn a_servers_data_is_set_to_expire_while_the_bot_is_not_in_it() {
    let (discord, home, bot) = rig::start().await;
    for server in SERVERS {
        Member::new(&discord, server).command("hive challenge", &[]).reply().await;
    }
    let mut database = home.database().await;
    let mut expect_expiring = async |expected: &[u64]| {
        rig::eventually("the servers' expiry", async || {
            let select = query_scalar::<_, u64>("SELECT id FROM servers WHERE expires IS NOT NULL");
            (select.fetch_all(&mut database).await.unwrap() == expected).then_some(())
        })
        .await;
    };
    let tell = |name, server: u64, unavailable: bool| {
        let data = json!({ "id": server.to_string(), "unavailable": unavailable });
        discord.world().gateway.dispatch(server, name, &data);
    };
    let [first, second] = SERVERS;
    tell("GUILD_DELETE", first, true);
    tell("GUILD_DELETE", second, false);
    expect_expiring(&[second]).await;
    tell("GUILD_CREATE", second, false);
    expect_expiring(&[]).await;

    bot.kill().await;
    discord.world().gateway.servers = vec![second];
    let _bot = home.start().await;
    expect_expiring(&[first]).await;
}

#[tokio::test]
async fn the_log_names_each_request_but_no_token_or_typed_text() {
    let (discord, _home, bot) = rig::start().await;
    let member = Member::new(&discord, SERVERS[0]);
    let unreadable = json!({ "token": TOKEN_MARK });
    discord.world().gateway.dispatch(member.server, "INTERACTION_CREATE", &unreadable);
    bot.logs("cannot read Discord's INTERACTION_CREATE").await;
    for (trouble, logged) in [
        (Trouble::Refuse(404, 10062), "code 10062"),
        (Trouble::Refuse(500, 0), "500 Internal Server Error"),
        (Trouble::Garble, "no answer from Discord"),
    ] {
        discord.make_trouble(move |_| Some(trouble));
        member.command("hive help", &[]);
        bot.logs(logged).await;
    }
    member.command("hive move", &[("move", rig::Arg::Text("my secret plan"))]);
    bot.logs(r#"name="hive move"}: cannot answer"#).await;
    let log = bot.kill().await;
    assert!(!log.contains("secret plan"), "{log}");
    assert!(!log.contains(TOKEN) && !log.contains(TOKEN_MARK), "{log}");
}
