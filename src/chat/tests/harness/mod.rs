//! A bot with a temporary database, a clock that the test moves, and people to use it.

mod command_line;
mod database;
mod discord_limits;
mod habits;
mod member;
mod seen;
mod transport;
mod world;

pub use member::{Member, at_once};
pub use seen::Seen;
pub use time::ext::NumericalDuration;
pub use world::World;

pub(super) use crate::play::Refusal;
pub(super) use crate::service::{Ability, Obstacle};

use super::samples::starting_at;
use crate::play::{ChannelId, ServerId};
use crate::rules::{Color, Game};

// As long as Discord's ids get, so that messages are too.
pub const SERVER: ServerId = ServerId(9_100_000_000_000_000_001);
pub const OTHER_SERVER: ServerId = ServerId(9_100_000_000_000_000_002);
pub const CHANNEL: ChannelId = ChannelId(9_200_000_000_000_000_001);
pub const OTHER_CHANNEL: ChannelId = ChannelId(9_200_000_000_000_000_002);

/// The longest name once it is escaped.
pub const WORST_NAME: &str = "*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_";

/// Ana and Bo, who have yet to meet.
pub fn strangers() -> (World, Member, Member) {
    let world = World::new();
    let [ana, bo] = ["Ana", "Bo"].map(|name| world.member(name));
    (world, ana, bo)
}

/// Game 1, which Ana has begun as White against Bo with these options.
pub fn game(options: &str) -> (World, Member, Member) {
    let (world, ana, bo) = strangers();
    ana.begin(&bo, options);
    (world, ana, bo)
}

/// A [`game`] in which each has moved once, and it is Ana's turn again.
pub fn game_under_way(options: &str) -> (World, Member, Member) {
    let (world, ana, bo) = game(options);
    play([&ana, &bo], "wA1;bG1 wA1-");
    (world, ana, bo)
}

/// A rated [`game`] that has gone on long enough to count. It is Ana's turn.
pub fn rated_game() -> (World, Member, Member) {
    let (world, ana, bo) = game("rated:true");
    play_until_rated([&ana, &bo], 1);
    (world, ana, bo)
}

/// The fewest moves that make the game with this number count for ratings.
pub fn play_until_rated(players: [&Member; 2], game: usize) {
    let moves = "wA1;bG1 wA1-;wQ -wA1;bQ bG1-;wS1 -wQ;bS1 bQ-;wS2 -wS1;bS2 bS1-".split(';');
    play(players, &Vec::from_iter(moves.map(|mv| format!("{mv} game:{game}"))).join(";"));
}

/// The two take turns at these moves. Returns the answer to the last.
#[track_caller]
pub fn play(players: [&Member; 2], moves: &str) -> Seen {
    let mut last = None;
    for (player, mv) in players.into_iter().cycle().zip(moves.split(';')) {
        last = Some(player.play(mv));
    }
    last.unwrap()
}

/// Game 1 from a position, with the player to move and then the other.
pub fn game_from(position: &Game) -> (World, Member, Member) {
    let (world, ana, bo) = game(&starting_at(position));
    if position.turn() == Color::White { (world, ana, bo) } else { (world, bo, ana) }
}
