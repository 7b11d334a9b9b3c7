//! Compares what people saw and sent with what is stored.

use std::collections::{HashMap, HashSet};
use std::fmt;

use sqlx::{FromRow, query_as};

use super::players::Crowd;
use crate::rig::{Discord, Home, Post};

#[derive(FromRow)]
struct Stored {
    number: u64,
    /// The channel that holds the game, or its thread. A private game has none.
    channel: Option<u64>,
    white: Option<u64>,
    black: Option<u64>,
    running: bool,
    moves: Option<String>,
}

#[derive(Default)]
pub struct Audited {
    games: usize,
    moves: usize,
    boards: usize,
    /// Boards that showed what another had shown, since the bot could not know that it arrived.
    repeated: usize,
}

impl fmt::Display for Audited {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, moves, boards, repeated } = self;
        write!(f, "{games} games, {moves} moves, {boards} boards shown, {repeated} of them twice")
    }
}

pub fn game_number(post: &Post) -> Option<u64> {
    post.text.strip_prefix("**Game ")?.split_once("**")?.0.parse().ok()
}

pub async fn audit(discord: &Discord, home: &Home, crowd: &Crowd) -> Audited {
    let select = query_as(
        "SELECT number, coalesce(parent_id, channel_id) AS channel, white_id AS white,
                black_id AS black, result IS NULL AS running,
                (SELECT group_concat(notation, ';' ORDER BY ply) FROM moves WHERE game_id = id) AS moves
         FROM games",
    );
    let games: Vec<Stored> = select.fetch_all(&mut home.database().await).await.expect("the games");
    check_club(home).await;
    let (world, mut record) = (discord.world(), crowd.record());
    let mut boards = HashMap::<_, Vec<_>>::new();
    for post in world.public() {
        if let Some(number) = game_number(post) {
            boards.entry((world.top_channel(post), number)).or_default().push(post);
        }
    }
    let mut audited = Audited::default();
    let mut unclaimed: HashSet<_> = boards.keys().copied().collect();
    for game in &games {
        let dms = [game.white, game.black].map(|player| world.dms.get(&player?).copied());
        let mut shown = Vec::new();
        for key in
            dms.into_iter().chain([game.channel]).flatten().map(|channel| (channel, game.number))
        {
            let here = boards.get(&key).map_or(&[][..], Vec::as_slice);
            audited.repeated += here
                .windows(2)
                .filter(|pair| {
                    pair[0].text == pair[1].text
                        && !pair[0].text.contains("backup")
                        && !pair[0].text.contains("long stop")
                })
                .count();
            unclaimed.remove(&key);
            shown.extend(here);
        }
        game.check_shown(&shown);
        game.check_sent(&mut record.sent);
        audited.games += 1;
        audited.moves += game.moves().count();
        audited.boards += shown.len();
    }
    assert!(unclaimed.is_empty(), "games were shown but not stored: {unclaimed:?}");
    audited
}

/// Each fault, and a query for the rows that have it.
const CLUB_FAULTS: &[(&str, &str)] = &[
    (
        "a game has not changed exactly the ratings that it should",
        "SELECT id FROM games g
         WHERE (SELECT count(*) FROM rating_changes WHERE game_id = g.id)
               != 2 * (rated AND result IS NOT NULL AND result != 'aborted'
                       AND (SELECT count(*) FROM moves WHERE game_id = g.id) >= 8)",
    ),
    (
        "a game has ended on time, though no day has passed",
        "SELECT id FROM games WHERE reason = 'timeout'",
    ),
    (
        "a result in a series has not started exactly one game, with the colours swapped",
        "SELECT id FROM games g WHERE series_game IS NOT NULL
         AND (SELECT count(*) || sum(white_id = g.black_id AND series_game = g.series_game + 1)
              FROM games WHERE rematch_of = g.id) IS NOT iif(result IS NULL, NULL, '11')",
    ),
    (
        "a league has paired two players twice",
        "SELECT league_id FROM games WHERE league_id IS NOT NULL
         GROUP BY league_id, min(white_id, black_id), max(white_id, black_id)
         HAVING count(*) > 1",
    ),
    (
        "a league has stalled",
        "SELECT league_id FROM games JOIN leagues l ON l.id = league_id GROUP BY league_id
         HAVING count(result) = count(*) AND (phase != 'finished' OR count(*) != 3 - swiss)",
    ),
    (
        "a Swiss has not had one bye in each round",
        "SELECT id FROM leagues l WHERE swiss
         AND (SELECT count(DISTINCT bye) FROM entrants WHERE league_id = l.id)
             != (SELECT count(*) FROM games WHERE league_id = l.id)",
    ),
    (
        "a time bank is more than an hour off what its moves have earned",
        "SELECT id FROM (
             SELECT id, white_bank AS bank, 0 AS side FROM games WHERE pace = '1d+8h'
             UNION ALL SELECT id, black_bank, 1 FROM games WHERE pace = '1d+8h')
         WHERE (SELECT min(72, 24 + 8 * count(*)) * 3600 - coalesce(bank, 0) FROM moves
                WHERE game_id = id AND ply % 2 = side AND notation != 'pass')
               NOT BETWEEN 0 AND 3600",
    ),
];

async fn check_club(home: &Home) {
    let mut database = home.database().await;
    for &(fault, select) in CLUB_FAULTS {
        let found: Vec<(i64,)> = query_as(select).fetch_all(&mut database).await.expect("a query");
        assert!(found.is_empty(), "{fault}: {found:?}");
    }
}

impl Stored {
    fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.iter().flat_map(|moves| moves.split(';'))
    }

    /// `None` for the computer.
    fn player_at(&self, ply: usize) -> Option<u64> {
        if ply.is_multiple_of(2) { self.white } else { self.black }
    }

    /// Every move that was shown is stored, and whoever is to move has been told of the last one.
    fn check_shown(&self, boards: &[&Post]) {
        let moves: Vec<_> = self.moves().filter(|&text| text != "pass").collect();
        for board in boards {
            let shown = board.moves();
            let stored = shown.is_empty() || moves.windows(shown.len()).any(|run| run == shown);
            assert!(stored, "{board:?} shows what is not in {moves:?}");
        }
        if !self.running {
            let goes_on = |board: &Post| board.text.contains("next game of the series");
            let last = |board: &&Post| {
                board.has_picture() && (board.button("Rematch").is_some() || goes_on(board))
            };
            return assert!(boards.iter().any(last), "the end is not in {boards:?}");
        }
        let to_move = self.player_at(self.moves().count()).expect("the computer has moved");
        let tells = |board: &&Post| {
            board.moves().last() == moves.last() && board.notified.contains(&to_move)
        };
        // Someone who starts a game against the computer is looking at it.
        let begun_alone = moves.is_empty() && self.black.is_none() && !boards.is_empty();
        assert!(begun_alone || boards.iter().any(tells), "{moves:?} is not told in {boards:?}");
    }

    /// Each stored move of a person's uses up an interaction in which that person sent it.
    fn check_sent(&self, sent: &mut HashMap<(u64, String), usize>) {
        for (ply, text) in self.moves().enumerate().filter(|&(_, text)| text != "pass") {
            let Some(player) = self.player_at(ply) else { continue };
            let left = sent.entry((player, text.to_owned())).or_default();
            assert!(*left > 0, "{text} is stored more often than it was sent: {:?}", self.moves);
            *left -= 1;
        }
    }
}
