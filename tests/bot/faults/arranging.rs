//! Getting each kind of game started, however often it takes.

use std::time::Duration;

use fastrand::Rng;
use tokio::time::{sleep, timeout};

use super::audit::game_number;
use super::players::heard;
use crate::rig::{self, Arg, Discord, Member, Post, SERVERS};

/// A notice that failed is tried again only in one of the bot's rare long lives. Its players move
/// on, and leave their game to the audit.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Friendly,
    Rated,
    Computer,
    League,
    /// With time banks, and a bye in each round.
    Swiss,
    /// A server's game, which its players play from their DMs with the bot.
    FromDms,
    Private,
    StaffChannel,
    FriendsChat,
    /// With an automatic handicap.
    Series,
}

impl Kind {
    pub const ALL: [Self; 10] = [
        Self::Friendly,
        Self::Rated,
        Self::Computer,
        Self::League,
        Self::Swiss,
        Self::FromDms,
        Self::Private,
        Self::StaffChannel,
        Self::FriendsChat,
        Self::Series,
    ];

    /// Whether a result starts another game.
    pub fn goes_on(self) -> bool {
        matches!(self, Self::League | Self::Swiss | Self::Series)
    }
}

/// Returns the players, and the numbers of their games in the order in which those begin.
pub async fn arrange(
    discord: &Discord,
    kind: Kind,
    random: &mut Rng,
) -> Option<(Vec<Member>, Vec<u64>)> {
    // In a server of their own, the numbers of games that the bot starts are known.
    let server = match kind.goes_on() {
        true => discord.world().new_server(),
        false => SERVERS[random.usize(..SERVERS.len())],
    };
    let mut host = match kind {
        Kind::StaffChannel => Member::in_new(discord, rig::Kind::Staff),
        Kind::FriendsChat => Member::in_new(discord, rig::Kind::Chat),
        _ => Member::new(discord, server),
    };
    let (mut guest, white) = (host.neighbor(), ("color", Arg::Text("white")));
    match kind {
        Kind::League | Kind::Swiss => {
            let (format, numbers) = match kind {
                Kind::Swiss => {
                    ([("format", Arg::Text("swiss")), ("time", Arg::Text("1d+8h"))], vec![1, 2])
                }
                _ => ([("games", Arg::Integer(1)), ("time", Arg::Text("3d"))], vec![1, 2, 3]),
            };
            return Some((
                start_league(vec![host.neighbor(), guest, host], format).await?,
                numbers,
            ));
        }
        Kind::Computer => {
            insist(&host, "hive computer", &[("level", Arg::Integer(1)), white]).await;
        }
        _ => {
            let rated = ("rated", Arg::Boolean(kind == Kind::Rated));
            let private = ("private", Arg::Boolean(kind == Kind::Private));
            let time = ("time", Arg::Text(if kind == Kind::Rated { "1d+8h" } else { "3d" }));
            let mut terms = vec![("opponent", Arg::Person(guest.id)), white, rated, private, time];
            if kind == Kind::Series {
                terms.extend([("series", Arg::Boolean(true)), ("handicap", Arg::Text("auto"))]);
            }
            insist(&host, "hive challenge", &terms).await;
            if kind == Kind::Private {
                (host, guest) = (host.in_dm(), guest.in_dm());
            }
            let challenge = sees(&guest, |post| post.button("Accept").is_some()).await?;
            while heard(&[(); 2].map(|()| guest.press(&challenge, "Accept"))[0]).await.is_none() {}
        }
    }
    let board = sees(&host, Post::has_picture).await?;
    let first = game_number(&board).expect("a numbered board");
    let count = if kind == Kind::Series { 3 } else { 1 };
    Some((vec![host, guest], (first..first + count).collect()))
}

/// Waits for a game's first board, and takes the players there. Any who played without it would
/// queue notices faster than the bot may send them, and keep the other kinds from starting.
pub async fn go_to_board(kind: Kind, players: &[Member], number: u64) -> Option<Vec<Member>> {
    let is_its_board = |post: &Post| post.has_picture() && game_number(post) == Some(number);
    let Post { channel, .. } = sees(&players[0], is_its_board).await?;
    let go = |member: &Member| match kind {
        Kind::FromDms | Kind::Private => member.in_dm(),
        _ => Member { channel, ..member.clone() },
    };
    Some(players.iter().map(go).collect())
}

async fn start_league(
    players: Vec<Member>,
    [format, time]: [(&str, Arg<'_>); 2],
) -> Option<Vec<Member>> {
    let organiser = &players[0];
    let terms = [("rated", Arg::Boolean(true)), format, time];
    insist(organiser, "hive-club league create", &terms).await;
    let roster = sees(organiser, |post| post.button("Join").is_some()).await?;
    for player in &players[1..] {
        insist_on_press(player, &roster, "Join").await;
    }
    let actions = insist_on_press(organiser, &roster, "Manage").await;
    insist_on_press(organiser, &actions, "Start").await;
    Some(players)
}

async fn insist_on_press(member: &Member, post: &Post, label: &str) -> Post {
    loop {
        if let Some(answer) = heard(&member.press(post, label)).await {
            return answer;
        }
    }
}

async fn insist(member: &Member, command: &str, args: &[(&str, Arg<'_>)]) {
    while heard(&member.command(command, args)).await.is_none() {}
}

/// The compiler cannot prove `rig::eventually` to be `Send`, as a spawned player must be.
async fn sees(member: &Member, fits: impl Fn(&Post) -> bool) -> Option<Post> {
    let looking = async {
        loop {
            match seen(member, &fits) {
                Some(post) => return post,
                None => sleep(Duration::from_millis(20)).await,
            }
        }
    };
    timeout(LONGEST_WAIT, looking).await.ok()
}

/// The first public message that fits, in this member's channel or a thread of it.
fn seen(member: &Member, fits: impl Fn(&Post) -> bool) -> Option<Post> {
    let world = member.discord.world();
    let since_joining = world.history.range(member.id..).map(|(_, post)| post);
    let mut here = since_joining.filter(|post| world.top_channel(post) == member.channel);
    here.find(|post| post.only_for.is_none() && fits(post)).cloned()
}
