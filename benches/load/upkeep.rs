//! What it costs to keep the bot running.

use std::time::{Duration, Instant};

use serenity::futures::stream::{self, StreamExt};

use crate::club::{Club, Request};
use crate::figures::{Times, print};
use crate::process::{megabytes, processor_time};

const STARTS: usize = 10;
const IDLE: Duration = Duration::from_secs(30);
const BATCHES: usize = 10;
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

pub async fn memory(club: &Club) {
    let bot = club.home.start().await;
    print("at the start", format!("{:.1} MB resident", megabytes(&bot, "VmRSS")));
    let mut all = Times::default();
    for batch in 1..=BATCHES {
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
    let bot = club.home.start().await;
    club.home.settle().await;
    let before = processor_time(&bot);
    tokio::time::sleep(IDLE).await;
    let share = (processor_time(&bot) - before).div_duration_f64(IDLE) * 100.0;
    print(&format!("over {IDLE:?}"), format!("{share:.2}% of a core"));
    bot.kill().await;
}
