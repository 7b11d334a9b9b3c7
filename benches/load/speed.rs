//! How quickly, and how many.

use std::hint::black_box;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::stream::{self, StreamExt};
use hivebot::render::{Captions, Scene};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, query, query_scalar};
use tokio::time::{interval, sleep};

use crate::club::{Club, Request};
use crate::figures::{Times, print};
use crate::process::processor_time;
use crate::rig::Bot;
use crate::{FEW_GAMES, GAMES};

const SAMPLES: usize = 1000;
const WARM_UP: usize = 20;
const MOVES_A_SECOND: u32 = 200;
const SECONDS: u32 = 60;
const FLAT_OUT: Duration = Duration::from_secs(10);
const PLAYERS_AT_ONCE: usize = 16;

/// A move, in turn with its floor: a commit of one row, as durable as the bot's and on the same
/// disk, and a picture of the same game.
pub async fn floor(club: &Club) {
    let options = SqliteConnectOptions::new()
        .filename(club.home.path("bare.db"))
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let mut db = options.connect().await.expect("a database");
    query("CREATE TABLE rows (n)").execute(&mut db).await.expect("a table");
    let bot = club.start().await;
    let [mut commits, mut pictures, mut moves] = [(); 3].map(|()| Times::default());
    for _ in 0..SAMPLES {
        // Lets the bot finish what follows a move.
        sleep(Duration::from_millis(5)).await;
        let start = Instant::now();
        query("INSERT INTO rows VALUES (1)").execute(&mut db).await.expect("a commit");
        commits.0.push(Some(start.elapsed()));
        let (game, start) = (club.sample(), Instant::now());
        black_box(Scene::new(&game, Captions::english(&game)).png());
        pictures.0.push(Some(start.elapsed()));
        moves.0.push(club.time(Request::Move).await);
    }
    let ratio = moves.percentile(50) / (commits.percentile(50) + pictures.percentile(50));
    print("a bare SQLite commit", commits);
    print("a picture", pictures);
    print("a move", format!("{moves}   {ratio:.2} times the floor"));
    bot.kill().await;
    club.forget();
}

/// One person at a time. The two bots take turns, so that both meet the same noise.
pub async fn latency(many: &Club, few: &Club) {
    let bots = [many.start().await, few.start().await];
    for request in
        [Request::Move, Request::Autocomplete, Request::Board, Request::Picker, Request::Games]
    {
        let [with_many, with_few] = in_turn([many, few], request).await;
        let slower = (with_many.percentile(50) / with_few.percentile(50) - 1.0) * 100.0;
        print(&format!("{request:?}, {GAMES} games"), with_many);
        print(&format!("{request:?}, {FEW_GAMES} games"), format!("{with_few}   ({slower:+.0}%)"));
    }
    join_all(bots.map(Bot::kill)).await;
}

/// Moves by this build and by a peer, which take turns.
pub async fn beside(own: &Club, peer: &Club) {
    let bots = [own.start().await, peer.start().await];
    let [ours, theirs] = in_turn([own, peer], Request::Move).await;
    print("a move, this build", ours);
    print("a move, the peer", theirs);
    for _ in 0..3 {
        let [ours, theirs] = [flat_out(own).await.1, flat_out(peer).await.1];
        print(
            "moves a second",
            format!("{ours:.0}, and the peer {theirs:.0}: {:.2} times", ours / theirs),
        );
    }
    join_all(bots.map(Bot::kill)).await;
    own.forget();
}

async fn in_turn(clubs: [&Club; 2], request: Request) -> [Times; 2] {
    let mut times = [Times::default(), Times::default()];
    for sample in 0..WARM_UP + SAMPLES {
        for (club, times) in clubs.into_iter().zip(&mut times) {
            let time = club.time(request).await;
            times.0.extend((sample >= WARM_UP).then_some(time));
        }
    }
    times
}

pub async fn throughput(club: &Club) {
    let bot = club.start().await;
    let mut db = club.home.database().await;
    let mut stored = async || {
        let select = query_scalar::<_, i64>("SELECT count(*) FROM moves WHERE notation != 'pass'");
        select.fetch_one(&mut db).await.expect("the moves")
    };
    let before = stored().await;

    // Moves go out on the beat, whether or not earlier ones have been answered.
    let (start, used) = (Instant::now(), processor_time(&bot));
    let mut ticker = interval(Duration::from_secs(1) / MOVES_A_SECOND);
    let ticks = stream::poll_fn(|context| ticker.poll_tick(context).map(Some));
    let moves = ticks.take((MOVES_A_SECOND * SECONDS) as usize).map(|_| club.time(Request::Move));
    let times = Times(moves.buffer_unordered(usize::MAX).collect().await);
    let (took, sent) = (start.elapsed(), times.0.len() as u32);
    print(&format!("{MOVES_A_SECOND} moves a second"), times);
    let stored = stored().await - before;
    print("", format!("{sent} sent and {stored} stored in {took:.1?}"));
    print("", format!("{:.2?} of processor time a move", (processor_time(&bot) - used) / sent));

    let (times, rate) = flat_out(club).await;
    print(&format!("{PLAYERS_AT_ONCE} players flat out"), times);
    print("", format!("{rate:.0} moves a second"));
    bot.kill().await;
    club.forget();
}

/// Returns the times, and the moves a second.
async fn flat_out(club: &Club) -> (Times, f64) {
    let start = Instant::now();
    let player = async || {
        let mut times = Vec::new();
        while start.elapsed() < FLAT_OUT {
            times.push(club.time(Request::Move).await);
        }
        times
    };
    let times = Times(join_all((0..PLAYERS_AT_ONCE).map(|_| player())).await.concat());
    let rate = times.complete() as f64 / start.elapsed().as_secs_f64();
    (times, rate)
}
