//! `/hive forget-me`.

use crate::chat::control::Control;
use crate::chat::{Message, Reply, Result, Style, Visit};

pub(super) fn ask(visit: &Visit<'_>) -> Reply {
    visit.show(Message::new(visit.text("forget-ask")).with_buttons([
        visit.button("button-confirm", &Control::Forget).styled(Style::Danger),
        visit.button("button-cancel", &Control::Dismiss),
    ]))
}

pub(super) async fn confirm(visit: &Visit<'_>) -> Result<Reply> {
    visit.service.forget(visit.me()).await?;
    Ok(visit.show(Message::new(visit.text("forget-done"))))
}
