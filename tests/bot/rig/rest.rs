//! The stand-in's REST API, and the ways in which it can go wrong.

use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde_json::{Value, json};

use super::post::{Body, EPHEMERAL};
use super::world::{Asked, BOT_PERMISSIONS, Channel, Kind, VIEW_CHANNEL};
use super::{Discord, Post, TOKEN, TOKEN_MARK, World};

#[derive(Clone, Copy, Debug)]
pub enum Trouble {
    /// Answers with this status and error code.
    Refuse(u16, u32),
    /// Asks for a pause of a second.
    RateLimit,
    /// A 429 with this error code, whose body alone asks for a pause of so many seconds.
    Limit {
        code: u32,
        seconds: f64,
        is_global: bool,
    },
    /// Calls this field of the body invalid, so many times over.
    Invalid(&'static str, usize),
    /// The request takes effect, but its answer is a 502.
    LoseReply,
    /// The request takes effect, but is never answered.
    Hang,
    /// The request neither takes effect nor is answered.
    Swallow,
    /// The connection breaks off in the middle of the answer.
    Garble,
    Delay(Duration),
}

/// A status and an error code.
type Refusal = (u16, u32);

pub(super) async fn handle(State(discord): State<Discord>, request: Request) -> Response {
    assert!(request.headers().contains_key(header::USER_AGENT), "Discord may block this request");
    let path = request.uri().path();
    if let Some(id) = path.strip_prefix("/files/") {
        let file = id.parse().ok().and_then(|id| discord.world().files.get(&id).cloned());
        return file.ok_or(StatusCode::NOT_FOUND).into_response();
    }
    let Some(path) = path.strip_prefix("/api/v10/") else { return refuse((404, 0)) };
    let line = format!("{} {path}", request.method());
    let authorization = request.headers().get(header::AUTHORIZATION);
    if authorization.is_none_or(|given| *given != format!("Bot {TOKEN}")) {
        return refuse((401, 0));
    }
    // A killed bot leaves a request cut short.
    let Some(body) = read(request).await else { return refuse((400, 50035)) };
    let trouble = discord.world().note(&line);
    match trouble {
        Some(Trouble::Refuse(status, code)) => return refuse((status, code)),
        Some(Trouble::RateLimit) => {
            return ([(header::RETRY_AFTER, "1")], refuse((429, 0))).into_response();
        }
        Some(Trouble::Limit { code, seconds, is_global }) => {
            let body = json!({ "code": code, "retry_after": seconds, "global": is_global });
            return (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response();
        }
        Some(Trouble::Invalid(field, times)) => {
            let faults =
                json!({ "_errors": vec![json!({ "message": "Not so. ".repeat(50) }); times] });
            let errors = field.rsplit('.').fold(faults, |inner, key| json!({ key: inner }));
            let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
            return (StatusCode::BAD_REQUEST, Json(body)).into_response();
        }
        Some(Trouble::Swallow) => return std::future::pending().await,
        Some(Trouble::Garble) => {
            let cut_short = stream::iter([Ok("{"), Err(std::io::Error::other("cut short"))]);
            return axum::body::Body::from_stream(cut_short).into_response();
        }
        Some(Trouble::Delay(delay)) => tokio::time::sleep(delay).await,
        _ => {}
    }
    let result = discord.world().route(&line, body);
    match (trouble, result) {
        (Some(Trouble::LoseReply), _) => refuse((502, 0)),
        (Some(Trouble::Hang), _) => std::future::pending().await,
        (_, Ok(Value::Null)) => StatusCode::NO_CONTENT.into_response(),
        (_, Ok(value)) => Json(value).into_response(),
        (_, Err(refusal)) => refuse(refusal),
    }
}

fn refuse((status, code): Refusal) -> Response {
    let status = StatusCode::from_u16(status).expect("a status");
    (status, Json(json!({ "code": code, "message": "refused" }))).into_response()
}

async fn read(request: Request) -> Option<Body> {
    let kind = request.headers().get(header::CONTENT_TYPE);
    let mut body = Body { json: Value::Null, file: None };
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = Bytes::from_request(request, &()).await.ok()?;
        body.json = serde_json::from_slice(&bytes).unwrap_or_default();
        return Some(body);
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match part.name()? {
            "payload_json" => body.json = serde_json::from_slice(&part.bytes().await.ok()?).ok()?,
            _ => body.file = Some(part.bytes().await.ok()?),
        }
    }
    Some(body)
}

impl World {
    fn note(&mut self, line: &str) -> Option<Trouble> {
        self.requests.push(line.to_owned());
        (self.trouble)(line)
    }

