//! Requests to Discord's REST API.
//!
//! serenity builds each request, and this module sends it. serenity's own sender ignores a proxy
//! unless its rate limiter is off, and then hides how long a 429 asks to wait. This way there is
//! one path, with or without a proxy.

pub(crate) mod application;
mod emojis;
pub(crate) mod outgoing;
mod rate_limiter;
pub(crate) mod registration;
mod undelivered;

use std::error::Error;
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Client, Response, StatusCode, redirect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::sync::Semaphore;

use super::Access;
use super::rest::emojis::Emojis;
use super::rest::rate_limiter::RateLimiter;
use crate::chat::protocol::{File, MAX_UPLOAD_BYTES, UploadError};

const TIMEOUT: Duration = Duration::from_secs(10);
/// Each request under way takes a socket, and a process commonly gets 1,024 files.
const MOST_UNDER_WAY: usize = 512;
const IDLE_CONNECTIONS: usize = 32;
/// Together they stay below the 50 that Discord allows. Edits have their own share, so that none
/// delays a notice.
const REQUESTS_A_SECOND: u32 = 40;
const EDITS_A_SECOND: u32 = 8;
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
}

/// Why a request came to nothing. It holds no URL, since a URL may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("Discord answered {status} (code {code}: {message:?})")]
    Refused { status: StatusCode, code: i64, message: String },
    #[error("Discord's rate limit asks for a pause of {0:.1?}")]
    Limited(Duration),
    /// The request may have taken effect all the same.
    #[error("no answer from Discord: {0}")]
    Unanswered(String),
    #[error("a request or its answer is malformed: {0}")]
    Malformed(String),
}

impl Failure {
    /// How long to wait before the same request may work, if it ever may.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Limited(wait) => Some(*wait),
            Self::Refused { status, .. } if status.is_server_error() => Some(Duration::ZERO),
            Self::Unanswered(_) => Some(Duration::ZERO),
            Self::Refused { .. } | Self::Malformed(_) => None,
        }
    }

    pub fn has_code(&self, wanted: i64) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        Self::Unanswered(causes.last().unwrap_or(&error).to_string())
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(error.to_string())
    }
}

/// A request with a JSON body, and perhaps the file that the body lists as attachment 0.
pub(crate) fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
    file: Option<&File>,
) -> Result<Request<'a>, Failure> {
    let (request, json) = (Request::new(route, method), serde_json::to_string(body)?);
    let Some(file) = file else { return Ok(request.body(Some(json.into_bytes()))) };
    let files = vec![CreateAttachment::bytes(file.bytes.clone(), &file.name)];
    let upload = MultipartUpload::Attachments(files);
    Ok(request.multipart(Some(Multipart { upload, fields: vec![], payload_json: Some(json) })))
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
            limiter: RateLimiter::new(REQUESTS_A_SECOND),
            edit_limiter: RateLimiter::new(EDITS_A_SECOND),
            edits: Semaphore::new(MOST_EDITS_WAITING),
            emojis: Emojis::default(),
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
        let bucket = request.route_ref().ratelimiting_bucket();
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
        let built = request.build(&self.client, &self.authorization, self.proxy.as_deref());
        Ok(built.map_err(|error| Failure::Malformed(error.to_string()))?.send().await?)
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
