//! The backups that make themselves.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::losing::game_under_way;
use crate::rig::{self, Bot, Discord, Home, OWNER, run};
use crate::tools::used_home;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/released/schema-4.db");

fn mode(path: &Path) -> u32 {
    path.metadata().expect("a file").permissions().mode() & 0o777
}

#[tokio::test]
async fn a_bot_with_no_setting_backs_up_once_a_day_and_keeps_nothing_over_30_days() {
    let home = used_home().await;
    let _ = fs::remove_dir_all(home.path("backups"));
    fs::create_dir(home.path("backups")).unwrap();
    let old = [
        "backups/hive-daily-2020-01-01T000000Z.db",
        "backups/hive-replaced-2020-01-02T000000Z.db",
        "backups/hive-daily-2020-01-03T000000Z.db.partial",
        "hive.db.v1.bak",
    ];
    for name in old.into_iter().chain(["backups/mine.db"]) {
        let long_ago = SystemTime::now() - Duration::from_secs(31 * 24 * 3600);
        File::create(home.path(name)).unwrap().set_modified(long_ago).unwrap();
    }
    let bot = home.start().await;
    bot.logs("backed up to").await;
    let are_gone = || old.iter().all(|name| !home.path(name).exists());
    rig::eventually("the thinning", async || are_gone().then_some(())).await;
    bot.kill().await;

    let [daily, mine] = &home.backups()[..] else { panic!("{:?}", home.backups()) };
    assert!(mine.ends_with("mine.db"));
    let (sound, said) = run(home.command().env("DATABASE_URL", daily).arg("check")).await;
    assert!(sound && said.contains("games replayed: 1"), "{said}");
}

#[tokio::test]
async fn a_new_bots_first_game_does_not_wait_a_day_for_its_backup() {
    let (_discord, home, bot, _) = game_under_way().await;
    bot.kill().await;
    let _bot = home.start().await;
    rig::eventually("a backup with the game", async || {
        let (_, said) =
            run(home.command().env("DATABASE_URL", home.backups().pop()?).arg("check")).await;
        said.contains("games replayed: 1").then_some(())
    })
    .await;
}

#[tokio::test]
async fn the_owner_hears_once_that_backups_fail_and_once_that_they_work() {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    fs::write(home.path("backups"), "a file in the folder's way").unwrap();
    let _bot = home.start().await;
    discord.owner_hears("cannot make its backups").await;
    fs::remove_file(home.path("backups")).unwrap();
    discord.owner_hears("backups work again").await;
    assert_eq!((discord.world().sent_to(OWNER).len(), home.backups().len()), (2, 1));
}

#[tokio::test]
async fn no_other_account_can_read_a_new_database_or_one_from_a_release() {
    for released in [None, Some(RELEASED)] {
        let home = Home::new(&Discord::start().await);
        if let Some(released) = released {
            fs::copy(released, home.path("hive.db")).unwrap();
            fs::set_permissions(home.path("hive.db"), PermissionsExt::from_mode(0o644)).unwrap();
        }
        let bot = Bot::spawn(&mut home.command());
        bot.logs("backed up to").await;
        let beside = home.path("").read_dir().unwrap().map(|entry| entry.unwrap().path());
        let files: Vec<_> = beside.chain(home.backups()).collect();
        assert!(files.contains(&home.path("hive.db-wal")), "{files:?}");
        for file in files {
            assert_eq!(mode(&file), if file.is_dir() { 0o700 } else { 0o600 }, "{file:?}");
        }
    }
}

/// Git for Windows changes line endings by default, and a database holds each migration's checksum.
#[test]
fn a_checkout_on_windows_keeps_the_migrations_byte_for_byte() {
    let (project, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let (migration, copy) = ("migrations/0001_games.sql", folder.path());
    fs::create_dir(copy.join("migrations")).unwrap();
    for name in [".gitattributes", migration] {
        fs::copy(project.join(name), copy.join(name)).unwrap();
    }
    let git = |arguments: &[&str]| {
        let mut git = std::process::Command::new("git");
        git.env_clear().current_dir(copy).args(["-c", "core.autocrlf=true"]).args(arguments);
        assert!(git.output().unwrap().status.success(), "{arguments:?}");
    };
    git(&["init"]);
    git(&["add", "."]);
    fs::remove_file(copy.join(migration)).unwrap();
    git(&["checkout", "--", migration]);
    assert!(fs::read(copy.join(migration)).unwrap() == fs::read(project.join(migration)).unwrap());
}
