//! The engine beside a peer, each level beside the one below, how well it adapts, what a
//! handicap is worth, and how steady its reviews are.
//!
//! ```text
//! cargo bench --bench engine -- perft PEER
//! cargo bench --bench engine -- ladder
//! cargo bench --bench engine -- adapt
//! cargo bench --bench engine -- handicap
//! cargo bench --bench engine -- review RECORD...
//! cargo bench --bench engine -- review --self-play 30
//! ```

use std::io::{BufRead, BufReader};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::{Parser, Subcommand};

const HIVEBOT: &str = env!("CARGO_BIN_EXE_hivebot");
const DEPTH: usize = 4;
/// Of so many runs the fastest counts, as the one that was disturbed least.
const RUNS: usize = 5;
const LADDER_TARGET: f64 = 70.0;
const ADAPT_TARGET: RangeInclusive<f64> = 40.0..=60.0;
/// The games that the computer has to adapt in. As many again are played after them.
const ADAPT_GAMES: usize = 10;
const HANDICAP_STEPS: RangeInclusive<u8> = 0..=6;
const HANDICAP_TARGET: RangeInclusive<f64> = 35.0..=65.0;
const AGREED_TARGET: f64 = 90.0;
const NAMED_TARGET: f64 = 60.0;

#[derive(Parser)]
struct Cli {
    /// Perft without a peer, and the ladder, if none is named
    #[command(subcommand)]
    part: Option<Part>,
    /// Cargo passes this to every benchmark.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Part {
    /// Time perft on the ten middle games
    Perft {
        /// A program whose `perft GAME` prints a row for each depth: depth, count and time
        peer: Option<PathBuf>,
    },
    /// Play each level against the one below
    Ladder,
    /// Play the adapting computer against each of levels 1 to 4
    Adapt {
        /// How many series of games against each level
        #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(2..))]
        series: u64,
    },
    /// Play levels 3 and 4 against the one below, at each step of the handicap
    Handicap {
        /// How many games at each step
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(2..))]
        games: u64,
    },
    /// Compare where reviews say that games were lost with reviews that search ten times as much
    Review {
        #[arg(required_unless_present = "self_play")]
        records: Vec<PathBuf>,
        /// Review so many games between the levels 2 to 4 instead, with seeds from 0
        #[arg(long, value_name = "GAMES", conflicts_with = "records")]
        self_play: Option<u64>,
    },
}

fn main() -> anyhow::Result<()> {
    match Cli::parse().part {
        Some(Part::Perft { peer }) => perft(peer.as_deref()),
        Some(Part::Ladder) => ladder(),
        Some(Part::Adapt { series }) => adapt(series),
        Some(Part::Handicap { games }) => handicap(games),
        Some(Part::Review { self_play: Some(games), .. }) => review_self_play(games),
        Some(Part::Review { records, .. }) => review(&records),
        None => perft(None).and_then(|()| ladder()),
    }
}

fn middle_games() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../tests/data/perft.tsv").lines().filter_map(|row| {
        let (game, counts) = row.strip_prefix("middle game\ttournament\t")?.split_once('\t')?;
        Some((game, counts.split(' ').nth(DEPTH - 1)?))
    })
}

fn perft(peer: Option<&Path>) -> anyhow::Result<()> {
    let mut ratios = Vec::new();
    for (number, (game, count)) in (1..).zip(middle_games()) {
        let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
        for _ in 0..RUNS {
            ours = ours.min(time_hivebot(game, count)?);
            if let Some(peer) = peer {
                theirs = theirs.min(time_peer(peer, game, count).context("cannot time the peer")?);
            }
        }
        print!("game {number:2}: {count:>9} sequences in {ours:>7.1?}");
        if peer.is_some() {
            let ratio = theirs.div_duration_f64(ours);
            print!(", peer {theirs:>7.1?}: {ratio:.2} times as fast");
            ratios.push(ratio);
        }
        println!();
    }
    if let Some(least) = ratios.iter().copied().reduce(f64::min) {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("geometric mean {mean:.2}, least {least:.2}");
    }
    Ok(())
}

/// The whole process is timed, start-up included.
fn time_hivebot(game: &str, count: &str) -> anyhow::Result<Duration> {
    let start = Instant::now();
    let counted = last_line(Command::new(HIVEBOT).args(["perft", &DEPTH.to_string(), game]))?;
    ensure!(counted == count, "hivebot counts {counted}, not {count}");
    Ok(start.elapsed())
}

/// The peer goes through the shallower depths first, so its own figure for the depth is used.
fn time_peer(peer: &Path, game: &str, count: &str) -> anyhow::Result<Duration> {
    let mut process = Command::new(peer).args(["perft", game]).stdout(Stdio::piped()).spawn()?;
    let output = BufReader::new(process.stdout.take().context("it has no output")?);
    let prefix = format!("{DEPTH} ");
    let row = output.lines().map_while(Result::ok).find(|row| row.trim().starts_with(&prefix));
    process.kill()?;
    process.wait()?;
    let row = row.with_context(|| format!("it has no row for depth {DEPTH}"))?;
    let mut fields = row.split_whitespace().skip(1);
    ensure!(fields.next() == Some(count), "its count is not {count}: {row}");
    fields.next().and_then(parse_time).with_context(|| format!("it gives no time: {row}"))
}

fn parse_time(text: &str) -> Option<Duration> {
    [("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)].into_iter().find_map(|(unit, seconds)| {
        Duration::try_from_secs_f64(text.strip_suffix(unit)?.parse::<f64>().ok()? * seconds).ok()
    })
}

