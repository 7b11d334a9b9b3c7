//! The conversation: a line in, an answer and any notices out.

use std::io;
use std::sync::Arc;

use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::choices::{Choice, Choices};
use super::command;
use super::keyboard::{self, Typed};
use super::line::Line;
use super::players::LocalPlayer;
use super::screen::Screen;
use super::transport::Collector;
use crate::chat::Chat;
use crate::chat::protocol::{
    Answer, Command, Input, Invocation, Message, Press, Reply, Request, Value,
};
use crate::i18n::{Language, t};
use crate::play::GameNumber;
use crate::service::Service;

pub(super) struct Session {
    pub chat: Chat,
    /// What the bot has posted by itself.
    pub notices: UnboundedReceiver<Message>,
    pub screen: Screen,
    pub language: Language,
    /// Who has the keyboard. It passes to whoever a board waits for.
    pub player: LocalPlayer,
    /// The game that was shown last, which a line is about unless it names another.
    pub game: Option<GameNumber>,
    /// Pieces are being picked on a board that is not that game's, such as a plan's.
    pub on_side_board: bool,
    pub choices: Choices,
    /// A private word on a press, held back in case a public notice is about to say the same.
    pub receipt: Option<Message>,
}

impl Session {
    pub fn new(service: Service, screen: Screen, language: Language) -> Self {
        let (choices, (sender, notices)) = (Choices::default(), mpsc::unbounded_channel());
        Self {
            chat: Chat::new(service, Arc::new(Collector(sender))),
            notices,
            screen,
            language,
            player: LocalPlayer::One,
            game: None,
            on_side_board: false,
            choices,
            receipt: None,
        }
    }

    pub async fn play(&mut self) -> io::Result<()> {
        self.screen.say(&self.language.text("local-welcome"))?;
        self.open_game().await?;
        loop {
            self.show_notices().await?;
            let Some(text) = self.read(&self.player.name(self.language)).await? else {
                return Ok(());
            };
            match Line::parse(&text) {
                Line::Quit => return Ok(()),
                Line::Empty if !self.screen.interactive => {}
                Line::Empty => self.ask(self.player, self.command(Command::Board, [])).await?,
                Line::Help => self.screen.say(&command::help(self.language))?,
                Line::Switch => self.player = !self.player,
                Line::Command(text) => match command::parse(text, self.language) {
                    Ok(typed) => {
                        self.ask(self.player, Input::Command(self.complete(typed))).await?;
                    }
                    Err(advice) => self.screen.say(&advice)?,
                },
                Line::Choice(number) => match self.choices.get(number) {
                    Some(Choice::Press(press, by)) => {
                        self.ask(by.unwrap_or(self.player), Input::Press(press)).await?;
                    }
                    Some(Choice::Move(text)) => self.make_move(&text).await?,
                    None => self.screen.say(&t!(self.language, "local-no-such-choice", number))?,
                },
                Line::Move(_) | Line::Question(_) if self.on_side_board => {
                    self.screen.say(&self.language.text("local-side-board"))?;
                }
                Line::Move(text) => self.make_move(text).await?,
                Line::Question(start) => {
                    let invocation = self.invocation(Command::Move, [("move", start)]);
                    self.ask(
                        self.player,
                        Input::Autocomplete { invocation, focused: "move".into() },
                    )
                    .await?;
                }
            }
        }
    }

    /// The next line, or `None` at the end of the input.
    async fn read(&self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            self.screen.prompt(prompt)?;
            match keyboard::read().await? {
                Typed::End => return self.screen.say("").map(|()| None),
                Typed::TooLong => self.screen.say(&self.language.text("local-line-too-long"))?,
                Typed::Line(line) if self.screen.interactive => return Ok(Some(line)),
                Typed::Line(line) => return self.screen.say(&line).map(|()| Some(line)),
            }
        }
    }

    async fn make_move(&mut self, text: &str) -> io::Result<()> {
        self.ask(self.player, self.command(Command::Move, [("move", text)])).await
    }

    pub fn command<const N: usize>(&self, command: Command, options: [(&str, &str); N]) -> Input {
        Input::Command(self.invocation(command, options))
    }

    pub fn invocation<const N: usize>(
        &self,
        command: Command,
        options: [(&str, &str); N],
    ) -> Invocation {
        let options = options.map(|(name, text)| (name.to_owned(), Value::Text(text.to_owned())));
        self.complete(Invocation { command: Some(command), options: options.into() })
    }

    /// Fills in what goes without saying at one keyboard: the game, and the opponent.
    fn complete(&self, mut invocation: Invocation) -> Invocation {
        for spec in invocation.command.map(Command::options).unwrap_or_default() {
            let value = match (spec.name, self.game) {
                _ if invocation.options.iter().any(|(name, _)| name == spec.name) => continue,
                ("game", Some(game)) => Value::Text(game.to_string()),
                ("opponent", _) => command::mention(!self.player, self.language),
                _ => continue,
            };
            invocation.options.push((spec.name.to_owned(), value));
        }
        invocation
    }

    pub async fn answer(&self, player: LocalPlayer, input: Input) -> Reply {
        self.chat.answer(Request { actor: player.actor(self.language), input }).await
    }

    /// Shows the answer to one request, after any form that it takes.
    pub async fn ask(&mut self, player: LocalPlayer, mut input: Input) -> io::Result<()> {
        loop {
            let pressed = if let Input::Press(press) = &input { Some(press.clone()) } else { None };
            let reply = self.answer(player, input).await;
            let (Answer::Modal(modal), Some(press)) = (&reply.answer, pressed) else {
                return self.show_reply(player, reply).await;
            };
            let typed = self.read(&format!("{} · {}", modal.title, modal.label)).await?;
            let Some(text) = typed.filter(|text| !text.is_empty()) else { return Ok(()) };
            input = Input::Press(Press {
                custom_id: modal.custom_id.clone(),
                value: Some(text),
                ..press
            });
        }
    }
}
