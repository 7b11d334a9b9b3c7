//! Interactions in every form that Discord may give them.

use std::sync::Mutex;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::rig::{self, Arg, Member, Pair, Post, SERVERS};

const GAME: &str = "Base;InProgress;White[2];wS1;bS1 wS1-";
const CASES: u64 = 200;

/// The fields without which an interaction would be another one.
#[rustfmt::skip]
const NEEDED: [&str; 27] = [
    "application_id", "attachments", "channel_id", "components", "content", "custom_id", "data",
    "focused", "guild_id", "id", "member", "members", "message", "messages", "name", "options",
    "resolved", "target_id", "token", "type", "url", "user", "username", "users", "value",
    "values", "authorizing_integration_owners",
];
/// The bot reads these too, so they keep their kind, though they may be null or missing.
#[rustfmt::skip]
const READ: [&str; 13] = [
    "app_permissions", "bot", "channel", "context", "flags", "global_name", "guild_locale",
    "locale", "nick", "parent_id", "permissions", "size", "width",
];

/// What Discord's OpenAPI file lists for users, members and messages beyond what the stand-in sends.
fn further_fields(object: &Value) -> Value {
    let decoration = json!({ "asset": "a_0", "sku_id": "1" });
    let collectibles =
        json!({ "nameplate": { "sku_id": "1", "asset": "a", "label": "", "palette": "sky" } });
    if object.get("username").is_some() {
        json!({
            "avatar": "0", "discriminator": "0", "public_flags": 0, "flags": 0, "system": false,
            "banner": "0", "accent_color": 0, "global_name": "Ana", "collectibles": collectibles,
            "avatar_decoration_data": decoration,
            "primary_guild": { "identity_guild_id": "1", "identity_enabled": true, "tag": "A", "badge": "0" },
        })
    } else if object.get("roles").is_some() {
        json!({
            "avatar": "0", "banner": "0", "communication_disabled_until": "2026-01-01T00:00:00Z",
            "joined_at": "2026-01-01T00:00:00Z", "nick": "An", "pending": false, "premium_since": null,
            "avatar_decoration_data": decoration, "collectibles": collectibles,
        })
    } else if object.get("author").is_some() {
        json!({
            "edited_timestamp": null, "sticker_items": [], "activity": {}, "nonce": 1, "webhook_id": "1",
            "message_reference": { "channel_id": "1" }, "position": 0, "poll": {}, "reactions": [],
            "interaction_metadata": { "id": "1", "type": 2 }, "referenced_message": null,
        })
    } else {
        json!({})
    }
}

fn any_value(random: &mut Rng) -> Value {
    let values = [
        json!("v2_new-kind.of~hash"),
        json!(u64::MAX),
        json!(-0.5),
        json!(true),
        json!([null, { "type": 999 }]),
        json!({ "unheard_of": [] }),
    ];
    random.choice(values).unwrap_or_default()
}

fn vary(value: &mut Value, random: &mut Rng) {
    let further = further_fields(value);
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| vary(item, random)),
        Value::Object(fields) => {
            fields.extend(further.as_object().cloned().unwrap_or_default());
            let is_by_id = fields.keys().any(|key| key.parse::<u64>().is_ok());
            fields.retain(|key, field| {
                let is_needed = is_by_id || NEEDED.contains(&key.as_str());
                match random.u8(..8) {
                    0 if !is_needed => return false,
                    1 if !is_needed => *field = Value::Null,
                    2 if !is_needed && !READ.contains(&key.as_str()) => *field = any_value(random),
                    _ => vary(field, random),
                }
                true
            });
            if !is_by_id && random.bool() {
                fields.insert(format!("new_field_{}", random.u8(..)), any_value(random));
            }
        }
        _ => {}
    }
}

