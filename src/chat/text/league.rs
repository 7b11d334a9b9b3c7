//! A league's name, state, standings and games in words.

use super::{flag, game, list, markdown};
use crate::i18n::{Language, t};
use crate::play::{
    Correction, League, LeagueFormat, Now, Pairing, Phase, Standing, UserId, Verdict,
};
use crate::render::points;
use crate::rules::Color;

/// With names this short, a line fits a phone.
const LONGEST_NAME: usize = 15;
const MOST_WINNERS_NAMED: usize = 3;

/// Speaks of one league to one audience.
#[derive(Clone, Copy)]
pub(crate) struct LeagueText<'a> {
    pub language: Language,
    pub league: &'a League,
    /// Those who are mentioned rather than named.
    pub mentioned: &'a [UserId],
}

impl<'a> LeagueText<'a> {
    pub fn new(language: Language, league: &'a League) -> Self {
        Self { language, league, mentioned: &[] }
    }

    pub fn title(self) -> String {
        game::league_title(self.language, &self.league.label())
    }

    pub fn heading(self) -> String {
        game::league_heading(self.language, &self.league.label())
    }

    pub fn name(self, entrant: usize) -> String {
        match self.league.entrants[entrant].seat.user().filter(|user| self.mentioned.contains(user))
        {
            Some(user) => markdown::mention(user),
            None => markdown::name(&self.short_name(entrant)),
        }
    }

    pub fn organiser(self) -> String {
        match &self.league.organiser {
            Some(it) if self.mentioned.contains(&it.person.id) => markdown::mention(it.person.id),
            Some(it) => markdown::name(it.person.shown_name()),
            None => self.language.text("former-player"),
        }
    }

    /// Its name, and how it stands.
    pub fn summary(self, standings: &[Standing], now: Now) -> String {
        let state = match self.league.phase {
            Phase::Open => markdown::lines([self.format(), self.start(now)]),
            Phase::Running => self.progress(),
            Phase::Finished => self.winners(standings),
            Phase::Cancelled => self.language.text("league-cancelled"),
            Phase::Expired => {
                t!(self.language, "league-expired", days = League::OPEN_FOR.whole_days())
            }
        };
        format!("🏅 {}\n{state}", self.heading())
    }

    /// When an open league starts.
    pub fn start(self, now: Now) -> String {
        match self.league.starts_at {
            Some(at) => {
                let (date, time) = (markdown::date_and_time(at), markdown::relative_time(at));
                t!(self.language, "league-starts-at", date, time)
            }
            None => {
                let time = markdown::relative_time(now.wall_time_of(self.league.due));
                t!(self.language, "league-starts-by-hand", time)
            }
        }
    }

    pub fn row(self, standing: &Standing) -> String {
        let gone = if self.league.entrants[standing.entrant].withdrawn { " 🚪" } else { "" };
        let buchholz =
            standing.buchholz.map(|halves| format!(" ({})", points(halves))).unwrap_or_default();
        let (rank, name, points) =
            (standing.rank, self.name(standing.entrant), points(standing.half_points));
        format!("`{rank:>2}.` {name}{gone} · {points}{buchholz}")
    }

    /// What the rows' brackets mean, if they have any.
    pub fn key(self) -> String {
        if self.league.round().is_some() {
            self.language.text("league-buchholz")
        } else {
            String::new()
        }
    }

    /// "Game 12 · Ana vs Bo", without markdown, if the pairing has a game.
    pub fn game_title(self, pairing: &Pairing) -> Option<String> {
        let [white, black] = Color::ALL.map(|color| self.short_name(pairing.entrant(color)));
        Some(t!(self.language, "game-title", number = self.game_number(pairing)?, white, black))
    }

    /// The same in as few characters as can be, for a list of them.
    pub fn game_line(self, pairing: &Pairing) -> Option<String> {
        let [white, black] =
            Color::ALL.map(|color| markdown::escape(&self.short_name(pairing.entrant(color))));
        Some(format!("`{}` {white} – {black}", self.game_number(pairing)?))
    }

    /// The game and its players, and its result before and after.
    pub fn correction(self, Correction { pairing, was, is }: Correction) -> String {
        let (language, pairing) = (self.language, &self.league.pairings[pairing]);
        let [was, is] = [was, is].map(|verdict| match verdict {
            Verdict::Won(color) => {
                let winner = Self::new(language, self.league).name(pairing.entrant(color));
                t!(language, "result-won", winner)
            }
            Verdict::Drawn => language.text("result-drawn"),
            Verdict::Aborted => language.text("result-annulled"),
        });
        let [white, black] = Color::ALL.map(|color| self.name(pairing.entrant(color)));
        let game = self.game_number(pairing).unwrap_or_default();
        t!(language, "league-correction", game, white, black, was, is)
    }

    pub fn winners(self, standings: &[Standing]) -> String {
        let first = standings.iter().filter(|standing| standing.rank == 1);
        let winners = Vec::from_iter(first.map(|standing| self.name(standing.entrant)));
        let named = flag(winners.len() <= MOST_WINNERS_NAMED);
        let count = winners.len();
        t!(self.language, "league-won", count, named, winners = list(self.language, &winners))
    }

    pub fn game_number(self, pairing: &Pairing) -> Option<String> {
        self.league.game_numbers.get(&pairing.game?).map(markdown::number)
    }

    fn short_name(self, entrant: usize) -> String {
        let name = game::plain_name(self.language, &self.league.entrants[entrant].seat);
        markdown::cut(&name, LONGEST_NAME)
    }

    fn format(self) -> String {
        let (language, format) = (self.language, self.league.settings.format);
        let (fewest, most) = (League::FEWEST, format.most_entrants());
        match format {
            LeagueFormat::RoundRobin { cycles, at_once } => {
                let cycles = cycles.to_string();
                t!(language, "league-round-robin", fewest, most, cycles, games = at_once)
            }
            LeagueFormat::Swiss { .. } => {
                let rounds = self.league.rounds().unwrap_or_default();
                t!(language, "league-swiss", fewest, most, rounds)
            }
        }
    }

    fn progress(self) -> String {
        let (language, league, left) = (self.language, self.league, self.league.games_left());
        let total =
            league.pairings.iter().filter(|pairing| pairing.round == league.round()).count();
        let Some((round, rounds)) = league.round().zip(league.rounds()) else {
            return t!(language, "league-running", left, total);
        };
        let bye =
            league.bye().map(|entrant| t!(language, "league-bye", player = self.name(entrant)));
        let round =
            t!(language, "league-round", round, rounds, left, total, last = flag(round == rounds));
        markdown::lines([round].into_iter().chain(bye))
    }
}
