//! A game's players, terms and state in words.

use super::{Doer, bug, color, color_key, flag, list};
use crate::chat::markup;
use crate::i18n::{Language, t};
use crate::play::{
    Abort, Draw, Duel, DuelInfo, Now, Offer, Outcome, Pace, Person, Seat, Terms, UserId,
};
use crate::render::can_draw;
use crate::rules::{ByColor, Color, Ending, Game, Likeness, Variant};

/// In bold.
pub fn name(language: Language, seat: &Seat) -> String {
    markup::name(&plain_name(language, seat))
}

/// For a place without markdown.
pub fn plain_name(language: Language, seat: &Seat) -> String {
    match seat {
        Seat::Taken(player) => markup::plain_name(&player.person.name),
        Seat::Computer(level) => t!(language, "computer-name", level = level.number()),
        Seat::Former => language.text("former-player"),
    }
}

/// A name that the pictures' font has.
pub fn drawn_name(language: Language, seat: &Seat) -> String {
    seat.player().map_or_else(|| plain_name(language, seat), |player| drawn_person(&player.person))
}

pub fn drawn_person(person: &Person) -> String {
    markup::plain_name(if can_draw(&person.name) { &person.name } else { &person.username })
}

pub fn drawn_names(language: Language, info: &DuelInfo) -> ByColor<String> {
    ByColor::from_fn(|color| drawn_name(language, &info.seats[color]))
}

/// "Game 12 · Ana vs Bo", without markdown.
pub fn title(language: Language, info: &DuelInfo) -> String {
    let [white, black] = Color::ALL.map(|color| plain_name(language, &info.seats[color]));
    t!(language, "game-title", number = markup::number(info.number), white = white, black = black)
}

pub fn variant(language: Language, variant: Variant) -> String {
    let bugs = variant.expansions.bugs().map(|it| bug(language, it)).collect::<Vec<_>>();
    let rules = variant.rules.to_string();
    t!(language, "terms-variant", rules = rules, count = bugs.len(), bugs = list(language, &bugs))
}

pub fn pace(language: Language, pace: Pace) -> String {
    t!(language, "terms-pace", days = pace.period().map_or(0, time::Duration::whole_days))
}

pub fn terms(language: Language, terms: Terms) -> String {
    let rated = terms.rated.then(|| language.text("terms-rated"));
    let parts =
        [variant(language, terms.variant), pace(language, terms.pace)].into_iter().chain(rated);
    parts.collect::<Vec<_>>().join(" · ")
}

pub fn terms_of(language: Language, info: &DuelInfo) -> String {
    let terms = terms(language, info.terms);
    if info.league.is_some() { t!(language, "terms-league", terms = terms) } else { terms }
}

/// Why the rules have ended a game, with the sides named by `doer`.
pub fn ending(language: Language, ending: Ending, doer: impl Fn(Color) -> Doer) -> String {
    match ending {
        Ending::Surrounded { winner } => {
            let doer = doer(winner);
            t!(
                language,
                "won-surrounded",
                winner = doer.name(language),
                doer = doer.key(),
                color = color_key(!winner)
            )
        }
        Ending::BothSurrounded => language.text("drawn-both-surrounded"),
        Ending::Repetition(likeness) => {
            let likeness = match likeness {
                Likeness::Same => "same",
                Likeness::Turned => "turned",
                Likeness::Mirrored => "mirrored",
            };
            t!(language, "drawn-repetition", likeness = likeness)
        }
    }
}

/// Speaks of one game to one audience.
pub struct Narrator<'a> {
    pub language: Language,
    pub duel: &'a Duel,
    pub now: Now,
    /// Those who are mentioned rather than named.
    pub mentioned: &'a [UserId],
}

impl<'a> Narrator<'a> {
    pub fn new(language: Language, duel: &'a Duel, now: Now) -> Self {
        Self { language, duel, now, mentioned: &[] }
    }

    pub fn name(&self, color: Color) -> String {
        let seat = &self.duel.info.seats[color];
        match seat.user().filter(|user| self.mentioned.contains(user)) {
            Some(user) => markup::mention(user),
            None => name(self.language, seat),
        }
    }

    pub fn heading(&self) -> String {
        let [white, black] = Color::ALL.map(|color| self.name(color));
        let game = markup::number(self.duel.info.number);
        t!(self.language, "game-heading", game = game, white = white, black = black)
    }

    /// The result, or whose turn it is and by when, with any open offers.
    pub fn status(&self) -> String {
        let info = &self.duel.info;
        match info.outcome {
            Some(outcome) => markup::lines([self.result(outcome), self.rating_changes()]),
            None => {
                let offers = info.offers.open().iter().map(|&offer| self.offer(offer));
                markup::lines(
                    [self.turn(), queen_due(self.language, &self.duel.game)]
                        .into_iter()
                        .chain(offers),
                )
            }
        }
    }

    pub fn offer(&self, offer: Offer) -> String {
        t!(self.language, "offer-open", player = self.name(offer.by), kind = offer.kind.to_string())
    }

    fn rating_changes(&self) -> String {
        let unmentioned = Self { mentioned: &[], ..*self };
        let changes = Color::ALL.into_iter().filter_map(|color| {
            let change = self.duel.rating_changes[color]?;
            let [before, after] = [change.before, change.after].map(|value| value.round() as i64);
            Some(format!("{} {after} ({:+})", unmentioned.name(color), after - before))
        });
        let changes = changes.collect::<Vec<_>>().join(", ");
        if changes.is_empty() {
            changes
        } else {
            t!(self.language, "rating-changes", changes = changes)
        }
    }

    fn turn(&self) -> String {
        let (info, language) = (&self.duel.info, self.language);
        let seat = &info.seats[info.turn];
        if info.waits_for_computer() {
            return language.text("turn-computer");
        }
        let addressed = flag(seat.user().is_some_and(|user| self.mentioned.contains(&user)));
        let (player, side) = (self.name(info.turn), color(language, info.turn));
        let turn = t!(language, "turn", player = player, side = side, addressed = addressed);
        let Some(deadline) = info.deadline() else { return turn };
        let time = markup::relative_time(self.now.wall_time_of(deadline));
        let id = match seat.player() {
            _ if info.is_overdue(self.now.moment) => "deadline-passed",
            Some(player) if player.away_until > self.now.moment => "deadline-on-vacation",
            _ => "deadline",
        };
        format!("{turn} {}", t!(language, id, time = time))
    }

    fn result(&self, outcome: Outcome) -> String {
        let language = self.language;
        match (outcome, self.duel.game.ending()) {
            (_, Some(ended)) => ending(language, ended, |color| Doer::Player(self.name(color))),
            (Outcome::Won(color, victory), None) => {
                let (winner, loser) = (self.name(color), self.name(!color));
                t!(language, "won", winner = winner, loser = loser, by = victory.to_string())
            }
            (Outcome::Drawn(Draw::Agreement), None) => language.text("drawn-agreement"),
            (Outcome::Drawn(_), None) => language.text("caption-draw"),
            (Outcome::Aborted(Abort::Timeout), None) => {
                t!(language, "aborted-timeout", player = self.name(self.duel.info.turn))
            }
            (Outcome::Aborted(Abort::Resignation), None) => language.text("aborted-resignation"),
            (Outcome::Aborted(Abort::Manager), None) => language.text("aborted-manager"),
        }
    }
}

/// Nothing, unless the side to move must place its queen.
pub fn queen_due(language: Language, game: &Game) -> String {
    if game.queen_due() { language.text("queen-due") } else { String::new() }
}
