//! What an event means for the game as it stands.

use super::reminders::LAST_CALL;
use super::{GameInfo, GameState};
use crate::play::{
    Draw, Event, EventKind, Fate, Moment, NotifyBy, OfferKind, Outcome, Player, Stage, UserId,
    Venue, mover_of,
};
use crate::rules::Color;

impl Event {
    /// Whether it tells the player to move that it is their turn.
    pub fn tells_turn(self, game: &GameInfo) -> bool {
        let begins = self.kind.begins_turn()
            || matches!(
                self.kind,
                EventKind::TookBack { .. } | EventKind::MoreTime | EventKind::Resumed(_)
            );
        begins && game.outcome.is_none() && game.seats[game.turn].player().is_some()
    }

    /// Where it is told.
    pub fn venue_in(self, game: &GameInfo) -> Venue {
        game.venue
            .above_thread()
            .filter(|_| self.kind == EventKind::ResultAbove)
            .unwrap_or(game.venue)
    }

    /// Whether it reaches its audience without a notification, since it needs nothing from them.
    /// A series calls them with its next game.
    pub fn is_quiet(self, game: &GameInfo) -> bool {
        matches!(
            self.kind,
            EventKind::Away(_)
                | EventKind::Back(_)
                | EventKind::Extended { .. }
                | EventKind::SeriesStopped(_)
        ) || game.outcome.is_some() && game.series_goes_on()
    }

    /// The players who are to be told.
    pub fn audience_in(self, game: &GameInfo) -> impl Iterator<Item = &Player> {
        self.audience.colors().filter_map(|color| game.seats[color].player())
    }

    /// Who gets it by direct message too: they may have lost sight of the game's place, and are
    /// about to lose the game.
    pub fn last_called_in(self, game: &GameInfo) -> Option<&Player> {
        let mover = game.seats[game.turn].player();
        mover.filter(|it| self.kind == EventKind::LastCall && it.notices != NotifyBy::None)
    }

    /// The players whose conditional moves it has played.
    pub fn planners_in(self, state: &GameState) -> impl Iterator<Item = &Player> {
        let planned = move |&color: &Color| match self.kind {
            EventKind::Moved { first_ply } => (first_ply..state.game.moves().len())
                .any(|ply| mover_of(ply) == color && state.was_planned(first_ply, ply)),
            _ => false,
        };
        Color::ALL.into_iter().filter(planned).filter_map(|color| state.info.seats[color].player())
    }

    /// Whether its board lets the player to move know of their turn, once it has reached this
    /// person or else the game's place. A place does not mention someone who prefers direct messages.
    pub fn reaches_mover(self, game: &GameInfo, recipient: Option<UserId>) -> bool {
        let Some(mover) = game.seats[game.turn].player() else { return false };
        let gets_dm = mover.notices == NotifyBy::Dm && self.audience_in(game).any(|it| it == mover);
        self.kind.shows_board() && recipient.map_or(!gets_dm, |user| user == mover.person.id)
    }

    /// What became of the last offer of a kind, as of this event. `None` while one is open.
    pub fn fate_of(self, kind: OfferKind, game: &GameInfo) -> Option<Fate> {
        let is_agreed_draw = game.outcome == Some(Outcome::Drawn(Draw::Agreement));
        Some(match (kind, self.kind) {
            _ if game.offers.open().iter().any(|offer| offer.kind == kind) => return None,
            (_, EventKind::Declined(offer)) if offer.kind == kind => Fate::Declined,
            (OfferKind::Takeback, EventKind::TookBack { .. }) => Fate::Accepted,
            (OfferKind::Draw, _) if is_agreed_draw => Fate::Accepted,
            _ => Fate::Lapsed,
        })
    }

    /// Whether it is still worth telling, with the game as it is now.
    pub fn still_applies(self, game: &GameInfo, now: Moment) -> bool {
        let unchanged = self.version == game.version;
        match self.kind {
            EventKind::Offered(offer) => game.offers.open().contains(&offer),
            EventKind::Away(away) => game.outcome.is_none() && game.back_at(away, now) > now,
            EventKind::Back(back) => game.outcome.is_none() && game.back_at(back, now) <= now,
            EventKind::Reminder => {
                unchanged
                    && game.clock.stage == Stage::Running
                    && game.clock.reminded_with.is_some()
            }
            EventKind::LastCall => {
                unchanged && game.clock.reminded_with.is_some_and(|left| left <= LAST_CALL)
            }
            EventKind::Overdue => unchanged && game.clock.stage == Stage::Overdue,
            EventKind::SeriesStopped(_) => true,
            // A game whose thread is gone has had its last board in that channel.
            EventKind::ResultAbove => unchanged && game.venue.above_thread().is_some(),
            _ => unchanged,
        }
    }
}