    fn route(&mut self, line: &str, body: Body) -> Result<Value, Refusal> {
        let id = |text: &str| text.trim_start_matches(TOKEN_MARK).parse().map_err(|_| (400, 50035));
        match line.split([' ', '/']).collect::<Vec<_>>()[..] {
            ["GET", "gateway", "bot"] => Ok(json!({
                "url": self.gateway.url, "shards": self.gateway.shards,
                "session_start_limit": {
                    "total": 1000, "remaining": self.gateway.logins_left,
                    "reset_after": 36_000_000, "max_concurrency": 1,
                },
            })),
            ["GET", .., "applications", "@me"] => Ok(self.application.clone()),
            ["PATCH", "applications", "@me"] => {
                for (name, value) in body.json.as_object().ok_or((400, 50035))? {
                    self.application[name] = value.clone();
                }
                Ok(self.application.clone())
            }
            ["GET", "users", "@me", "guilds"] => {
                let granted = if self.lacks_permissions { VIEW_CHANNEL } else { BOT_PERMISSIONS };
                let server = |id: &u64| json!({ "id": id.to_string(), "name": "Secret Club", "permissions": granted.to_string() });
                Ok(self.gateway.servers.iter().map(server).collect())
            }
            ["GET", "applications", _, "commands"] => {
                Ok(json!(self.commands.as_array().cloned().unwrap_or_default()))
            }
            ["GET", "applications", _, "emojis"] => Ok(json!({ "items": self.emojis })),
            ["POST", "applications", _, "emojis"] => {
                let emoji = json!({ "id": self.new_id().to_string(), "name": body.json["name"] });
                self.emojis.push(emoji.clone());
                Ok(emoji)
            }
            ["DELETE", "webhooks", _, token, "messages", message] => {
                let message = self.reached(id(token)?, id(message).ok())?;
                self.posts.remove(&message).map(|_| Value::Null).ok_or((404, 10008))
            }
            ["PUT", "applications", _, "commands"] => {
                self.commands = body.json;
                Ok(json!([]))
            }
            ["POST", "interactions", _, token, "callback"] => self.answer(id(token)?, body),
            ["POST", "webhooks", _, token] => self.follow_up(id(token)?, &body),
            ["PATCH", "webhooks", _, token, "messages", message] => {
                self.edit_answer(id(token)?, id(message).ok(), &body)
            }
            ["POST", "channels", channel, "messages"] => self.post(id(channel)?, &body),
            ["PATCH", "channels", _, "messages", message] => self.edit(id(message)?, &body),
            ["POST", "channels", channel, "messages", anchor, "threads"] => {
                self.start_thread(id(channel)?, id(anchor)?)
            }
            ["POST", "channels", channel, "threads"] => {
                let thread = self.new_id();
                self.start_thread(id(channel)?, thread)
            }
            ["PUT", "channels", _, "thread-members", _] => Ok(Value::Null),
            ["POST", "users", "@me", "channels"] => {
                let user = id(body.json["recipient_id"].as_str().unwrap_or_default())?;
                Ok(made(self.dm_of(user)))
            }
            _ => panic!("the stand-in has no route for {line}"),
        }
    }

    fn answer(&mut self, interaction: u64, Body { json, file }: Body) -> Result<Value, Refusal> {
        let id = self.new_id();
        let asked = self.asked.get_mut(&interaction).ok_or((404, 10062))?;
        if asked.has_expired {
            return Err((404, 10062));
        }
        if asked.answer.is_some() {
            return Err((400, 40060));
        }
        let (kind, body) = (json["type"].as_u64(), Body { json: json["data"].clone(), file });
        asked.answer = Some((json, asked.sent.elapsed()));
        asked.changed.notify_waiters();
        asked.original = asked.pressed;
        match kind {
            Some(4 | 5) => {
                asked.original = Some(id);
                let is_private = self.add_answer(interaction, id, &body);
                let shown = json!({ "response_message_id": id.to_string(), "response_message_ephemeral": is_private });
                return Ok(json!({ "interaction": shown }));
            }
            Some(9) => asked.original = None,
            Some(7) => _ = self.edit_answer(interaction, None, &body)?,
            _ => {}
        }
        Ok(Value::Null)
    }

