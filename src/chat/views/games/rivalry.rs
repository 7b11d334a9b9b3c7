//! What a game's first and last boards say of its players' other games.

use super::buttons::game_button;
use crate::chat::Chat;
use crate::chat::protocol::{Button, GameAction, Style};
use crate::chat::text::{game, markdown};
use crate::i18n::{Language, t};
use crate::play::{GameInfo, Rivalry, Seat, Tally};
use crate::rules::Color;
use crate::service::games::rivalries;
use crate::service::report;

/// A board can do without it.
pub(crate) async fn load(chat: &Chat, info: &GameInfo) -> Option<Rivalry> {
    rivalries::of_game(chat.service(), info).await.inspect_err(report).ok()?
}

/// "Ana 2–0 Bo", with the leader first.
pub(crate) fn score(language: Language, info: &GameInfo, rivalry: Option<&Rivalry>) -> String {
    let Some(Tally { won, drawn, lost }) = rivalry.map(Rivalry::score) else {
        return String::new();
    };
    let leader = if lost > won { Color::Black } else { Color::White };
    let [first, second] = [leader, !leader].map(|color| game::name(language, &info.seats[color]));
    let [wins, losses] = [won.max(lost), won.min(lost)].map(markdown::number);
    t!(language, "score", first, wins, losses, second, drawn)
}

/// Whether its series goes on, for a game that is over.
pub(crate) fn series(language: Language, info: &GameInfo) -> String {
    match info.series {
        Some(series) if series.goes_on => language.text("series-goes-on"),
        Some(_) => language.text("series-over"),
        None => String::new(),
    }
}

pub(crate) fn stop_button(language: Language, info: &GameInfo) -> Option<Button> {
    let stop = || game_button(language, "button-stop-series", info, GameAction::StopSeries);
    info.series_goes_on().then(stop)
}

/// The ways to play again, for a game that is over. The handicap is offered to both alike, and
/// without a word about who has been losing.
pub(crate) fn rematch_buttons(
    language: Language,
    info: &GameInfo,
    rivalry: Option<&Rivalry>,
) -> Vec<Button> {
    if info.series_goes_on() {
        return Vec::from_iter(stop_button(language, info));
    }
    if info.seats.white == Seat::Former || info.seats.black == Seat::Former {
        return Vec::new();
    }
    let button = |id, action| game_button(language, id, info, action);
    let needs_handicap =
        rivalry.is_some_and(Rivalry::is_one_sided) && !info.handicap.is_auto && !info.is_set_up();
    let buttons = [
        Some(button("button-rematch", GameAction::Rematch).styled(Style::Primary)),
        rivalry.map(|_| button("button-series", GameAction::Series)),
        needs_handicap.then(|| button("button-handicap", GameAction::HandicapRematch)),
    ];
    buttons.into_iter().flatten().collect()
}
