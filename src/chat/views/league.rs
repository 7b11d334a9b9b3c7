//! The messages that show a league.

use crate::chat::Chat;
use crate::chat::protocol::custom_id::{Control, LeagueStep};
use crate::chat::protocol::{Button, Message, Style};
use crate::chat::text::{flag, game, markdown};
use crate::i18n::{Language, t};
use crate::play::{Entrant, League, Phase, Standing, UserId};
use crate::render::{Crosstable, CrosstableRow, points};

/// With names this short, the largest table fits a message.
const LONGEST_NAME: usize = 15;
const MOST_WINNERS_NAMED: usize = 3;

/// "League 2 · Winter cup", without markdown.
pub(crate) fn title(language: Language, league: &League) -> String {
    let title = t!(language, "league-number", number = markdown::number(league.number));
    league.settings.name.iter().fold(title, |title, name| format!("{title} · {name}"))
}

pub(crate) fn heading(language: Language, league: &League) -> String {
    format!("**{}**", markdown::escape(&title(language, league)))
}

pub(crate) async fn show(
    chat: &Chat,
    language: Language,
    league: &League,
    mentioned: &[UserId],
) -> Message {
    let name = |Entrant { seat, .. }: &Entrant| match seat
        .user()
        .filter(|user| mentioned.contains(user))
    {
        Some(user) => markdown::mention(user),
        None => markdown::name(&markdown::cut(&game::plain_name(language, seat), LONGEST_NAME)),
    };
    let button = |id, step| Button::new(language.text(id), &Control::League(league.id, step));
    let standings = league.standings();
    let (summary, buttons) = match league.phase {
        Phase::Open => {
            let start = button("button-start", LeagueStep::Start).meant_for(league.organiser);
            let buttons = vec![
                button("button-join", LeagueStep::Join).styled(Style::Agree),
                button("button-leave", LeagueStep::Leave),
                start.styled(Style::Primary).enabled_if(league.entrants.len() >= League::FEWEST),
            ];
            (settings(language, league), buttons)
        }
        Phase::Running => {
            let (left, total) = (league.games_left(), league.pairings.len());
            let summary = t!(language, "league-running", left = left, total = total);
            (summary, vec![button("button-standings", LeagueStep::Standings)])
        }
        Phase::Finished => {
            let winners: Vec<_> = standings
                .iter()
                .filter(|it| it.rank == 1)
                .map(|it| name(&league.entrants[it.entrant]))
                .collect();
            let named = flag(winners.len() <= MOST_WINNERS_NAMED);
            (
                t!(
                    language,
                    "league-won",
                    count = winners.len(),
                    named = named,
                    winners = winners.join(", ")
                ),
                Vec::new(),
            )
        }
        Phase::Cancelled => (language.text("league-cancelled"), Vec::new()),
    };
    let mut lines = vec![format!("🏅 {}", heading(language, league)), summary];
    let mut file = None;
    if league.pairings.is_empty() {
        let names = league.entrants.iter().map(name).collect::<Vec<_>>().join(", ");
        lines.push(t!(language, "league-entrants", count = league.entrants.len(), names = names));
    } else {
        lines.extend(standings.iter().map(|standing| {
            let entrant = &league.entrants[standing.entrant];
            let (points, results) = (points(standing.half_points), results(standing));
            let gone = if entrant.withdrawn { " 🚪" } else { "" };
            format!("`{:>2}.` {}{gone} · {points} · `{results}`", standing.rank, name(entrant))
        }));
        let table = crosstable(language, league, standings);
        file = Some(
            chat.pictures
                .png("standings", language.text("league-alt-text"), move || table.png())
                .await,
        );
    }
    Message { file, ..Message::new(markdown::lines(lines)) }.with_buttons(buttons)
}

fn settings(language: Language, league: &League) -> String {
    let settings = &league.settings;
    t!(
        language,
        "league-open",
        cycles = settings.cycles.to_string(),
        games = settings.at_once,
        fewest = League::FEWEST,
        most = League::MOST,
        terms = game::terms(language, settings.terms),
    )
}

/// A row of the crosstable, in text.
fn results(standing: &Standing) -> String {
    let cell = |games: &Vec<Option<u8>>| match games[..] {
        [] => "×".to_owned(),
        _ => games
            .iter()
            .map(|result| result.map_or("·".to_owned(), |it| points(it.into())))
            .collect(),
    };
    standing.results.iter().map(cell).collect::<Vec<_>>().join(" ")
}

fn crosstable(language: Language, league: &League, standings: Vec<Standing>) -> Crosstable {
    let row = |Standing { rank, entrant, half_points, results }| {
        let name = game::drawn_name(language, &league.entrants[entrant].seat);
        CrosstableRow { rank, name, results, half_points }
    };
    let (title, total_label) = (title(language, league), language.text("caption-points"));
    Crosstable { title, total_label, rows: standings.into_iter().map(row).collect() }
}
