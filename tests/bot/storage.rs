//! A database that is locked, full or damaged, and more work than the bot can do.

use serde_json::json;
use sqlx::{query, query_scalar};

use crate::rig::{self, Arg, Bot, Member, OWNER, Pair, Post, SERVERS};

fn says_not_saved(post: &Post) -> bool {
    post.only_for.is_some() && post.text.contains("not saved") && post.text.contains("again")
}

#[tokio::test]
async fn a_locked_database_heals() {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    home.settle().await;
    let mut other = home.database().await;
    query("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    let reply = pair.send_move().reply().await;
    assert!(says_not_saved(&reply), "{reply:?}");
    bot.logs("database is locked").await;
    assert!(pair.mover().command("hive board", &[]).reply().await.has_picture());

    query("ROLLBACK").execute(&mut other).await.unwrap();
    pair.play().await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_heals() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    let roomy = getrlimit(Resource::Fsize);
    // With no room at all, and with room for part of a commit.
    for room in [0, 6000] {
        home.settle().await;
        let used = home.path("hive.db-wal").metadata().unwrap().len();
        let full = Rlimit { current: Some(used + room), ..roomy };
        prlimit(Some(bot.pid()), Resource::Fsize, full).unwrap();
        let reply = pair.send_move().reply().await;
        assert!(says_not_saved(&reply), "{reply:?}");

        prlimit(Some(bot.pid()), Resource::Fsize, roomy).unwrap();
        pair.play().await;
    }
    bot.logs("check that the disk has room").await;
    assert!(home.command().arg("check").output().await.unwrap().status.success());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_owner_hears_once_that_saving_fails_and_once_that_it_is_over() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let (discord, _home, bot) = rig::start().await;
    bot.logs("backed up").await;
    let roomy = getrlimit(Resource::Fsize);
    prlimit(Some(bot.pid()), Resource::Fsize, Rlimit { current: Some(1000), ..roomy }).unwrap();
    discord.owner_hears("cannot save moves").await;
    prlimit(Some(bot.pid()), Resource::Fsize, roomy).unwrap();
    discord.owner_hears("saves moves again").await;
    assert_eq!(discord.world().sent_to(OWNER).len(), 2);
}

#[tokio::test]
async fn a_start_waits_for_a_database_that_takes_no_changes() {
    let (discord, home, bot) = rig::start().await;
    bot.kill().await;
    let mut other = home.database().await;
    query("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    let bot = Bot::spawn(&mut home.command());
    discord.owner_hears("database is locked").await;
    query("ROLLBACK").execute(&mut other).await.unwrap();
    let _bot = bot.connected().await;
    discord.owner_hears("saves moves again").await;
}

#[tokio::test]
async fn the_owner_hears_once_of_a_damaged_game_however_often_the_bot_starts() {
    let (discord, home, bot) = rig::start().await;
    discord.world().application["team"] = json!({ "owner_user_id": OWNER.to_string() });
    discord.world().application["owner"]["id"] = json!("5");
    Pair::new(&discord).await.play().await;
    bot.kill().await;
    let set_move = async |notation| {
        let update = query("UPDATE moves SET notation = ?").bind(notation);
        update.execute(&mut home.database().await).await.unwrap();
    };
    set_move("wZ9").await;
    for _ in 0..2 {
        let bot = home.start().await;
        bot.logs("has found damage in its database: game 1 of server").await;
        discord.owner_hears("has found damage").await;
        let is_noted =
            || std::fs::read_to_string(home.path("hive.db.alerts")).unwrap().contains("damage");
        rig::eventually("the note", async || is_noted().then_some(())).await;
        bot.kill().await;
    }
    set_move("wG1").await;
    let _bot = home.start().await;
    discord.owner_hears("in order again").await;
    assert_eq!(discord.world().sent_to(OWNER).len(), 2);
}

#[tokio::test]
async fn one_damaged_game_affects_no_other() {
    let (discord, home, bot) = rig::start().await;
    let (mut damaged, mut sound) = (Pair::new(&discord).await, Pair::new(&discord).await);
    damaged.play().await;
    let damage = "UPDATE moves SET notation = 'wZ9';
                  UPDATE jobs SET due = 0 WHERE game_id = (SELECT min(id) FROM games)";
    sqlx::raw_sql(damage).execute(&mut home.database().await).await.unwrap();
    bot.kill().await;

    let bot = home.start().await;
    let reply = damaged.send_move().reply().await;
    assert!(reply.only_for.is_some() && !reply.text.contains("wZ9"), "{reply:?}");
    bot.logs("hivebot check").await;
    sound.play().await;
    let newcomer = [("opponent", Arg::Person(sound.mover().id))];
    damaged.mover().command("hive challenge", &newcomer);
    discord
        .public("a challenge", |post| post.id > reply.id && post.button("Accept").is_some())
        .await;
}

#[tokio::test]
async fn under_overload_everyone_is_answered_and_nothing_is_half_done() {
    let (discord, home, _bot) = rig::start().await;
    let mut other = home.database().await;
    query("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    let crowd: Vec<_> = (0..100).map(|_| Member::new(&discord, SERVERS[0])).collect();
    let sent: Vec<_> = crowd.iter().map(|member| member.command("hive challenge", &[])).collect();
    let (mut busy, mut deferred) = (0, 0);
    for sent in &sent {
        let (answer, _) = sent.answer().await;
        assert_eq!(answer["data"]["flags"], 64, "{answer}");
        busy +=
            usize::from(answer["data"]["content"].as_str().is_some_and(|it| it.contains("busy")));
        deferred += usize::from(answer["type"] == 5);
    }
    assert!(busy > 0 && deferred > 0, "{busy} were told so, and {deferred} deferred");

    query("ROLLBACK").execute(&mut other).await.unwrap();
    let mut promised = Vec::new();
    for (member, sent) in crowd.iter().zip(&sent) {
        let reply = sent.reply().await;
        if !says_not_saved(&reply) && !reply.text.contains("busy") {
            promised.push(member.channel);
        }
    }
    home.settle().await;
    let select = query_scalar::<_, u64>("SELECT channel_id FROM challenges ORDER BY 1");
    assert_eq!(select.fetch_all(&mut other).await.unwrap(), promised);
    let mut posted: Vec<_> = discord.world().public().map(|post| post.channel).collect();
    posted.sort_unstable();
    assert_eq!(posted, promised);
}
