//! A message, as people see it.

use axum::body::Bytes;
use hivebot::notation::WrittenMove;
use serde_json::{Value, json};

use super::world::{BOT, user_json};

pub(super) const EPHEMERAL: u64 = 64;
/// Enough for an exported game. Of a picture, the first bytes show what it is.
const KEPT_OF_A_FILE: usize = 1024;

#[derive(Clone, Debug, Default)]
pub struct Post {
    pub id: u64,
    pub channel: u64,
    pub only_for: Option<u64>,
    pub text: String,
    /// Only a new public message notifies.
    pub notified: Vec<u64>,
    pub file: Option<Vec<u8>>,
    /// As JSON text, which takes far less memory than a tree.
    rows: String,
}

/// The body of a request, and the file that came with it.
pub(super) struct Body {
    pub json: Value,
    pub file: Option<Bytes>,
}

impl Post {
    /// Only the answer to someone's interaction can be private.
    pub(super) fn new(id: u64, channel: u64, asker: Option<u64>, body: &Body) -> Self {
        let private = body.json["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0);
        let mut post = Self { id, channel, only_for: asker.filter(|_| private), ..Self::default() };
        post.edit(body);
        if post.only_for.is_none() {
            let allowed = &body.json["allowed_mentions"];
            assert_eq!(allowed["parse"], json!([]), "a message must name those that it notifies");
            let named = list(&allowed["users"]).filter_map(|id| id.as_str()?.parse().ok());
            post.notified = named.filter(|id| post.text.contains(&format!("<@{id}>"))).collect();
        }
        post
    }

    pub fn blank(id: u64) -> Self {
        Self { id, channel: id, ..Self::default() }
    }

    pub fn saying(&self, text: &str) -> Self {
        Self { text: text.to_owned(), ..self.clone() }
    }

    pub(super) fn edit(&mut self, Body { json, file }: &Body) {
        if let Some(text) = json["content"].as_str() {
            assert!(text.chars().count() <= 2000, "a message is too long");
            text.clone_into(&mut self.text);
        }
        if json["components"].is_array() {
            self.rows = json["components"].to_string();
        }
        if json["attachments"].is_array() || file.is_some() {
            self.file = file.as_ref().map(|file| file[..file.len().min(KEPT_OF_A_FILE)].to_vec());
        }
    }

    pub fn has_picture(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.starts_with(b"\x89PNG"))
    }

    /// The moves that it gives in notation, apart from passes.
    pub fn moves(&self) -> Vec<&str> {
        let quoted = self.text.split('`').skip(1).step_by(2).map(str::trim);
        quoted.filter(|&text| text != "pass" && text.parse::<WrittenMove>().is_ok()).collect()
    }

    pub fn emoji_count(&self) -> usize {
        self.rows.matches(r#""emoji":"#).count()
    }

    pub fn labels(&self) -> Vec<String> {
        let rows = self.rows();
        let controls = list(&rows).flat_map(|row| list(&row["components"]));
        controls.filter_map(|control| Some(control["label"].as_str()?.to_owned())).collect()
    }

    /// The custom id of the button with this label.
    pub fn button(&self, label: &str) -> Option<String> {
        let rows = self.rows();
        let mut controls = list(&rows).flat_map(|row| list(&row["components"]));
        Some(controls.find(|control| control["label"] == label)?["custom_id"].as_str()?.to_owned())
    }

    /// The custom id of its first piece's button, which a board has while someone is to move.
    #[allow(dead_code, reason = "the load benchmark uses it")]
    pub fn piece_button(&self) -> Option<String> {
        let rows = self.rows();
        Some(
            rows[0]["components"][0]["custom_id"]
                .as_str()
                .filter(|id| id.contains("destinations"))?
                .to_owned(),
        )
    }

    pub fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "type": 0,
            "author": user_json(BOT), "content": self.text, "components": self.rows(),
            "flags": if self.only_for.is_some() { EPHEMERAL } else { 0 },
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "pinned": false, "embeds": [],
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
        })
    }

    fn rows(&self) -> Value {
        self.rows.parse().unwrap_or_else(|_| json!([]))
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
