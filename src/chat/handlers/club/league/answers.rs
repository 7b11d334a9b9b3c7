//! Answers that a league's players and its organiser both get.

use crate::chat::Context;
use crate::chat::protocol::{Control, Message, Reply, Style};
use crate::chat::text::league::LeagueText;
use crate::chat::views::club::league;
use crate::service::club::LeagueChange;
use crate::service::notices::Subject;

pub fn confirm(context: &Context<'_>, question: String, yes: &Control, no: &Control) -> Reply {
    context.show(Message::new(question).with_buttons([
        context.button("button-confirm", yes).styled(Style::Danger),
        context.button("button-back", no),
    ]))
}

/// Answers with the notice of a change, or else with a private copy of it.
pub async fn announce(
    context: &Context<'_>,
    LeagueChange { league, event, held }: LeagueChange,
) -> Reply {
    let text = LeagueText::new(context.language, &league);
    match context.announce(Subject::League(&league, event), held).await {
        Some(answer) => answer.into(),
        None => context.show(league::show(context.chat, text, event).await),
    }
}
