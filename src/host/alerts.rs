//! Telling the application's owner once that something is wrong, and once that it is over.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use tokio::sync::{Mutex, watch};

use super::Files;
use crate::backoff::Backoff;
use crate::chat::protocol::Undelivered;
use crate::chat::text::markdown;
use crate::discord::Discord;
use crate::store::file::private;

const LONGEST_CAUSE: usize = 600;
/// How long a bot that is stopping waits for its last messages to go.
const LAST_WAIT: Duration = Duration::from_secs(5);
/// The file always has this length, so that a full disk has room for it.
const FILE_BYTES: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Trouble {
    Backups,
    Disk,
    Saving,
    Damage,
    Commands,
    /// The bot has exited, and will not be restarted.
    Stopped,
}

impl Trouble {
    /// What is wrong, what to do about it, and what is said once it is over.
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Backups => [
                "hivebot cannot make its backups",
                "The games go on. `hivebot doctor` says what to mend.",
                "hivebot's backups work again.",
            ],
            Self::Disk => [
                "The disk that holds hivebot's games is nearly full",
                "Free some space before moves can no longer be saved.",
                "hivebot's disk has room again.",
            ],
            Self::Saving => [
                "hivebot cannot save moves",
                "All clocks are stopped. Check that the disk has room and that no other program \
                 holds the database; the bot then goes on by itself.",
                "hivebot saves moves again, and the clocks run.",
            ],
            Self::Damage => [
                "hivebot has found damage in its database",
                "`hivebot doctor` lists it, and `hivebot restore` goes back to a backup.",
                "hivebot's database is in order again.",
            ],
            Self::Commands => [
                "Discord refuses hivebot's commands",
                "The bot keeps trying. Run `hivebot doctor`, and look for a newer hivebot.",
                "Discord has taken hivebot's commands.",
            ],
            Self::Stopped => [
                "hivebot has stopped",
                "All clocks are stopped until you start it again.",
                "hivebot is running again.",
            ],
        }
    }

    fn announce(self, cause: &str) -> String {
        let [what, remedy, _] = self.words();
        format!("{what}: {cause}. {remedy}")
    }

    fn all_clear(self) -> &'static str {
        self.words()[2]
    }
}

pub(crate) struct Alerts {
    discord: Discord,
    /// The cause of each trouble, or `None` if it is known to be absent.
    causes: watch::Sender<BTreeMap<Trouble, Option<String>>>,
    /// The troubles that the owner knows of. A file keeps them across a restart.
    told: Mutex<BTreeSet<Trouble>>,
    file: PathBuf,
}

impl Alerts {
    pub fn new(discord: Discord, files: &Files) -> Self {
        let file = files.database.with_added_extension("alerts");
        let saved = std::fs::read_to_string(&file).unwrap_or_default();
        let told: BTreeSet<_> = saved.split(' ').filter_map(|name| name.parse().ok()).collect();
        Self { discord, causes: watch::Sender::default(), told: told.into(), file }
    }

    /// Takes note of the latest look at something.
    pub fn set(&self, trouble: Trouble, cause: Option<String>) {
        self.causes.send_if_modified(|causes| {
            let was = causes.insert(trouble, cause);
            match (&causes[&trouble], was.as_ref().is_some_and(Option::is_some)) {
                (Some(cause), false) => tracing::error!("{}", trouble.announce(cause)),
                (None, true) => tracing::info!("{}", trouble.all_clear()),
                _ => return was.is_none(),
            }
            true
        });
    }

    /// Whether the trouble is present, or was when the bot last looked.
    pub async fn has(&self, trouble: Trouble) -> bool {
        let known = self.causes.borrow().get(&trouble).map(Option::is_some);
        match known {
            Some(is_present) => is_present,
            None => self.told.lock().await.contains(&trouble),
        }
    }

    /// Sends each change as it comes.
    pub async fn keep_sending(&self) -> ! {
        let mut changes = self.causes.subscribe();
        loop {
            self.send().await;
            let _ = changes.changed().await;
        }
    }

    /// For a bot that is about to stop.
    pub async fn send_last(&self) {
        let _ = tokio::time::timeout(LAST_WAIT, self.send()).await;
    }

    /// Makes the file while the disk has room for it.
    pub async fn prepare(&self) {
        self.save(&*self.told.lock().await);
    }

    async fn send(&self) {
        let causes = self.causes.borrow().clone();
        for (trouble, cause) in causes {
            if self.told.lock().await.contains(&trouble) == cause.is_some() {
                continue;
            }
            // As code, a path or a command in it can be copied as it stands.
            let as_code = |cause: String| {
                markdown::code(markdown::cut(&cause.replace('`', ""), LONGEST_CAUSE))
            };
            let quoted = cause.map(as_code);
            let text = quoted.as_ref().map(|cause| trouble.announce(cause));
            self.deliver(text.as_deref().unwrap_or(trouble.all_clear())).await;
            let mut told = self.told.lock().await;
            _ = if quoted.is_some() { told.insert(trouble) } else { told.remove(&trouble) };
            self.save(&told);
        }
    }

    async fn deliver(&self, text: &str) {
        let nonce = fastrand::u64(..);
        for pause in Backoff::up_to(300).pauses() {
            match self.discord.tell_owner(text, nonce).await {
                Ok(()) => break,
                Err(Undelivered::Later { wait }) => tokio::time::sleep(pause.max(wait)).await,
                Err(_) => {
                    return tracing::warn!(
                        "the application's owner takes no direct message from the bot; \
                         they need to share a server with it, and allow messages from there"
                    );
                }
            }
        }
    }

    /// If this fails, the owner may be told again after a restart.
    fn save(&self, told: &BTreeSet<Trouble>) {
        let names = Vec::from_iter(told.iter().map(Trouble::to_string)).join(" ");
        let _ = (private::options().open(&self.file))
            .and_then(|mut file| file.write_all(format!("{names:FILE_BYTES$}").as_bytes()));
    }
}
