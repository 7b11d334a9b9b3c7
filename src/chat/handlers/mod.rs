//! Sends each command and press to the file that answers it.

mod admin;
mod challenge;
mod club;
mod computer;
mod export;
mod forget;
mod game;
mod import;
mod inbox;
mod learn;
mod more;
mod pick;
mod plan;
mod review;
mod settings;
mod suggest;
mod typed_move;
mod vacation;
mod viewer;

use club::{league, puzzle, ratings};
pub(super) use suggest::suggest;

use super::control::{Control, LeagueStep, Verb};
use super::{Button, Command, Input, Invocation, Message, Reply, Result, Visit};
use crate::play::{ColorWish, LeagueId, Refusal};
use crate::service::Proposal;

pub(super) async fn route(visit: &Visit<'_>, input: &Input) -> Result<Reply> {
    match input {
        Input::Command(invocation) | Input::Typing { invocation, .. } => {
            command(visit, invocation).await
        }
        Input::Press(pressed) => press(visit, Control::from_id(&pressed.custom_id)?).await,
    }
}

async fn command(visit: &Visit<'_>, options: &Invocation) -> Result<Reply> {
    let verb = match options.command.ok_or(Refusal::UnknownCommand)? {
        Command::Move => Verb::Type(options.text("move")?.unwrap_or_default().to_owned()),
        Command::Board => Verb::Board,
        Command::Resign => Verb::Resign,
        Command::Draw => Verb::Draw,
        Command::Takeback => Verb::Takeback,
        Command::Export => Verb::Export(options.parsed("format")?.unwrap_or_default()),
        Command::History => Verb::History,
        Command::Replay => Verb::Replay,
        Command::Review => Verb::Review,
        Command::Computer => return computer::command(visit, options).await,
        Command::Profile => {
            let person =
                options.person("player")?.map_or(&visit.actor.person, |(person, _)| person);
            return ratings::profile(visit, person).await;
        }
        Command::Leaderboard => return ratings::leaderboard(visit, 0).await,
        Command::Puzzle => return puzzle::command(visit, options.parsed("difficulty")?).await,
        Command::LeagueCreate => return league::create(visit, options).await,
        Command::LeagueJoin => return league::command(visit, options, LeagueStep::Join).await,
        Command::LeagueLeave => return league::command(visit, options, LeagueStep::Leave).await,
        Command::LeagueStart => return league::command(visit, options, LeagueStep::Start).await,
        Command::LeagueStandings => {
            return league::command(visit, options, LeagueStep::Standings).await;
        }
        Command::LeagueCancel => return league::command(visit, options, LeagueStep::Cancel).await,
        Command::Import => return import::command(visit, options).await,
        Command::Challenge => return challenge::command(visit, options).await,
        Command::Games => return inbox::command(visit, options).await,
        Command::Help => return Ok(learn::help(visit)),
        Command::Rules => return learn::rules(visit, options.text("topic")?).await,
        Command::Vacation => return vacation::command(visit, options.integer("days")?).await,
        Command::Settings => return settings::command(visit, options).await,
        Command::ForgetMe => return Ok(forget::ask(visit)),
        Command::AdminSettings => return admin::settings(visit, options).await,
        Command::AdminAbort => return admin::abort(visit, options).await,
    };
    game::command(visit, options.game()?, verb).await
}

async fn press(visit: &Visit<'_>, control: Control) -> Result<Reply> {
    match control {
        Control::Challenge(id, response) => challenge::respond(visit, id, response).await,
        Control::Game(id, seen, verb) => game::press(visit, id, seen, verb).await,
        Control::Which(verb) => game::chosen(visit, verb).await,
        Control::Pick(source, step) => pick::press(visit, source, step).await,
        Control::Plan(draft, seen, step) => plan::press(visit, draft, seen, step).await,
        Control::View(kept, view) => viewer::press(visit, kept, view).await,
        Control::Puzzle(draft, seen, step) => puzzle::press(visit, draft, seen, step).await,
        Control::NewPuzzle(moves) => puzzle::command(visit, moves).await,
        Control::League(id, step) => league::act(visit, id, step).await,
        Control::WhichLeague(step) => league::act(visit, LeagueId(visit.chosen()?), step).await,
        Control::Leaderboard(page) => ratings::leaderboard(visit, page).await,
        Control::PlayComputer => {
            computer::start(
                visit,
                None,
                Proposal::new(None, ColorWish::White, visit.profile.server.defaults),
            )
            .await
        }
        Control::Inbox(shelf, page) => inbox::show(visit, shelf, page).await,
        Control::Setting(setting) => settings::press(visit, setting).await,
        Control::Rules => learn::rules(visit, visit.press.and_then(|it| it.value.as_deref())).await,
        Control::OpenChallenge => challenge::open_to_all(visit).await,
        Control::EndVacation => vacation::command(visit, Some(0)).await,
        Control::Forget => forget::confirm(visit).await,
        Control::AnyChannel => admin::any_channel(visit).await,
        Control::Dismiss => Ok(visit.show(Message::new(visit.text("dismissed")))),
    }
}

/// Previous and Next, where there are such pages.
fn page_buttons(
    visit: &Visit<'_>,
    page: usize,
    has_more: bool,
    control: impl Fn(usize) -> Control,
) -> impl Iterator<Item = Button> {
    let previous = page.checked_sub(1).map(|page| visit.button("button-previous", &control(page)));
    let next = has_more.then(|| visit.button("button-next", &control(page + 1)));
    previous.into_iter().chain(next)
}
