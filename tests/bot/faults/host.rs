//! What happens to the host while the bot is down.

use fastrand::Rng;
use sqlx::{Connection, query};

use crate::rig::Home;

const DAY: i64 = 24 * 3600;

/// Each of these has every running game told again, so they grow rarer as the games add up.
pub async fn meddle(home: &Home, random: &mut Rng, kills: u64) {
    if kills < 4 {
        return;
    }
    if kills.is_power_of_two() {
        restore(home).await;
    } else if (kills - 1).is_power_of_two() {
        step_clock(home, 365 * DAY).await;
    } else if random.u8(..8) == 0 {
        step_clock(home, random.i64(-3 * DAY..DAY / 4)).await;
    }
}

/// So that the audit need not wait for the retries of refused notices.
pub async fn hasten_notices(home: &Home) {
    let update = query("UPDATE jobs SET due = 0 WHERE lane = 'notice'");
    update.execute(&mut home.database().await).await.expect("the jobs");
}

/// To the bot, a last reading that lies further back is the same as a clock that has gone ahead.
async fn step_clock(home: &Home, seconds: i64) {
    let mut database = home.database().await;
    let update = query("UPDATE clock SET seen_at = seen_at - ?1, downtime = downtime - ?1");
    update.bind(seconds).execute(&mut database).await.expect("the clock");
    database.close().await.expect("a checkpoint");
}

/// The backup is a fresh one, so that every move that was shown must still be stored.
async fn restore(home: &Home) {
    let backup = home.command().args(["backup", "backup.db"]).output().await.expect("the binary");
    assert!(backup.status.success(), "{backup:?}");
    for side_file in ["hive.db-wal", "hive.db-shm"] {
        let _ = std::fs::remove_file(home.path(side_file));
    }
    std::fs::rename(home.path("backup.db"), home.path("hive.db")).expect("the backup");
}
