//! The message whose control was used.

use reqwest::Method;
use serenity::model::application::{ActionRow, ActionRowComponent, ButtonKind, Interaction};
use serenity::model::id::{ChannelId, MessageId};

use crate::chat::protocol::{Input, Message};
use crate::discord::rest::{Failure, Rest, Route, outgoing, request};

pub(super) struct Pressed {
    channel_id: ChannelId,
    pub message_id: MessageId,
    pub private: bool,
    /// Its rows, less the one that holds the pressed button.
    pub other_rows: Vec<ActionRow>,
}

impl Pressed {
    pub fn new(interaction: Interaction, input: &Input) -> Option<Self> {
        let (message, press) = match (interaction, input) {
            (Interaction::Component(it), Input::Press(press)) => (it.message, press),
            (Interaction::Modal(it), Input::Press(press)) => (it.message?, press),
            _ => return None,
        };
        let mut other_rows = message.components;
        other_rows.retain(|row| !row.components.iter().any(|it| has_id(it, &press.custom_id)));
        let (channel_id, message_id) = (message.channel_id, message.id);
        Some(Self { channel_id, message_id, private: press.private, other_rows })
    }

    /// Edits it as any message of the bot's, which works for a public one only.
    pub async fn edit(&self, rest: &Rest, message: &Message) -> Result<(), Failure> {
        let &Self { channel_id, message_id, .. } = self;
        let (route, body) =
            (Route::Message(channel_id, message_id), outgoing::message(message, &rest.emojis));
        rest.send(request(Method::PATCH, route, &body, message.file.as_ref())?).await.map(drop)
    }
}

fn has_id(control: &ActionRowComponent, id: &str) -> bool {
    match control {
        ActionRowComponent::Button(button) => {
            matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if custom_id == id)
        }
        ActionRowComponent::SelectMenu(menu) => menu.custom_id.as_deref() == Some(id),
        _ => false,
    }
}
