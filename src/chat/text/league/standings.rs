//! The words that go with a picture of a league's standings.

use super::LeagueText;
use crate::chat::text::markdown;
use crate::chat::text::position::LONGEST_ALT_TEXT;
use crate::i18n::t;
use crate::play::{Attendance, Standing};
use crate::render::{Mark, points, quarter_points};

impl LeagueText<'_> {
    /// What the picture's figures mean, and whatever else decides a place.
    pub fn key(self, standings: &[Standing]) -> String {
        let (language, league) = (self.language, self.league);
        let has_tie = standings.iter().any(|it| league.is_placed_by_tie_break(it, standings));
        let ties = match league.settings.format.is_swiss() {
            true => Some(language.text("league-ties-swiss")),
            false => has_tie.then(|| language.text("league-ties-round-robin")),
        };
        let has_bye = league.entrants.iter().any(|entrant| entrant.bye.is_some());
        let bye = has_bye.then(|| language.text("league-ties-bye"));
        let left =
            self.names_of(Attendance::Left).map(|names| t!(language, "league-left-players", names));
        let annulled = self
            .names_of(Attendance::Annulled)
            .map(|names| t!(language, "league-annulled-players", names));
        markdown::lines([ties, bye, left, annulled].into_iter().flatten())
    }

    /// "H2H 1 · SB 2¾", in a Swiss or where that decides the entrant's place.
    pub fn tie_breaks(self, own: &Standing, standings: &[Standing]) -> Option<String> {
        let is_swiss = self.league.settings.format.is_swiss();
        let [first, second] = self.tie_break_labels();
        let figures = (points(own.first_tie_break), quarter_points(own.sonneborn_berger));
        (is_swiss || self.league.is_placed_by_tie_break(own, standings))
            .then(|| format!("{first} {} · {second} {}", figures.0, figures.1))
    }

    pub fn tie_break_labels(self) -> [String; 2] {
        let is_swiss = self.league.settings.format.is_swiss();
        let first = if is_swiss { "caption-buchholz" } else { "caption-head-to-head" };
        [first, "caption-sonneborn-berger"].map(|id| self.language.text(id))
    }

    /// The picture's rows, for a screen reader: with their results if those fit, or else as many
    /// as fit without.
    pub fn description(self, rows: &[(&Standing, Vec<Mark>)], standings: &[Standing]) -> String {
        let compose = |shown: &[String]| {
            let count = rows.len() - shown.len();
            let more = (count > 0).then(|| t!(self.language, "league-more-players", count));
            let heading = self.language.text("league-alt-text");
            markdown::lines([heading].into_iter().chain(shown.iter().cloned()).chain(more))
        };
        let whole = Vec::from_iter(rows.iter().map(|(own, marks)| self.row(own, marks, standings)));
        let brief = Vec::from_iter(rows.iter().map(|(own, _)| self.row(own, &[], standings)));
        let shorter = (0..=rows.len()).rev().map(|count| &brief[..count]);
        let mut candidates = [&whole[..]].into_iter().chain(shorter).map(compose);
        candidates.find(|it| it.encode_utf16().count() <= LONGEST_ALT_TEXT).unwrap_or_default()
    }

    fn row(self, own: &Standing, marks: &[Mark], standings: &[Standing]) -> String {
        let mark = |mark: &Mark| match *mark {
            Mark::Scored(half_points) => points(half_points.into()),
            Mark::Open => self.language.text("league-mark-open"),
            Mark::Bye => self.language.text("league-mark-bye"),
            Mark::Void => self.language.text("league-mark-void"),
        };
        let results = Vec::from_iter(marks.iter().map(mark)).join(", ");
        let parts = [
            Some(format!("{}. {}", own.rank, self.short_name(own.entrant))),
            self.attendance(own.entrant),
            Some(format!("{} {}", self.language.text("caption-points"), points(own.half_points))),
            self.tie_breaks(own, standings),
            Some(results).filter(|results| !results.is_empty()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }
}
