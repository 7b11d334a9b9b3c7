//! What takes both players: a draw and a takeback.

use super::Duel;
use crate::play::{
    Audience, Draw, Event, Moment, News, Offer, OfferKind, Offers, Outcome, Refusal, mover_of,
    rewound,
};
use crate::rules::{Color, Move};

impl Duel {
    /// Offering a draw to someone who offers one accepts theirs. The computer answers at once.
    pub fn offer(&mut self, by: Color, kind: OfferKind, now: Moment) -> Result<Event, Refusal> {
        self.info.check_running()?;
        let against_computer = self.info.computer().is_some();
        match kind {
            OfferKind::Draw if against_computer => return Err(Refusal::ComputerPlaysOn),
            OfferKind::Takeback if against_computer => {
                let news = self.take_back(by, now)?;
                return Ok(self.event(news, Audience::One(!by)));
            }
            OfferKind::Draw => {
                if let Some(theirs) = self.info.offers.find(kind, !by) {
                    return self.accept(by, theirs, now);
                }
            }
            OfferKind::Takeback => {
                self.last_choice_of(by)?;
            }
        }
        let offer = Offer { kind, by, at: self.info.version };
        self.info.offers.make(offer)?;
        Ok(self.event(News::Offered(offer), Audience::One(!by)))
    }

    pub fn accept(&mut self, by: Color, offer: Offer, now: Moment) -> Result<Event, Refusal> {
        self.info.offers.check_answer(offer, by)?;
        let news = match offer.kind {
            OfferKind::Draw => {
                self.finish(Outcome::Drawn(Draw::Agreement));
                News::Ended
            }
            OfferKind::Takeback => self.take_back(offer.by, now)?,
        };
        Ok(self.event(news, Audience::One(offer.by)))
    }

    pub fn decline(&mut self, by: Color, offer: Offer) -> Result<Event, Refusal> {
        self.info.offers.check_answer(offer, by)?;
        self.info.offers.decline(offer);
        Ok(self.event(News::Declined(offer), Audience::One(offer.by)))
    }

    /// The index of the move that a takeback for this side goes back to. A pass is no choice.
    pub fn last_choice_of(&self, color: Color) -> Result<usize, Refusal> {
        if self.info.terms.rated {
            return Err(Refusal::RatedTakeback);
        }
        let moves = self.game.moves();
        (self.info.opening_plies..moves.len())
            .rfind(|&ply| mover_of(ply) == color && moves[ply] != Move::Pass)
            .ok_or(Refusal::NothingToTakeBack)
    }

    fn take_back(&mut self, asker: Color, now: Moment) -> Result<News, Refusal> {
        self.game = rewound(&self.game, self.last_choice_of(asker)?);
        // Both were made for a position that is gone.
        self.plans.lines.clear();
        self.info.offers = Offers::default();
        self.begin_turn(now);
        Ok(News::TookBack { asker })
    }
}
