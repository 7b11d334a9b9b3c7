//! `/hive block`.

use super::challenge;
use crate::chat::Context;
use crate::chat::protocol::components::MENU_ENTRIES;
use crate::chat::protocol::custom_id::Control;
use crate::chat::protocol::{Entry, Menu, Message, Reply};
use crate::chat::text::markdown;
use crate::i18n::t;
use crate::play::UserId;
use crate::service::Result;

/// Without a person, it only lists those who are blocked.
pub(super) async fn command(context: &Context<'_>, user: Option<UserId>) -> Result<Reply> {
    let Some(user) = user else { return list(context, String::new()).await };
    for declined in context.service.block(&context.actor, user).await? {
        challenge::mark_answered(context, &declined, None, None);
    }
    list(context, t!(context.language, "block-done", player = markdown::mention(user))).await
}

pub(super) async fn unblock(context: &Context<'_>) -> Result<Reply> {
    let user = UserId(context.chosen()?);
    context.service.unblock(&context.actor, user).await?;
    list(context, t!(context.language, "block-undone", player = markdown::mention(user))).await
}

/// No name is stored, and a menu cannot show a mention, so it goes by number.
async fn list(context: &Context<'_>, lead: String) -> Result<Reply> {
    let blocked = context.service.blocked(&context.actor).await?;
    let (lines, entries): (Vec<_>, Vec<_>) = (1..=MENU_ENTRIES)
        .zip(&blocked)
        .map(|(number, &user)| {
            let entry = Entry::new(&t!(context.language, "block-entry", number = number), user);
            (format!("{number}. {}", markdown::mention(user)), entry)
        })
        .unzip();
    let heading = t!(context.language, "block-list", count = blocked.len());
    let message = Message::new(markdown::lines([lead, heading].into_iter().chain(lines)));
    Ok(context.show(message.with_menu(Menu::new(
        context.text("block-menu"),
        &Control::Unblock,
        entries,
    ))))
}
