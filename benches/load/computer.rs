//! Other people's commands, while the computer has more to think about than it has time for.

use std::time::{Duration, Instant};

use fastrand::Rng;
use hivebot::notation::parse_game_string;
use hivebot::rules::{Color, RuleSet};
use serenity::futures::future::join_all;
use sqlx::query_scalar;
use tokio::time::sleep;

use crate::club::{Club, Request, play_at_random};
use crate::figures::{Times, print};
use crate::process::megabytes;
use crate::rig::{Arg, Member, SERVERS};

const OPPONENTS: u64 = 20;
const STRONGEST: i64 = 5;
/// Lets the games get past their first moves, which take no thought.
const OPENING: Duration = Duration::from_secs(5);
const MEASURED: Duration = Duration::from_secs(20);
const BETWEEN_COMMANDS: Duration = Duration::from_millis(10);

pub async fn latency(club: &Club) {
    let bot = club.home.start().await;
    let opponents = join_all((0..OPPONENTS).map(|seed| oppose(club, Rng::with_seed(seed))));
    tokio::select! {
        _ = opponents => println!("  every game has ended"),
        () = measure(club) => {}
    }
    print(
        "with the search table",
        format!("{:.1} MB resident at the most", megabytes(&bot, "VmHWM")),
    );
    bot.kill().await;
}

async fn measure(club: &Club) {
    sleep(OPENING).await;
    let (mut db, start) = (club.home.database().await, Instant::now());
    let (mut moves, mut completions, mut waiting) =
        (Times::default(), Times::default(), Vec::new());
    while start.elapsed() < MEASURED {
        let select = query_scalar::<_, i64>("SELECT count(*) FROM jobs WHERE lane = 'computer'");
        waiting.push(select.fetch_one(&mut db).await.expect("the jobs"));
        for (request, times) in
            [(Request::Move, &mut moves), (Request::Autocomplete, &mut completions)]
        {
            sleep(BETWEEN_COMMANDS).await;
            times.0.push(club.time(request).await);
        }
    }
    waiting.sort_unstable();
    print(
        "computer games waiting",
        format!("median {}, least {}", waiting[waiting.len() / 2], waiting[0]),
    );
    print("other people's moves", moves);
    print("other people's autocomplete", completions);
}

/// Plays White against the computer, and answers as soon as it has moved.
async fn oppose(club: &Club, mut random: Rng) {
    let member = Member::new(&club.discord, SERVERS[0]);
    let terms = [("level", Arg::Integer(STRONGEST)), ("color", Arg::Text("white"))];
    member.command("hive computer", &terms).reply().await;
    let mut seen = member.id;
    loop {
        let export = member.command("hive export", &[]).reply().await.file.expect("a game string");
        let game = parse_game_string(&String::from_utf8_lossy(&export), RuleSet::Classic);
        let mut game = game.expect("a legal game");
        if game.turn() == Color::White && play_at_random(&member, &mut game, &mut random).is_none()
        {
            return;
        }
        seen = loop {
            sleep(Duration::from_millis(100)).await;
            let world = club.discord.world();
            let mut newer = world.posts.range(seen + 1..);
            match newer.find(|(_, post)| post.notified.contains(&member.id)) {
                Some((&id, _)) => break id,
                None => seen = world.posts.last_key_value().map_or(seen, |(&id, _)| id),
            }
        };
    }
}
