//! Requests to Discord's REST API.
//!
//! serenity builds each request, and this module sends it. serenity's own sender ignores a proxy
//! unless its rate limiter is off, and then hides how long a 429 asks to wait. This way there is
//! one path, with or without a proxy.

pub(crate) mod application;
mod apps_menu;
mod emojis;
mod failure;
pub(crate) mod health;
pub(crate) mod outgoing;
mod rate_limiter;
pub(crate) mod registration;

use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Client, Response, StatusCode, redirect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::builder::CreateAttachment;
use serenity::http::{self, LightMethod, Multipart, MultipartUpload, Route};
use tokio::sync::Semaphore;

use super::Access;

use crate::chat::protocol::{File, MAX_UPLOAD_BYTES, UploadError};

use emojis::Emojis;
pub(crate) use failure::Failure;
use health::Health;
use rate_limiter::RateLimiter;

const TIMEOUT: Duration = Duration::from_secs(10);
/// A file gets time to go up at this speed, in bytes a second.
const SLOWEST_UPLINK: u32 = 16_000;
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
    proxy: Option<String>,
    sockets: Semaphore,
    limiter: RateLimiter,
    edit_limiter: RateLimiter,
    edits: Semaphore,
    pub emojis: Emojis,
    pub health: Health,
}

/// A request, and the size of its file.
pub(crate) struct Request<'a> {
    inner: http::Request<'a>,
    file_bytes: u32,
}

impl<'a> Request<'a> {
    pub fn new(route: Route<'a>, method: LightMethod) -> Self {
        Self { inner: http::Request::new(route, method), file_bytes: 0 }
    }

    pub fn params(self, query: Option<Vec<(&'static str, String)>>) -> Self {
        Self { inner: self.inner.params(query), ..self }
    }
}

/// A request with a JSON body, and perhaps the file that the body lists as attachment 0.
pub(crate) fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
    file: Option<&File>,
) -> Result<Request<'a>, Failure> {
    let (request, json) = (http::Request::new(route, method), serde_json::to_string(body)?);
    let Some(file) = file else {
        return Ok(Request { inner: request.body(Some(json.into_bytes())), file_bytes: 0 });
    };
    let files = vec![CreateAttachment::bytes(file.bytes.clone(), &file.name)];
    let upload = MultipartUpload::Attachments(files);
    let inner =
        request.multipart(Some(Multipart { upload, fields: vec![], payload_json: Some(json) }));
    Ok(Request { inner, file_bytes: file.bytes.len().try_into().unwrap_or(u32::MAX) })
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
    pub fn new(Access { token, proxy }: Access) -> reqwest::Result<Self> {
        let mut client = Client::builder()
            .timeout(TIMEOUT)
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(redirect::Policy::none())
            .pool_max_idle_per_host(IDLE_CONNECTIONS);
        if proxy.is_some() {
            // The host has named the one address to contact, so HTTP_PROXY does not apply.
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            authorization: format!("Bot {token}"),
            proxy,
            sockets: Semaphore::new(MOST_UNDER_WAY),
            limiter: RateLimiter::new(REQUESTS_A_SECOND, NOTICE_PATIENCE),
            edit_limiter: RateLimiter::new(EDITS_A_SECOND, EDIT_PATIENCE),
            edits: Semaphore::new(MOST_EDITS_WAITING),
            emojis: Emojis::default(),
            health: Health::default(),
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
        let bucket = request.inner.route_ref().ratelimiting_bucket();
        limiter.wait_for_turn(bucket).await.map_err(Failure::Limited)?;
        let response = self.execute(request).await?;
        if let Some(pause) = pause_asked(&response) {
            let global = response.headers().contains_key("x-ratelimit-global");
            limiter.pause((!global).then_some(bucket), pause);
        }
        self.receive(response).await
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        self.send(Request::new(route, LightMethod::Get)).await?.parse()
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
        let timeout = TIMEOUT + Duration::from_secs((request.file_bytes / SLOWEST_UPLINK).into());
        let built = request.inner.build(&self.client, &self.authorization, self.proxy.as_deref());
        Ok(built
            .map_err(|error| Failure::Malformed(error.to_string()))?
            .timeout(timeout)
            .send()
            .await?)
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
