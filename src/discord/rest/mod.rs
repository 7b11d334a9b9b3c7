//! Requests to Discord's REST API.
//!
//! serenity's builders make the bodies, and this module sends them. serenity's own sender ignores a
//! proxy unless its rate limiter is off, and then hides how long a 429 asks to wait. This way there
//! is one path, with or without a proxy.

pub(crate) mod application;
mod apps_menu;
mod emojis;
mod failure;
pub(crate) mod health;
pub(crate) mod outgoing;
mod rate_limiter;
pub(crate) mod registration;
mod route;

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, Response, StatusCode, redirect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::{Semaphore, watch};

use super::Credentials;
use crate::backoff::Backoff;
use crate::chat::protocol::{File, MAX_UPLOAD_BYTES, UploadError};
use emojis::Emojis;
pub(crate) use failure::Failure;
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
        if let Some(pause) = pause_asked(&response) {
            let global = response.headers().contains_key("x-ratelimit-global");
            limiter.pause((!global).then_some(bucket), pause);
        }
        self.receive(response).await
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
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Problem {
            code: i64,
            message: String,
            errors: Value,
        }
        let status = response.status();
        if status == StatusCode::TOO_MANY_REQUESTS {
            return Err(Failure::Limited(pause_asked(&response).unwrap_or_default()));
        }
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(Received(body.into()));
        }
        let Problem { code, message, errors } = serde_json::from_slice(&body).unwrap_or_default();
        let mut fields = Vec::new();
        faulty_fields(&errors, "", &mut fields);
        if fields.iter().any(|field| field.contains("emoji")) {
            self.emojis.stop_using();
        }
        let message = [message].into_iter().chain(fields).collect::<Vec<_>>().join("; ");
        Err(Failure::Refused { status, code, message })
    }
}

/// Flattens the `errors` of a 400 to lines such as `components.0.label: Must be 80 or fewer`.
fn faulty_fields(errors: &Value, path: &str, found: &mut Vec<String>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        match inner.as_array() {
            Some(faults) => {
                found.extend(faults.iter().map(|fault| {
                    format!("{path}: {}", fault["message"].as_str().unwrap_or_default())
                }));
            }
            None => faulty_fields(inner, format!("{path}.{key}").trim_start_matches('.'), found),
        }
    }
}

/// Set when this request was over a limit, or the next one would be.
fn pause_asked(response: &Response) -> Option<Duration> {
    let headers = response.headers();
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        Some(seconds(headers, "retry-after").unwrap_or(Duration::from_secs(1)))
    } else if headers.get("x-ratelimit-remaining").is_some_and(|remaining| remaining == "0") {
        seconds(headers, "x-ratelimit-reset-after")
    } else {
        None
    }
}

fn seconds(headers: &HeaderMap, name: &str) -> Option<Duration> {
    let seconds = headers.get(name)?.to_str().ok()?.parse().ok()?;
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}
