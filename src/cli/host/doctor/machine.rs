//! The database, the disk and the backups.

use time::{Duration, OffsetDateTime};

use super::Report;
use crate::cli::host::counted;
use crate::discord::ConnectError;
use crate::host::Files;
use crate::host::backups::Reason;
use crate::host::disk::Space;
use crate::play::ApplicationId;
use crate::store::file::{Findings, Inspection, LockFile, OpenError, Scope, Totals, private};

/// A running bot makes one every day.
const OLDEST_SOUND_BACKUP: Duration = Duration::hours(26);
const MOST_FAULTS_NAMED: usize = 10;

pub(super) async fn examine(files: &Files, token: Option<ApplicationId>, report: &mut Report) {
    match LockFile::is_taken(&files.database) {
        true => report.ok("Bot", "it is running"),
        false => report.note("Bot", "it is not running on this database"),
    }
    match Inspection::open(&files.database).await {
        Ok(database) => {
            let examined = examine_database(&database, token, report).await;
            database.close().await;
            examined.unwrap_or_else(|error| report.error("Database", &error));
        }
        Err(missing @ OpenError::Missing(_)) => report.fault(
            "Database",
            format!("{missing}.\nA new bot creates it at its first start, and `hivebot restore` brings one here"),
        ),
        Err(error) => report.error("Database", &error.into()),
    }
    for (subject, place) in [("Disk", &files.database), ("Disk for backups", &files.backups)] {
        match Space::at(place, &files.database).and_then(|it| it.ensure_enough().map(|()| it)) {
            Ok(space) => report.ok(subject, format!("{} MB free", space.free_mb())),
            Err(error) => report.fault(subject, format!("{error:#}; free some space")),
        }
    }
    examine_backups(files, report);
}

async fn examine_database(
    database: &Inspection,
    token: Option<ApplicationId>,
    report: &mut Report,
) -> anyhow::Result<()> {
    let Findings { mut faults, .. } = database.check(Scope::Everything).await?;
    if faults.is_empty() {
        let Totals { games, running, moves } = database.totals().await?;
        let (games, moves) = (counted(games, "game"), counted(moves, "move"));
        report.ok("Database", format!("sound, with {games} ({running} running) and {moves}"));
    } else {
        let count = faults.len();
        faults.truncate(MOST_FAULTS_NAMED);
        let remedy = "stop the bot, and give `hivebot restore` a backup from before that";
        report.fault("Database", format!("damage found: {count}; {remedy}\n{}", faults.join("\n")));
    }
    match token.zip(database.application().await) {
        Some((token, database)) if token != database => {
            Err(ConnectError::OtherApplication { token, database }.into())
        }
        _ => Ok(()),
    }
}

fn examine_backups(files: &Files, report: &mut Report) {
    let (backups, folder) = (files.list_backups(), files.backups.display());
    let newest = backups.iter().find(|backup| backup.reason == Reason::Daily);
    let age = newest.map(|backup| OffsetDateTime::now_utc() - backup.made);
    let finding = match newest.zip(age) {
        Some((backup, age)) => {
            let hours = counted(age.whole_hours().unsigned_abs(), "hour");
            format!("the newest is {hours} old: {}", backup.path.display())
        }
        None => format!("there is none in {folder}"),
    };
    if age.is_some_and(|age| age <= OLDEST_SOUND_BACKUP) {
        report.ok("Backups", finding);
    } else {
        let remedy = "a running bot makes one every day, and logs why if it cannot";
        report.fault("Backups", format!("{finding}; {remedy}"));
    }
    let probe = files.backups.join("doctor.partial");
    if files.backups.exists()
        && let Err(error) = private::create(&probe).and_then(|_| private::remove(&probe))
    {
        let remedy = "let the bot's user write there, or set BACKUP_DIR";
        report.fault("Backups", format!("cannot write to {folder} ({error}); {remedy}"));
    }
}
