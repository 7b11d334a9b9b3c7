//! `/hive help` and `/hive rules`.

use crate::chat::Context;
use crate::chat::protocol::commands::choice_label;
use crate::chat::protocol::custom_id::{Control, GameList};
use crate::chat::protocol::{Entry, Menu, Message, Reply, Style};
use crate::chat::views::board::Picture;
use crate::chat::views::rules::Topic;
use crate::play::Refusal;
use crate::service::Result;

pub(super) fn help(context: &Context<'_>) -> Reply {
    let has_company = context.actor.venue().place.is_some();
    context.show(
        Message::new(context.text("help")).with_buttons([
            context
                .button("button-open-challenge", &Control::OpenChallenge)
                .styled(Style::Primary)
                .enabled_if(has_company),
            context.button("button-play-computer", &Control::PlayComputer),
            context.button("button-rules", &Control::Rules),
            context.button("button-my-games", &Control::Inbox(GameList::Running(context.me()), 0)),
            context.button("button-puzzle", &Control::NewPuzzle(None)),
        ]),
    )
}

pub(super) async fn rules(context: &Context<'_>, topic: Option<&str>) -> Result<Reply> {
    let topic =
        topic.map_or(Some(Topic::ALL[0]), Topic::from_name).ok_or(Refusal::BadOption("topic"))?;
    let title = |topic: Topic| choice_label("topic", topic.name(), context.language);
    let text =
        format!("**{}**\n{}", title(topic), context.text(&format!("rules-{}", topic.name())));
    let diagram = topic.diagram();
    let choice = diagram.choice.as_ref().map(|(piece, cells)| (*piece, &cells[..]));
    // Beside a choice, the marks of the last move would only distract.
    let picture = Picture {
        choice,
        marks_last_move: choice.is_none(),
        ..Picture::unnamed(context.language, &diagram.game)
    };
    let entries = Topic::ALL
        .iter()
        .map(|&each| Entry::new(&title(each), each.name()).selected_if(each == topic));
    let menu = Menu::new(context.text("button-rules"), &Control::Rules, entries);
    Ok(context.show(picture.with_text(context.chat, text).await.with_menu(menu)))
}
