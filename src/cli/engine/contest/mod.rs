//! `hivebot match`: two engines play each of some random openings with both colours.

mod contestant;
mod engine;
mod referee;
mod tally;

use std::io::{self, Write};
use std::time::Duration;

use contestant::Contestant;
use engine::Recipe;
use fastrand::Rng;
use tally::Tally;

use crate::notation::game_string;
use crate::rules::{ByColor, Color, Expansions, RuleSet, Variant};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// The command that starts the engine whose score is given, such as "hivebot uhp"
    first: String,
    /// The command that starts its opponent
    second: String,
    /// How many openings to play, each twice
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u16).range(1..))]
    openings: u16,
    /// Picks the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The time for each move
    #[arg(long, default_value = "0.1", value_parser = parse_seconds)]
    seconds: Duration,
    /// Any of the letters M, L and P
    #[arg(long, default_value = "", hide_default_value = true)]
    expansions: Expansions,
    /// A game with so many moves of both sides is drawn
    #[arg(long, default_value_t = 300)]
    max_plies: u16,
    /// An option to set in the first engine
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_option)]
    first_option: Vec<(String, String)>,
    /// An option to set in the second engine
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_option)]
    second_option: Vec<(String, String)>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number from 0.001 to 86400")
}

fn parse_option(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|_| !text.contains(char::is_control));
    pair.map(|(name, value)| (name.into(), value.into())).ok_or("expected NAME=VALUE")
}

/// Prints a line for each game, then each engine's conduct, and last the score.
pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let contestant = |command, options| Contestant::new(Recipe { command, options }, args.seconds);
    let mut first = contestant(&args.first, &args.first_option)?;
    let mut second = contestant(&args.second, &args.second_option)?;
    let variant = Variant { expansions: args.expansions, rules: RuleSet::Tournament };
    let (mut rng, mut tally) = (Rng::with_seed(args.seed), Tally::default());
    for _ in 0..args.openings {
        let opening = referee::opening(variant, &mut rng);
        for color in Color::ALL {
            let contestants = match color {
                Color::White => ByColor { white: &mut first, black: &mut second },
                Color::Black => ByColor { white: &mut second, black: &mut first },
            };
            let mut game = opening.clone();
            let verdict = referee::play(&mut game, contestants, args.max_plies.into());
            let (result, count) = match verdict.winner() {
                Some(winner) if winner == color => ("win", &mut tally.wins),
                Some(_) => ("loss", &mut tally.losses),
                None => ("draw", &mut tally.draws),
            };
            *count += 1;
            writeln!(io::stdout(), "{result} as {color:?}\t{verdict}\t{}", game_string(&game))?;
        }
    }
    Ok(writeln!(io::stdout(), "{first}\n{second}\n{tally}")?)
}
