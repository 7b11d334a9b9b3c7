//! `hivebot doctor`.

use std::fs;

use serde_json::json;
use sqlx::query;

use crate::losing::game_under_way;
use crate::rig::{Discord, Home, TOKEN, run};

#[tokio::test]
async fn beside_a_running_bot_each_fault_is_named_with_its_remedy_and_no_secret() {
    let (discord, home, _bot, _) = game_under_way().await;
    let (is_well, said) = run(home.command().arg("doctor")).await;
    assert!(is_well && said.contains("it is running") && said.contains("1 move"), "{said}");

    let (is_well, said) = run(home.command().env("DISCORD_TOKEN", "reset").arg("doctor")).await;
    assert!(!is_well && said.contains("FAULT  Token") && said.contains("hivebot setup"), "{said}");
    assert!(said.contains("ok     Database"), "{said}");

    {
        let mut world = discord.world();
        world.application["interactions_endpoint_url"] = json!("https://example.org");
        world.commands[0]["options"] = json!([]);
        world.lacks_permissions = true;
    }
    let damage = query("UPDATE moves SET notation = 'wZ9'");
    damage.execute(&mut home.database().await).await.unwrap();
    let old = home.path("backups/hive-daily-2020-01-01T000000Z.db");
    fs::rename(&home.backups()[0], old).unwrap();
    let (is_well, said) = run(home.command().arg("doctor")).await;
    assert!(!is_well, "{said}");
    for (subject, remedy) in [
        ("Application", "hivebot setup"),
        ("Commands", "restart the bot"),
        ("Server 8388608", "send messages in threads"),
        ("Database", "hivebot restore"),
        ("Backups", "makes one every day"),
    ] {
        let fault = said.lines().find(|line| line.starts_with(&format!("FAULT  {subject}:")));
        assert!(fault.is_some_and(|line| line.contains(remedy)), "{subject}: {said}");
    }
    for secret in [TOKEN, "Secret Club", "user99"] {
        assert!(!said.contains(secret), "{said}");
    }
}

#[tokio::test]
async fn where_there_is_no_bot_it_creates_nothing() {
    let home = Home::new(&Discord::start().await);
    let (is_well, said) =
        run(home.command().env("DATABASE_URL", "home/ana/hive.db").arg("doctor")).await;
    assert!(!is_well && said.contains("/home/USER/hive.db") && !said.contains("/ana/"), "{said}");
    assert_eq!(home.path("").read_dir().unwrap().count(), 0);
}
