//! An invitation to play.

use strum::{Display, EnumString};
use time::Duration;

use super::{Handicap, Terms};
use crate::play::{
    ChallengeId, DisplaySettings, GameId, Moment, Player, Refusal, UserId, Venue, Viewer,
};
use crate::rules::{Color, Game};

#[derive(Clone, Debug)]
pub(crate) struct Challenge {
    pub id: ChallengeId,
    pub venue: Venue,
    pub display: DisplaySettings,
    pub challenger: Player,
    /// `None` leaves it open to anyone who sees it.
    pub opponent: Option<Player>,
    pub color: ColorWish,
    pub terms: Terms,
    /// The position to start from, usually the empty table.
    pub opening: Game,
    /// From the challenger's view.
    pub handicap: Handicap,
    pub is_series: bool,
    pub rematch_of: Option<GameId>,
    pub status: ChallengeStatus,
    /// Its opponent is not notified, having had too many from this challenger.
    pub is_silent: bool,
    pub expires: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ChallengeStatus {
    Open,
    Declined,
    /// It is private, and the challenger takes no direct messages from the bot.
    ChallengerUnreachable,
    OpponentUnreachable,
}

/// The colour that the challenger asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ColorWish {
    White,
    Black,
    #[default]
    Random,
}

impl ColorWish {
    pub fn grant(self, coin: bool) -> Color {
        match (self, coin) {
            (Self::White, _) | (Self::Random, true) => Color::White,
            (Self::Black, _) | (Self::Random, false) => Color::Black,
        }
    }
}

impl From<Color> for ColorWish {
    fn from(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }
}

impl Challenge {
    pub const LIFETIME: Duration = Duration::days(7);

    pub fn opponent_id(&self) -> Option<UserId> {
        self.opponent.as_ref().map(|opponent| opponent.person.id)
    }

    pub fn is_open(&self) -> bool {
        self.status == ChallengeStatus::Open
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        [&self.challenger].into_iter().chain(&self.opponent)
    }

    pub fn is_visible_to(&self, viewer: Viewer) -> bool {
        self.players().any(|player| player.person.id == viewer.user) || self.venue.admits(viewer)
    }

    /// Who is notified of it as it stands.
    pub fn audience(&self) -> Option<&Player> {
        if self.is_open() {
            self.opponent.as_ref().filter(|_| !self.is_silent)
        } else {
            Some(&self.challenger)
        }
    }

    pub fn check_accept(&self, user: UserId) -> Result<(), Refusal> {
        if user == self.challenger.person.id {
            Err(Refusal::OwnChallenge)
        } else if self.opponent_id().is_some_and(|opponent| opponent != user) {
            Err(Refusal::NotChallenged)
        } else {
            Ok(())
        }
    }

    /// Nobody can decline an open challenge on behalf of everyone else.
    pub fn check_decline(&self, user: UserId) -> Result<(), Refusal> {
        self.check_accept(user)?;
        self.opponent_id().map(drop).ok_or(Refusal::NotChallenged)
    }

    pub fn check_cancel(&self, user: UserId) -> Result<(), Refusal> {
        (user == self.challenger.person.id).then_some(()).ok_or(Refusal::NotChallenger)
    }
}
