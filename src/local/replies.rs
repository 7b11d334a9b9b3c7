//! Showing what the bot says, and keeping up with it.

use std::io;

use super::choices::{Choices, Visibility};
use super::players::LocalPlayer;
use super::session::Session;
use crate::chat::protocol::{Answer, Message, Reply};

impl Session {
    pub async fn show_reply(&mut self, player: LocalPlayer, reply: Reply) -> io::Result<()> {
        let private = Visibility::Only(player);
        if reply.pressed.is_some() || matches!(reply.answer, Answer::Replace(_) | Answer::Remove(_))
        {
            self.choices = Choices::default();
        }
        match reply.answer {
            Answer::Replace(message)
                if message.rows.is_empty()
                    && message.file.is_none()
                    && reply.progress.is_none() =>
            {
                self.receipt = Some(message);
            }
            Answer::Remove(_) => {}
            Answer::Private(message) | Answer::Replace(message) => self.show(&message, private)?,
            Answer::Public(message, pending) => {
                self.show(&message, Visibility::Everyone)?;
                if let Some(pending) = pending {
                    self.chat.delivered(pending, None).await;
                }
            }
            Answer::Suggestions(moves) if !moves.is_empty() => {
                self.offer(Choices::of_moves(moves))?;
            }
            Answer::Suggestions(_) | Answer::Modal(_) => {
                self.screen.say(&self.language.text("local-no-suggestions"))?;
            }
        }
        if let Some(mut progress) = reply.progress {
            while progress.changed().await.is_ok() {
                let message = progress.borrow_and_update().clone();
                self.show(&message, private)?;
            }
        }
        reply.aside.map_or(Ok(()), |aside| self.show(&aside, private))
    }

    /// Does the work that is due, the computer's moves included, and shows what comes of it.
    pub async fn show_notices(&mut self) -> io::Result<()> {
        let chat = self.chat.clone();
        let mut work = tokio::spawn(async move { chat.drain_jobs().await });
        loop {
            let notice = tokio::select! {
                biased;
                Some(notice) = self.notices.recv() => notice,
                done = &mut work => break done?,
            };
            let repeats =
                |receipt: &mut Message| receipt.text.lines().next() == notice.text.lines().next();
            self.receipt.take_if(repeats);
            self.show_receipt()?;
            self.show(&notice, Visibility::Everyone)?;
        }

        self.show_receipt()
    }

    fn show_receipt(&mut self) -> io::Result<()> {
        self.receipt.take().map_or(Ok(()), |receipt| self.screen.show(&receipt))
    }

    fn show(&mut self, message: &Message, visibility: Visibility) -> io::Result<()> {
        if let Some(board) = &message.board {
            self.game = board.number.or(self.game);
            self.player = board.to_move.and_then(LocalPlayer::with_id).unwrap_or(self.player);
            self.on_side_board = board.number.is_none() && (self.on_side_board || board.is_study);
        }
        self.screen.show(message)?;
        self.offer(Choices::of(message, visibility))
    }

    /// A message without choices, such as a refusal, leaves the earlier ones standing.
    fn offer(&mut self, choices: Choices) -> io::Result<()> {
        if !choices.is_empty() {
            self.screen.say(&format!("\n{}", choices.lines.join("\n")))?;
            self.choices = choices;
        }
        Ok(())
    }
}
