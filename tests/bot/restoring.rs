//! Going back to a backup, with `hivebot restore` or by hand.

use std::fs;

use rustix::process::Signal;
use sqlx::{Connection, query_scalar, raw_sql};

use crate::losing::game_under_way;
use crate::rig::{self, Discord, Home, refusal, run};
use crate::tools::used_home;

async fn count(home: &Home, rows: &str) -> i64 {
    let mut database = home.database().await;
    let select = query_scalar(sqlx::AssertSqlSafe(format!("SELECT count(*) FROM {rows}")));
    let count = select.fetch_one(&mut database).await.expect("a count");
    database.close().await.expect("a closed database");
    count
}

#[tokio::test]
async fn restore_keeps_what_it_replaces_and_leaves_no_old_log() {
    let (discord, home, bot, mut pair) = game_under_way().await;
    assert!(run(home.command().args(["backup", "copy.db"])).await.0);
    pair.play().await;
    let (restored, said) = run(home.command().args(["restore", "copy.db"])).await;
    assert!(!restored && said.contains("stop it first"), "{said}");
    bot.kill().await;

    let copy = fs::read(home.path("copy.db")).unwrap();
    let (restored, said) = run(home.command().args(["restore", "copy.db"])).await;
    assert!(restored && said.contains("1 game (1 running) and 1 move."), "{said}");
    assert!(!home.path("hive.db-wal").exists() && fs::read(home.path("copy.db")).unwrap() == copy);
    let bot = home.start().await;
    discord.public("the news", |post| post.text.contains("restored from a backup")).await;
    bot.kill().await;

    let replaced = home.backups().pop().unwrap();
    assert!(said.contains(replaced.to_str().unwrap()), "{said}");
    let (_, said) = run(home.command().arg("restore").arg(replaced)).await;
    assert!(said.contains("and 2 moves."), "{said}");
}

#[tokio::test]
async fn a_backup_copied_over_a_crashed_bots_file_is_not_mixed_with_the_old_log() {
    for first_tool in [None, Some("check")] {
        let (_discord, home, bot, mut pair) = game_under_way().await;
        assert!(run(home.command().args(["backup", "copy.db"])).await.0);
        pair.play().await;
        bot.kill().await;
        fs::copy(home.path("copy.db"), home.path("hive.db")).unwrap();
        if let Some(tool) = first_tool {
            assert!(run(home.command().arg(tool)).await.0);
        }
        let log = home.start().await.end_by(Signal::TERM).await.1;
        assert!(log.contains("the database is a backup"), "{log}");
        assert_eq!(count(&home, "moves").await, 1);
    }
}

#[tokio::test]
async fn a_plain_copy_beside_a_log_that_may_be_another_files_is_refused_untouched() {
    let (_discord, home, bot, mut pair) = game_under_way().await;
    bot.end_by(Signal::TERM).await;
    let copy = fs::read(home.path("hive.db")).unwrap();
    let bot = home.start().await;
    pair.play().await;
    bot.kill().await;
    fs::write(home.path("hive.db"), &copy).unwrap();
    for said in [refusal(&mut home.command()).await, refusal(home.command().arg("check")).await] {
        assert!(said.contains("if you copied the database alone, delete"), "{said}");
    }
    assert!(fs::read(home.path("hive.db")).unwrap() == copy);
    fs::remove_file(home.path("hive.db-wal")).unwrap();
    home.start().await.logs("the database is a backup").await;
}

#[tokio::test]
async fn whoever_was_erased_stays_erased_however_and_wherever_a_backup_is_restored() {
    let (discord, home, bot, pair) = game_under_way().await;
    bot.end_by(Signal::TERM).await;
    fs::remove_dir_all(home.path("backups")).unwrap();
    let bot = home.start().await;
    bot.logs("backed up to").await;
    assert!(run(home.command().args(["backup", "own.db"])).await.0);
    let leaver = &pair.players.black;
    let question = leaver.command("hive forget-me", &[]).reply().await;
    leaver.press(&question, "Confirm").reply().await;
    home.settle().await;
    bot.end_by(Signal::TERM).await;
    let is_stored = async |home| count(home, &format!("people WHERE id = {}", leaver.id)).await > 0;

    // Only the night's backup goes to the other machine.
    let elsewhere = Home::new(&discord);
    fs::copy(&home.backups()[0], elsewhere.path("night.db")).unwrap();
    for (place, file) in [(&elsewhere, "night.db"), (&home, "own.db")] {
        let (restored, said) = run(place.command().args(["restore", file])).await;
        assert!(restored && said.contains("stay erased: 1"), "{said}");
        assert!(!is_stored(place).await);
    }

    fs::copy(home.path("own.db"), home.path("hive.db")).unwrap();
    assert!(is_stored(&home).await);
    let seen = discord.world().new_id();
    let bot = home.start().await;
    home.settle().await;
    assert!(!is_stored(&home).await);
    assert!(
        discord.world().public().all(|post| post.id < seen || !post.notified.contains(&leaver.id))
    );

    // Coming back is their own choice, and lasts.
    leaver.command("hive challenge", &[]).reply().await;
    bot.kill().await;
    let _bot = home.start().await;
    assert!(is_stored(&home).await);
}

