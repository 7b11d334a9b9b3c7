//! What a league is like before it starts, and what it waits for afterwards.

use super::LeagueText;
use crate::chat::text::{flag, markdown};
use crate::i18n::t;
use crate::play::{Attendance, League, LeagueFormat, Now, Phase, Standing};

impl LeagueText<'_> {
    /// Its name, and how it stands.
    pub fn summary(self, standings: &[Standing], now: Now) -> String {
        self.headed(&match self.league.phase {
            Phase::Open => markdown::lines([self.format(), self.start(now)]),
            Phase::Running => markdown::lines([self.progress(now), self.paused(now)]),
            Phase::Finished => self.winners(standings),
            Phase::Cancelled => self.language.text("league-cancelled"),
            Phase::Expired => {
                t!(self.language, "league-expired", days = League::OPEN_FOR.whole_days())
            }
        })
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
                let days = self.league.round_length().whole_days();
                markdown::lines([
                    t!(language, "league-swiss", fewest, most, rounds),
                    t!(language, "league-round-length", days),
                ])
            }
        }
    }

    fn progress(self, now: Now) -> String {
        let (language, league) = (self.language, self.league);
        let games = league.pairings.iter().filter(|pairing| pairing.round == league.round());
        let (total, left) =
            (games.clone().count(), games.filter(|it| it.verdict.is_none()).count());
        let Some((round, rounds)) = league.round().zip(league.rounds()) else {
            return t!(language, "league-running", left, total);
        };
        let last = flag(round == rounds);
        let state = match self.wait_ends(now).filter(|_| left > 0) {
            Some(date) => {
                let games = t!(language, "league-round", round, rounds, left, total, last);
                format!("{games} {}", t!(language, "league-round-ends", date, last))
            }
            None => t!(language, "league-last-games", round, rounds),
        };
        let bye =
            league.bye().map(|entrant| t!(language, "league-bye", player = self.name(entrant)));
        let latecomers = league.takes_latecomers().then(|| language.text("league-latecomers"));
        markdown::lines([state].into_iter().chain(bye).chain(latecomers))
    }

    fn paused(self, now: Now) -> String {
        let Some(names) = self.names_of(Attendance::Paused) else { return String::new() };
        let last_chance = self.wait_ends(now).filter(|_| self.league.waits_only_for_paused());
        let last_chance =
            last_chance.map(|date| t!(self.language, "league-waits-for-paused", date));
        markdown::lines(
            [t!(self.language, "league-paused-players", names)].into_iter().chain(last_chance),
        )
    }

    fn wait_ends(self, now: Now) -> Option<String> {
        self.league.waits_until.map(|until| markdown::date_and_time(now.wall_time_of(until)))
    }
}
