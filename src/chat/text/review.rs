//! What was good or wrong about a move, told to whoever reads it.

use super::{NameForm, color_key, markdown, moves, piece};
use crate::engine::review::{
    Gain, Headline, Reason, Restraint, RestraintChange, Review, Slip, TurningPoint, chance_of,
};
use crate::i18n::{Language, t};
use crate::notation::WrittenMove;
use crate::play::mover_of;
use crate::rules::{ByColor, Color, Game, Move};

/// A game's review, in words.
pub(crate) struct ReviewText<'a> {
    pub language: Language,
    pub game: &'a Game,
    pub review: &'a Review,
    pub names: &'a ByColor<String>,
    /// The side that is called "you".
    pub reader: Option<Color>,
}

impl ReviewText<'_> {
    pub fn headline(&self, headline: Headline, loser: Color) -> String {
        let (language, (who, player)) = (self.language, self.player(loser));
        match headline {
            Headline::Move { ply } => {
                t!(language, "review-cost-most", who, player, number = ply + 1)
            }
            Headline::Stretch { first, last, .. } => {
                t!(language, "review-stretch", who, player, first = first + 1, last = last + 1)
            }
            Headline::NoBigMistake => t!(language, "review-no-mistake", who, player),
            Headline::End => t!(language, "review-had-chances", who, player),
        }
    }

    /// The move that was played, what it cost, and why.
    pub fn point(&self, point: TurningPoint) -> String {
        let (language, mover) = (self.language, mover_of(point.ply));
        let (who, player) = self.player(mover);
        let chance = |ply| self.review.chances.get(ply).map_or(50, |&it| chance_of(mover, it));
        let played = t!(
            language,
            "review-point",
            who,
            player,
            number = point.ply + 1,
            order = self.played(point.ply)
        );
        let cost = match point.kind {
            Slip::MissedWin { moves } => t!(language, "review-missed-win", moves),
            Slip::AllowedWin { moves } => t!(language, "review-allowed-win", moves),
            Slip::LostGround => t!(
                language,
                "review-lost-ground",
                who,
                before = chance(point.ply),
                after = chance(point.ply + 1)
            ),
        };
        let why = self.reason(point).map(|found| reason(language, found, mover));
        Vec::from_iter([played, cost].into_iter().chain(why)).join(" ")
    }

    /// A missed win needs no other.
    pub fn reason(&self, point: TurningPoint) -> Option<Reason> {
        let needs_one = !matches!(point.kind, Slip::MissedWin { .. });
        needs_one.then(|| Reason::find(self.game, point.ply, point.better))?
    }

    pub fn better(&self, point: TurningPoint) -> String {
        t!(self.language, "review-better", order = self.order(point.ply, point.better))
    }

    /// Empty if the side had none to speak of.
    pub fn best_move(&self, side: Color) -> String {
        let Some(ply) = self.review.best_moves[side] else { return String::new() };
        let (who, player) = self.player(side);
        t!(
            self.language,
            "review-best-move",
            who,
            player,
            number = ply + 1,
            order = self.played(ply)
        )
    }

    fn played(&self, ply: usize) -> String {
        self.game.moves().get(ply).map(|&mv| self.order(ply, mv)).unwrap_or_default()
    }

    /// In words, and then in notation.
    fn order(&self, ply: usize, mv: Move) -> String {
        let before = self.game.rewound(ply);
        let written = WrittenMove::of(&before, mv);
        format!("{} ({})", moves::legal_order(self.language, &before, mv), markdown::code(written))
    }

    /// The `$who` and `$player` of a message.
    fn player(&self, side: Color) -> (&'static str, String) {
        let name = markdown::escape(&markdown::plain_name(&self.names[side]));
        (if self.reader == Some(side) { "you" } else { "other" }, name)
    }
}

/// What a move by `mover` achieves.
pub(crate) fn gain(language: Language, gain: Gain, mover: Color) -> String {
    match gain {
        Gain::Imposes(it) => t!(language, "gain-imposes", fact = fact(language, it, !mover)),
        Gain::Ends(it) => t!(language, "gain-ends", fact = fact(language, it, mover)),
    }
}

fn reason(language: Language, Reason { change, restraint }: Reason, mover: Color) -> String {
    let fact = fact(language, restraint, change.side(mover));
    match change {
        RestraintChange::Suffered => t!(language, "reason-suffered", fact),
        RestraintChange::NotEscaped => t!(language, "reason-not-escaped", fact),
        RestraintChange::Released => t!(language, "reason-released", fact),
        RestraintChange::NotImposed => t!(language, "reason-not-imposed", fact),
    }
}

fn fact(language: Language, restraint: Restraint, side: Color) -> String {
    let (color, named) = (color_key(side), |it| piece(language, it, NameForm::Definite));
    match restraint {
        Restraint::QueenCovered => t!(language, "restraint-queen-covered", color),
        Restraint::QueenTrapped => t!(language, "restraint-queen-trapped", color),
        Restraint::QueenSidesTaken(count) => {
            t!(language, "restraint-sides", color, count)
        }
        Restraint::Pinned(it) => t!(language, "restraint-pinned", piece = named(it)),
        Restraint::Covered(it) => t!(language, "restraint-covered", piece = named(it)),
    }
}
