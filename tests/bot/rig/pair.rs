//! Two people and their game.

use hivebot::notation::WrittenMove;
use hivebot::rules::{ByColor, Color, Game, Variant};

use super::{Arg, Discord, Member, Post, SERVERS, Sent};

/// Black walls in their own queen, and a white ant fills the last gap.
#[rustfmt::skip]
pub const WHITE_WINS: [&str; 13] = [
    "wG1", "bS1 wG1-", "wQ -wG1", "bQ bS1-", "wA1 -wQ", r"bG1 \bQ", r"wA2 \wQ", "bG2 /bQ",
    "wA3 /wQ", "bG3 bQ/", r"wB1 \wG1", r"bB1 bQ\", "wA1 bQ-",
];

pub struct Pair {
    pub players: ByColor<Member>,
    /// The game as the players expect it to stand.
    pub game: Game,
    /// The newest public board.
    pub board: Post,
}

impl Pair {
    /// Two newcomers start a game, and go to its thread.
    pub async fn new(discord: &Discord) -> Self {
        let white = Member::new(discord, SERVERS[0]);
        let black = white.neighbor();
        let terms = [("opponent", Arg::Person(black.id)), ("color", Arg::Text("white"))];
        white.command("hive challenge", &terms);
        let challenge = discord.public("a challenge", |post| post.notified == [black.id]).await;
        black.press(&challenge, "Accept");
        let first = |post: &Post| post.has_picture() && post.notified == [white.id];
        let board = discord.public("the first board", first).await;
        let seated = |member| Member { channel: board.channel, ..member };
        let players = ByColor { white: seated(white), black: seated(black) };
        Self { players, game: Game::new(Variant::default()), board }
    }

    pub fn mover(&self) -> &Member {
        &self.players[self.game.turn()]
    }

    /// Sends the next move of [`WHITE_WINS`].
    pub fn send_move(&self) -> Sent {
        self.mover().command("hive move", &[("move", Arg::Text(self.next_move()))])
    }

    /// Waits until the opponent has been told of the move that was sent.
    pub async fn see_move(&mut self) -> &Post {
        let written: WrittenMove = self.next_move().parse().expect("notation");
        let next = written.resolve(&self.game).expect("a move");
        let shown = WrittenMove::of(&self.game, next).to_string();
        let opponent = self.players[!self.game.turn()].id;
        self.game.play(next).expect("a legal move");
        let tells = |post: &Post| post.moves() == [&shown] && post.notified.contains(&opponent);
        self.board = self.players[Color::White].discord.public(&shown, tells).await;
        &self.board
    }

    pub async fn play(&mut self) -> &Post {
        self.send_move();
        self.see_move().await
    }

    fn next_move(&self) -> &'static str {
        WHITE_WINS[self.game.moves().len()]
    }
}
