//! Getting each kind of game started, however often it takes.

use fastrand::Rng;

use super::audit::game_number;
use super::players::heard;
use crate::rig::{Arg, Discord, Member, Post, SERVERS};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Friendly,
    Rated,
    Computer,
    League,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Friendly, Self::Rated, Self::Computer, Self::League];
}

/// Returns the players, and the numbers of their games in the order in which those begin.
pub async fn arrange(discord: &Discord, kind: Kind, random: &mut Rng) -> (Vec<Member>, Vec<u64>) {
    // A server holds only so many leagues, so each gets its own.
    let server = match kind {
        Kind::League => discord.world().new_id(),
        _ => SERVERS[random.usize(..SERVERS.len())],
    };
    let host = Member::new(discord, server);
    let (guest, white) = (host.neighbor(), ("color", Arg::Text("white")));
    if kind == Kind::League {
        return (start_league(vec![host.neighbor(), guest, host]).await, vec![1, 2, 3]);
    }
    let board = loop {
        if let Some(board) = seen(&host, Post::has_picture) {
            break board;
        }
        let sent = match seen(&host, |post| post.button("Accept").is_some()) {
            Some(challenge) => {
                guest.press(&challenge, "Accept");
                guest.press(&challenge, "Accept")
            }
            None if kind == Kind::Computer => {
                host.command("hive computer", &[("level", Arg::Integer(1)), white])
            }
            None => {
                let rated = ("rated", Arg::Boolean(kind == Kind::Rated));
                host.command("hive challenge", &[("opponent", Arg::Person(guest.id)), white, rated])
            }
        };
        heard(&sent).await;
        // The first board follows the reply, once its thread is there.
        tokio::time::sleep(std::time::Duration::from_millis(150)).await;
    };
    let players = [host, guest].map(|member| Member { channel: board.channel, ..member });
    (players.into(), vec![game_number(&board).expect("a numbered board")])
}

async fn start_league(players: Vec<Member>) -> Vec<Member> {
    let (organiser, league) = (&players[0], [("league", Arg::Text("1"))]);
    let terms = [("rated", Arg::Boolean(true)), ("games", Arg::Integer(1))];
    insist(organiser, "hive-club league create", &terms).await;
    for player in &players {
        insist(player, "hive-club league join", &league).await;
    }
    insist(organiser, "hive-club league start", &league).await;
    players
}

async fn insist(member: &Member, command: &str, args: &[(&str, Arg<'_>)]) {
    while heard(&member.command(command, args)).await.is_none() {}
}

/// The first public message that fits, in this member's channel or a thread of it.
fn seen(member: &Member, fits: impl Fn(&Post) -> bool) -> Option<Post> {
    let world = member.discord.world();
    let since_joining = world.posts.range(member.id..).map(|(_, post)| post);
    let mut here = since_joining.filter(|post| world.top_channel(post) == member.channel);
    here.find(|post| post.only_for.is_none() && fits(post)).cloned()
}
