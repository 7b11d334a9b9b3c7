//! What Linux says of the bot's process.

use std::time::Duration;

use crate::rig::Bot;

/// The unit of the times in /proc.
const TICK: Duration = Duration::from_millis(10);

fn read(bot: &Bot, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", bot.pid())).expect("Linux's /proc")
}

/// `VmRSS` for what is resident now, or `VmHWM` for the most that has been, in millions of bytes.
pub fn megabytes(bot: &Bot, field: &str) -> f64 {
    let status = read(bot, "status");
    let line = status.lines().find(|line| line.starts_with(field));
    let kibibytes = line.and_then(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok());
    kibibytes.expect("a size") * 1024.0 / 1e6
}

/// User and system time, of all threads.
pub fn processor_time(bot: &Bot) -> Duration {
    let stat = read(bot, "stat");
    let times = stat.split(' ').skip(13).take(2);
    TICK * times.map(|ticks| ticks.parse::<u32>().expect("a time")).sum::<u32>()
}

/// Watches the bot for two seconds.
pub async fn is_busy(bot: &Bot) -> bool {
    let before = processor_time(bot);
    tokio::time::sleep(Duration::from_secs(2)).await;
    processor_time(bot) - before > Duration::from_millis(40)
}
