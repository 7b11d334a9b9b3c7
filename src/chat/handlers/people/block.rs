//! `/hive block`.

use crate::chat::Context;
use crate::chat::protocol::{Control, Entry, MENU_ENTRIES, Menu, Message, Reply};
use crate::chat::text::markdown;
use crate::i18n::t;
use crate::play::UserId;
use crate::service::Result;
use crate::service::people::blocks;

/// Without a person, it only lists those who are blocked.
pub async fn command(context: &Context<'_>, user: Option<UserId>) -> Result<Reply> {
    let Some(user) = user else { return list(context, String::new()).await };
    for declined in blocks::add(context.caller(), user).await? {
        context.mark_answered(&declined, None, None);
    }
    list(context, t!(context.language, "block-done", player = markdown::mention(user))).await
}

pub async fn unblock(context: &Context<'_>) -> Result<Reply> {
    let user = UserId(context.chosen()?);
    blocks::remove(context.caller(), user).await?;
    list(context, t!(context.language, "block-undone", player = markdown::mention(user))).await
}

/// No name is stored, and a menu cannot show a mention, so it goes by number.
async fn list(context: &Context<'_>, lead: String) -> Result<Reply> {
    let blocked = blocks::list(context.caller()).await?;
    let (lines, entries): (Vec<_>, Vec<_>) = (1..=MENU_ENTRIES)
        .zip(&blocked)
        .map(|(number, &user)| {
            let entry = Entry::new(&t!(context.language, "block-entry", number), user);
            (format!("{number}. {}", markdown::mention(user)), entry)
        })
        .unzip();
    let heading = t!(context.language, "block-list", count = blocked.len());
    let message = Message::new(markdown::lines([lead, heading].into_iter().chain(lines)));
    let menu = Menu::new(context.text("block-menu"), &Control::Unblock, entries);
    Ok(context.show(message.with_menu(menu)))
}
