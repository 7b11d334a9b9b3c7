//! Requests to Discord's REST API.
//!
//! serenity's builders make the bodies, and this module sends them. serenity's own sender ignores a
//! proxy unless its rate limiter is off, and then hides how long a 429 asks to wait. This way there
//! is one path, with or without a proxy.

pub(crate) mod application;
mod apps_menu;
mod emojis;
mod failure;
mod fallback;
pub(crate) mod health;
pub(crate) mod outgoing;
mod rate_limiter;
pub(crate) mod registration;
mod route;

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, Response, redirect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, watch};

use super::Credentials;
use crate::backoff::Backoff;
use crate::chat::protocol::{File, MAX_UPLOAD_BYTES, UploadError};
use emojis::Emojis;
pub(crate) use failure::Failure;
use failure::Problem;
pub(crate) use fallback::Remainder;
use health::Health;
use rate_limiter::RateLimiter;
use registration::Registration;
pub(crate) use route::Route;

const DISCORD: &str = "https://discord.com";
/// In the form that Discord asks for.
const USER_AGENT: &str = concat!("DiscordBot (hivebot, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(10);
/// A file gets time to go up at this speed, in bytes a second.
const SLOWEST_UPLINK: usize = 16_000;
/// Each request under way takes a socket, and a process commonly gets 1,024 files.
const MOST_UNDER_WAY: usize = 512;
const IDLE_CONNECTIONS: usize = 32;
/// Together they stay below the 50 that Discord allows. Edits have their own share, so that none
/// delays a notice.
const REQUESTS_A_SECOND: u32 = 40;
const EDITS_A_SECOND: u32 = 8;
/// Few notices are under way at once, so one that would wait longer for its channel is put off.
const NOTICE_PATIENCE: Duration = Duration::from_millis(250);
const EDIT_PATIENCE: Duration = Duration::from_secs(6);
const MOST_EDITS_WAITING: usize = 256;
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub(crate) struct Rest {
    client: Client,
    authorization: String,
    /// Discord's address, or the proxy's.
    origin: String,
    sockets: Semaphore,
    limiter: RateLimiter,
    edit_limiter: RateLimiter,
    edits: Semaphore,
    pub emojis: Emojis,
    pub health: Health,
    pub registration: watch::Sender<Registration>,
}

pub(crate) struct Request<'a> {
    method: Method,
    route: Route,
    json: Option<String>,
    file: Option<&'a File>,
}

impl Request<'_> {
    pub fn new(method: Method, route: Route) -> Self {
        Self { method, route, json: None, file: None }
    }
}

/// A request with a JSON body, and perhaps the file that the body lists as attachment 0.
pub(crate) fn request<'a>(
    method: Method,
    route: Route,
    body: &impl Serialize,
    file: Option<&'a File>,
) -> Result<Request<'a>, Failure> {
    Ok(Request { method, route, json: Some(serde_json::to_string(body)?), file })
}

/// The body of a successful answer.
pub(crate) struct Received(Vec<u8>);

impl Received {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        Ok(serde_json::from_slice(&self.0)?)
    }

    /// The id of what the request made.
    pub fn id<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        #[derive(Deserialize)]
        struct Made<T> {
            id: T,
        }
        self.parse().map(|made: Made<T>| made.id)
    }
}

