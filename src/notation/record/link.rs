//! Links to hivegame.com's analysis board, which hold a whole game string. Nothing is fetched.

use reqwest::Url;

use super::words::pieces_named;
use super::{RecordError, Transcript, listing};
use crate::notation::game_string;
use crate::rules::{Game, IllegalMove, RuleSet};

const ANALYSIS: &str = "https://hivegame.com/analysis";
const PARAMETER: &str = "uhp";
/// What closes a link in a chat message.
const LINK_ENDS: [char; 5] = ['\n', '>', ')', '"', '`'];

/// A link of at most `longest` characters that shows the game, if that site can replay it.
pub(crate) fn analysis_link(game: &Game, longest: usize) -> Option<String> {
    let link = Url::parse_with_params(ANALYSIS, [(PARAMETER, game_string(game))]).ok()?;
    (link.as_str().len() <= longest && site_can_replay(game)).then(|| link.into())
}

/// The site plays tournament rules, but lets a queen open. It stops at a repetition, and has no
/// handicaps.
fn site_can_replay(game: &Game) -> bool {
    let mut replayed = Game::new(game.variant());
    game.missing().is_empty()
        && game.moves().iter().all(|&mv| {
            let verdict = replayed.check_under(RuleSet::Tournament, mv);
            matches!(verdict, Ok(()) | Err(IllegalMove::QueenCannotOpen))
                && replayed.play(mv).is_ok()
        })
}

/// `None` unless the text has a link, and no moves outside it.
pub(super) fn read(text: &str) -> Option<Result<Transcript, RecordError>> {
    let start = text.to_ascii_lowercase().find("hivegame.com/").or_else(|| text.find("://"))?;
    // A link from an address bar may have its spaces undisguised, so a space does not end it.
    let link = text[start..].split(LINK_ENDS).next()?;
    match game_string_in(link) {
        Some(game) if pieces_named(text) == pieces_named(link) => Some(listing::read(&game)),
        None if pieces_named(text) == 0 => Some(Err(RecordError::LinkWithoutMoves)),
        _ => None,
    }
}

fn game_string_in(link: &str) -> Option<String> {
    let url = Url::parse(&format!("https://{link}")).ok()?;
    let (_, value) = url.query_pairs().find(|(name, _)| name == PARAMETER)?;
    let game = value.replace(char::is_control, " ");
    // A `+` that was not escaped has become a space.
    Some(match game.strip_prefix("Base ").filter(|rest| rest.starts_with(['M', 'L', 'P'])) {
        Some(rest) => format!("Base+{rest}"),
        None => game,
    })
}
