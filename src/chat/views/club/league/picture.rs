//! A league's standings as a picture.

use crate::chat::Chat;
use crate::chat::protocol::File;
use crate::chat::text::game;
use crate::chat::text::league::LeagueText;
use crate::play::Standing;
use crate::render::{Crosstable, CrosstableRow, Ranking, RankingRow};

/// A crosstable for a round robin, and a list for a Swiss.
pub(super) async fn of(chat: &Chat, text: LeagueText<'_>, standings: &[Standing]) -> File {
    let LeagueText { language, league, .. } = text;
    let name = |entrant: usize| game::drawn_name(language, &league.entrants[entrant].seat);
    let (title, total_label, alt_text) =
        (text.title(), language.text("caption-points"), language.text("league-alt-text"));
    if league.settings.format.is_swiss() {
        let row = |&Standing { rank, entrant, half_points, buchholz }: &Standing| RankingRow {
            rank: Some(rank).filter(|_| !league.entrants[entrant].withdrawn),
            name: name(entrant),
            half_points,
            tie_break: buchholz.unwrap_or_default(),
        };
        let tie_break_label = language.text("caption-buchholz");
        let rows = standings.iter().map(row).collect();
        let ranking = Ranking { title, total_label, tie_break_label, rows };
        return chat.pictures.png("standings", alt_text, move || ranking.png()).await;
    }
    let row = |&Standing { rank, entrant, half_points, .. }: &Standing| {
        let results = standings.iter().map(|other| league.results_between(entrant, other.entrant));
        CrosstableRow { rank, name: name(entrant), results: results.collect(), half_points }
    };
    let table = Crosstable { title, total_label, rows: standings.iter().map(row).collect() };
    chat.pictures.png("standings", alt_text, move || table.png()).await
}
