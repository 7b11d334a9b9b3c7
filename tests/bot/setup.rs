//! `hivebot setup`.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::rig::{Bot, Discord, Home, TOKEN, run};

async fn set_up(home: &Home, typed: &str) -> (bool, String) {
    fs::write(home.path("typed"), typed).expect("a file");
    let input = File::open(home.path("typed")).expect("a file");
    run(home.command().env_remove("DISCORD_TOKEN").arg("setup").stdin(input)).await
}

#[tokio::test]
async fn setup_saves_the_token_mends_the_application_and_prints_the_link() {
    let discord = Discord::start().await;
    let commands_only = json!({ "oauth2_install_params": { "scopes": ["applications.commands"] } });
    discord.world().application["integration_types_config"] = json!({ "0": commands_only });
    discord.world().application["interactions_endpoint_url"] = json!("https://example.org");
    discord.world().application["bot_require_code_grant"] = json!(true);
    let home = Home::new(&discord);
    fs::write(home.path(".env"), "DISCORD_TOKEN=old\r\nSEARCH_MEMORY_MB=8\r\n").unwrap();

    let (done, said) = set_up(&home, &format!(" Bot {TOKEN}\r\n")).await;
    assert!(done && !said.contains(TOKEN), "{said}");
    for part in ["discord.com/developers", "Add App adds the bot", "Code Grant", "scope=bot+"] {
        assert!(said.contains(part), "{said}");
    }
    let saved = fs::read_to_string(home.path(".env")).unwrap();
    assert_eq!(saved, format!("DISCORD_TOKEN={TOKEN}\nSEARCH_MEMORY_MB=8\n"));
    assert_eq!(home.path(".env").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let application = discord.world().application.clone();
    assert_eq!(
        application["integration_types_config"]["0"]["oauth2_install_params"],
        json!({ "scopes": ["applications.commands", "bot"], "permissions": "309237763072" })
    );
    assert!(application["interactions_endpoint_url"].is_null());

    for again in [String::new(), format!("export DISCORD_TOKEN=\"{TOKEN}\"\n")] {
        let (done, said) = set_up(&home, &again).await;
        assert!(done && !said.contains("Changed"), "{said}");
    }
    assert_eq!(discord.world().count_requests("PATCH"), 1);
    Bot::spawn(home.command().env_remove("DISCORD_TOKEN")).connected().await;
}

#[tokio::test]
async fn a_token_that_does_not_work_is_not_saved() {
    let home = Home::new(&Discord::start().await);
    for (typed, cause) in [
        ("wrong-secret\n", "Discord rejected that token"),
        ("wrong secret\n", "holds a space"),
        ("\n", "DISCORD_TOKEN is not set"),
        (&"secret".repeat(1000), "far too long"),
    ] {
        let (done, said) = set_up(&home, typed).await;
        assert!(!done && said.contains(cause) && !said.contains("secret"), "{said}");
        assert!(!home.path(".env").exists());
    }
}
