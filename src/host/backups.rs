//! The copies that the bot makes by itself: their names, and how long each is kept.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Context;
use time::macros::format_description;
use time::{Duration, OffsetDateTime, PrimitiveDateTime};

use super::Files;
use crate::store::file::{private, remove_log};

/// Until then every daily backup is kept, and after that one a week.
const ALL_KEPT: Duration = Duration::days(7);
/// `docs/privacy.md` promises 30 days. The last is left for a bot that is not always running.
const LONGEST_KEPT: Duration = Duration::days(29);

/// Why a copy was made.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Reason {
    Daily,
    /// A restore replaced it.
    Replaced,
    /// Its file went away under the running bot.
    Rescued,
    Upgrade,
}

#[derive(Clone, Debug)]
pub(crate) struct Backup {
    pub path: PathBuf,
    pub reason: Reason,
    pub made: OffsetDateTime,
}

impl Files {
    /// Newest first. A file that the host named is none of them.
    pub fn list_backups(&self) -> Vec<Backup> {
        let dated = files_in(&self.backups).filter_map(|path| self.dated_backup(path));
        let beside = self.database.parent().into_iter().flat_map(files_in);
        let mut backups: Vec<_> =
            dated.chain(beside.filter_map(|path| self.upgrade_backup(path))).collect();
        backups.sort_by_key(|backup| Reverse(backup.made));
        backups
    }

    /// The newest that is known to have been sound.
    pub fn newest_backup(&self) -> Option<Backup> {
        self.list_backups().into_iter().find(|backup| backup.reason != Reason::Replaced)
    }

    /// A name that no file has yet, in a folder that exists.
    pub fn name_backup(&self, reason: Reason) -> anyhow::Result<PathBuf> {
        private::create_folder(&self.backups)
            .with_context(|| format!("cannot create {}", self.backups.display()))?;
        let mut made = OffsetDateTime::now_utc();
        loop {
            let (date, (hour, minute, second)) = (made.date(), made.to_hms());
            let name =
                format!("{}{reason}-{date}T{hour:02}{minute:02}{second:02}Z.db", self.prefix());
            match self.backups.join(name) {
                taken if taken.exists() => made += Duration::SECOND,
                free => return Ok(free),
            }
        }
    }

    /// Deletes the backups that are no longer kept, and what a crash left half made.
    pub fn thin_out_backups(&self, now: OffsetDateTime) -> anyhow::Result<()> {
        let backups = self.list_backups();
        backups.iter().for_each(|backup| private::restrict(&backup.path));
        let _ = std::fs::remove_dir_all(self.restore_folder());
        let half_made = files_in(&self.backups).filter(|path| {
            path.extension().is_some_and(|it| it == "partial" || it == "partial-journal")
                && self
                    .dated_backup(path.with_extension(""))
                    .is_some_and(|it| it.reason == Reason::Daily || now - it.made > Duration::DAY)
        });
        for path in expired(&backups, now).map(|backup| backup.path.clone()).chain(half_made) {
            (remove_log(&path).and_then(|()| private::remove(&path)))
                .with_context(|| format!("cannot delete {}", path.display()))?;
        }
        Ok(())
    }

    fn prefix(&self) -> String {
        format!("{}-", self.database.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Such as `hive-daily-2026-01-31T000012Z.db`.
    fn dated_backup(&self, path: PathBuf) -> Option<Backup> {
        let (reason, time) =
            path.file_name()?.to_str()?.strip_prefix(&self.prefix())?.split_once('-')?;
        let form = format_description!("[year]-[month]-[day]T[hour][minute][second]Z.db");
        let made = PrimitiveDateTime::parse(time, form).ok()?.assume_utc();
        Some(Backup { reason: reason.parse().ok()?, made, path })
    }

    /// Such as `hive.db.v4.bak`.
    fn upgrade_backup(&self, path: PathBuf) -> Option<Backup> {
        let end = path.file_name()?.to_str()?.strip_prefix(self.database.file_name()?.to_str()?)?;
        end.strip_prefix(".v")?.strip_suffix(".bak")?.parse::<u32>().ok()?;
        let made = path.metadata().ok()?.modified().ok()?.into();
        Some(Backup { path, reason: Reason::Upgrade, made })
    }
}

/// A folder that cannot be read shows as a backup that cannot be made.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// `backups` come newest first. The newest sound one stays, however old it is.
fn expired(backups: &[Backup], now: OffsetDateTime) -> impl Iterator<Item = &Backup> {
    let last = backups.iter().find(|it| it.reason != Reason::Replaced).or(backups.first());
    // The first of each week is the one that stays, so the choice never changes.
    let mut weeks = HashSet::new();
    backups.iter().rev().filter(move |backup| {
        let (age, week) = (now - backup.made, backup.made.to_julian_day() / 7);
        let is_thinned = age >= LONGEST_KEPT
            || (backup.reason == Reason::Daily && !weeks.insert(week) && age > ALL_KEPT);
        is_thinned && last.is_none_or(|last| last.path != backup.path)
    })
}

#[cfg(test)]
mod tests {
    use time::macros::datetime;

    use super::*;

    const START: OffsetDateTime = datetime!(2026-01-01 0:00 UTC);

    fn backup(reason: Reason, day: i64) -> Backup {
        Backup { path: format!("{reason}{day}").into(), reason, made: START + Duration::days(day) }
    }

    fn thin(backups: &mut Vec<Backup>, day: i64) {
        let gone: Vec<_> = expired(backups, START + Duration::days(day)).cloned().collect();
        backups.retain(|backup| gone.iter().all(|it| it.path != backup.path));
    }

    #[test]
    fn a_year_of_days_keeps_the_last_week_and_some_of_the_month() {
        let mut backups = vec![backup(Reason::Upgrade, 0), backup(Reason::Replaced, 0)];
        for day in 0..365 {
            backups.insert(0, backup(Reason::Daily, day));
            thin(&mut backups, day);
            let ages: Vec<_> =
                backups.iter().map(|it| day - (it.made - START).whole_days()).collect();
            assert!(ages.iter().all(|&age| age < 30), "{ages:?}");
            if day > 30 {
                assert_eq!(ages[..8], [0, 1, 2, 3, 4, 5, 6, 7]);
                assert!(ages.len() <= 12 && ages[ages.len() - 1] >= 21, "{ages:?}");
            }
        }
    }

    #[test]
    fn the_only_backup_stays() {
        let mut backups =
            vec![backup(Reason::Replaced, 2), backup(Reason::Daily, 1), backup(Reason::Upgrade, 0)];
        thin(&mut backups, 400);
        assert_eq!(Vec::from_iter(backups.iter().map(|it| it.reason)), [Reason::Daily]);
    }

    #[test]
    fn only_the_bots_own_names_count() {
        let folder = tempfile::tempdir().unwrap();
        let files =
            Files { database: folder.path().join("hive.db"), backups: folder.path().into() };
        let own = [files.name_backup(Reason::Daily).unwrap(), folder.path().join("hive.db.v1.bak")];
        let others = [
            "hive-2026-01-31.db",
            "hive-mine-2026-01-31T000000Z.db",
            "club-daily-2026-01-31T000000Z.db",
            "hive.db.vacation.bak",
        ];
        for path in own.iter().cloned().chain(others.map(|name| folder.path().join(name))) {
            std::fs::write(path, "").unwrap();
        }
        let listed: HashSet<_> = files.list_backups().into_iter().map(|it| it.path).collect();
        assert_eq!(listed, own.into());
    }
}
