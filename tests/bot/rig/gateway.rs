//! The stand-in's gateway: logins, resumes with replay, and events by shard.

use std::collections::{HashMap, VecDeque};
use std::net::SocketAddr;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::world::user_json;
use super::{BOT, Discord, SERVERS};

/// Discord's documented close codes, by whether a bot may connect again.
pub const RECONNECT_CODES: [u16; 8] = [4000, 4001, 4002, 4003, 4005, 4007, 4008, 4009];
pub const FATAL_CODES: [u16; 6] = [4004, 4010, 4011, 4012, 4013, 4014];
const REPLAYABLE: usize = 256;

pub struct Gateway {
    /// What `GET /gateway/bot` names, and what a login names for resuming.
    pub url: String,
    pub resume_url: String,
    /// The path of each connection so far.
    pub connections: Vec<String>,
    pub shards: u64,
    /// The servers that a login lists.
    pub servers: Vec<u64>,
    pub logins: u64,
    pub resumes: u64,
    /// What `GET /gateway/bot` says is left of the day's 1,000 logins.
    pub logins_left: u64,
    /// Turns away every login and resume with this close code.
    pub refusal: Option<u16>,
    /// Resumes wait here, if it is set.
    held: Option<Vec<(Value, UnboundedSender<Option<Message>>)>>,
    sessions: HashMap<u64, Session>,
}

struct Session {
    socket: UnboundedSender<Option<Message>>,
    sequence: u64,
    sent: VecDeque<(u64, Message)>,
}

impl Gateway {
    pub(super) fn new(address: SocketAddr) -> Self {
        let (servers, sessions) = (SERVERS.into(), HashMap::new());
        Self {
            url: format!("ws://{address}/gateway"),
            resume_url: format!("ws://{address}/resume"),
            connections: Vec::new(),
            shards: 1,
            servers,
            logins: 0,
            resumes: 0,
            logins_left: 999,
            refusal: None,
            held: None,
            sessions,
        }
    }

    /// Sends an event about a server. With no session to keep it for, it is lost.
    pub fn dispatch(&mut self, server: u64, name: &str, data: &Value) {
        if let Some(session) = self.sessions.get_mut(&((server >> 22) % self.shards)) {
            session.dispatch(name, data);
        }
    }

    /// Drops every connection without a word. The sessions can be resumed.
    pub fn drop_connections(&self) {
        for session in self.sessions.values() {
            let _ = session.socket.send(None);
        }
    }

    pub fn close(&self, code: u16) {
        for session in self.sessions.values() {
            let _ = session.socket.send(Some(close(code)));
        }
    }

    pub fn hold_resumes(&mut self) {
        self.held = Some(Vec::new());
    }

    pub fn allow_resumes(&mut self) {
        for (resume, socket) in self.held.take().unwrap_or_default() {
            self.resume(&resume, socket);
        }
    }

    fn hear(&mut self, said: &Value, socket: &UnboundedSender<Option<Message>>) {
        let data = &said["d"];
        match (said["op"].as_u64(), self.refusal) {
            (Some(1), _) => _ = socket.send(Some(text(&json!({ "op": 11 })))),
            (Some(2 | 6), Some(code)) => _ = socket.send(Some(close(code))),
            (Some(2), None) => self.log_in(data, socket.clone()),
            (Some(6), None) => match &mut self.held {
                Some(held) => held.push((data.clone(), socket.clone())),
                None => self.resume(data, socket.clone()),
            },
            _ => {}
        }
    }

    fn log_in(&mut self, identify: &Value, socket: UnboundedSender<Option<Message>>) {
        assert_eq!(identify["intents"], 1, "only the GUILDS intent is needed");
        let shard = identify["shard"][0].as_u64().expect("a shard");
        let served = self.servers.iter().filter(|&server| (server >> 22) % self.shards == shard);
        let servers: Vec<_> =
            served.map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
        let ready = json!({
            "v": 10, "user": user_json(BOT), "guilds": servers, "shard": [shard, self.shards],
            "session_id": shard.to_string(), "resume_gateway_url": self.resume_url,
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        let mut session = Session { socket, sequence: 0, sent: VecDeque::new() };
        session.dispatch("READY", &ready);
        self.sessions.insert(shard, session);
        self.logins += 1;
    }

    fn resume(&mut self, resume: &Value, socket: UnboundedSender<Option<Message>>) {
        let shard = resume["session_id"].as_str().and_then(|id| id.parse().ok());
        let session = shard.and_then(|shard| self.sessions.get_mut(&shard)).expect("a session");
        let seen = resume["seq"].as_u64().expect("a sequence number");
        for (_, event) in session.sent.iter().filter(|&&(sequence, _)| sequence > seen) {
            let _ = socket.send(Some(event.clone()));
        }
        session.socket = socket;
        session.dispatch("RESUMED", &json!({}));
        self.resumes += 1;
    }
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let event = text(&json!({ "op": 0, "s": self.sequence, "t": name, "d": data }));
        if self.sent.len() == REPLAYABLE {
            self.sent.pop_front();
        }
        self.sent.push_back((self.sequence, event.clone()));
        let _ = self.socket.send(Some(event));
    }
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "closed".into() }))
}

fn text(value: &Value) -> Message {
    Message::text(value.to_string())
}

pub(super) async fn upgrade(
    State(discord): State<Discord>,
    uri: Uri,
    request: WebSocketUpgrade,
) -> Response {
    discord.world().gateway.connections.push(uri.path().to_owned());
    request.on_upgrade(|socket| converse(discord, socket))
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let (sender, mut queued) = mpsc::unbounded_channel();
    let _ = sender.send(Some(text(&json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))));
    loop {
        tokio::select! {
            next = queued.recv() => match next.flatten() {
                Some(message) => _ = socket.send(message).await,
                None => return,
            },
            heard = socket.recv() => match heard {
                Some(Ok(Message::Text(said))) => {
                    discord.world().gateway.hear(&said.parse().expect("JSON"), &sender);
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}
