//! A server full of games, and the things that its people do.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use fastrand::Rng;
use hivebot::notation::WrittenMove;
use hivebot::rules::{Color, Game, Move};

use crate::process::is_busy;
use crate::rig::{Arg, Bot, Discord, Home, Member, SERVERS, Sent};
use crate::seed::{Seeded, Templates};

pub struct Club {
    pub discord: Discord,
    pub home: Home,
    /// The running games, in the order in which they are next used.
    queue: RefCell<VecDeque<Seeded>>,
    random: RefCell<Rng>,
    lobby: u64,
}

#[derive(Clone, Copy, Debug)]
pub enum Request {
    Move,
    Autocomplete,
    /// `/hive board`, and then one of its pieces.
    Picker,
    Board,
    Games,
}

impl Club {
    pub async fn new(templates: &Templates, games: u64) -> Self {
        let (discord, mut random) = (Discord::start().await, Rng::with_seed(2));
        let mut home = Home::new(&discord);
        let mut running = templates.copy_to(&mut home, games).await;
        random.shuffle(&mut running);
        let lobby = discord.world().new_channel();
        Self { discord, home, queue: RefCell::new(running.into()), random: random.into(), lobby }
    }

    /// Starts the bot, and waits until it has made its backup and looked for damage.
    pub async fn start(&self) -> Bot {
        let bot = self.home.start().await;
        while is_busy(&bot).await {}
        bot
    }

    /// Does something in the next game. Returns how long the whole reply took to arrive, unless
    /// it was a refusal or was deferred.
    pub async fn time(&self, request: Request) -> Option<Duration> {
        let mut seeded = self.queue.borrow_mut().pop_front().expect("a running game");
        let member = self.mover(&seeded);
        let sent = match request {
            Request::Move => {
                play_at_random(&member, &mut seeded.game, &mut self.random.borrow_mut())
            }
            Request::Autocomplete => {
                Some(member.command("hive move", &[("move", Arg::Typing(""))]))
            }
            Request::Picker => {
                let board = member.command("hive board", &[]).reply().await;
                board.piece_button().map(|id| member.press_id(&board, &id))
            }
            Request::Board => Some(member.command("hive board", &[])),
            Request::Games => Some(member.command("hive games", &[])),
        };
        let Some(sent) = sent else { return Box::pin(self.time(request)).await };
        let (answer, took) = sent.answer().await;
        let reply = sent.reply_within(Duration::ZERO).await.map(|(reply, _)| reply);
        self.queue.borrow_mut().push_back(seeded);
        let complete = match request {
            Request::Move => {
                reply.is_some_and(|post| post.has_picture() && post.only_for.is_none())
            }
            Request::Autocomplete => answer["data"]["choices"][0].is_object(),
            Request::Picker | Request::Board => reply.is_some_and(|post| post.has_picture()),
            Request::Games => reply.is_some_and(|post| post.text.contains("<#")),
        };
        complete.then_some(took)
    }

    /// The next game's position.
    pub fn sample(&self) -> Game {
        self.queue.borrow().front().expect("a running game").game.clone()
    }

    /// Frees what the stand-in has kept. Nothing may be under way.
    pub fn forget(&self) {
        let mut world = self.discord.world();
        world.posts.clear();
        world.history.clear();
        world.asked.clear();
        world.requests.clear();
    }

    fn mover(&self, seeded: &Seeded) -> Member {
        self.discord.world().channels.entry(seeded.thread).or_default().parent = Some(self.lobby);
        Member {
            discord: self.discord.clone(),
            id: if seeded.game.turn() == Color::White { seeded.white } else { seeded.black },
            server: SERVERS[0],
            channel: seeded.thread,
            manages_server: false,
            rewrite: None,
        }
    }
}

/// Sends a random move that does not end the game, if there is one, and plays it on `game`.
pub fn play_at_random(mover: &Member, game: &mut Game, random: &mut Rng) -> Option<Sent> {
    Some(mover.command("hive move", &[("move", Arg::Text(&random_move(game, random)?))]))
}

/// Plays such a move, and returns its notation.
pub fn random_move(game: &mut Game, random: &mut Rng) -> Option<String> {
    let mut moves = game.legal_moves();
    random.shuffle(&mut moves);
    let (chosen, next) = moves.into_iter().find_map(|mv| Some((mv, goes_on(game, mv)?)))?;
    let text = WrittenMove::of(game, chosen).to_string();
    *game = next;
    Some(text)
}

/// The game after a move and any forced passes, unless that is its end.
fn goes_on(game: &Game, mv: Move) -> Option<Game> {
    let mut next = game.clone();
    next.play(mv).ok()?;
    while next.legal_moves() == [Move::Pass] {
        next.play(Move::Pass).ok()?;
    }
    next.ending().is_none().then_some(next)
}
