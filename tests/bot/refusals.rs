//! Discord calls a request invalid, or asks for a pause.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::rig::{self, Bot, Discord, Home, OWNER, Pair, Trouble};

#[tokio::test]
async fn a_board_goes_without_the_part_that_discord_calls_invalid() {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    discord.until("all the emojis", |world| (world.emojis.len() == 16).then_some(())).await;
    let (thread, elsewhere) = (pair.board.channel, discord.world().new_channel());
    // Whether the picture, the pieces and More are left.
    for (route, field, left) in [
        ("POST channels", "attachments.0.description", [false, true, true]),
        ("POST channels", "components.0.components.1.label", [true, false, true]),
        ("callback", "data.components.1.components.0.custom_id", [true, true, false]),
        ("POST channels", "something_new", [true, false, false]),
        ("callback", "data.components.0.components.0.emoji.id", [true, true, true]),
    ] {
        home.settle().await;
        // A move from another channel is posted, and one from the thread is its own answer.
        pair.players[pair.game.turn()].channel =
            if route == "callback" { thread } else { elsewhere };
        discord.spoil(route, 1, Trouble::Invalid(field, 1));
        let board = pair.play().await;
        let has_pieces = board.labels().iter().any(|label| label.starts_with('+'));
        assert_eq!(
            [board.has_picture(), has_pieces, board.button("More").is_some()],
            left,
            "{field}"
        );
        bot.logs(field).await;
    }
    assert_eq!(pair.board.emoji_count(), 0);
}

#[tokio::test]
async fn refused_commands_get_a_short_line_another_try_and_word_to_the_owner() {
    let discord = Discord::start().await;
    discord.spoil("PUT applications", usize::MAX, Trouble::Invalid("0.options.3.description", 40));
    let home = Home::new(&discord);
    let bot = Bot::spawn(&mut home.command());
    discord.owner_hears("Discord refuses hivebot's commands").await;
    discord.until("another try", |world| (world.count_requests("PUT") > 1).then_some(())).await;
    discord.calm();
    discord.owner_hears("has taken hivebot's commands").await;
    assert!(discord.world().commands.is_array() && discord.world().sent_to(OWNER).len() == 2);
    let log = bot.kill().await;
    let lines: Vec<_> =
        log.lines().filter(|line| line.contains("0.options.3.description")).collect();
    assert!(lines.len() == 1 && lines[0].len() < 700, "{log}");
}

/// Has the next request that contains `part` meet `limit`. Returns when each request came, from it on.
fn limit_once(
    discord: &Discord,
    part: &'static str,
    limit: Trouble,
) -> Arc<Mutex<Vec<(String, Instant)>>> {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let noted = Arc::clone(&seen);
    discord.make_trouble(move |line| {
        let mut noted = noted.lock().expect("no panic");
        let is_first = noted.is_empty() && line.contains(part);
        if is_first || !noted.is_empty() {
            noted.push((line.to_owned(), Instant::now()));
        }
        is_first.then_some(limit)
    });
    seen
}

#[tokio::test]
async fn folding_an_old_board_is_tried_once_more_after_the_wait() {
    let (discord, home, _bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    home.settle().await;
    let (old, limit) =
        (pair.board.id, Trouble::Limit { code: 30046, seconds: 1.5, is_global: false });
    let seen = limit_once(&discord, "PATCH channels", limit);
    pair.play().await;
    discord.until("the fold", |world| (!world.posts[&old].has_picture()).then_some(())).await;
    let seen = seen.lock().unwrap();
    let tries: Vec<_> = seen.iter().filter(|(line, _)| line.ends_with(&old.to_string())).collect();
    assert!(
        tries.len() == 2 && tries[1].1 - tries[0].1 >= Duration::from_millis(1500),
        "{tries:?}"
    );
}

#[tokio::test]
async fn a_global_limit_holds_back_posts_and_edits_but_no_answer() {
    let (discord, home, _bot) = rig::start().await;
    let (mut first, mut second) = (Pair::new(&discord).await, Pair::new(&discord).await);
    discord.until("all the emojis", |world| (world.emojis.len() == 16).then_some(())).await;
    home.settle().await;
    let pause = Duration::from_secs(2);
    let limit = Trouble::Limit { code: 0, seconds: pause.as_secs_f64(), is_global: true };
    let seen = limit_once(&discord, "PATCH channels", limit);
    first.play().await;
    rig::eventually("the limit", async || seen.lock().unwrap().first().map(drop)).await;
    // Its refusal is on the way, and so is known before this answer has been.
    first.mover().command("hive board", &[]).reply().await;
    second.players.white.channel = discord.world().new_channel();
    second.play().await;

    let seen = seen.lock().unwrap();
    let bound: Vec<_> = seen[1..].iter().filter(|(line, _)| line.contains("channels/")).collect();
    assert!(bound.iter().any(|(line, _)| line.starts_with("POST")), "{seen:?}");
    assert!(bound.iter().all(|&&(_, at)| at - seen[0].1 >= pause), "{seen:?}");
}
