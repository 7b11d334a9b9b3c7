//! `/hive help` and `/hive rules`.

use crate::chat::board::Picture;
use crate::chat::commands::choice_label;
use crate::chat::control::{Control, Shelf};
use crate::chat::topics::Topic;
use crate::chat::{Entry, Menu, Message, Reply, Result, Style, Visit};
use crate::play::Refusal;

pub(super) fn help(visit: &Visit<'_>) -> Reply {
    visit.show(Message::new(visit.text("help")).with_buttons([
        visit.button("button-open-challenge", &Control::OpenChallenge).styled(Style::Primary),
        visit.button("button-play-computer", &Control::PlayComputer),
        visit.button("button-rules", &Control::Rules),
        visit.button("button-my-games", &Control::Inbox(Shelf::Running(visit.me()), 0)),
        visit.button("button-puzzle", &Control::NewPuzzle(None)),
    ]))
}

pub(super) async fn rules(visit: &Visit<'_>, topic: Option<&str>) -> Result<Reply> {
    let topic =
        topic.map_or(Some(Topic::ALL[0]), Topic::from_name).ok_or(Refusal::BadOption("topic"))?;
    let title = |topic: Topic| choice_label("topic", topic.name(), visit.language);
    let text = format!("**{}**\n{}", title(topic), visit.text(&format!("rules-{}", topic.name())));
    let diagram = topic.diagram();
    let choice = diagram.choice.as_ref().map(|(piece, cells)| (*piece, &cells[..]));
    // Beside a choice, the marks of the last move would only distract.
    let picture = Picture {
        choice,
        marks_last_move: choice.is_none(),
        ..Picture::unnamed(visit.language, &diagram.game)
    };
    let entries = Topic::ALL
        .iter()
        .map(|&each| Entry::new(&title(each), each.name()).selected_if(each == topic));
    let menu = Menu::new(visit.text("button-rules"), &Control::Rules, entries);
    Ok(visit.show(picture.with_text(visit.chat, text).await.with_menu(menu)))
}
