//! The game that a session opens with.

use std::io;

use super::choices::{Audience, Choice, Choices};
use super::players::Player;
use super::session::Session;
use crate::chat::{Answer, Command, Input};

impl Session {
    /// Shows the newest running game, or else starts one.
    pub async fn open_game(&mut self) -> io::Result<()> {
        let mut running = Vec::new();
        for player in Player::BOTH {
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
    async fn running_games(&self, player: Player) -> Vec<u64> {
        let invocation = self.invocation(Command::Resign, []);
        match self.answer(player, Input::Typing { invocation, focused: "game".into() }).await.answer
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
        let reply = self.answer(Player::One, challenge).await;
        if let Answer::Public(message, _) = &reply.answer
            && let Some(Choice::Press(accept, _)) =
                Choices::of(message, Audience::Everyone).get("1")
        {
            if let Answer::Public(_, Some(lease)) = reply.answer {
                self.chat.delivered(lease).await;
            }
            return self.ask(Player::Two, Input::Press(accept)).await;
        }
        self.show_reply(Player::One, reply).await
    }
}
