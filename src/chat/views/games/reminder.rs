//! The other games that wait for someone who is being reminded.

use crate::chat::Chat;
use crate::chat::text::{game, markdown};
use crate::i18n::{Language, t};
use crate::play::{GameInfo, Now};
use crate::service;
use crate::service::games::reminders;

/// So many of the longest lines fit a message, under its board's text.
const MOST_LISTED: usize = 6;

/// Nothing, if there are none.
pub(crate) async fn also_waiting(
    chat: &Chat,
    language: Language,
    game: &GameInfo,
    is_direct: bool,
) -> String {
    // The reminder is worth sending without them.
    let others = reminders::also_waiting(&chat.service, game, is_direct).await;
    let others = others.inspect_err(service::report).unwrap_or_default();
    if others.is_empty() {
        return String::new();
    }
    let heading = t!(language, "reminder-others", count = others.len());
    let lines =
        others.iter().take(MOST_LISTED).map(|other| line(language, other, chat.service.now()));
    let rest = (others.len() > MOST_LISTED).then(|| language.text("reminder-rest"));
    markdown::lines([heading].into_iter().chain(lines).chain(rest))
}

fn line(language: Language, info: &GameInfo, now: Now) -> String {
    let opponent = game::name(language, &info.seats[!info.turn]);
    let title = t!(language, "reminder-game", game = markdown::number(info.number), opponent);
    let parts = [title].into_iter().chain(game::due(language, info, now));
    parts.chain(info.venue.channel().map(markdown::channel)).collect::<Vec<_>>().join(" · ")
}
