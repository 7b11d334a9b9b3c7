//! The messages that show a league.

pub(crate) mod pages;
mod picture;
pub(crate) mod table;

use crate::chat::Chat;
use crate::chat::protocol::{Button, Control, LeagueStep, ManageStep, Message, Style};
use crate::chat::text::league::LeagueText;
use crate::chat::text::{flag, game, markdown};
use crate::i18n::t;
use crate::play::{Invitation, League, LeagueEvent, Phase};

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
        LeagueEvent::Removed(entrant) => text
            .departure(t!(language, "league-removed", player = text.name(entrant)), Some(entrant)),
        LeagueEvent::Paused(entrant) => {
            let swiss = flag(league.settings.format.is_swiss());
            t!(language, "league-paused", player = text.name(entrant), swiss)
        }
        LeagueEvent::Invited(entrant) => {
            let (new, player) = (text.invited(entrant), text.name(entrant));
            let invited =
                t!(language, "league-invited", new, player, days = Invitation::LASTS.whole_days());
            markdown::lines([invited, terms(text)])
        }
        LeagueEvent::Declined(entrant) => {
            let (organiser, player) =
                (text.organiser(), LeagueText::new(language, league).name(entrant));
            t!(language, "league-declined", organiser, player)
        }
        LeagueEvent::Filled(entrant) => {
            t!(language, "league-replaced", player = text.name(entrant))
        }
        LeagueEvent::Replaced(entrant) => {
            let told =
                text.predecessor(entrant).map(|player| t!(language, "league-place-gone", player));
            let replaced = t!(language, "league-replaced", player = text.name(entrant));
            markdown::lines([replaced].into_iter().chain(told))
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
        LeagueEvent::OrganiserLeft => Vec::from_iter(take_over(text)),
        LeagueEvent::Paused(_) => vec![come_back(text), leave(text)],
        LeagueEvent::Invited(place) => vec![
            button(text, "button-accept", LeagueStep::AcceptPlace(place)).styled(Style::Agree),
            button(text, "button-decline", LeagueStep::DeclinePlace(place)),
            standings(text),
        ],
        LeagueEvent::Declined(_) | LeagueEvent::TooFew => vec![manage(text)],
        _ if league.pairings.is_empty() => Vec::new(),
        _ => vec![standings(text)],
    };
    Message::new(text.headed(&news)).with_buttons(buttons)
}

/// The one line that a table becomes when the next is posted.
pub(crate) fn folded(text: LeagueText<'_>) -> String {
    t!(text.language, "league-folded", title = markdown::escape(&text.title()))
}

fn terms(text: LeagueText<'_>) -> String {
    let terms = game::terms(text.language, text.league.settings.terms);
    let organiser = LeagueText::new(text.language, text.league).organiser();
    t!(text.language, "league-terms", organiser, terms)
}

fn button(text: LeagueText<'_>, id: &str, step: LeagueStep) -> Button {
    Button::new(text.language.text(id), &Control::League(text.league.id, step))
}

fn join(text: LeagueText<'_>) -> Option<Button> {
    let join = button(text, "button-join", LeagueStep::Join).styled(Style::Agree);
    text.league.is_open_to_join().then_some(join)
}

fn come_back(text: LeagueText<'_>) -> Button {
    button(text, "button-come-back", LeagueStep::ComeBack).styled(Style::Agree)
}

fn leave(text: LeagueText<'_>) -> Button {
    button(text, "button-leave", LeagueStep::Leave)
}

fn standings(text: LeagueText<'_>) -> Button {
    button(text, "button-standings", LeagueStep::Standings)
}

fn manage(text: LeagueText<'_>) -> Button {
    let control = Control::Manage(text.league.id, ManageStep::Actions);
    Button::new(text.language.text("button-manage"), &control).meant_for(text.league.organiser_id())
}

fn take_over(text: LeagueText<'_>) -> Option<Button> {
    text.league.needs_organiser().then(|| button(text, "button-take-over", LeagueStep::TakeOver))
}

/// Where a league that has started leads.
fn onward(text: LeagueText<'_>) -> Option<Button> {
    match text.league.phase {
        Phase::Running => Some(button(text, "button-league-games", LeagueStep::Games(0))),
        Phase::Finished => {
            Some(button(text, "button-next-season", LeagueStep::NextSeason).styled(Style::Primary))
        }
        _ => None,
    }
}
