//! `/hive help` and `/hive rules`.

use crate::chat::Context;
use crate::chat::protocol::commands::choice_label;
use crate::chat::protocol::{Control, Entry, GameList, Menu, Message, Reply, Style, Topic};
use crate::chat::views::games::board::Picture;
use crate::play::Refusal;
use crate::service::Result;

pub(super) fn help(context: &Context<'_>) -> Reply {
    let primary = |id, control| context.button(id, control).styled(Style::Primary);
    let my_games = Control::Inbox(GameList::Running(context.me()), 0);
    let message = Message::new(context.text("help")).with_buttons([
        primary("button-learn", &Control::Lessons),
        primary("button-open-challenge", &Control::OpenChallenge).enabled_if(context.has_company()),
        context.button("button-play-computer", &Control::PlayComputer),
    ]);
    context.show(message.with_buttons([
        context.button("button-rules", &Control::Rules),
        context.button("button-my-games", &my_games),
        context.button("button-puzzle", &Control::NewPuzzle(None)),
    ]))
}

pub(super) async fn rules(context: &Context<'_>, name: Option<&str>) -> Result<Reply> {
    let named = name.map_or(Some(Topic::ALL[0]), Topic::from_name);
    topic(context, named.ok_or(Refusal::BadOption("topic"))?).await
}

pub(super) async fn topic(context: &Context<'_>, topic: Topic) -> Result<Reply> {
    let title = |topic: Topic| choice_label("topic", topic.name(), context.language);
    let text =
        format!("**{}**\n{}", title(topic), context.text(&format!("rules-{}", topic.name())));
    let diagram = topic.diagram();
    let choice = diagram.choice.as_ref().map(|(piece, cells)| (*piece, &cells[..]));
    // Beside a choice, the marks of the last move would only distract.
    let picture = Picture {
        choice,
        marks_last_move: choice.is_none(),
        stuck: diagram.stuck.clone(),
        ..Picture::unnamed(context.language, &diagram.game)
    };
    let entries = Topic::ALL
        .iter()
        .map(|&each| Entry::new(&title(each), each.name()).selected_if(each == topic));
    let menu = Menu::new(context.text("button-rules"), &Control::Rules, entries);
    let turn = |id, to: Option<Topic>| to.map(|to| context.button(id, &Control::Topic(to)));
    let buttons = [
        turn("button-back", topic.previous()),
        turn("button-next", topic.next()),
        Some(context.button("button-learn", &Control::Lessons)),
    ];
    let message = picture.with_text(context.chat, text).await;
    Ok(context.show(message.with_buttons(buttons.into_iter().flatten()).with_menu(menu)))
}
