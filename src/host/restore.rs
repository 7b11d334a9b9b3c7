//! Putting a backup in the database's place. All is prepared in a folder beside it, so that a
//! restore that fails changes nothing.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};

use super::backups::Reason;
use super::{Files, erasures};
use crate::service::{Service, WallClock};
use crate::store::Store;
use crate::store::file::{
    self, Findings, Inspection, LockFile, OpenError, Scope, Totals, copy_with_log, private,
};

/// Nothing is searched here.
const SEARCH_MEMORY_MIB: usize = 1;
const MOST_FAULTS_NAMED: usize = 5;

/// What to do with a sound file that holds a game which cannot be replayed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DamagedGames {
    Refuse,
    Accept,
}

pub(crate) struct Restored {
    pub totals: Totals,
    /// How many people had asked to be forgotten since the backup.
    pub erased: usize,
    /// The copy of what was there before.
    pub replaced: Option<PathBuf>,
}

pub(crate) async fn restore(
    files: &Files,
    source: &Path,
    damaged_games: DamagedGames,
) -> anyhow::Result<Restored> {
    let name = source.display();
    let metadata = source.metadata().with_context(|| format!("cannot read {name}"))?;
    ensure!(metadata.is_file(), "{name} is a folder; name one of the files in it");
    ensure!(metadata.len() > 0, "{name} is empty");
    ensure!(!LockFile::is_taken(source), OpenError::InUse(source.into()));
    let _lock = LockFile::take(&files.database)?;

    let database = file::real_path(&files.database);
    let folder = TemporaryFolder::new(files.restore_folder())?;
    let (draft, ready) = (folder.0.join("draft.db"), folder.0.join("ready.db"));
    copy_with_log(source, &draft).await?;
    let (totals, erased) = (prepare(files, &folder.0, &draft, &ready, damaged_games).await)
        .with_context(|| format!("{name} was not restored, and nothing has changed"))?;

    let replaced = keep_replaced(files).await?;
    private::rename(&ready, &database)
        .and_then(|()| file::remove_log(&database))
        .with_context(|| format!("cannot replace {}", database.display()))?;
    Ok(Restored { totals, erased, replaced })
}

/// Checks and upgrades the draft, erases whom it must, and copies it to `ready` as a backup.
async fn prepare(
    files: &Files,
    folder: &Path,
    draft: &Path,
    ready: &Path,
    damaged_games: DamagedGames,
) -> anyhow::Result<(Totals, usize)> {
    // The games of an older schema can be replayed only once it is upgraded.
    let is_checked = check(Inspection::open(draft).await?, damaged_games).await?;
    let (store, _) = Store::open(draft).await.map_err(without_path)?;
    let finish = async {
        if !is_checked {
            check(store.inspection(), damaged_games).await?;
        }
        let mut recorded = erasures::in_backups(files).await;
        // Read from a copy, since even reading can change a database that has a log.
        let present = folder.join("present.db");
        if copy_with_log(&files.database, &present).await.is_ok() {
            recorded.extend(erasures::in_file(&present).await);
        }
        let service = Service::start(store.clone(), WallClock::system(), SEARCH_MEMORY_MIB).await?;
        let erased = erasures::repeat(&store, &service, &recorded).await?;
        let inspection = store.inspection();
        let (copied, totals) = (inspection.back_up(ready).await, inspection.totals().await);
        inspection.close().await;
        copied?;
        anyhow::Ok((totals?, erased))
    };
    let finished = finish.await;
    store.close().await;
    finished
}

/// Returns whether its games could be replayed.
async fn check(inspection: Inspection, damaged_games: DamagedGames) -> anyhow::Result<bool> {
    let findings = inspection.check(Scope::Everything).await;
    inspection.close().await;
    let Findings { games, mut faults, is_broken } = findings.map_err(without_path)?;
    faults.truncate(MOST_FAULTS_NAMED);
    ensure!(!is_broken, "it is damaged ({}); try another backup", faults.join("; "));
    if !faults.is_empty() && damaged_games == DamagedGames::Refuse {
        bail!(
            "part of it is damaged ({}); try another backup, or add --force to restore the rest",
            faults.join("; ")
        );
    }
    Ok(games.is_some())
}

/// The draft's name would mean nothing to the host.
fn without_path(error: OpenError) -> anyhow::Error {
    match error {
        OpenError::Damaged(..) => anyhow!("it is damaged, or is no database; try another backup"),
        OpenError::Foreign(_) => anyhow!("it is another program's database"),
        OpenError::Newer(_) => anyhow!("it was written by a newer hivebot; upgrade hivebot first"),
        other => other.into(),
    }
}

/// It is copied byte for byte, since it may be too damaged for SQLite to read.
async fn keep_replaced(files: &Files) -> anyhow::Result<Option<PathBuf>> {
    if !file::exists(&files.database) {
        return Ok(None);
    }
    let target = files.name_backup(Reason::Replaced)?;
    match copy_with_log(&files.database, &target).await {
        Err(OpenError::DoubtfulLog(_)) => {
            fs::copy(&files.database, &target).map(|_| private::restrict(&target))?;
        }
        copied => copied.context("cannot keep the present database, so nothing has changed")?,
    }
    // This folds its log into it, if it is sound.
    erasures::in_file(&target).await;
    Ok(Some(target))
}

/// A folder that is deleted when this is dropped.
struct TemporaryFolder(PathBuf);

impl TemporaryFolder {
    fn new(path: PathBuf) -> anyhow::Result<Self> {
        // A restore that was killed leaves one.
        drop(Self(path.clone()));
        private::create_folder(&path)
            .with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self(path))
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
