//! `hivebot backup`, `check` and `forget`, and databases of other versions.

use std::fs;

use rustix::process::Signal;
use sqlx::raw_sql;

use crate::rig::{self, Discord, Home, Pair, refusal, run};

/// A stopped bot with one game of three moves.
pub async fn used_home() -> Home {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    for _ in 0..3 {
        pair.play().await;
    }
    home.settle().await;
    bot.end_by(Signal::TERM).await;
    home
}

#[tokio::test]
async fn a_backup_of_a_running_bot_can_be_restored() {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    pair.play().await;
    home.settle().await;
    let (copied, said) = run(home.command().args(["backup", "it's a copy?.db"])).await;
    assert!(copied, "{said}");
    bot.kill().await;

    let restored = Home::new(&discord);
    fs::copy(home.path("it's a copy?.db"), restored.path("hive.db")).unwrap();
    let (sound, said) = run(restored.command().arg("check")).await;
    assert!(sound && said.contains("games replayed: 1"), "{said}");
    let _bot = restored.start().await;
    pair.play().await;
}

#[tokio::test]
async fn forget_erases_one_person_beside_a_running_bot() {
    let (discord, home, _bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    pair.play().await;
    pair.play().await;
    let id = pair.players.black.id.to_string();
    let (erased, said) =
        run(home.command().env_remove("DISCORD_TOKEN").args(["forget", &id])).await;
    assert!(erased, "{said}");
    discord.public("the result", |post| post.text.contains("**a former player** resigned")).await;
    for (id, cause) in [(&*id, "nothing is stored about"), ("@bo", "invalid value '@bo'")] {
        let (erased, said) = run(home.command().args(["forget", id])).await;
        assert!(!erased && said.contains(cause), "{said}");
    }
}

#[tokio::test]
async fn a_backup_overwrites_nothing_and_leaves_nothing_half_made() {
    let home = used_home().await;
    fs::write(home.path("earlier.db"), "an earlier backup").unwrap();
    fs::write(home.path("text.db"), "not a database, though long enough for one").unwrap();
    let files = || fs::read_dir(home.path("")).unwrap().count();
    let before = files();
    for (source, target, cause) in [
        ("hive.db", "earlier.db", "exists already"),
        ("hive.db", "hive.db", "exists already"),
        ("hive.db", "nowhere/copy.db", "No such file or directory"),
        ("absent.db", "copy.db", "absent.db; run this in the bot's folder"),
        ("text.db", "copy.db", "not a database"),
    ] {
        let (copied, said) =
            run(home.command().env("DATABASE_URL", source).args(["backup", target])).await;
        assert!(!copied && said.contains(cause), "{said}");
    }
    assert_eq!(fs::read(home.path("earlier.db")).unwrap(), b"an earlier backup");
    assert_eq!(files(), before);
}

#[tokio::test]
async fn check_finds_each_kind_of_damage() {
    let sound = used_home().await;
    let (passed, said) = run(sound.command().env_remove("DISCORD_TOKEN").arg("check")).await;
    assert!(passed && said.contains("DISCORD_TOKEN is not set"), "{said}");
    for (damage, finding) in [
        ("UPDATE moves SET notation = 'wQ bS1-' WHERE ply = 2", "game 1 of server"),
        ("DELETE FROM moves WHERE ply = 2", "side to move"),
        ("UPDATE moves SET ply = 7 WHERE ply = 2", "a move is missing"),
        ("UPDATE games SET offers = '{'", "game 1 of server"),
        ("UPDATE jobs SET task = 'nothing'", "fault: job"),
        ("PRAGMA foreign_keys = off; DELETE FROM people", "refer to missing rows of people"),
        ("PRAGMA ignore_check_constraints = on; UPDATE games SET result = 'x'", "CHECK constraint"),
    ] {
        let home = Home::new(&Discord::start().await);
        fs::copy(sound.path("hive.db"), home.path("hive.db")).unwrap();
        raw_sql(damage).execute(&mut home.database().await).await.unwrap();
        let (passed, said) = run(home.command().arg("check")).await;
        assert!(!passed && said.contains(finding), "{damage}: {said}");
    }

    let mut bytes = fs::read(sound.path("hive.db")).unwrap();
    bytes[8 * 4096..12 * 4096].fill(0x55);
    fs::write(sound.path("hive.db"), bytes).unwrap();
    let (passed, said) = run(sound.command().arg("check")).await;
    assert!(!passed && said.contains("fault: "), "{said}");
}

#[tokio::test]
async fn a_database_of_a_newer_version_or_another_program_is_left_untouched() {
    let home = used_home().await;
    for (change, cause) in [
        ("UPDATE _sqlx_migrations SET version = version + 1000", "newer hivebot"),
        ("DROP TABLE _sqlx_migrations", "another program"),
    ] {
        let mut database = home.database().await;
        raw_sql(change).execute(&mut database).await.unwrap();
        sqlx::Connection::close(database).await.unwrap();
        let before = fs::read(home.path("hive.db")).unwrap();
        for said in [refusal(&mut home.command()).await, refusal(home.command().arg("check")).await]
        {
            assert!(said.contains(cause), "{said}");
        }
        assert!(fs::read(home.path("hive.db")).unwrap() == before);
    }
}
