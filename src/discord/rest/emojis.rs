//! The application's emojis: one for each tile, uploaded at the start if it is missing.

use std::collections::HashMap;

use parking_lot::Mutex;
use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::builder::CreateAttachment;
use serenity::model::id::{ApplicationId, EmojiId};
use tokio::sync::SetOnce;

use super::{Failure, Rest, Route, request};
use crate::chat::text;
use crate::render::emoji_png;
use crate::rules::{Bug, Color};

/// Ends each name. Raise it when the art changes, since an emoji's picture cannot be replaced.
const ART: u8 = 1;

/// A tile that has no emoji is shown without one.
#[derive(Default)]
pub(crate) struct Emojis {
    ids: Mutex<HashMap<(Color, Bug), EmojiId>>,
    listed: SetOnce<()>,
}

#[derive(Deserialize)]
struct Listed {
    items: Vec<Emoji>,
}

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: String,
}

impl Emojis {
    pub fn get(&self, tile: (Color, Bug)) -> Option<EmojiId> {
        self.ids.lock().get(&tile).copied()
    }

    /// Waits until the emojis that earlier starts uploaded are known.
    pub async fn listed(&self) {
        self.listed.wait().await;
    }

    /// Discord refuses a whole message for one emoji that has been deleted.
    pub fn stop_using(&self) {
        if self.ids.lock().drain().count() > 0 {
            tracing::warn!("Discord refused an emoji; buttons have none until the next start");
        }
    }
}

pub(super) async fn upload_missing(
    rest: &Rest,
    application_id: ApplicationId,
) -> Result<(), Failure> {
    let route = Route::Emojis(application_id);
    let Listed { items } = rest.get(route.clone()).await?;
    let mut missing = Vec::new();
    for (color, bug) in Color::ALL.into_iter().flat_map(|color| Bug::ALL.map(|bug| (color, bug))) {
        let name = format!("{}_{}_{ART}", text::color_key(color), text::bug_key(bug));
        if let Some(emoji) = items.iter().find(|emoji| emoji.name == name) {
            rest.emojis.ids.lock().insert((color, bug), emoji.id);
        } else {
            missing.push((color, bug, name));
        }
    }
    rest.emojis.listed.set(()).ok();
    for (color, bug, name) in missing {
        let image = CreateAttachment::bytes(emoji_png(color, bug), "tile.png").to_base64();
        let body = json!({ "name": name, "image": image });
        let id = rest.send(request(Method::POST, route.clone(), &body, None)?).await?.id()?;
        rest.emojis.ids.lock().insert((color, bug), id);
    }
    Ok(())
}
