//! How long pictures take to draw and encode, and how large they are.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, iter};

use criterion::{Criterion, SamplingMode};
use hivebot::notation::{game_string, parse_game_string};
use hivebot::render::{Captions, Scene};
use hivebot::rules::{Expansions, Game, Move, Piece, RuleSet, Variant};

const GAMES: &str = include_str!("../tests/data/pictures/games.tsv");
/// Makes this program time one picture and print its nanoseconds.
const FIRST_PICTURE: &str = "--first-picture";

fn main() {
    if env::args().any(|argument| argument == FIRST_PICTURE) {
        let game = listed("middle-game");
        let start = Instant::now();
        black_box(picture(&game));
        return print!("{}", start.elapsed().as_nanos());
    }
    let mut criterion = Criterion::default().configure_from_args();
    pictures(&mut criterion);
    replays(&mut criterion);
    criterion.final_summary();
}

fn pictures(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("picture");
    group.sampling_mode(SamplingMode::Flat);
    for name in ["middle-game", "dense-middle-game", "line-of-28"] {
        let game = listed(name);
        println!("picture/{name}: {} bytes", picture(&game).len());
        group.bench_function(name, |bencher| bencher.iter(|| picture(black_box(&game))));
    }
    let game = listed("dense-middle-game");
    println!("picture/destinations: {} bytes", destinations(&game).len());
    group.bench_function("destinations", |bencher| bencher.iter(|| destinations(black_box(&game))));
    group.bench_function("first-of-a-process", |bencher| {
        bencher.iter_custom(|runs| iter::repeat_with(first_picture).take(runs as usize).sum());
    });
    group.finish();
}

/// Times `hivebot render` as a whole: starting, reading the game, and writing the file.
fn replays(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("replay");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    let folder = tempfile::tempdir().expect("a temporary folder");
    for moves in [100, 2_000] {
        let path = folder.path().join(format!("{moves}.gif"));
        let mut render = Command::new(env!("CARGO_BIN_EXE_hivebot"));
        render.args(["render", &game_string(&random_game(moves)), "-o"]).arg(&path);
        group.bench_function(format!("{moves}-moves"), |bencher| {
            bencher.iter(|| assert!(render.status().expect("the binary runs").success()));
        });
        // There is no file if a filter left this benchmark out.
        if let Ok(file) = fs::read(&path) {
            assert!(file.starts_with(b"GIF"));
            println!("replay/{moves}-moves: {} bytes", file.len());
        }
    }
    group.finish();
}

fn picture(game: &Game) -> Vec<u8> {
    Scene::new(game, Captions::english(game)).png()
}

/// The picture of the piece that has the most destinations.
fn destinations(game: &Game) -> Vec<u8> {
    let legal = game.legal_moves();
    let cells = |chosen| -> Vec<_> {
        let cell = |&mv| match mv {
            Move::Piece { piece, to } if piece == chosen => Some(to),
            _ => None,
        };
        legal.iter().filter_map(cell).collect()
    };
    let piece = Piece::all().max_by_key(|&piece| cells(piece).len()).expect("a piece");
    Scene::new(game, Captions::english(game)).with_choice(piece, &cells(piece)).png()
}

/// Shapes are kept for the life of a process, so only a new one draws without them.
fn first_picture() -> Duration {
    let program = env::current_exe().expect("the benchmark's own path");
    let output = Command::new(program).arg(FIRST_PICTURE).output().expect("the benchmark runs");
    Duration::from_nanos(String::from_utf8_lossy(&output.stdout).parse().expect("nanoseconds"))
}

fn listed(name: &str) -> Game {
    let text = GAMES.lines().find_map(|row| row.strip_prefix(name)?.strip_prefix('\t'));
    parse_game_string(text.expect("a listed game"), RuleSet::Classic).expect("a legal game")
}

/// Random play sprawls more than people do, which makes for larger frames.
fn random_game(moves: usize) -> Game {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut game = Game::new(Variant { expansions: Expansions::ALL, rules: RuleSet::Classic });
    while game.moves().len() < moves {
        game.play(rng.choice(game.legal_moves()).expect("a move")).expect("a legal move");
        if game.ending().is_some() {
            game.undo();
        }
    }
    game
}
