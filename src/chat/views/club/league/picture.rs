//! A league's standings as a picture.

use crate::chat::Chat;
use crate::chat::protocol::File;
use crate::chat::text::game;
use crate::chat::text::league::LeagueText;
use crate::play::{League, Pairing, Standing};
use crate::render::{Crosstable, CrosstableRow, Mark, Ranking, RankingRow};
use crate::rules::Color;

/// A list of those `shown` for a Swiss, and a crosstable for a round robin.
pub(super) async fn of(
    chat: &Chat,
    text: LeagueText<'_>,
    shown: &[Standing],
    all: &[Standing],
) -> File {
    let LeagueText { language, league, .. } = text;
    let name = |it: &Standing| game::drawn_name(language, &league.entrants[it.entrant].seat);
    let rank = |it: &Standing| Some(it.rank).filter(|_| !league.entrants[it.entrant].has_left());
    let (title, total_label) = (text.title(), language.text("caption-points"));
    if league.settings.format.is_swiss() {
        let results = Vec::from_iter(shown.iter().map(|it| (it, by_round(league, it.entrant))));
        let description = text.description(&results, all);
        let row = |(standing, results)| RankingRow {
            rank: rank(standing),
            name: name(standing),
            results,
            half_points: standing.half_points,
            buchholz: standing.first_tie_break,
            sonneborn_berger: standing.sonneborn_berger,
        };
        let rows = results.into_iter().map(row).collect();
        let ranking =
            Ranking { title, total_label, tie_break_labels: text.tie_break_labels(), rows };
        return chat.pictures.png("standings", description, move || ranking.png()).await;
    }
    let row = |own: &Standing| CrosstableRow {
        rank: rank(own),
        name: name(own),
        tie_breaks: text.tie_breaks(own, all),
        results: all.iter().map(|other| against(league, own.entrant, other.entrant)).collect(),
        half_points: own.half_points,
    };
    let rows = Vec::from_iter(all.iter().map(row));
    let results = Vec::from_iter(all.iter().zip(rows.iter().map(|row| row.results.concat())));
    let description = text.description(&results, all);
    let table = Crosstable { title, total_label, rows };
    chat.pictures.png("standings", description, move || table.png()).await
}

fn by_round(league: &League, entrant: usize) -> Vec<Mark> {
    let in_round = |round| match league.pairings_of(entrant).find(|(it, _)| it.round == Some(round))
    {
        Some((pairing, color)) => mark(league, pairing, color),
        None if league.entrants[entrant].bye == Some(round) => Mark::Bye,
        None => Mark::Void,
    };
    (1..=league.round().unwrap_or(0)).map(in_round).collect()
}

fn against(league: &League, own: usize, other: usize) -> Vec<Mark> {
    let between = league.pairings_of(own).filter(|&(it, color)| it.entrant(!color) == other);
    between.map(|(pairing, color)| mark(league, pairing, color)).collect()
}

fn mark(league: &League, pairing: &Pairing, color: Color) -> Mark {
    match pairing.verdict {
        _ if !league.counts(pairing) => Mark::Void,
        Some(verdict) => Mark::Scored(verdict.half_points(color)),
        None => Mark::Open,
    }
}
