//! Sends each command and press to the file that answers it.

mod autocomplete;
mod club;
mod game_action;
mod games;
mod help;
mod people;
mod pick;
mod share;
mod study;
mod typed_move;

pub(super) use autocomplete::autocomplete;
use club::{admin, league, ratings};
use games::{challenge, computer, inbox, watch};
use people::{block, forget, settings, vacation};
use study::{analysis, import, lesson, puzzle, viewer};

use super::Context;
use super::protocol::{
    Command, Control, GameAction, Input, Invocation, LeagueStep, Message, PickerStep, Reply,
    Response,
};
use crate::play::{GameId, LeagueId, MessageId, PuzzleBugs, Refusal};
use crate::service::Result;
use crate::service::games::{GameKey, lookup};
use crate::store::MessageOwner;

pub(super) async fn route(context: &Context<'_>, input: &Input) -> Result<Reply> {
    match input {
        Input::Command(invocation) | Input::Autocomplete { invocation, .. } => {
            command(context, invocation).await
        }
        Input::Press(pressed) => match Control::from_id(&pressed.custom_id) {
            Ok(control) => press(context, control).await,
            Err(_) => unknown_button(context, pressed.message).await,
        },
    }
}

async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let game = options.game()?;
    // Boxed, or each arm would have room for the whole of one on the stack.
    let on_game = |action| Box::pin(game_action::command(context, game, action));
    let player = || Ok::<_, Refusal>(options.person("player")?.map(|(person, _)| person));
    match options.command.ok_or(Refusal::UnknownCommand)? {
        Command::Move => {
            on_game(GameAction::Type(options.text("move")?.unwrap_or_default().into())).await
        }
        Command::Board => on_game(GameAction::Board).await,
        Command::Resign => on_game(GameAction::Resign).await,
        Command::Draw => on_game(GameAction::Draw).await,
        Command::Takeback => on_game(GameAction::Takeback).await,
        Command::Export => {
            on_game(GameAction::Export(options.parsed("format")?.unwrap_or_default())).await
        }
        Command::History => on_game(GameAction::History).await,
        Command::Replay => on_game(GameAction::Replay).await,
        Command::Review => on_game(GameAction::Review).await,
        Command::Computer => computer::command(context, options).await,
        Command::Profile => {
            let person = player()?.unwrap_or(&context.actor.person);
            Ok(context.show(ratings::profile(context, person).await?))
        }
        Command::Leaderboard => Ok(context.show(ratings::leaderboard(context, 0).await?)),
        Command::Puzzle => puzzle::command(context, options).await,
        Command::LeagueCreate => league::create(context, options).await,
        Command::LeagueStandings => league::find_standings(context, options).await,
        Command::Import => import::command(context, options).await,
        Command::Challenge => challenge::command(context, options).await,
        Command::Games => inbox::command(context, options).await,
        Command::Watch => watch::show(context, 0).await,
        Command::Learn => lesson::choose(context).await,
        Command::Help => Ok(help::help(context)),
        Command::Rules => help::rules(context, options.text("topic")?).await,
        Command::Vacation => vacation::command(context, options.integer("days")?).await,
        Command::Settings => settings::command(context, options).await,
        Command::Block => block::command(context, player()?.map(|person| person.id)).await,
        Command::ForgetMe => Ok(forget::ask(context)),
        Command::AdminSettings => admin::settings(context, options).await,
        Command::AdminAbort => admin::abort(context, options).await,
    }
}

async fn press(context: &Context<'_>, control: Control) -> Result<Reply> {
    match control {
        Control::Challenge(id, response) => challenge::respond(context, id, response).await,
        Control::Game(id, seen, action) => game_action::press(context, id, seen, action).await,

        Control::WhichGame(action) => {
            game_action::command(context, Some(GameKey::Id(GameId(context.chosen()?))), action)
                .await
        }
        Control::Pick(source, PickerStep::Typed) => typed_move::submitted(context, source).await,
        Control::Pick(source, step) => pick::press(context, source, step).await,
        Control::Analysis(line, seen, step) => analysis::press(context, line, seen, step).await,
        Control::View(subject, view) => viewer::press(context, subject, view).await,
        Control::Puzzle(line, seen, step) => puzzle::press(context, line, seen, step).await,
        Control::NewPuzzle(moves) => puzzle::hand_out(context, moves, PuzzleBugs::Known).await,
        Control::PuzzleWith(moves, bugs) => {
            puzzle::hand_out(context, moves, PuzzleBugs::Asked(bugs)).await
        }
        Control::Solve(id) => puzzle::open_posted(context, id).await,
        Control::Share(what) => share::press(context, what).await,
        Control::League(id, step) => league::act(context, id, step).await,
        Control::WhichLeague(step) => league::act(context, LeagueId(context.chosen()?), step).await,
        Control::Manage(id, step) => league::manage::press(context, id, step).await,
        Control::Correct { game, was, is } => league::manage::correct(context, game, was, is).await,
        Control::NextGame => {
            pick::open(context, lookup::next_waiting(context.caller()).await?, String::new()).await
        }
        Control::Leaderboard(page) => Ok(context.show(ratings::leaderboard(context, page).await?)),
        Control::PlayComputer => computer::press(context, None).await,
        Control::PlayLevel(level) => computer::press(context, Some(level)).await,
        Control::Topic(topic) => help::topic(context, topic).await,
        Control::Lessons => lesson::choose(context).await,
        Control::Watch(page) => watch::show(context, page).await,
        Control::Inbox(list, page) => inbox::show(context, list, page).await,
        Control::Settings => settings::show(context).await,
        Control::Setting(setting) => settings::press(context, setting).await,
        Control::Rules => {
            help::rules(context, context.press.and_then(|it| it.value.as_deref())).await
        }
        Control::OpenChallenge => challenge::open_to_all(context).await,
        Control::Vacation => vacation::command(context, context.chosen().ok()).await,
        Control::Block(user) => block::command(context, Some(user)).await,
        Control::Unblock => block::unblock(context).await,
        Control::AskToForget => Ok(forget::ask(context)),
        Control::EndVacation => vacation::command(context, Some(0)).await,
        Control::Forget => forget::confirm(context).await,
        Control::AnyChannel => admin::any_channel(context).await,
        Control::Dismiss => Ok(context.show(Message::new(context.text("dismissed")))),
    }
}

/// A button of a form that this version does not have leads to what its message was about.
async fn unknown_button(context: &Context<'_>, message: MessageId) -> Result<Reply> {
    match lookup::shown_in(context.caller(), message).await? {
        Some(MessageOwner::Game(game)) => {
            game_action::command(context, Some(GameKey::Id(game)), GameAction::Board).await
        }
        Some(MessageOwner::Challenge(id)) => challenge::respond(context, id, Response::Show).await,
        Some(MessageOwner::League(id)) => league::act(context, id, LeagueStep::Standings).await,
        None => Err(Refusal::UnknownButton.into()),
    }
}