impl Rest {
    pub fn new(Credentials { token, proxy }: Credentials) -> reqwest::Result<Self> {
        let mut client = Client::builder()
            .timeout(TIMEOUT)
            .user_agent(USER_AGENT)
            .redirect(redirect::Policy::none())
            .pool_max_idle_per_host(IDLE_CONNECTIONS);
        if proxy.is_some() {
            // The host has named the one address to contact, so HTTP_PROXY does not apply.
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            authorization: format!("Bot {token}"),
            origin: proxy.unwrap_or_else(|| DISCORD.to_owned()),
            sockets: Semaphore::new(MOST_UNDER_WAY),
            limiter: RateLimiter::new(REQUESTS_A_SECOND, NOTICE_PATIENCE),
            edit_limiter: RateLimiter::new(EDITS_A_SECOND, EDIT_PATIENCE),
            edits: Semaphore::new(MOST_EDITS_WAITING),
            emojis: Emojis::default(),
            health: Health::default(),
            registration: watch::Sender::default(),
        })
    }

    pub fn authorization(&self) -> &str {
        &self.authorization
    }

    /// Sends a request that answers an interaction. Those are exempt from the global rate limit.
    pub async fn send_at_once(&self, request: Request<'_>) -> Result<Received, Failure> {
        let _socket = self.sockets.acquire().await;
        self.receive(self.execute(request).await?).await
    }

    /// Sends a request when the rate limits allow it.
    pub async fn send(&self, request: Request<'_>) -> Result<Received, Failure> {
        self.send_within(&self.limiter, request).await
    }

    /// Sends an edit of an old message, unless too many are waiting.
    pub async fn send_edit(&self, request: Request<'_>) -> Result<Received, Failure> {
        let _place = self.edits.try_acquire().map_err(|_| Failure::Limited(Duration::ZERO))?;
        self.send_within(&self.edit_limiter, request).await
    }

    async fn send_within(
        &self,
        limiter: &RateLimiter,
        request: Request<'_>,
    ) -> Result<Received, Failure> {
        let bucket = request.route.bucket();
        limiter.wait_for_turn(bucket).await.map_err(Failure::Limited)?;
        let response = self.execute(request).await?;
        if let Some(pause) = pause_before_next(response.headers()) {
            limiter.pause(Some(bucket), pause);
        }
        let received = self.receive(response).await;
        if let Err(Failure::Limited(pause)) = received {
            limiter.pause(Some(bucket), pause);
        }
        received
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route) -> Result<T, Failure> {
        self.send(Request::new(Method::GET, route)).await?.parse()
    }

    /// Keeps trying through an outage.
    pub async fn get_patiently<T: DeserializeOwned>(&self, route: Route) -> Result<T, Failure> {
        let mut failures = 0;
        loop {
            let failure = match self.get(route.clone()).await {
                Ok(found) => return Ok(found),
                Err(failure) => failure,
            };
            let Some(wait) = failure.retry_after() else { return Err(failure) };
            failures += 1;
            let pause = Backoff::up_to(60).pause(failures).max(wait);
            tracing::warn!(
                "{failure}; check the network and DISCORD_API_URL; trying again in {pause:.0?}"
            );
            tokio::time::sleep(pause).await;
        }
    }

    /// Fetches a file that someone attached. Its address is signed, so no token goes with it.
    pub async fn download(&self, url: &str) -> Result<Vec<u8>, UploadError> {
        let unavailable = |error: reqwest::Error| {
            tracing::warn!("cannot fetch an attached file: {}", Failure::from(error));
            UploadError::Unavailable
        };
        let response = self.client.get(url).send().await.and_then(Response::error_for_status);
        let (mut response, mut bytes) = (response.map_err(unavailable)?, Vec::new());
        if !response.status().is_success() {
            return Err(UploadError::Unavailable);
        }
        while let Some(chunk) = response.chunk().await.map_err(unavailable)? {
            if bytes.len() + chunk.len() > MAX_UPLOAD_BYTES {
                return Err(UploadError::TooLarge);
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    async fn execute(&self, request: Request<'_>) -> Result<Response, Failure> {
        let Request { method, route, json, file } = request;
        let upload_seconds = file.map_or(0, |file| file.bytes.len() / SLOWEST_UPLINK);
        let bare =
            (self.client.request(method, format!("{}/api/v10/{}", self.origin, route.path())))
                .header(AUTHORIZATION, &self.authorization)
                .timeout(TIMEOUT + Duration::from_secs(upload_seconds as u64));
        let whole = match (json, file) {
            (Some(json), Some(file)) => {
                let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                bare.multipart(Form::new().part("files[0]", part).text("payload_json", json))
            }
            (Some(json), None) => bare.header(CONTENT_TYPE, "application/json").body(json),
            (None, _) => bare.header(CONTENT_LENGTH, 0),
        };
        Ok(whole.send().await?)
    }

    async fn receive(&self, response: Response) -> Result<Received, Failure> {
        let status = response.status();
        if status.is_success() {
            return Ok(Received(response.bytes().await?.into()));
        }
        let headers = response.headers().clone();
        let problem: Problem = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        let wait = problem.retry_after.and_then(duration).max(seconds(&headers, "retry-after"));
        let failure = Failure::new(status, &problem, wait);
        if let Failure::Limited(pause) = failure
            && (problem.global || headers.contains_key("x-ratelimit-global"))
        {
            // It binds every request but the answers to interactions.
            self.limiter.pause(None, pause);
            self.edit_limiter.pause(None, pause);
        }
        if failure.invalid_fields().into_iter().flatten().any(|field| field.contains("emoji")) {
            self.emojis.stop_using();
        }
        Err(failure)
    }
}

/// Set when the route's next request would be over its limit.
fn pause_before_next(headers: &HeaderMap) -> Option<Duration> {
    headers.get("x-ratelimit-remaining").filter(|&remaining| remaining == "0")?;
    seconds(headers, "x-ratelimit-reset-after")
}

fn seconds(headers: &HeaderMap, name: &str) -> Option<Duration> {
    duration(headers.get(name)?.to_str().ok()?.parse().ok()?)
}

fn duration(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}
