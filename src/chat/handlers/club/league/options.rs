//! Reading what an organiser chooses for a league.

use crate::chat::Context;
use crate::chat::protocol::Invocation;
use crate::chat::text::{markdown, start_time};
use crate::play::{LeagueFormat, LeagueSettings, Refusal, Timestamp, limits};

const USUAL_AT_ONCE: u8 = 2;

pub fn settings(context: &Context<'_>, options: &Invocation) -> Result<LeagueSettings, Refusal> {
    let name = options.text("name")?.map(str::trim).filter(|name| !name.is_empty());
    if name.is_some_and(|name| name.chars().count() > limits::LEAGUE_NAME) {
        return Err(Refusal::LeagueNameTooLong);
    }
    if name.is_some_and(|name| !markdown::is_visible(name)) {
        return Err(Refusal::LeagueNameInvisible);
    }
    Ok(LeagueSettings {
        name: name.map(markdown::plain_name),
        terms: options.terms(context.profile.server.defaults.with_clock())?.check_clock()?,
        format: format(options)?,
    })
}

/// `None` leaves the start to the organiser.
pub fn start_time(
    context: &Context<'_>,
    options: &Invocation,
) -> Result<Option<Timestamp>, Refusal> {
    options
        .text("start")?
        .map_or(Ok(None), |text| start_time::read(text, context.service.now().wall))
}

fn format(options: &Invocation) -> Result<LeagueFormat, Refusal> {
    let (cycles, at_once, rounds) =
        (options.parsed("rounds")?, options.integer("games")?, options.integer("swiss-rounds")?);
    let is_swiss = match options.text("format")? {
        None => rounds.is_some(),
        Some("swiss") => true,
        Some("round-robin") => false,
        Some(_) => return Err(Refusal::BadOption("format")),
    };
    match is_swiss {
        true if cycles.is_some() => Err(Refusal::OtherFormatsOption("rounds")),
        true if at_once.is_some() => Err(Refusal::OtherFormatsOption("games")),
        true => Ok(LeagueFormat::Swiss { rounds }),
        false if rounds.is_some() => Err(Refusal::OtherFormatsOption("swiss-rounds")),
        false => Ok(LeagueFormat::RoundRobin {
            cycles: cycles.unwrap_or_default(),
            at_once: at_once.unwrap_or(USUAL_AT_ONCE),
        }),
    }
}
