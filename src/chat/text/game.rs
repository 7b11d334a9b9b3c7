//! A game's players, terms and state in words.

use time::Duration;

use super::{Mover, bug, color, color_key, flag, handicap, list, markdown, moves};
use crate::i18n::{Language, t};
use crate::play::{
    Abort, Computer, Draw, GameInfo, GameState, LeagueLabel, Now, Offer, Outcome, Person, Rating,
    Seat, Terms, TimeControl, UserId, Victory, mover_of,
};
use crate::render::can_draw;
use crate::rules::{ByColor, Color, Ending, Game, Likeness, Variant};

/// Conditional moves can chain further than a message is long.
const MOST_MOVES_TOLD: usize = 6;

/// In bold.
pub(crate) fn name(language: Language, seat: &Seat) -> String {
    markdown::name(&plain_name(language, seat))
}

/// For a place without markdown.
pub(crate) fn plain_name(language: Language, seat: &Seat) -> String {
    match seat {
        Seat::Taken(player) => markdown::plain_name(player.person.shown_name()),
        Seat::Computer(Computer::Fixed(level)) => {
            t!(language, "computer-name", level = level.number())
        }
        Seat::Computer(Computer::Adaptive(strength)) => {
            let tenths = strength.tenths_of_level();
            t!(language, "computer-adaptive-name", level = tenths / 10, tenths = tenths % 10)
        }
        Seat::Former => language.text("former-player"),
    }
}

/// A name that the pictures' font has.
pub(crate) fn drawn_name(language: Language, seat: &Seat) -> String {
    seat.player().map_or_else(|| plain_name(language, seat), |player| drawn_person(&player.person))
}

pub(crate) fn drawn_person(person: &Person) -> String {
    markdown::plain_name(if can_draw(person.shown_name()) {
        person.shown_name()
    } else {
        &person.username
    })
}

pub(crate) fn drawn_names(language: Language, info: &GameInfo) -> ByColor<String> {
    ByColor::from_fn(|color| drawn_name(language, &info.seats[color]))
}

/// "Game 12 · Ana vs Bo", without markdown.
pub(crate) fn title(language: Language, info: &GameInfo) -> String {
    let [white, black] = Color::ALL.map(|color| plain_name(language, &info.seats[color]));
    t!(language, "game-title", number = markdown::number(info.number), white, black)
}

/// A series has one thread for all its games.
pub(crate) fn thread_title(language: Language, info: &GameInfo) -> String {
    let [white, black] = Color::ALL.map(|color| plain_name(language, &info.seats[color]));
    match info.series {
        Some(_) => t!(language, "series-title", white, black),
        None => title(language, info),
    }
}

pub(crate) fn variant(language: Language, variant: Variant) -> String {
    let bugs = variant.expansions.bugs().map(|it| bug(language, it)).collect::<Vec<_>>();
    let rules = variant.rules.to_string();
    t!(language, "terms-variant", rules, count = bugs.len(), bugs = list(language, &bugs))
}

pub(crate) fn time_control(language: Language, time_control: TimeControl) -> String {
    let days = time_control.period().map_or(0, Duration::whole_days);
    match time_control.increment() {
        Some(increment) => {
            let (hours, most) = (increment.each_move.whole_hours(), increment.up_to.whole_days());
            t!(language, "terms-bank", days, hours, most)
        }
        None => t!(language, "terms-time", days),
    }
}

/// "2d 5h", or under a day "5h 20min".
fn span(span: Duration) -> String {
    // The seconds between a move and its board should not cost a bank an hour.
    let minutes = (span + Duration::seconds(59)).whole_minutes();
    let parts = [(minutes / (24 * 60), "d"), (minutes / 60 % 24, "h"), (minutes % 60, "min")];
    let largest = parts.iter().position(|&(count, _)| count > 0).unwrap_or(parts.len() - 1);
    let shown = parts[largest..]
        .iter()
        .take(2)
        .enumerate()
        .filter(|&(index, &(count, _))| index == 0 || count > 0);
    shown.map(|(_, (count, unit))| format!("{count}{unit}")).collect::<Vec<_>>().join(" ")
}

