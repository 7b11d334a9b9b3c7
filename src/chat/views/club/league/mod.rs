//! The messages that show a league.

pub(crate) mod pages;
mod picture;
pub(crate) mod table;

use crate::chat::Chat;
use crate::chat::protocol::{Button, Control, LeagueStep, Message, Style};
use crate::chat::text::league::LeagueText;
use crate::chat::text::{flag, markdown};
use crate::i18n::t;
use crate::play::{League, LeagueEvent, Phase};

/// What has happened, or else the table.
pub(crate) async fn show(chat: &Chat, text: LeagueText<'_>, event: LeagueEvent) -> Message {
    let LeagueText { language, league, .. } = text;
    let start = || text.start(chat.service.now());
    let news = match event {
        LeagueEvent::Scheduled => start(),
        LeagueEvent::TooFew => markdown::lines([
            t!(language, "league-too-few", organiser = text.organiser(), limit = League::FEWEST),
            start(),
        ]),
        LeagueEvent::Removed(entrant) => {
            t!(language, "league-removed", player = text.name(entrant))
        }
        LeagueEvent::Replaced(entrant) => {
            t!(language, "league-replaced", player = text.name(entrant))
        }
        LeagueEvent::Corrected(correction) => {
            let correction = text.correction(correction);
            let winners = (league.phase == Phase::Finished)
                .then(|| LeagueText::new(language, league).winners(&league.standings()));
            let rated = flag(league.settings.terms.rated);
            let corrected = t!(language, "league-corrected", correction, rated);
            markdown::lines([corrected].into_iter().chain(winners))
        }
        LeagueEvent::OrganiserLeft => language.text("league-organiser-left"),
        LeagueEvent::NewOrganiser => {
            t!(language, "league-new-organiser", organiser = text.organiser())
        }
        _ => return table::show(chat, text).await,
    };
    let buttons = match event {
        LeagueEvent::OrganiserLeft => take_over(text),
        _ if league.pairings.is_empty() => None,
        _ => Some(button(text, "button-standings", LeagueStep::Standings)),
    };
    Message::new(format!("🏅 {}\n{news}", text.heading())).with_buttons(buttons)
}

/// The one line that a table becomes when the next is posted.
pub(crate) fn folded(text: LeagueText<'_>) -> String {
    t!(text.language, "league-folded", title = markdown::escape(&text.title()))
}

fn button(text: LeagueText<'_>, id: &str, step: LeagueStep) -> Button {
    Button::new(text.language.text(id), &Control::League(text.league.id, step))
}

fn take_over(text: LeagueText<'_>) -> Option<Button> {
    text.league.needs_organiser().then(|| button(text, "button-take-over", LeagueStep::TakeOver))
}

/// What can be done next with a league that has started.
fn further_buttons(text: LeagueText<'_>) -> impl Iterator<Item = Button> {
    let next = match text.league.phase {
        Phase::Running => Some(button(text, "button-league-games", LeagueStep::Games(0))),
        Phase::Finished => {
            Some(button(text, "button-next-season", LeagueStep::NextSeason).styled(Style::Primary))
        }
        _ => None,
    };
    next.into_iter().chain(take_over(text))
}
