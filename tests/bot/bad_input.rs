//! What Discord's client would never send, or a person should not.

use serde_json::Value;
use sqlx::query_scalar;

use crate::rig::{self, Arg, Home, Member, Pair, SERVERS, Sent};

/// Changes whenever a game, a move or a challenge does.
async fn stored(home: &Home) -> String {
    let select = query_scalar(
        "SELECT json_array((SELECT json_group_array(json_array(version, offers, result)) FROM games),
                           (SELECT count(*) FROM moves), (SELECT count(*) FROM challenges))",
    );
    select.fetch_one(&mut home.database().await).await.expect("the games")
}

async fn assert_refused(sent: Sent, what: &str) {
    let reply = sent.reply().await;
    assert!(reply.only_for.is_some() && !reply.text.is_empty(), "{what}: {reply:?}");
}

#[tokio::test]
async fn forged_ids_strangers_and_other_servers_change_nothing() {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    pair.play().await;
    pair.play().await;
    pair.players.white.command("hive draw", &[]);
    let asks = |post: &rig::Post| post.id > pair.board.id && post.button("Accept").is_some();
    let offer = discord.public("an offer", asks).await;
    let accept = offer.button("Accept").unwrap();
    let before = stored(&home).await;

    let (white, black) = (&pair.players.white, &pair.players.black);
    let huge = accept.replace('1', "99999999999999999999");
    let highest = accept.replace('1', &u64::MAX.to_string());
    let cut = &accept[..accept.len() / 2];
    for forged in
        ["", ":", "0", "é", cut, &huge, &highest, &format!("9{accept}"), &"x".repeat(6000)]
    {
        assert_refused(black.press_id(&offer, forged), forged).await;
    }
    assert_refused(white.press(&offer, "Accept"), "one's own offer").await;
    assert_refused(white.neighbor().press(&offer, "Accept"), "a stranger").await;

    let abroad = Member { server: SERVERS[1], ..black.neighbor() };
    assert_refused(abroad.press(&offer, "Accept"), "another server").await;
    let game = [("game", Arg::Text("1"))];
    for sent in [abroad.command("hive export", &game), abroad.press(&pair.board, "Analyse")] {
        let reply = sent.reply().await;
        assert!(reply.only_for.is_some() && reply.file.is_none(), "{reply:?}");
    }
    assert_refused(white.command("hive-admin abort", &game), "no manager").await;
    assert_refused(white.command("hive teleport", &[]), "no such command").await;

    assert_eq!(stored(&home).await, before);
    assert_eq!(discord.world().posts[&offer.id].button("Accept"), Some(accept));
    let log = bot.kill().await;
    assert!(!log.contains("ERROR"), "{log}");
}

/// The commands below `node`, each with its options that take text.
fn text_options(path: &str, node: &Value) -> Vec<(String, Value)> {
    let path = format!("{path} {}", node["name"].as_str().unwrap_or_default());
    let options = node["options"].as_array().into_iter().flatten();
    let below = |option: &Value| match option["type"].as_u64() {
        Some(1 | 2) => text_options(&path, option),
        Some(3) => vec![(path.trim().to_owned(), option.clone())],
        _ => vec![],
    };
    options.flat_map(below).collect()
}

#[tokio::test]
async fn six_thousand_characters_in_any_option_are_refused() {
    let (discord, home, bot) = rig::start().await;
    let pair = Pair::new(&discord).await;
    let commands = discord.until("commands", |world| world.commands.as_array().cloned()).await;
    let options: Vec<_> = commands.iter().flat_map(|root| text_options("", root)).collect();
    assert!(options.iter().any(|(path, _)| path == "hive move"));
    let (before, long) = (stored(&home).await, "@é`9🐝\n".repeat(1000));
    for (path, option) in options {
        // Someone new each time, so that no limit on a person's commands is what refuses.
        let member =
            if path == "hive move" { pair.mover().clone() } else { pair.mover().neighbor() };
        let member = Member { manages_server: true, ..member };
        let name = option["name"].as_str().unwrap();
        assert_refused(member.command(&path, &[(name, Arg::Text(&long))]), &path).await;
        if option["autocomplete"] == true {
            let (answer, _) = member.command(&path, &[(name, Arg::Typing(&long))]).answer().await;
            assert!(answer["type"] == 8 && answer.to_string().len() < long.len(), "{answer}");
        }
    }
    assert_eq!(stored(&home).await, before);
    let log = bot.kill().await;
    assert!(!log.contains("ERROR"), "{log}");
}