#[tokio::test]
async fn whatever_is_missing_null_or_new_every_interaction_gets_its_own_answer() {
    let (discord, _home, bot) = rig::start().await;
    let pair = Pair::new(&discord).await;
    let analysis = pair.mover().press(&pair.board, "Analyse").reply().await;
    let (modal, _) = pair.mover().press(&analysis, "Type a move").answer().await;
    let message = pair.board.saying(GAME);
    let file = discord.world().new_id();
    discord.world().files.insert(file, GAME.into());

    for seed in 0..CASES {
        let random = Mutex::new(Rng::with_seed(seed));
        let rewrite = move |event: &mut Value| vary(event, &mut random.lock().unwrap());
        // Someone new wherever a limit on one person's requests could be what answers.
        let asker = if seed % 7 < 4 { pair.mover().neighbor() } else { pair.mover().clone() };
        let (asker, other) = (asker.rewriting(rewrite), asker.neighbor().id);
        let (sent, expected) = match seed % 7 {
            0 => (
                asker.command("hive challenge", &[("opponent", Arg::Person(other))]),
                "challenges you",
            ),
            1 => (asker.use_app_on(other), "challenges you"),
            2 => (asker.use_app_on_message(&message), "Move 2 of 2"),
            3 => (
                asker.command("hive import", &[("file", Arg::File(file, GAME.len()))]),
                "Move 2 of 2",
            ),
            // The same press again would be taken for a double tap.
            4 => (asker.press(&pair.board, ["+ Ant 1", "+ Queen"][seed as usize % 2]), "Preview"),
            5 => {
                asker.press(&analysis, "Type a move").answer().await;
                (asker.fill(&analysis, &modal, "wA1 bQ-"), "wA1")
            }
            _ => {
                let sent = asker.command("hive move", &[("move", Arg::Typing("wA"))]);
                assert!(sent.answer().await.0.to_string().contains("wA1"), "seed {seed}");
                continue;
            }
        };
        let reply = sent.reply().await;
        assert!(reply.text.contains(expected), "seed {seed}: {reply:?}");
    }
    let log = bot.kill().await;
    assert!(!log.contains("cannot read"), "{log}");
}

#[tokio::test]
async fn a_player_with_null_cosmetics_is_answered_and_can_be_named() {
    let (discord, _home, _bot) = rig::start().await;
    let ana = Member::new(&discord, SERVERS[0]);
    let bo = ana.neighbor().id;
    let ana = ana.rewriting(move |event| {
        let decoration = json!({ "asset": "a_0", "sku_id": null });
        event["member"]["user"]["avatar_decoration_data"] = decoration.clone();
        event["data"]["resolved"]["users"][bo.to_string()]["avatar_decoration_data"] = decoration;
    });
    assert_eq!(ana.use_app_on(bo).reply().await.notified, [bo]);
}

#[tokio::test]
async fn an_interaction_that_cannot_be_read_gets_an_apology() {
    let (discord, _home, bot) = rig::start().await;
    let member =
        Member::new(&discord, SERVERS[0]).rewriting(|event| event["data"] = json!("secret"));
    assert!(member.command("hive help", &[]).reply().await.only_for.is_some());
    bot.logs("cannot read Discord's INTERACTION_CREATE").await;
    assert!(!bot.log().contains("secret"));
}

#[tokio::test]
async fn a_game_is_drawn_from_a_forwarded_message_and_from_components() {
    let (discord, _home, _bot) = rig::start().await;
    let file = discord.world().new_id();
    discord.world().files.insert(file, GAME.into());
    let url = format!("{}/files/{file}", discord.url());
    let text = json!({ "type": 10, "content": format!("look: {GAME}") });
    let container = json!([{ "type": 17, "components": [{ "type": 9, "components": [text] }] }]);
    let forward = |message| json!({ "message_snapshots": [{ "message": message }] });
    for fields in [
        forward(json!({ "content": GAME })),
        forward(json!({ "content": "", "attachments": [{ "url": url, "size": GAME.len() }] })),
        forward(json!({ "components": container })),
        json!({ "components": container }),
        json!({ "components": [{ "type": 13, "file": { "url": url }, "size": null }] }),
    ] {
        let (member, shown) = (Member::new(&discord, SERVERS[0]), fields.clone());
        let member = member.rewriting(move |event| {
            let message = event["data"]["resolved"]["messages"]["1"].as_object_mut().unwrap();
            message.extend(fields.as_object().cloned().unwrap());
        });
        let drawn = member.use_app_on_message(&Post::blank(1)).reply().await;
        assert!(drawn.has_picture() && drawn.text.contains("Move 2 of 2"), "{shown}: {drawn:?}");
    }
}
