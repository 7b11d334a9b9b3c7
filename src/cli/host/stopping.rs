//! What tells the bot to stop, and what it waits for after an error.

use std::io::{self, IsTerminal, Write};

/// Whether a person is there to answer.
pub(super) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// A window that a double click opened would close before its error could be read.
pub(in crate::cli) fn pause_after_error(until_stopped: bool) {
    if !until_stopped && !is_interactive() {
        return;
    }
    let Ok(runtime) = super::runtime() else { return };
    runtime.block_on(async {
        let Ok(signal) = signal() else { return };
        let prompt = match until_stopped {
            true => "Mend this, and then restart the bot.",
            false => "Press Enter to close.",
        };
        let _ = writeln!(io::stderr(), "{prompt}");
        let enter = async { tokio::task::spawn_blocking(|| io::stdin().lines().next()).await };
        tokio::select! {
            () = signal => {}
            _ = enter, if !until_stopped => {}
        }
    });
    runtime.shutdown_background();
}

/// SIGTERM, Ctrl-C, or the closing of the terminal.
#[cfg(unix)]
pub(super) fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut hangup = (!ignores_hangup()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

/// `nohup` asks in this way that the bot outlive its terminal.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignores_hangup() -> bool {
    // SAFETY: all zeros is a valid `sigaction`. With no new action, the call only writes the
    // present one to it.
    unsafe {
        let mut present: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut present) == 0
            && present.sa_sigaction == libc::SIG_IGN
    }
}

/// Ctrl-C, Ctrl-Break, the closing of the window, or the computer shutting down.
#[cfg(windows)]
pub(super) fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut pause) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
