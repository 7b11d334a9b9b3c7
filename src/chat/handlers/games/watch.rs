//! `/hive watch`: the running games that someone may see.

use crate::chat::Context;
use crate::chat::protocol::{Button, Control, GameAction, Message, Reply};
use crate::chat::text::{game, markdown};
use crate::chat::views::page_buttons;
use crate::i18n::t;
use crate::play::GameInfo;
use crate::rules::Color;
use crate::service::Result;
use crate::service::games::lookup;

/// So many of the longest lines fit a message.
const PAGE: usize = 8;

pub async fn show(context: &Context<'_>, page: usize) -> Result<Reply> {
    let language = context.language;
    let mut games = lookup::to_watch(context.caller(), page.saturating_mul(PAGE), PAGE + 1).await?;
    let paging = page_buttons(context, page, games.len() > PAGE, Control::Watch);
    games.truncate(PAGE);
    let line = |(info, count): &(GameInfo, usize)| {
        let [white, black] = Color::ALL.map(|color| game::name(language, &info.seats[color]));
        let heading =
            t!(language, "game-heading", game = markdown::number(info.number), white, black);
        let place = info.venue.channel().map(markdown::channel);
        Vec::from_iter([heading, t!(language, "watch-moves", count)].into_iter().chain(place))
            .join(" · ")
    };
    let button = |(info, _): &(GameInfo, usize)| {
        let label = t!(language, "game-number", number = markdown::number(info.number));
        Button::new(label, &Control::Game(info.id, info.version, GameAction::Board))
    };
    let heading = t!(language, "watch", count = games.len());
    let message =
        Message::new(markdown::lines([heading].into_iter().chain(games.iter().map(line))));
    Ok(context.show(
        message.with_button_rows(&Vec::from_iter(games.iter().map(button))).with_buttons(paging),
    ))
}