    fn follow_up(&mut self, interaction: u64, body: &Body) -> Result<Value, Refusal> {
        let id = self.new_id();
        let asked = self.asked.get(&interaction).filter(|asked| asked.answer.is_some());
        let original = asked.ok_or((404, 10015))?.original;
        if original.is_none_or(|original| !self.posts.contains_key(&original)) {
            return Err(self.misuse("a follow-up to an answer that is not there"));
        }
        self.asked.entry(interaction).and_modify(|asked| asked.follow_ups.push(id));
        let flags = if self.add_answer(interaction, id, body) { EPHEMERAL } else { 0 };
        Ok(json!({ "id": id.to_string(), "flags": flags }))
    }

    /// Returns whether the message is private.
    fn add_answer(&mut self, interaction: u64, id: u64, body: &Body) -> bool {
        let Asked { channel, user, .. } = self.asked[&interaction];
        let mut post = Post::new(id, channel, Some(user), body);
        if self.channels.get(&channel).is_some_and(|it| it.kind == Kind::Strict) {
            post.only_for = Some(user);
        }
        let is_private = post.only_for.is_some();
        self.add_post(post);
        self.note_reply(interaction, id, body);
        is_private
    }

    fn edit_answer(
        &mut self,
        interaction: u64,
        message: Option<u64>,
        body: &Body,
    ) -> Result<Value, Refusal> {
        let id = self.reached(interaction, message)?;
        self.edit(id, body).inspect(|_| self.note_reply(interaction, id, body))
    }

    /// A token reaches its follow-ups, and with `None` its first answer.
    fn reached(&mut self, interaction: u64, message: Option<u64>) -> Result<u64, Refusal> {
        let asked = self.asked.get(&interaction).ok_or((404, 10015))?;
        match message {
            None => asked.original.ok_or((404, 10015)),
            Some(id) if asked.follow_ups.contains(&id) => Ok(id),
            Some(_) => Err(self.misuse("a change to a message that is not the token's own")),
        }
    }

    fn misuse(&mut self, what: &str) -> Refusal {
        self.misuses.push(what.to_owned());
        (404, 10008)
    }

    fn note_reply(&mut self, interaction: u64, message: u64, body: &Body) {
        if let Some(asked) = self.asked.get_mut(&interaction)
            && body.json["content"].is_string()
        {
            asked.reply.get_or_insert_with(|| (self.posts[&message].clone(), asked.sent.elapsed()));
            asked.changed.notify_waiters();
        }
    }

    fn post(&mut self, channel: u64, body: &Body) -> Result<Value, Refusal> {
        match self.channels.get(&channel).ok_or((404, 10003))? {
            Channel { locked: true, .. } => return Err((403, 160_005)),
            Channel { kind: Kind::Open, .. } if self.lacks_permissions => return Err((403, 50013)),
            Channel { kind: Kind::Staff, .. } => return Err((403, 50001)),
            Channel { kind: Kind::Chat | Kind::Strict, .. } => {
                panic!("the bot can never post here")
            }
            _ if self.closed_dms.iter().any(|user| self.dms.get(user) == Some(&channel)) => {
                return Err((403, 50007));
            }
            _ => {}
        }
        let mut id = self.new_id();
        if let Some(nonce) = body.json["nonce"].as_str()
            && body.json["enforce_nonce"] == true
        {
            id = *self.nonces.entry(nonce.to_owned()).or_insert(id);
        }
        if !self.history.contains_key(&id) {
            self.add_post(Post::new(id, channel, None, body));
        }
        Ok(made(id))
    }

    fn edit(&mut self, message: u64, body: &Body) -> Result<Value, Refusal> {
        self.posts.get_mut(&message).ok_or((404, 10008))?.edit(body);
        Ok(made(message))
    }

    fn start_thread(&mut self, channel: u64, id: u64) -> Result<Value, Refusal> {
        self.channels.get(&channel).ok_or((404, 10003))?;
        if self.channels.contains_key(&id) {
            return Err((400, 160_004));
        }
        self.channels.insert(id, Channel { parent: Some(channel), ..Channel::default() });
        Ok(made(id))
    }
}

fn made(id: u64) -> Value {
    json!({ "id": id.to_string() })
}
