//! Fills a database by copying games that the bot itself has stored.
//!
//! Rows are copied with whatever columns they have, so a new column needs no change here.

use std::path::PathBuf;

use fastrand::Rng;
use hivebot::rules::Game;
use rustix::process::Signal;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection, query_scalar, raw_sql};

use crate::club::play_at_random;
use crate::rig::{Discord, Home, Pair, SERVERS};

/// Their lengths run evenly from 2 moves to 60.
const TEMPLATES: u64 = 30;
/// Each person is in ten games.
const GAMES_A_PERSON: u64 = 5;
pub const FIRST_PERSON: u64 = 1 << 50;
const FIRST_THREAD: u64 = 1 << 51;

pub struct Templates {
    home: Home,
    games: Vec<Game>,
}

/// A copied game that is still running.
pub struct Seeded {
    pub game: Game,
    pub white: u64,
    pub black: u64,
    pub thread: u64,
}

impl Templates {
    /// By this build, or by another binary.
    pub async fn play(other: Option<PathBuf>) -> Self {
        let discord = Discord::start().await;
        let mut home = Home::new(&discord);
        home.binary = other.unwrap_or(home.binary);
        let bot = home.start().await;
        let (mut random, mut games) = (Rng::with_seed(1), Vec::new());
        for length in (1..=TEMPLATES).map(|n| 2 * n as usize) {
            let mut pair = Pair::new(&discord).await;
            while pair.game.moves().len() < length {
                let mover = pair.mover().clone();
                let sent = play_at_random(&mover, &mut pair.game, &mut random);
                sent.expect("a game that goes on").reply().await;
            }
            games.push(pair.game);
        }
        home.settle().await;
        bot.end_by(Signal::TERM).await;
        Self { home, games }
    }

    /// Gives `home` this many games in one server, and returns the half that are running.
    pub async fn copy_to(&self, home: &mut Home, games: u64) -> Vec<Seeded> {
        home.binary.clone_from(&self.home.binary);
        std::fs::copy(self.home.path("hive.db"), home.path("hive.db")).expect("room on the disk");
        let (mut db, people) = (home.database().await, games / GAMES_A_PERSON);
        let first = TEMPLATES + 1;
        run(&mut db, "PRAGMA foreign_keys = off; BEGIN".into()).await;
        let person = format!("{FIRST_PERSON} + n");
        // As the stand-in names them, or else each person's first command would store a new name.
        let name = format!("'user' || (({person}) % 10000)");
        for (table, key) in [("people", "id"), ("members", "user_id")] {
            let anyone = format!("{key} = (SELECT max(id) FROM people)");
            let changes = [(key, person.as_str()), ("name", &name), ("username", &name)];
            copy(&mut db, table, (0, people), &anyone, &changes).await;
        }
        let model = |key| {
            format!(
                "{key} = (SELECT id FROM games WHERE number = n % {TEMPLATES} + 1 AND server_id = {})",
                SERVERS[0]
            )
        };
        let changes = [
            ("id", "n"),
            ("number", "n"),
            ("white_id", &format!("{FIRST_PERSON} + n % {people}")),
            ("black_id", &format!("{FIRST_PERSON} + (n + 1) % {people}")),
            ("channel_id", &format!("{FIRST_THREAD} + n")),
        ];
        copy(&mut db, "games", (first, games), &model("id"), &changes).await;
        copy(&mut db, "moves", (first, games), &model("game_id"), &[("game_id", "n")]).await;
        let changes = [("id", "NULL"), ("game_id", "n"), ("task", "replace(task, game_id, n)")];
        copy(&mut db, "jobs", (first, games / 2), &model("game_id"), &changes).await;
        let finish = format!(
            "UPDATE games SET result = 'white', reason = 'resignation', ended_at = started_at
             WHERE number > {}; COMMIT",
            games / 2
        );
        run(&mut db, finish).await;
        db.close().await.expect("a checkpoint");
        let seeded = |n| Seeded {
            game: self.games[(n % TEMPLATES) as usize].clone(),
            white: FIRST_PERSON + n % people,
            black: FIRST_PERSON + (n + 1) % people,
            thread: FIRST_THREAD + n,
        };
        (first..=games / 2).map(seeded).collect()
    }
}

/// For each `n` in a range, copies the rows that `model` selects, with some columns changed.
async fn copy(
    db: &mut SqliteConnection,
    table: &str,
    (first, last): (u64, u64),
    model: &str,
    changes: &[(&str, &str)],
) {
    let select = query_scalar::<_, String>("SELECT name FROM pragma_table_info(?)").bind(table);
    let columns = select.fetch_all(&mut *db).await.expect("a table");
    let value = |column: &String| {
        let change = changes.iter().find(|(name, _)| name == column);
        change.map_or_else(|| column.clone(), |(_, value)| (*value).to_owned())
    };
    let values = columns.iter().map(value).collect::<Vec<_>>().join(", ");
    let insert = format!(
        "WITH RECURSIVE series(n) AS (SELECT {first} UNION ALL SELECT n + 1 FROM series WHERE n < {last})
         INSERT INTO {table} SELECT {values} FROM series CROSS JOIN {table} WHERE {model}"
    );
    run(db, insert).await;
}

pub async fn run(db: &mut SqliteConnection, sql: String) {
    raw_sql(AssertSqlSafe(sql)).execute(db).await.expect("statements that fit the schema");
}
