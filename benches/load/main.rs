//! The real binary under load, against the tests' stand-in for Discord. It needs Linux's /proc.
//!
//! `cargo bench --bench load` runs every part; name parts after `--` to run only those.

mod club;
mod computer;
mod figures;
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

const PARTS: [&str; 7] = ["commit", "start", "latency", "throughput", "memory", "idle", "computer"];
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
    let templates = Templates::play().await;
    let club = Club::found(&templates, GAMES).await;
    for part in
        PARTS.into_iter().filter(|part| named.is_empty() || named.contains(&part.to_string()))
    {
        println!("\n{part}");
        match part {
            "commit" => speed::commit(&club).await,
            "start" => upkeep::start(&club).await,
            "latency" => speed::latency(&club, &Club::found(&templates, FEW_GAMES).await).await,
            "throughput" => speed::throughput(&club).await,
            "memory" => upkeep::memory(&club).await,
            "idle" => upkeep::idle(&club).await,
            _ => computer::latency(&club).await,
        }
    }
    ExitCode::SUCCESS
}