pub(crate) fn terms(language: Language, terms: Terms) -> String {
    let rated = terms.rated.then(|| language.text("terms-rated"));
    let parts = [variant(language, terms.variant), time_control(language, terms.time_control)]
        .into_iter()
        .chain(rated);
    parts.collect::<Vec<_>>().join(" · ")
}

pub(crate) fn terms_of(language: Language, info: &GameInfo) -> String {
    let terms = terms(language, info.terms);
    let Some(league) = &info.league else { return terms };
    // A rated game's terms say already that its deadline ends it.
    let rated = flag(info.terms.rated);
    t!(language, "terms-league", league = league_heading(language, league), terms, rated)
}

/// "due in 2 days", for a list of games.
pub(crate) fn due(language: Language, info: &GameInfo, now: Now) -> Option<String> {
    let time = markdown::relative_time(now.wall_time_of(info.deadline(now.moment)?));
    Some(t!(language, "games-due", time, late = flag(info.is_overdue(now.moment))))
}

/// Why the rules have ended a game, with the sides named by `mover`.
pub(crate) fn ending(language: Language, ending: Ending, mover: impl Fn(Color) -> Mover) -> String {
    match ending {
        Ending::Surrounded { winner } => {
            let mover = mover(winner);
            let (color, winner) = (color_key(!winner), mover.name(language));
            t!(language, "won-surrounded", winner, mover = mover.key(), color)
        }
        Ending::BothSurrounded => language.text("drawn-both-surrounded"),
        Ending::Repetition(likeness) => {
            let likeness = match likeness {
                Likeness::Same => "same",
                Likeness::Turned => "turned",
                Likeness::Mirrored => "mirrored",
            };
            t!(language, "drawn-repetition", likeness)
        }
    }
}

/// Speaks of one game to one audience.
pub(crate) struct GameText<'a> {
    pub language: Language,
    pub state: &'a GameState,
    pub now: Now,
    /// Those who are mentioned rather than named.
    pub mentioned: &'a [UserId],
}

impl<'a> GameText<'a> {
    pub fn new(language: Language, state: &'a GameState, now: Now) -> Self {
        Self { language, state, now, mentioned: &[] }
    }

    pub fn name(&self, color: Color) -> String {
        let seat = &self.state.info.seats[color];
        match seat.user().filter(|user| self.mentioned.contains(user)) {
            Some(user) => markdown::mention(user),
            None => name(self.language, seat),
        }
    }

    pub fn heading(&self) -> String {
        let [white, black] = Color::ALL.map(|color| self.name(color));
        let game = markdown::number(self.state.info.number);
        t!(self.language, "game-heading", game, white, black)
    }

    /// Who plays without which pieces, if anyone does.
    pub fn handicap(&self) -> String {
        let (language, info) = (self.language, &self.state.info);
        let giver = |color| Mover::Player(name(language, &info.seats[color]));
        let sentences = handicap::of_sides(language, info.missing, giver);
        handicap::line(language, sentences, info.handicap.is_auto)
    }

    /// The moves that a picture of the game marks: its last, and any pass since.
    pub fn last_moves(&self) -> String {
        self.moves_since(self.state.game.last_change_ply())
    }

    /// The result, or whose turn it is and by when, with any open offers.
    pub fn status(&self) -> String {
        let info = &self.state.info;
        match info.outcome {
            Some(outcome) => markdown::lines([self.result(outcome), self.rating_changes()]),
            None => {
                let offers = info.offers.open().iter().map(|&offer| self.offer(offer));
                let state = [self.turn(), self.banks(), queen_due(self.language, &self.state.game)];
                markdown::lines(state.into_iter().chain(offers))
            }
        }
    }

    pub fn offer(&self, offer: Offer) -> String {
        t!(self.language, "offer-open", player = self.name(offer.by), kind = offer.kind.to_string())
    }

    /// One line for each move from this index on. A person's after the first were planned.
    pub fn moves_since(&self, first_ply: usize) -> String {
        let (language, played) = (self.language, self.state.game.moves());
        let start = first_ply.max(played.len().saturating_sub(MOST_MOVES_TOLD));
        let mut lines = Vec::new();
        if start > first_ply {
            lines.push(t!(language, "event-earlier-moves", count = start - first_ply));
        }
        for (ply, &mv) in played.iter().enumerate().skip(start) {
            let before = self.state.game.rewound(ply);
            let report =
                moves::report(language, &before, mv, &Mover::Player(self.name(mover_of(ply))));
            lines.push(if self.state.was_planned(first_ply, ply) {
                t!(language, "event-planned", report)
            } else {
                report
            });
        }
        markdown::lines(lines)
    }

