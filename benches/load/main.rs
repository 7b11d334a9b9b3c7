//! The real binary under load, against the tests' stand-in for Discord. It needs Linux's /proc.
//!
//! `cargo bench --bench load` runs every part; name parts after `--` to run only those.
//! If `HIVE_PEER` names another hivebot binary, the part `peer` measures moves beside it.

mod club;

mod figures;
mod neighbor;
mod process;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/bot/rig/mod.rs"]
mod rig;
mod seed;
mod speed;
mod upkeep;

use std::process::ExitCode;

use club::Club;
use seed::Templates;

const PARTS: [&str; 9] =
    ["floor", "peer", "start", "backup", "latency", "throughput", "memory", "idle", "neighbor"];
const GAMES: u64 = 100_000;
const FEW_GAMES: u64 = 1_000;

// One thread, so that the stand-in leaves the bot as much of the machine as it can.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    // Without this flag it is `cargo test --all-targets` that runs it.
    if !std::env::args().any(|arg| arg == "--bench") {
        return ExitCode::SUCCESS;
    }
    let named: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let Some(unknown) = named.iter().find(|name| !PARTS.contains(&name.as_str())) {
        eprintln!("there is no part {unknown}; the parts are {}", PARTS.join(", "));
        return ExitCode::FAILURE;
    }
    let templates = Templates::play(None).await;
    let club = Club::new(&templates, GAMES).await;
    for part in
        PARTS.into_iter().filter(|part| named.is_empty() || named.contains(&part.to_string()))
    {
        println!("\n{part}");
        match part {
            "floor" => speed::floor(&club).await,
            "peer" => match std::env::var_os("HIVE_PEER") {
                Some(binary) => {
                    let theirs = Templates::play(Some(binary.into())).await;
                    speed::beside(&club, &Club::new(&theirs, GAMES).await).await;
                }
                None => println!("  HIVE_PEER is not set"),
            },
            "start" => upkeep::start(&club).await,
            "backup" => upkeep::backup(&club).await,
            "latency" => speed::latency(&club, &Club::new(&templates, FEW_GAMES).await).await,
            "throughput" => speed::throughput(&club).await,
            "memory" => upkeep::memory(&club).await,
            "idle" => upkeep::idle(&club).await,
            _ => neighbor::compare(&templates).await,
        }
    }
    ExitCode::SUCCESS
}
