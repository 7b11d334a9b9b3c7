//! `/hive forget-me`.

use crate::chat::Context;
use crate::chat::protocol::{Control, Message, Reply, Style};
use crate::service::Result;

pub fn ask(context: &Context<'_>) -> Reply {
    context.show(Message::new(context.text("forget-ask")).with_buttons([
        context.button("button-confirm", &Control::Forget).styled(Style::Danger),
        context.button("button-cancel", &Control::Dismiss),
    ]))
}

pub async fn confirm(context: &Context<'_>) -> Result<Reply> {
    context.service.forget(context.me()).await?;
    Ok(context.show(Message::new(context.text("forget-done"))))
}