    fn rating_changes(&self) -> String {
        let unmentioned = Self { mentioned: &[], ..*self };
        let changes = Color::ALL.into_iter().filter_map(|color| {
            let change = self.state.rating_changes[color]?;
            let [before, after] = [change.before, change.after].map(|value| value.round() as i64);
            Some(format!("{} {after} ({:+})", unmentioned.name(color), after - before))
        });
        let changes = changes.collect::<Vec<_>>().join(", ");
        let info = &self.state.info;
        let has_result = !matches!(info.outcome, Some(Outcome::Aborted(_)));
        if !changes.is_empty() {
            t!(self.language, "rating-changes", changes)
        } else if info.terms.rated && has_result && !self.state.is_long_enough() {
            t!(self.language, "rating-too-short", limit = Rating::FEWEST_TURNS)
        } else {
            String::new()
        }
    }

    fn turn(&self) -> String {
        let (info, language) = (&self.state.info, self.language);
        let seat = &info.seats[info.turn];
        if info.waits_for_computer() {
            return language.text("turn-computer");
        }
        let addressed = flag(seat.user().is_some_and(|user| self.mentioned.contains(&user)));
        let (player, side) = (self.name(info.turn), color(language, info.turn));
        let turn = t!(language, "turn", player, side, addressed);
        let Some(deadline) = info.deadline(self.now.moment) else { return turn };
        let time = markdown::relative_time(self.now.wall_time_of(deadline));
        let id = match self.now.moment {
            now if info.is_overdue(now) => "deadline-passed",
            now if info.back_at(info.turn, now) > now => "deadline-on-vacation",
            _ => "deadline",
        };
        format!("{turn} {}", t!(language, id, time))
    }

    fn banks(&self) -> String {
        let Some(banks) = self.state.info.banks_as_of(self.now.moment) else {
            return String::new();
        };
        t!(self.language, "banks", white = span(banks.white), black = span(banks.black))
    }

    fn result(&self, outcome: Outcome) -> String {
        let language = self.language;
        match (outcome, self.state.game.ending()) {
            (Outcome::Won(color, Victory::Correction), _) => {
                t!(language, "won-correction", winner = self.name(color))
            }
            (Outcome::Drawn(Draw::Correction), _) => language.text("drawn-correction"),
            (Outcome::Aborted(Abort::Correction), _) => language.text("aborted-correction"),
            (_, Some(ended)) => ending(language, ended, |color| Mover::Player(self.name(color))),
            (Outcome::Won(color, victory), None) => {
                let (winner, loser) = (self.name(color), self.name(!color));
                t!(language, "won", winner, loser, by = victory.to_string())
            }
            (Outcome::Drawn(Draw::Agreement), None) => language.text("drawn-agreement"),
            (Outcome::Drawn(_), None) => language.text("caption-draw"),
            (Outcome::Aborted(Abort::Timeout), None) => {
                t!(language, "aborted-timeout", player = self.name(self.state.info.turn))
            }
            (Outcome::Aborted(Abort::Resignation), None) => language.text("aborted-resignation"),
            (Outcome::Aborted(Abort::Manager), None) => language.text("aborted-manager"),
            (Outcome::Aborted(Abort::Removal), None) => language.text("aborted-removal"),
            (Outcome::Aborted(Abort::SeriesStopped), None) => language.text("aborted-series"),
        }
    }
}

/// Nothing, unless the side to move must place its queen.
pub(crate) fn queen_due(language: Language, game: &Game) -> String {
    if game.queen_due() { language.text("queen-due") } else { String::new() }
}

/// "League 2 · Winter cup", without markdown.
pub(crate) fn league_title(language: Language, league: &LeagueLabel) -> String {
    let title = t!(language, "league-number", number = markdown::number(league.number));
    league.name.iter().fold(title, |title, name| format!("{title} · {name}"))
}

pub(crate) fn league_heading(language: Language, league: &LeagueLabel) -> String {
    format!("**{}**", markdown::escape(&league_title(language, league)))
}
