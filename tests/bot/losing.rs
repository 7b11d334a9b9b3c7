//! A database that is not where the bot looks for it, at the start or later.

use std::fs;

use rustix::process::Signal;

use crate::rig::{self, Bot, Discord, Home, Pair, refusal, run};

/// A bot that has registered its commands and made its backup, with one game of one move.
pub async fn game_under_way() -> (Discord, Home, Bot, Pair) {
    let (discord, home, bot) = rig::start().await;
    bot.logs("backed up to").await;
    discord.until("the commands", |world| world.commands.as_array().map(drop)).await;
    let mut pair = Pair::new(&discord).await;
    pair.play().await;
    home.settle().await;
    (discord, home, bot, pair)
}

#[tokio::test]
async fn in_another_folder_the_bot_creates_nothing_and_names_both_ways_on() {
    let (discord, first, bot, mut pair) = game_under_way().await;
    bot.kill().await;
    let second = Home::new(&discord);
    let said = refusal(&mut second.command()).await;
    for part in [second.path("hive.db").to_str().unwrap(), "hivebot restore", "hivebot start-anew"]
    {
        assert!(said.contains(part), "{said}");
    }
    assert_eq!(second.path("").read_dir().unwrap().count(), 0);

    // The move is still in the crashed bot's write-ahead log.
    let (restored, said) = run(second.command().arg("restore").arg(first.path("hive.db"))).await;
    assert!(restored && said.contains("1 game (1 running) and 1 move."), "{said}");
    let bot = second.start().await;
    let first_line = format!(
        "hivebot {} uses {}, with 1 running game",
        env!("CARGO_PKG_VERSION"),
        second.path("hive.db").display()
    );
    assert!(bot.log().lines().next().unwrap().ends_with(&first_line), "{}", bot.log());
    pair.play().await;
    bot.kill().await;

    let (started, said) = run(second.command().arg("start-anew")).await;
    assert!(!started && said.contains("left untouched"), "{said}");
    let third = Home::new(&discord);
    assert!(run(third.command().arg("start-anew")).await.0);
    third.start().await.logs("0 running games").await;
}

#[tokio::test]
async fn when_its_files_go_away_the_bot_saves_every_move_and_stops() {
    let losses: [fn(&Home); 3] = [
        |home| fs::remove_dir_all(home.path("")).unwrap(),
        |home| fs::remove_file(home.path("hive.db")).unwrap(),
        |home| fs::remove_file(home.path("hive.db-wal")).unwrap(),
    ];
    let lose = async |loss: fn(&Home)| {
        let (discord, home, bot, mut pair) = game_under_way().await;
        loss(&home);
        let (status, log) = bot.ended().await;
        assert!(status.code() == Some(1) && log.contains("every move is saved"), "{log}");
        discord.owner_hears("hivebot has stopped").await;

        let rescued = home.backups().pop().unwrap();
        assert!(log.contains(rescued.to_str().unwrap()), "{log}");
        assert!(run(home.command().arg("restore").arg(rescued)).await.0);
        let _bot = home.start().await;
        pair.play().await;
    };
    tokio::join!(lose(losses[0]), lose(losses[1]), lose(losses[2]));
}

#[tokio::test]
async fn a_backup_copied_over_the_running_bots_file_stays_whole() {
    let (_discord, home, bot, mut pair) = game_under_way().await;
    assert!(run(home.command().args(["backup", "copy.db"])).await.0);
    pair.play().await;
    home.settle().await;
    fs::copy(home.path("copy.db"), home.path("hive.db")).unwrap();
    let (_, log) = bot.ended().await;
    assert!(log.contains("was overwritten"), "{log}");
    home.start().await.end_by(Signal::TERM).await;
    let (_, said) = run(home.command().arg("doctor")).await;
    assert!(said.contains("sound, with 1 game (1 running) and 1 move"), "{said}");
}

#[tokio::test]
async fn the_games_are_rescued_even_if_the_folder_for_backups_is_out_of_reach() {
    let home = Home::new(&Discord::start().await);
    fs::write(home.path("usb"), "a file in the folder's way").unwrap();
    let bot = Bot::spawn(home.command().env("BACKUP_DIR", "usb")).connected().await;
    fs::remove_file(home.path("hive.db")).unwrap();
    assert!(bot.ended().await.1.contains("every move is saved"));
    assert_eq!(home.backups().len(), 1);
}

#[tokio::test]
async fn a_database_that_is_moved_while_the_start_waits_is_not_made_anew() {
    let (discord, home, bot, _) = game_under_way().await;
    bot.kill().await;
    let mut other = home.database().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    let bot = Bot::spawn(&mut home.command());
    discord.owner_hears("database is locked").await;
    fs::rename(home.path("hive.db"), home.path("moved.db")).unwrap();
    assert!(bot.ended().await.1.contains("this bot has run before"));
    assert!(!home.path("hive.db").exists());
}
