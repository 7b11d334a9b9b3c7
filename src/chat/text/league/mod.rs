//! A league's name, players and games in words.

mod standings;
mod state;

use super::{flag, game, list, markdown};
use crate::i18n::{Language, t};
use crate::play::{
    Attendance, Correction, League, Now, Pairing, Player, Standing, UserId, Verdict,
};
use crate::rules::Color;

/// With names this short, a line fits a phone.
const LONGEST_NAME: usize = 15;
const MOST_NAMED: usize = 3;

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

    /// A message about it.
    pub fn headed(self, body: &str) -> String {
        format!("🏅 {}\n{body}", self.heading())
    }

    pub fn name(self, entrant: usize) -> String {
        match self.league.entrants[entrant].seat.user().filter(|user| self.mentioned.contains(user))
        {
            Some(user) => markdown::mention(user),
            None => markdown::name(&self.short_name(entrant)),
        }
    }

    /// For a menu: with the username, since names can be alike, and whether they are absent.
    pub fn full_name(self, entrant: usize) -> String {
        let player = self.league.entrants[entrant].seat.player();
        let username = player.map(|it| markdown::plain_name(&it.person.username));
        let parts = [self.short_name(entrant)].into_iter().chain(username);
        Vec::from_iter(parts.chain(self.attendance(entrant))).join(" · ")
    }

    pub fn organiser(self) -> String {
        self.name_or_mention(self.league.organiser.as_ref())
    }

    /// A sentence about someone's departure, and that it annuls their results if it does.
    pub fn departure(self, sentence: String, entrant: Option<usize>) -> String {
        let annuls = entrant.is_some_and(|it| self.league.leaving_annuls(it));
        let annulment = annuls.then(|| self.language.text("league-annulment"));
        markdown::lines([sentence].into_iter().chain(annulment))
    }

    /// Who is offered this entrant's place.
    pub fn invited(self, entrant: usize) -> String {
        self.name_or_mention(self.league.entrants[entrant].invitation.as_ref().map(|it| &it.player))
    }

    pub fn predecessor(self, entrant: usize) -> Option<String> {
        self.league.entrants[entrant].predecessor.as_ref().map(|it| self.name_or_mention(Some(it)))
    }

    /// "Game 12 · Ana vs Bo", without markdown, if the pairing has a game.
    pub fn game_title(self, pairing: &Pairing) -> Option<String> {
        let [white, black] = Color::ALL.map(|color| self.short_name(pairing.entrant(color)));
        Some(t!(self.language, "game-title", number = self.game_number(pairing)?, white, black))
    }

    /// The same in as few characters as can be, with its round if it has outlasted that, and with
    /// any vacation that holds it up.
    pub fn game_line(self, pairing: &Pairing, now: Now) -> Option<String> {
        let (language, league) = (self.language, self.league);
        let name = |color| markdown::escape(&self.short_name(pairing.entrant(color)));
        let [white, black] = Color::ALL.map(name);
        let game = format!("`{}` {white} – {black}", self.game_number(pairing)?);
        let earlier = pairing.round.filter(|&round| Some(round) != league.round());
        let earlier = earlier.map(|round| t!(language, "league-of-round", round));
        let away = Color::ALL.into_iter().filter_map(|color| {
            let until = league.entrants[pairing.entrant(color)].seat.player()?.away_until;
            let date = markdown::date_and_time(now.wall_time_of(until));
            (until > now.moment).then(|| t!(language, "league-away", player = name(color), date))
        });
        Some(Vec::from_iter([game].into_iter().chain(earlier).chain(away)).join(" · "))
    }

    /// "a win for Ana", without markdown.
    pub fn plain_result(self, pairing: &Pairing, verdict: Verdict) -> String {
        self.result(verdict, |color| self.short_name(pairing.entrant(color)))
    }

    /// The game and its players, and its result before and after.
    pub fn correction(self, Correction { pairing, was, is }: Correction) -> String {
        let (language, pairing) = (self.language, &self.league.pairings[pairing]);
        let winner = |color| Self::new(language, self.league).name(pairing.entrant(color));
        let [was, is] = [was, is].map(|verdict| self.result(verdict, winner));
        let [white, black] = Color::ALL.map(|color| self.name(pairing.entrant(color)));
        let game = self.game_number(pairing).unwrap_or_default();
        t!(language, "league-correction", game, white, black, was, is)
    }

    pub fn winners(self, standings: &[Standing]) -> String {
        let first = standings.iter().filter(|standing| standing.rank == 1);
        let winners = Vec::from_iter(first.map(|standing| self.name(standing.entrant)));
        let named = flag(winners.len() <= MOST_NAMED);
        let count = winners.len();
        t!(self.language, "league-won", count, named, winners = list(self.language, &winners))
    }

    fn game_number(self, pairing: &Pairing) -> Option<String> {
        self.league.game_numbers.get(&pairing.game?).map(markdown::number)
    }

    fn short_name(self, entrant: usize) -> String {
        let name = game::plain_name(self.language, &self.league.entrants[entrant].seat);
        markdown::cut(&name, LONGEST_NAME)
    }

    /// Some of those whose attendance this is, if there are any.
    fn names_of(self, attendance: Attendance) -> Option<String> {
        let places = 0..self.league.entrants.len();
        let places =
            Vec::from_iter(places.filter(|&it| self.league.entrants[it].attendance == attendance));
        let names = Vec::from_iter(places.iter().take(MOST_NAMED).map(|&place| self.name(place)));
        match places.len() {
            0 => None,
            1..=MOST_NAMED => Some(list(self.language, &names)),
            _ => Some(names.join(", ") + "…"),
        }
    }

    fn name_or_mention(self, player: Option<&Player>) -> String {
        match player {
            Some(it) if self.mentioned.contains(&it.person.id) => markdown::mention(it.person.id),
            Some(it) => markdown::name(it.person.shown_name()),
            None => self.language.text("former-player"),
        }
    }

    fn result(self, verdict: Verdict, winner: impl Fn(Color) -> String) -> String {
        match verdict {
            Verdict::Won(color) => t!(self.language, "result-won", winner = winner(color)),
            Verdict::Drawn => self.language.text("result-drawn"),
            Verdict::Aborted => self.language.text("result-annulled"),
        }
    }

    /// Nothing for someone who is playing.
    fn attendance(self, entrant: usize) -> Option<String> {
        let entrant = &self.league.entrants[entrant];
        let id = if entrant.has_left() { "league-has-left" } else { "league-is-paused" };
        (entrant.attendance != Attendance::Playing).then(|| self.language.text(id))
    }
}
