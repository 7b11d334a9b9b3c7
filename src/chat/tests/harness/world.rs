//! The bot and all around it.

use std::cell::RefCell;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use tempfile::TempDir;
use time::Duration;
use time::macros::datetime;
use tokio::runtime::{Builder, Runtime};

use super::transport::FakeTransport;
use super::{Member, Seen};
use crate::chat::protocol::{Account, Message};
use crate::chat::{Chat, Pictures};
use crate::play::{MessageId, Person, Timestamp, UserId};
use crate::service::{Ability, LONGEST_STEP, Service, WallClock};
use crate::store::Store;

const FIRST_USER: u64 = 9_150_000_000_000_000_001;

#[derive(Clone)]
pub struct World(Rc<Parts>);

pub struct Parts {
    pub discord: Arc<FakeTransport>,
    bot: RefCell<Option<(Chat, Store)>>,
    accounts: RefCell<Vec<(Person, Account)>>,
    seconds: Arc<AtomicI64>,
    runtime: Runtime,
    folder: TempDir,
}

impl Deref for World {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl World {
    pub fn new() -> Self {
        Self::with_database(None)
    }

    /// Starts the bot on a copy of a database.
    pub fn with_database(original: Option<&Path>) -> Self {
        let world = Self::stopped(original);
        // Without a run begun, ids count from 1.
        world.open();
        world.set_able(Ability::Hear, true);
        world
    }

    pub fn stopped(original: Option<&Path>) -> Self {
        let world = Self(Rc::new(Parts {
            discord: Arc::default(),
            bot: RefCell::default(),
            accounts: RefCell::default(),
            seconds: Arc::new(datetime!(2026-03-01 12:00 UTC).unix_timestamp().into()),
            runtime: Builder::new_current_thread().enable_all().build().unwrap(),
            folder: TempDir::new().unwrap(),
        }));
        if let Some(original) = original {
            std::fs::copy(original, world.database()).unwrap();
            // As a bot leaves it. Otherwise it would count as a backup.
            world.sql("PRAGMA journal_mode = WAL");
        }
        world
    }

    pub fn member(&self, name: &str) -> Member {
        self.account(name, Account::Human)
    }

    pub fn account(&self, name: &str, account: Account) -> Member {
        let mut accounts = self.accounts.borrow_mut();
        let (id, username) =
            (UserId(FIRST_USER + accounts.len() as u64), format!("account{:02}", accounts.len()));
        let person = Person { id, name: name.to_owned(), nickname: None, username };
        accounts.push((person.clone(), account));
        Member::new(self.clone(), person)
    }

    pub(super) fn account_of(&self, id: &str) -> (Person, Account) {
        self.accounts.borrow()[(id.parse::<u64>().unwrap() - FIRST_USER) as usize].clone()
    }

    pub(super) fn next_message(&self) -> MessageId {
        self.discord.state().next_message()
    }

    pub fn finish<T>(&self, work: impl Future<Output = T>) -> T {
        self.runtime.block_on(work)
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("hive.db")
    }

    pub fn chat(&self) -> Chat {
        self.bot.borrow().clone().unwrap().0
    }

    pub fn store(&self) -> Store {
        self.bot.borrow().clone().unwrap().1
    }

    /// Pictures are blank unless a test asks for them, since they take most of a request's time.
    pub fn draw_pictures(&self) {
        self.bot.borrow_mut().as_mut().unwrap().0.pictures = Pictures::new();
    }

    pub fn start(&self) {
        self.open();
        self.finish(self.chat().service().begin_run()).unwrap();
        self.set_able(Ability::Hear, true);
    }

    pub fn open(&self) {
        self.discord.state().recently_asked.clear();
        let seconds = Arc::clone(&self.seconds);
        let wall = WallClock(Arc::new(move || Timestamp(seconds.load(Ordering::Relaxed))));
        let store = self.finish(Store::open_file(&self.database())).unwrap();
        let service = self.finish(Service::start(store.clone(), wall, 1)).unwrap();
        self.bot.replace(Some((
            Chat {
                pictures: Pictures::blank(),
                ..Chat::new(service, Arc::clone(&self.discord) as _)
            },
            store,
        )));
    }

