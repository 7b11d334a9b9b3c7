//! What the bot makes of its application's settings in the developer portal.

use serde_json::{Value, json};

use crate::rig::{Bot, Discord, Home, Member, SERVERS};

/// Returns the commands once they are registered.
async fn start(discord: &Discord) -> (Home, Bot, Vec<Value>) {
    let home = Home::new(discord);
    let bot = home.start().await;
    let is_ours = |commands: &&Vec<Value>| commands.iter().any(|it| it["name"] == "hive");
    let commands =
        discord.until("commands", |world| world.commands.as_array().filter(is_ours).cloned()).await;
    (home, bot, commands)
}

#[tokio::test]
async fn commands_work_everywhere_but_those_for_managers_and_both_links_are_logged() {
    let (_home, bot, commands) = start(&Discord::start().await).await;
    for command in commands {
        let is_admin = command["name"] == "hive-admin";
        let (kinds, contexts) =
            if is_admin { (json!([0]), json!([0])) } else { (json!([0, 1]), json!([0, 1, 2])) };
        // The only person in the DM with the bot is the asker.
        let contexts =
            if command["name"] == "Challenge to Hive" { json!([0, 2]) } else { contexts };
        assert_eq!((&command["integration_types"], &command["contexts"]), (&kinds, &contexts));
        assert_eq!(command["default_member_permissions"] == "32", is_admin);
    }
    bot.logs("client_id=77&scope=bot+applications.commands&permissions=309237763072").await;
    bot.logs("client_id=77&integration_type=1&scope=applications.commands").await;
    assert!(!bot.log().contains("portal"), "{}", bot.log());
}

#[tokio::test]
async fn awkward_settings_are_respected_and_named() {
    let discord = Discord::start().await;
    let entry_point = json!({ "id": "5", "name": "launch", "type": 4, "handler": 2 });
    discord.world().commands = json!([entry_point, { "name": "retired", "type": 1 }]);
    discord.world().application = json!({
        "id": "77", "interactions_endpoint_url": "https://example.org", "bot_require_code_grant": true,
        "integration_types_config": { "0": { "oauth2_install_params": { "scopes": ["applications.commands"] } } },
    });
    let (_home, bot, commands) = start(&discord).await;
    assert_eq!((commands.len(), &commands[0]), (6, &entry_point));
    assert_eq!(
        [&commands[1]["integration_types"], &commands[1]["contexts"]],
        [&json!([0]), &json!([0, 1])]
    );
    for setting in ["Interactions Endpoint URL", "Code Grant", "User Install", "the scope bot"] {
        bot.logs(setting).await;
    }
}

#[tokio::test]
async fn the_apps_menu_challenges_a_person_and_draws_a_message() {
    let discord = Discord::start().await;
    let (_home, _bot, _) = start(&discord).await;
    let [ana, bo] = [(); 2].map(|()| Member::new(&discord, SERVERS[0]));
    let mut challenge = ana.use_app_on(bo.id).reply().await;
    assert_eq!(challenge.notified, [bo.id]);
    challenge.text = "what now? `Base;InProgress;White[2];wS1;bS1 wS1-`".into();
    let drawn = bo.use_app_on_message(&challenge).reply().await;
    assert!(drawn.has_picture() && drawn.text.contains("Move 2 of 2"), "{drawn:?}");
}
