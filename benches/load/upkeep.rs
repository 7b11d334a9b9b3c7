//! What it costs to keep the bot running.

use std::time::{Duration, Instant};

use futures_util::stream::{self, StreamExt};

use crate::club::{Club, Request};
use crate::figures::{Times, print};
use crate::process::{is_busy, megabytes, processor_time};

const STARTS: usize = 10;
const IDLE: Duration = Duration::from_secs(30);
const BETWEEN_MOVES: Duration = Duration::from_millis(20);
const INTERACTIONS: usize = 100_000;
const INTERACTIONS_A_BATCH: usize = 10_000;
const PLAYERS_AT_ONCE: usize = 8;
/// Ten interactions, since the picker takes two.
const MIX: [Request; 9] = {
    use Request::{Autocomplete, Games, Move, Picker};
    [
        Autocomplete,
        Move,
        Autocomplete,
        Picker,
        Autocomplete,
        Move,
        Autocomplete,
        Games,
        Autocomplete,
    ]
};

/// Each start follows a kill.
pub async fn start(club: &Club) {
    club.start().await.kill().await;
    let (mut connected, mut answered) = (Times::default(), Times::default());
    for _ in 0..STARTS {
        let start = Instant::now();
        let bot = club.home.start().await;
        connected.0.push(Some(start.elapsed()));
        answered.0.push(club.time(Request::Move).await.map(|_| start.elapsed()));
        bot.kill().await;
    }
    print("until connected", connected);
    print("until a first move is answered", answered);
}

/// Moves while the day's backup is written and checked, and then as many without it.
pub async fn backup(club: &Club) {
    let _ = std::fs::remove_dir_all(club.home.path("backups"));
    let (bot, start) = (club.home.start().await, Instant::now());
    let (mut during, mut after) = (Times::default(), Times::default());
    while !bot.log().contains("backed up to") {
        during.0.push(club.time(Request::Move).await);
        tokio::time::sleep(BETWEEN_MOVES).await;
    }
    let size = club.home.backups()[0].metadata().expect("the backup").len() / 1_000_000;
    print("the backup", format!("{size} MB in {:.1?}", start.elapsed()));
    while is_busy(&bot).await {}
    for _ in &during.0 {
        after.0.push(club.time(Request::Move).await);
        tokio::time::sleep(BETWEEN_MOVES).await;
    }
    print("moves meanwhile", during);
    print("moves afterwards", after);
    bot.kill().await;
    club.forget();
}

/// `HIVE_INTERACTIONS` sets how many.
pub async fn memory(club: &Club) {
    let interactions = std::env::var("HIVE_INTERACTIONS").map(|it| it.parse().expect("a number"));
    let bot = club.start().await;
    print("at the start", format!("{:.1} MB resident", megabytes(&bot, "VmRSS")));
    let mut all = Times::default();
    for batch in 1..=interactions.unwrap_or(INTERACTIONS) / INTERACTIONS_A_BATCH {
        let requests = std::iter::repeat_n(MIX, INTERACTIONS_A_BATCH / 10).flatten();
        let times = stream::iter(requests)
            .map(|request| club.time(request))
            .buffer_unordered(PLAYERS_AT_ONCE);
        all.0.extend(times.collect::<Vec<_>>().await);
        club.home.settle().await;
        club.forget();
        let name = format!("after {} interactions", batch * INTERACTIONS_A_BATCH);
        print(&name, format!("{:.1} MB resident", megabytes(&bot, "VmRSS")));
    }
    print("at the most", format!("{:.1} MB resident", megabytes(&bot, "VmHWM")));
    print("their answers", all);
    bot.kill().await;
}

pub async fn idle(club: &Club) {
    let bot = club.start().await;
    club.home.settle().await;
    let before = processor_time(&bot);
    tokio::time::sleep(IDLE).await;
    let share = (processor_time(&bot) - before).div_duration_f64(IDLE) * 100.0;
    print(&format!("over {IDLE:?}"), format!("{share:.2}% of a core"));
    bot.kill().await;
}
