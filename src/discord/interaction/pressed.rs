//! The message whose control was used.

use serde_json::Value;
use serenity::model::id::MessageId;

use crate::discord::payload::{Interaction, flatten};

pub(super) struct Pressed {
    pub id: MessageId,
    pub private: bool,
    /// Its rows, less the one that holds the pressed button.
    pub other_rows: Vec<Value>,
}

impl Pressed {
    pub fn new(Interaction { message, data, .. }: Interaction) -> Option<Self> {
        let message = message?;
        let (id, private, mut other_rows) = (message.id, message.is_private(), message.components);
        other_rows.retain(|row| {
            flatten(std::slice::from_ref(row)).iter().all(|it| it["custom_id"] != data.custom_id)
        });
        Some(Self { id, private, other_rows })
    }
}
