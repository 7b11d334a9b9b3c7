//! Settings, and starts that fail.

use rustix::process::Signal;

use crate::rig::{Bot, Discord, Home, TOKEN, Trouble, refusal, run};

#[tokio::test]
async fn a_missing_or_rejected_token_gets_advice() {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    let missing = refusal(home.command().env_remove("DISCORD_TOKEN")).await;
    assert!(!home.path("hive.db").exists());
    let unknown = refusal(home.command().env("DISCORD_TOKEN", "wrong-secret")).await;
    let garbled = refusal(home.command().env("DISCORD_TOKEN", "wrong-secret é")).await;
    discord.world().gateway.refusal = Some(4004);
    let turned_away = refusal(&mut home.command()).await;
    for said in [missing, unknown, garbled, turned_away] {
        for advice in ["DISCORD_TOKEN", "discord.com/developers", "hivebot local"] {
            assert!(said.contains(advice), "{said}");
        }
        assert!(!said.contains("secret"), "{said}");
    }
}

#[tokio::test]
async fn a_wrong_setting_is_named() {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    let elsewhere = format!("{}/elsewhere", discord.url());
    for (name, value) in [
        ("DATABASE_URL", "postgres://localhost/hive"),
        ("DATABASE_URL", "sqlite::memory:"),
        ("DISCORD_API_URL", "proxy:3000"),
        ("DISCORD_API_URL", &elsewhere),
        ("SEARCH_MEMORY_MB", "64MB"),
        ("SEARCH_MEMORY_MB", "0"),
    ] {
        let said = refusal(home.command().env(name, value)).await;
        assert!(said.contains(name), "{said}");
    }
}

#[tokio::test]
async fn an_env_file_works_as_notepad_saves_it_and_the_environment_comes_first() {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    let file = format!(
        "\u{feff}DISCORD_TOKEN = Bot {TOKEN} \r\nDATABASE_URL=\"sqlite:my games.db\"\r\n\
         SEARCH_MEMORY_MB=none\r\nDATABSE_URL=secret\r\n"
    );
    std::fs::write(home.path(".env"), file).unwrap();
    let mut command = home.command();
    command.env_remove("DISCORD_TOKEN").env("SEARCH_MEMORY_MB", "8");
    let log = Bot::spawn(&mut command).connected().await.kill().await;
    assert!(home.path("my games.db").exists());
    assert!(log.contains("DATABSE_URL") && !log.contains("secret"), "{log}");
}

#[tokio::test]
async fn a_start_during_an_outage_waits_for_the_proxy() {
    let discord = Discord::start().await;
    discord.spoil("GET gateway", 1, Trouble::Refuse(502, 0));
    let home = Home::new(&discord);
    let bot = home.start().await;
    assert!(bot.log().contains("502 Bad Gateway"));
    assert_eq!(discord.world().gateway.logins, 1);
}

#[tokio::test]
async fn a_misnamed_env_file_is_named() {
    let home = Home::new(&Discord::start().await);
    std::fs::write(home.path(".env.txt"), format!("DISCORD_TOKEN={TOKEN}")).unwrap();
    let said = refusal(home.command().env_remove("DISCORD_TOKEN")).await;
    assert!(said.contains(".env.txt; rename that to .env"), "{said}");
}

#[tokio::test]
async fn a_tilde_is_the_home_folder() {
    let home = Home::new(&Discord::start().await);
    std::fs::create_dir(home.path("ana")).unwrap();
    let command = || {
        let mut command = home.command();
        command.env("HOME", home.path("ana")).env("DATABASE_URL", "sqlite:~/games.db");
        command.env("BACKUP_DIR", "~/safe");
        command
    };
    let bot = Bot::spawn(&mut command());
    bot.logs("ana/safe/games-daily-").await;
    assert!(run(command().args(["backup", "~/copy.db"])).await.0);
    assert!(home.path("ana/games.db").exists() && home.path("ana/copy.db").exists());
}

#[tokio::test]
async fn a_container_waits_after_an_error_instead_of_restarting() {
    let home = Home::new(&Discord::start().await);
    let bot = Bot::spawn(home.command().env("DISCORD_TOKEN", "old").arg("--pause-on-error"));
    bot.logs("Discord rejected DISCORD_TOKEN").await;
    bot.logs("Mend this").await;
    assert_eq!(bot.end_by(Signal::TERM).await.0.code(), Some(1));
}
