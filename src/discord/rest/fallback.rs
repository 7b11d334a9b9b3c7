//! What is left to send when Discord refuses a part of a message.

use std::borrow::Cow;

use super::Failure;
use crate::chat::protocol::{Message, Row};

/// A message, less the parts that have been refused. Send it until [`Self::shrink`] is false.
pub(crate) struct Remainder<'a>(pub Cow<'a, Message>);

impl<'a> Remainder<'a> {
    pub fn of(message: &'a Message) -> Self {
        Self(Cow::Borrowed(message))
    }

    /// Returns whether the attempt failed over a part that is now left out.
    pub fn shrink<T>(&mut self, attempt: &Result<T, Failure>) -> bool {
        let Err(failure) = attempt else { return false };
        let Some(part) = self.leave_out(failure) else { return false };
        tracing::warn!("sending a message without {part}: {failure}");
        true
    }

    fn leave_out(&mut self, failure: &Failure) -> Option<&'static str> {
        if failure.may_be_about_file() {
            return self.drop_file();
        }
        let fields = failure.invalid_fields()?;
        let named = fields.iter().find_map(|field| {
            // A first answer holds its message under `data`.
            let mut path = field.trim_start_matches("data.").split('.');
            match path.next()? {
                "attachments" | "files" => self.drop_file(),
                "components" if field.contains("emoji") => self.drop_emojis(),
                "components" => self.drop_row(path.next()?.parse().ok()?),
                _ => None,
            }
        });
        named.or_else(|| self.drop_rows()).or_else(|| self.drop_file())
    }

    fn drop_file(&mut self) -> Option<&'static str> {
        self.0.to_mut().file.take().map(|_| "its file")
    }

    fn drop_emojis(&mut self) -> Option<&'static str> {
        let mut dropped = None;
        for row in &mut self.0.to_mut().rows {
            let Row::Buttons(buttons) = row else { continue };
            dropped = buttons.iter_mut().fold(dropped, |any, button| button.emoji.take().or(any));
        }
        dropped.map(|_| "its emojis")
    }

    fn drop_row(&mut self, index: usize) -> Option<&'static str> {
        (index < self.0.rows.len()).then(|| self.0.to_mut().rows.remove(index))?;
        Some("a row of its components")
    }

    fn drop_rows(&mut self) -> Option<&'static str> {
        (!std::mem::take(&mut self.0.to_mut().rows).is_empty()).then_some("its components")
    }
}
