//! A database that is locked, full or damaged, and more work than the bot can do.

use sqlx::{query, query_scalar};

use crate::rig::{self, Arg, Member, Pair, Post, SERVERS};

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