    pub fn stop(&self) {
        self.finish(self.chat().service().close());
        self.bot.take();
    }

    /// Stops the bot with no chance to save anything more.
    pub fn kill(&self) {
        self.finish(self.store().close());
        self.bot.take();
    }

    pub fn restart(&self) {
        self.kill();
        self.start();
    }

    pub fn set_able(&self, ability: Ability, is_able: bool) {
        self.finish(self.chat().service().set_able(ability, is_able));
    }

    /// Lets time pass where the bot sees it. What comes due is done by [`Self::posts`].
    pub fn wait(&self, mut span: Duration) -> &Self {
        if span >= Duration::minutes(15) {
            self.discord.state().recently_asked.clear();
        }
        let service = self.bot.borrow().as_ref().map(|(chat, _)| chat.service().clone());
        while span.is_positive() {
            self.seconds.fetch_add(span.min(LONGEST_STEP).whole_seconds(), Ordering::Relaxed);
            service.as_ref().map(Service::now);
            span -= LONGEST_STEP;
        }
        self
    }

    /// The host sleeps, or its clock is set.
    pub fn jump(&self, span: Duration) -> &Self {
        if span >= Duration::minutes(15) {
            self.discord.state().recently_asked.clear();
        }
        self.seconds.fetch_add(span.whole_seconds(), Ordering::Relaxed);
        self
    }

    pub fn back_up(&self) -> Vec<u8> {
        let target = self.folder.path().join("backup.db");
        self.sql(&format!("VACUUM INTO '{}'", target.display()));
        let backup = std::fs::read(&target).unwrap();
        std::fs::remove_file(target).map(|()| backup).unwrap()
    }

    pub fn restore(&self, backup: &[u8]) {
        self.stop();
        std::fs::write(self.database(), backup).unwrap();
        self.start();
    }

    /// The start of Discord's markup for the time so far from now.
    pub fn time_in(&self, span: Duration) -> String {
        format!("<t:{}:", self.seconds.load(Ordering::Relaxed) + span.whole_seconds())
    }

    /// Does the work that is due, and returns what the bot posted by itself.
    pub fn posts(&self) -> Vec<Seen> {
        self.finish(self.chat().drain_jobs());
        let posts = self.discord.collect().into_iter();
        posts.map(|(id, channel, message)| Seen::new(id, channel, message)).collect()
    }

    /// A posted message as it stands, after the work that is due.
    pub fn now_showing(&self, posted: &Seen) -> Seen {
        self.finish(self.chat().drain_jobs());
        let without_buttons = || Message { rows: Vec::new(), ..posted.message.clone() };
        match self.discord.state().edits.get(&posted.id) {
            Some(edit) => {
                Seen::new(posted.id, posted.channel, edit.clone().unwrap_or_else(without_buttons))
            }
            None => posted.clone(),
        }
    }

    #[track_caller]
    pub fn only_post(&self) -> Seen {
        let mut posts = self.posts();
        assert_eq!(posts.len(), 1, "{posts:#?}");
        posts.remove(0)
    }

    /// The first of the posts that says these words.
    #[track_caller]
    pub fn post_saying(&self, words: &str) -> Seen {
        let posts = self.posts();
        let found = posts.iter().find(|post| post.text().contains(words));
        found.unwrap_or_else(|| panic!("{words:?} is not in {posts:#?}")).clone()
    }

    /// A last call in its place, which must have come by direct message too.
    #[track_caller]
    pub fn last_call(&self) -> Seen {
        let [here, direct] = <[Seen; 2]>::try_from(self.posts()).expect("two posts");
        direct.says("Last call").says(&format!("From <#{}>", here.channel));
        assert_eq!(here.says("Last call").message.notifies, direct.message.notifies);
        here
    }

    #[track_caller]
    pub fn is_quiet(&self) {
        let posts = self.posts();
        assert!(posts.is_empty(), "{posts:#?}");
    }
}
