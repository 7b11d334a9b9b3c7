//! What other people get while one person asks for all that they can.

use std::time::{Duration, Instant};

use fastrand::Rng;
use hivebot::notation::written_moves;
use hivebot::rules::{Game, Variant};
use serde_json::json;
use sqlx::{Connection, query};
use tokio::time::sleep;

use crate::club::{Club, Request, random_move};
use crate::figures::{Times, print};
use crate::process::megabytes;
use crate::rig::{Arg, Member, SERVERS, WHITE_WINS};
use crate::seed::{FIRST_PERSON, Templates, run};

const GAMES: u64 = 10_000;
const OWN_GAMES: u64 = 199;
const LONG_GAME: usize = 2000;
const MEASURED: Duration = Duration::from_secs(15);
const BETWEEN_MOVES: Duration = Duration::from_millis(10);
const BETWEEN_REQUESTS: Duration = Duration::from_millis(500);
const NEIGHBOR: u64 = FIRST_PERSON - 1;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Conduct {
    Idle,
    Level5Games,
    Reviews,
    Replays,
    Vacations,
    SetUpGames,
    ForgetMe,
}

pub async fn compare(templates: &Templates) {
    use Conduct::*;
    let mut idle = None;
    for conduct in [Idle, Level5Games, Reviews, Replays, Vacations, SetUpGames, ForgetMe, Idle] {
        let club = Club::new(templates, GAMES).await;
        // The day's backup is made first, since a bot that is thinking never falls idle.
        club.start().await.kill().await;
        give_games(&club, conduct).await;
        let bot = club.home.start().await;
        let neighbor = Member { id: NEIGHBOR, ..Member::new(&club.discord, SERVERS[0]) };
        // The first request of each kind prepares its statements.
        for _ in 0..20 {
            club.time(Request::Move).await;
        }
        let (moves, (replies, imports)) = tokio::select! {
            times = async { tokio::join!(moves(&club), newcomers(&club)) } => times,
            never = misbehave(&neighbor, conduct) => never,
        };
        let ratio = moves.percentile(99) / *idle.get_or_insert(moves.percentile(99));
        print(
            &format!("{conduct:?}: others' moves"),
            format!("{moves}   p99 {ratio:.2} times idle"),
        );
        print("    a level-1 reply", replies);
        print("    an import", imports);
        print("    memory", format!("{:.1} MB resident at the most", megabytes(&bot, "VmHWM")));
        bot.kill().await;
    }
}

/// Gives the neighbour some of the finished games, running again, in which nobody else will move.
async fn give_games(club: &Club, conduct: Conduct) {
    let mut db = club.home.database().await;
    let own = format!("BETWEEN {} AND {GAMES}", GAMES - OWN_GAMES + 1);
    let hand_over = format!(
        "INSERT INTO people (id, locale) VALUES ({NEIGHBOR}, 'en-US');
         UPDATE games SET white_id = {NEIGHBOR}, result = NULL, reason = NULL, ended_at = NULL
         WHERE id {own}"
    );
    run(&mut db, hand_over).await;
    if conduct == Conduct::Level5Games {
        let think = format!(
            "UPDATE games SET black_id = white_id, white_id = NULL, computer = 'white', level = 5
             WHERE id {own};
             INSERT INTO jobs (lane, due, task, game_id)
             SELECT 'computer', 0, json_object('work', json_object('computer_move', json_array(id, version))), id
             FROM games
             WHERE id {own} AND id % 30 > 4"
        );
        run(&mut db, think).await;
    } else {
        run(&mut db, format!("DELETE FROM moves WHERE game_id {own}")).await;
        let insert = query(
            "INSERT INTO moves SELECT games.id, key, value, 0 FROM games, json_each(?) WHERE white_id = ?",
        );
        let insert = insert.bind(json!(long_game())).bind(NEIGHBOR.cast_signed());
        insert.execute(&mut db).await.expect("the moves");
    }
    db.close().await.expect("a checkpoint");
}

fn long_game() -> Vec<String> {
    let (mut game, mut random) = (Game::new(Variant::default()), Rng::with_seed(1));
    while game.moves().len() < LONG_GAME || game.moves().len() % 2 == 1 {
        random_move(&mut game, &mut random).expect("a game that goes on");
    }
    written_moves(&game).into_iter().map(|written| written.to_string()).collect()
}

async fn misbehave<T>(neighbor: &Member, conduct: Conduct) -> T {
    let about = |command, number: u64| {
        neighbor.command(command, &[("game", Arg::Text(&number.to_string()))])
    };
    for round in 0..20 {
        match conduct {
            Conduct::Idle | Conduct::Level5Games => {}
            // The finished games of 60 moves.
            Conduct::Reviews if round < 8 => {
                _ = about("hive review", GAMES / 60 * 30 + 59 + 30 * round);
            }
            Conduct::Replays if round < 8 => _ = about("hive replay", GAMES - round),
            Conduct::Vacations => {
                neighbor
                    .command("hive vacation", &[("days", Arg::Integer(i64::from(round % 2 == 0)))])
                    .reply()
                    .await;
                sleep(BETWEEN_REQUESTS).await;
            }
            Conduct::SetUpGames => {
                let terms = [
                    ("opponent", Arg::Person(crate::rig::BOT)),
                    ("position", Arg::Text("wS1;bS1 wS1-")),
                    ("private", Arg::Boolean(true)),
                ];
                neighbor.command("hive challenge", &terms).reply().await;
            }
            Conduct::ForgetMe if round == 0 => {
                let question = neighbor.command("hive forget-me", &[]).reply().await;
                neighbor.press(&question, "Confirm");
            }
            _ => {}
        }
    }
    std::future::pending().await
}

async fn moves(club: &Club) -> Times {
    let (start, mut times) = (Instant::now(), Times::default());
    while start.elapsed() < MEASURED {
        sleep(BETWEEN_MOVES).await;
        times.0.push(club.time(Request::Move).await);
    }
    times
}

/// Each has the computer open a game at level 1, and imports a record.
async fn newcomers(club: &Club) -> (Times, Times) {
    let (start, mut replies, mut imports) = (Instant::now(), Times::default(), Times::default());
    while start.elapsed() < MEASURED {
        sleep(BETWEEN_REQUESTS).await;
        let (member, asked) = (Member::new(&club.discord, SERVERS[0]), Instant::now());
        member
            .command("hive computer", &[("level", Arg::Integer(1)), ("color", Arg::Text("black"))]);
        club.discord
            .until("the computer's move", |world| {
                world
                    .history
                    .range(member.id..)
                    .any(|(_, post)| post.notified == [member.id])
                    .then_some(())
            })
            .await;
        replies.0.push(Some(asked.elapsed()));
        let (reply, took) = member
            .command("hive import", &[("text", Arg::Text(&WHITE_WINS.join(";")))])
            .timed_reply()
            .await;
        imports.0.push(reply.has_picture().then_some(took));
    }
    (replies, imports)
}
