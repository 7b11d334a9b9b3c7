//! The game that a session opens with.

use std::io;

use super::choices::{Choice, Choices, Visibility};
use super::players::LocalPlayer;
use super::session::Session;
use crate::chat::protocol::{Answer, Command, Input};

impl Session {
    /// Shows the newest running game, or else starts one.
    pub async fn open_game(&mut self) -> io::Result<()> {
        let mut running = Vec::new();
        for player in LocalPlayer::BOTH {
            running.extend(self.running_games(player).await.into_iter().map(|game| (game, player)));
        }
        match running.into_iter().max_by_key(|&(game, _)| game) {
            Some((game, player)) => {
                self.ask(player, self.command(Command::Board, [("game", &game.to_string())])).await
            }
            None => self.start_game().await,
        }
    }

    /// The numbers of the games that a player could resign.
    async fn running_games(&self, player: LocalPlayer) -> Vec<u64> {
        let invocation = self.invocation(Command::Resign, []);
        match self
            .answer(player, Input::Autocomplete { invocation, focused: "game".into() })
            .await
            .answer
        {
            Answer::Suggestions(games) => {
                games.iter().filter_map(|it| it.value.parse().ok()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// One player challenges and the other accepts, both unseen.
    async fn start_game(&mut self) -> io::Result<()> {
        let challenge = self.command(Command::Challenge, [("color", "white"), ("time", "none")]);
        let reply = self.answer(LocalPlayer::One, challenge).await;
        if let Answer::Public(message, _) = &reply.answer
            && let Some(Choice::Press(accept, _)) =
                Choices::of(message, Visibility::Everyone).get("1")
        {
            if let Answer::Public(_, Some(pending)) = reply.answer {
                self.chat.delivered(pending, None).await;
            }
            return self.ask(LocalPlayer::Two, Input::Press(accept)).await;
        }
        self.show_reply(LocalPlayer::One, reply).await
    }
}
