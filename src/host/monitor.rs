//! Looking after the running bot's file, disk and commands.

use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::alerts::{Alerts, Trouble};
use super::backups::Reason;
use super::disk::Space;
use super::{Files, upkeep};
use crate::discord::{Discord, Registration};
use crate::service::{Ability, Service};
use crate::store::Store;
use crate::store::file::{FileWatch, Loss};

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

pub(crate) struct Monitor<'a> {
    pub files: &'a Files,
    pub store: &'a Store,
    pub service: &'a Service,
    pub discord: &'a Discord,
    pub alerts: &'a Alerts,
}

impl Monitor<'_> {
    /// Runs until `stop` is cancelled. If the database goes away, it cancels `stop` itself, and fails.
    pub async fn run(&self, stop: &CancellationToken) -> anyhow::Result<()> {
        let watch = FileWatch::new(self.store).context("cannot watch the database");
        let watch = watch.inspect_err(|_| stop.cancel())?;
        self.alerts.prepare().await;
        let look = async {
            while watch.loss().is_none() && !stop.is_cancelled() {
                self.look();
                stop.run_until_cancelled(sleep(BETWEEN_LOOKS)).await;
            }
            stop.cancel();
            match watch.loss() {
                Some(loss) => Err(self.rescue(loss).await),
                None => Ok(()),
            }
        };
        let (outcome, ()) =
            tokio::join!(look, upkeep::run(self.files, self.store, self.alerts, stop));
        outcome
    }

    fn look(&self) {
        let Self { files, service, discord, alerts, .. } = self;
        if service.is_able(Ability::Hear) {
            alerts.set(Trouble::Stopped, None);
        }
        let cannot_save = !service.is_able(Ability::Save);
        alerts.set(Trouble::Saving, cannot_save.then(|| "the database takes no changes".into()));
        if let Ok(space) = Space::at(&files.database, &files.database) {
            let shortage = space.ensure_enough().err().map(|error| error.to_string());
            if shortage.is_some() || space.is_ample() {
                alerts.set(Trouble::Disk, shortage);
            }
        }
        match discord.registration() {
            Registration::Pending => {}
            Registration::Done => alerts.set(Trouble::Commands, None),
            Registration::Refused(cause) => alerts.set(Trouble::Commands, Some(cause)),
        }
    }

    /// Saves what can be saved, and says where it is.
    async fn rescue(&self, loss: Loss) -> anyhow::Error {
        let outcome = match loss {
            Loss::Overwritten => {
                self.store.abandon().await;
                "it will go on from the file that is there now".to_owned()
            }
            Loss::Unlinked => {
                let rescue = async |files: &Files| {
                    let target = files.name_backup(Reason::Rescued)?;
                    self.store.rescue(&target).await?;
                    anyhow::Ok(target)
                };
                let rescued = match rescue(self.files).await {
                    // BACKUP_DIR may be out of reach, and this is the last chance.
                    Err(_) => rescue(&Files::beside(self.files.database.clone())).await,
                    rescued => rescued,
                };
                match rescued {
                    Ok(target) => format!(
                        "every move is saved, and `hivebot restore \"{}\"` brings the games back",
                        target.display()
                    ),
                    Err(error) => format!("it could not save a copy ({error:#}); restore a backup"),
                }
            }
        };
        let cause = format!("{} was {loss} while it ran; {outcome}", self.files.database.display());
        self.alerts.set(Trouble::Stopped, Some(cause));
        anyhow!("the bot has stopped, since its database was {loss}")
    }
}