/// The top level gets 0.05 s a move instead of its 4 s, which the others never need.
fn ladder() -> anyhow::Result<()> {
    let program = Path::new(HIVEBOT);
    let mut lowest = f64::MAX;
    for (level, expansions) in (2..=5).flat_map(|level| [(level, ""), (level, "MLP")]) {
        let mut command = Command::new(program);
        // A match splits its commands at spaces, which the program's directory may have.
        command.current_dir(program.parent().context("the program has no directory")?);
        command.args(["match", "./hivebot uhp", "./hivebot uhp", "--seconds", "0.05"]);
        command.args(["--openings", if level == 5 { "10" } else { "50" }]);
        command.args(["--expansions", expansions]);
        command.args(["--first-option", &format!("Level={level}")]);
        command.args(["--second-option", &format!("Level={}", level - 1)]);
        let tally = last_line(&mut command)?;
        println!("level {level} against {}, expansions {expansions:3}: {tally}", level - 1);
        let score = tally.split([' ', '%']).nth(3).and_then(|score| score.parse().ok());
        lowest = lowest.min(score.context("the match gave no score")?);
    }
    ensure!(lowest >= LADDER_TARGET, "a level scores less than {LADDER_TARGET}%");
    Ok(())
}

fn adapt(series: u64) -> anyhow::Result<()> {
    let mut is_on_target = true;
    for level in 1..=4 {
        let (mut early, mut late) = (Vec::new(), Vec::new());
        for seed in 0..series {
            let arguments = format!("measure adapt {level} {} --seed {seed}", 2 * ADAPT_GAMES);
            let points = points(&arguments)?;
            early.push(100.0 * mean(&points[..ADAPT_GAMES]));
            late.push(100.0 * mean(&points[ADAPT_GAMES..]));
        }
        for (games, scores) in [("first", early), ("next", late)] {
            let (score, margin) = (mean(&scores), margin(&scores));
            println!("level {level}, {games} {ADAPT_GAMES} games: {score:.1}% ± {margin:.1}");
            is_on_target &= ADAPT_TARGET.contains(&score);
        }
    }
    ensure!(is_on_target, "a score is outside {ADAPT_TARGET:?}%");
    Ok(())
}

fn handicap(games: u64) -> anyhow::Result<()> {
    let mut is_on_target = true;
    for (expansions, level) in ["", "MLP"].into_iter().flat_map(|it| [(it, 3), (it, 4)]) {
        let (taker, mut has_fair_step) = (level - 1, false);
        for step in HANDICAP_STEPS {
            let points = points(&format!(
                "measure handicap {level} {taker} {step} {games} --expansions={expansions}"
            ))?;
            let (score, margin) = (100.0 * mean(&points), 100.0 * margin(&points));
            let drawn = points.iter().filter(|&&it| it == 0.5).count();
            println!(
                "level {level} against {taker}, expansions {expansions:3}, step {step}: \
                 {score:.1}% ± {margin:.1}, {drawn} drawn"
            );
            has_fair_step |= HANDICAP_TARGET.contains(&score);
        }
        is_on_target &= has_fair_step;
    }
    ensure!(is_on_target, "a match has no step within {HANDICAP_TARGET:?}%");
    Ok(())
}

/// The points of each game that hivebot plays with these arguments.
fn points(arguments: &str) -> anyhow::Result<Vec<f64>> {
    let line = last_line(Command::new(HIVEBOT).args(arguments.split(' ')))?;
    Ok(line.split(' ').map(str::parse).collect::<Result<_, _>>()?)
}

fn review_self_play(games: u64) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let record = |seed: u64| {
        let game = last_line(Command::new(HIVEBOT).args(["measure", "game", &seed.to_string()]))?;
        let path = folder.path().join(format!("seed-{seed}.uhp"));
        std::fs::write(&path, game)?;
        Ok(path)
    };
    review(&(0..games).map(record).collect::<anyhow::Result<Vec<_>>>()?)
}

/// Both reviews count positions and not time, so that only the time depends on the machine.
fn review(records: &[PathBuf]) -> anyhow::Result<()> {
    let (mut is_named, mut agrees, mut seconds) = (Vec::new(), Vec::new(), Vec::new());
    for record in records {
        let review = |times| {
            last_line(
                Command::new(HIVEBOT).args(["measure", "review", "--times", times]).arg(record),
            )
        };
        let start = Instant::now();
        let usual = review("1")?;
        let Some((named, _)) = usual.split_once(' ') else { continue };
        seconds.push(start.elapsed().as_secs_f64());
        is_named.push(100.0 * f64::from(named != "-"));
        if named != "-" {
            let long = review("10")?;
            let (_, costliest) = long.split_once(' ').unwrap_or_default();
            println!("{}: {named}, and {costliest} with ten times the search", record.display());
            agrees.push(100.0 * f64::from(named == costliest));
        }
    }
    ensure!(!agrees.is_empty(), "no review names a move");
    let (named, agreed) = (mean(&is_named), mean(&agrees));
    println!("{} games, in {:.1} s each", is_named.len(), mean(&seconds));
    println!("{named:.1}% name one move, and the longer search agrees with {agreed:.1}% of those");
    ensure!(agreed >= AGREED_TARGET, "it agrees with fewer than {AGREED_TARGET}%");
    ensure!(named >= NAMED_TARGET, "fewer than {NAMED_TARGET}% name one move");
    Ok(())
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Half the width of the mean's 95% interval.
fn margin(values: &[f64]) -> f64 {
    let (mean, count) = (mean(values), values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    1.96 * (squares / (count - 1.0) / count).sqrt()
}

fn last_line(command: &mut Command) -> anyhow::Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?.lines().last().unwrap_or_default().to_owned())
}