#[tokio::test]
async fn someone_whom_only_a_backup_holds_can_be_erased_too() {
    let (discord, first, bot, pair) = game_under_way().await;
    bot.kill().await;
    let home = Home::new(&discord);
    assert!(run(home.command().arg("start-anew")).await.0);
    run(home.command().args(["forget", &pair.players.black.id.to_string()])).await;
    let (restored, said) = run(home.command().arg("restore").arg(first.path("hive.db"))).await;
    assert!(restored && said.contains("stay erased: 1"), "{said}");
}

#[tokio::test]
async fn a_released_database_is_restored_and_its_upgrade_copy_learns_of_erasures() {
    for schema in [1, 4] {
        let home = Home::new(&Discord::start().await);
        let released =
            format!("{}/tests/data/released/schema-{schema}.db", env!("CARGO_MANIFEST_DIR"));
        fs::copy(&released, home.path("hive.db")).unwrap();
        let mut database = home.database().await;
        let select = query_scalar::<_, u64>("SELECT min(id) FROM people");
        let person = select.fetch_one(&mut database).await.unwrap().to_string();
        database.close().await.unwrap();
        assert!(run(home.command().args(["forget", &person])).await.0);

        let elsewhere = Home::new(&Discord::start().await);
        let (restored, said) = run(elsewhere.command().args(["restore", &released])).await;
        assert!(restored && said.contains("7 games") && !said.contains("erased"), "{said}");
        let upgrade_copy = home.path(format!("hive.db.v{schema}.bak"));
        let (restored, said) = run(elsewhere.command().arg("restore").arg(upgrade_copy)).await;
        assert!(restored && said.contains("stay erased: 1"), "{said}");
    }
}

#[tokio::test]
async fn a_damaged_file_is_refused_and_nothing_changes() {
    let home = used_home().await;
    let sound = fs::read(home.path("hive.db")).unwrap();
    let changed = async |sql| {
        let other = Home::new(&Discord::start().await);
        fs::write(other.path("hive.db"), &sound).unwrap();
        let mut database = other.database().await;
        raw_sql(sql).execute(&mut database).await.unwrap();
        database.close().await.unwrap();
        fs::read(other.path("hive.db")).unwrap()
    };
    let mut spoiled = sound.clone();
    spoiled[8 * 4096..12 * 4096].fill(0x55);
    for (bytes, cause) in [
        (Vec::new(), "is empty"),
        (b"a letter, though long enough for a database".into(), "is no database"),
        (sound[..sound.len() / 2].into(), "it is damaged"),
        (spoiled, "it is damaged"),
        (changed("DROP TABLE _sqlx_migrations").await, "another program"),
        (changed("UPDATE _sqlx_migrations SET version = version + 1000").await, "newer hivebot"),
        (changed("UPDATE moves SET notation = 'wZ9'").await, "add --force"),
    ] {
        fs::write(home.path("bad.db"), bytes).unwrap();
        let files = home.path("").read_dir().unwrap().count();
        let (restored, said) = run(home.command().args(["restore", "bad.db"])).await;
        assert!(!restored && said.contains(cause), "{cause}: {said}");
        assert!(fs::read(home.path("hive.db")).unwrap() == sound);
        assert_eq!(home.path("").read_dir().unwrap().count(), files);
    }
    assert!(run(home.command().args(["restore", "--force", "bad.db"])).await.0);
}

#[tokio::test]
async fn a_database_that_cannot_be_read_is_reported_and_can_be_replaced() {
    let (discord, home, bot) = rig::start().await;
    bot.logs("backed up to").await;
    bot.end_by(Signal::TERM).await;
    fs::write(home.path("hive.db"), "what a failing disk left of it").unwrap();
    assert!(refusal(&mut home.command()).await.contains("hivebot restore"));
    discord.owner_hears("has found damage").await;
    assert!(run(home.command().arg("restore").arg(&home.backups()[0])).await.0);
    assert_eq!(fs::read(&home.backups()[1]).unwrap(), b"what a failing disk left of it");
    let _bot = home.start().await;
    discord.owner_hears("in order again").await;
}
