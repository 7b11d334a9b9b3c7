//! The terminal front end: two people at one keyboard, in a server and a channel of their own.

mod board;
mod choices;
mod command;
mod files;
mod keyboard;
mod line;
mod markdown;
mod players;
mod replies;
mod screen;
mod session;
mod start;
mod transport;

use std::env;
use std::path::Path;

use anyhow::ensure;

use self::screen::Screen;
use self::session::Session;
use crate::i18n::{Language, t};
use crate::play::{ChannelId, ServerId};
use crate::service::{Ability, Service, WallClock};
use crate::store::Store;

/// Discord's ids are all far larger.
const SERVER: ServerId = ServerId(1);
const CHANNEL: ChannelId = ChannelId(1);
const SEARCH_MEMORY_MIB: usize = 64;

/// Plays until the input ends.
pub(crate) async fn run(database: &Path) -> anyhow::Result<()> {
    let store = Store::open_file(database).await?;
    // Its notices would be shown here instead of in Discord, and its clocks would run.
    ensure!(
        !store.has_server_other_than(SERVER).await?,
        "{} holds the bot's games; give --database another file",
        database.display()
    );
    let service = Service::start(store, WallClock::system(), SEARCH_MEMORY_MIB).await?;
    service.set_able(Ability::Hear, true).await;
    let language = language();
    let mut session = Session::new(service.clone(), Screen::new(language, database), language);
    let played = session.play().await;
    service.close().await;
    played?;
    Ok(session.screen.say(&t!(language, "local-goodbye", path = database.display().to_string()))?)
}

fn language() -> Language {
    let set = |name| env::var(name).ok().filter(|locale| !locale.is_empty());
    Language::closest_to(
        &["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default(),
    )
}
