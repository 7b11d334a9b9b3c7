//! Many games at once, while the bot is killed and Discord misbehaves.
//!
//! `HIVE_FAULT_KILLS` sets the length of the run, and `HIVE_FAULT_SEED` its random choices.

mod arranging;
mod audit;
mod host;
mod players;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fastrand::Rng;
use rustix::process::Signal;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::rig::{
    self, Bot, Discord, FATAL_CODES, Home, RECONNECT_CODES, TOKEN, TOKEN_MARK, Trouble, World,
};
use arranging::Kind;
use players::Crowd;

const SPOILED_IN_100: u8 = 15;
const TROUBLES: [Trouble; 9] = [
    Trouble::RateLimit,
    Trouble::Refuse(500, 0),
    Trouble::Refuse(502, 0),
    Trouble::Refuse(503, 0),
    Trouble::LoseReply,
    Trouble::Garble,
    Trouble::Hang,
    Trouble::Swallow,
    Trouble::Delay(Duration::from_millis(200)),
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

#[tokio::test]
async fn no_move_is_lost_and_nobody_is_left_waiting() {
    let (kills, seed) = (setting("HIVE_FAULT_KILLS", 8), setting("HIVE_FAULT_SEED", 1));
    let mut random = Rng::with_seed(seed);
    let discord = Discord::start().await;
    let (home, crowd) = (Home::new(&discord), Arc::new(Crowd::new(&discord)));
    let (mut dice, outage) = (random.fork(), Arc::new(AtomicBool::new(false)));
    let is_out = Arc::clone(&outage);
    discord.make_trouble(move |line| {
        if is_out.load(Ordering::Relaxed) && !line.starts_with("GET") {
            return Some(Trouble::Refuse(503, 0));
        }
        let spoiled = !line.starts_with("GET") && dice.u8(..100) < SPOILED_IN_100;
        dice.choice(TROUBLES).filter(|_| spoiled)
    });
    let mut players = JoinSet::new();
    for kind in Kind::ALL {
        players.spawn(Arc::clone(&crowd).keep_playing(kind, random.fork()));
    }

    let mut killed = 0;
    // However slow the machine, there must be something of each kind to audit. So lives grow longer.
    while killed < kills || !crowd.has_played_every_kind() {
        assert!(killed < kills + 100, "the games are not getting anywhere");
        outage.store(killed % 11 == 2, Ordering::Relaxed);
        discord.world().lacks_permissions = killed % 13 == 4;
        let extra_ms = 100 * killed.saturating_sub(kills);
        assert_clean(&live_and_die(&discord, &home, &mut random, killed, extra_ms).await);
        killed += 1;
        host::meddle(&home, &mut random, killed).await;
        if let Some(ended) = players.try_join_next() {
            panic!("a player found a fault: {ended:?}");
        }
    }
    players.shutdown().await;

    discord.calm();
    discord.world().lacks_permissions = false;
    host::hasten_notices(&home).await;
    let bot = home.start().await;
    home.settle().await;
    assert_clean(&bot.end_by(Signal::TERM).await.1);
    let check = home.command().arg("check").output().await.unwrap();
    assert!(check.status.success(), "{check:?}");
    let audited = audit::audit(&discord, &home, &crowd).await;
    println!("seed {seed}: {killed} kills, {audited}");
    println!("games under way: {:?}", crowd.record().under_way);
    assert_eq!(discord.world().misuses, [""; 0]);
}

/// Returns the bot's log.
async fn live_and_die(
    discord: &Discord,
    home: &Home,
    random: &mut Rng,
    number: u64,
    extra_ms: u64,
) -> String {
    let bot = Bot::spawn(&mut home.command());
    if random.u8(..8) == 0 {
        sleep(Duration::from_millis(random.u64(..60))).await;
        return bot.kill().await;
    }
    let bot = bot.connected().await;
    // Now and then it lives to see its timeouts and retries.
    let longest = if number % 100 == 99 { 12_000 } else { 400 + extra_ms };
    sleep(Duration::from_millis(random.u64(..longest))).await;
    if number % 7 == 1 {
        bot.suspend(Duration::from_millis(random.u64(..400))).await;
    }
    // Every third life meets a close code, each in its turn.
    let codes = [RECONNECT_CODES.as_slice(), &FATAL_CODES].concat();
    if number.is_multiple_of(3) {
        let code = codes[(number / 3 * 5) as usize % codes.len()];
        let connections = discord.world().gateway.connections.len();
        discord.world().gateway.close(code);
        if FATAL_CODES.contains(&code) {
            let (status, log) = bot.ended().await;
            let (before, error) = log.split_once("error: ").expect("the cause");
            assert!(status.code() == Some(1) && error.starts_with("Discord"), "{log}");
            return before.to_owned();
        }
        let is_back = |world: &World| world.gateway.connections.len() > connections;
        discord.until("a reconnection", |world| is_back(world).then_some(())).await;
    } else if random.bool() {
        let resumes = discord.world().gateway.resumes;
        discord.world().gateway.drop_connections();
        rig::eventually("a resume", async || {
            (discord.world().gateway.resumes > resumes).then_some(())
        })
        .await;
    }
    sleep(Duration::from_millis(random.u64(..longest))).await;
    bot.kill().await
}

fn assert_clean(log: &str) {
    for forbidden in [TOKEN, TOKEN_MARK, "panicked", "damaged", "error: "] {
        assert!(!log.contains(forbidden), "{log}");
    }
}
