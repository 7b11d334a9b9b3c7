//! A small Discord on loopback, people to use it, and the real binary connected to it.

mod bot;
mod gateway;
mod member;
mod pair;
mod post;
mod rest;
mod world;

use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub use bot::{Bot, Home, TOKEN, refusal, run};
pub use gateway::{FATAL_CODES, RECONNECT_CODES};
pub use member::{Arg, Member, Sent};
pub use pair::{Pair, WHITE_WINS};
pub use post::Post;
pub use rest::Trouble;
pub use world::{BOT, BOT_PERMISSIONS, Kind, OWNER, SERVERS, TOKEN_MARK, World};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Discord(Arc<Mutex<World>>);

impl Discord {
    /// It serves for as long as the runtime lasts.
    pub async fn start() -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.expect("a free port");
        let address = listener.local_addr().expect("a bound socket");
        let discord = Self(Arc::new(Mutex::new(World::new(address))));
        let routes = Router::new()
            .route("/gateway", get(gateway::upgrade))
            .route("/gateway/", get(gateway::upgrade))
            .route("/resume/", get(gateway::upgrade))
            .fallback(rest::handle)
            .with_state(discord.clone());
        let listener = listener.tap_io(|socket| _ = socket.set_nodelay(true));
        tokio::spawn(async move { axum::serve(listener, routes).await });
        discord
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.world().address)
    }

    /// Has `plan` decide what goes wrong with each request, given as `POST channels/1/messages`.
    pub fn make_trouble(&self, plan: impl FnMut(&str) -> Option<Trouble> + Send + 'static) {
        self.world().trouble = Box::new(plan);
    }

    /// The next `times` requests that contain `part` go wrong.
    pub fn spoil(&self, part: &str, mut times: usize, trouble: Trouble) {
        let part = part.to_owned();
        self.make_trouble(move |line| {
            times = times.checked_sub(line.contains(&part).into())?;
            line.contains(&part).then_some(trouble)
        });
    }

    pub fn calm(&self) {
        self.make_trouble(|_| None);
    }

    pub async fn until<T>(&self, what: &str, find: impl Fn(&World) -> Option<T>) -> T {
        eventually(what, async || find(&self.world())).await
    }

    /// Waits until the application's owner has had a message with these words.
    pub async fn owner_hears(&self, words: &str) {
        let heard = |world: &World| world.sent_to(OWNER).iter().any(|text| text.contains(words));
        self.until(words, |world| heard(world).then_some(())).await;
    }

    /// Waits for a public message, and returns the newest that fits.
    pub async fn public(&self, what: &str, fits: impl Fn(&Post) -> bool) -> Post {
        self.until(what, |world| world.public().rfind(|post| fits(post)).cloned()).await
    }
}

pub async fn eventually<T>(what: &str, mut find: impl AsyncFnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = find().await {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        tokio::time::sleep(Duration::from_millis(2) + start.elapsed() / 20).await;
    }
}

/// The usual beginning of a test.
pub async fn start() -> (Discord, Home, Bot) {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    let bot = home.start().await;
    (discord, home, bot)
}
