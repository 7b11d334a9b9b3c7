//! `hivebot uhp`: the Universal Hive Protocol on standard input and output.

use std::io;
use std::pin::pin;
use std::sync::Arc;

use tokio::{runtime, signal, task};

use crate::engine::uhp::{self, Interrupt};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {}

pub(super) fn run(Args {}: &Args) -> anyhow::Result<()> {
    let runtime = runtime::Builder::new_current_thread().enable_io().build()?;
    let outcome = runtime.block_on(serve());
    // The session may still be waiting for a line.
    runtime.shutdown_background();
    Ok(outcome?)
}

/// SIGINT ends a running search, as Mzinga's viewer expects, and otherwise the program.
async fn serve() -> io::Result<()> {
    let interrupt = Arc::new(Interrupt::default());
    let shared = Arc::clone(&interrupt);
    let converse = move || uhp::serve_with(&shared, io::stdin().lock(), io::stdout().lock());
    let mut session = pin!(async { task::spawn_blocking(converse).await? });
    loop {
        tokio::select! {
            // In this order, the signal is caught before the greeting is printed.
            biased;
            caught = signal::ctrl_c() => {
                if caught.is_err() || !interrupt.stop_search() {
                    return caught;
                }
            }
            outcome = &mut session => return outcome,
        }
    }
}
