//! One game between two seats, from its first move to its end.

mod agreements;
mod banks;
mod deadlines;
mod events;
mod reminders;
mod series;

use serde::Deserialize;
pub(crate) use series::Series;
use time::Duration;

use super::{
    Abort, Audience, Clock, Computer, Draw, Event, EventKind, Handicap, Interruption, Offers,
    Outcome, Plans, RatingChange, Seat, Terms, UntoldTurn, Verdict, Victory, plan_after_first,
};
use crate::engine::ComputerResult;
use crate::play::{
    DisplaySettings, GameId, GameNumber, IdFloor, LeagueId, LeagueNumber, Moment, Now, PlanId,
    Player, Refusal, Timestamp, UserId, Venue, Version, Viewer, mover_of, play_through_passes,
};
use crate::rules::{ByColor, Color, Game, MissingPieces, Move};

/// All of a game but its moves and plans: enough to list it without replaying it.
#[derive(Clone, Debug)]
pub(crate) struct GameInfo {
    pub id: GameId,
    pub venue: Venue,
    pub display: DisplaySettings,
    pub number: GameNumber,
    pub version: Version,
    /// Its next version is above this. See [`Version::advance`].
    pub id_floor: IdFloor,
    pub seats: ByColor<Seat>,
    pub terms: Terms,
    /// How many moves were given as the position to start from.
    pub opening_plies: usize,
    /// By its handicap, or else as in the position that it starts from.
    pub missing: MissingPieces,
    /// From White's view.
    pub handicap: Handicap,
    pub series: Option<Series>,
    pub league: Option<LeagueLabel>,
    pub rematch_of: Option<GameId>,
    pub started_at: Timestamp,
    pub turn: Color,
    pub clock: Clock,
    /// Set for time banks: what each held when this turn began.
    pub banks: Option<ByColor<Duration>>,
    /// The days that a league's organiser has added, in all.
    pub extra_days: u8,
    pub offers: Offers,
    pub outcome: Option<Outcome>,
}

impl GameInfo {
    pub fn color_of(&self, user: UserId) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seats[color].user() == Some(user))
    }

    pub fn is_visible_to(&self, viewer: Viewer) -> bool {
        self.color_of(viewer.user).is_some() || self.venue.admits(viewer)
    }

    /// The people in its seats.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        Color::ALL.into_iter().filter_map(|color| self.seats[color].player())
    }

    /// The side that the computer plays, if any.
    pub fn computer(&self) -> Option<(Color, Computer)> {
        Color::ALL.into_iter().find_map(|color| match self.seats[color] {
            Seat::Computer(computer) => Some((color, computer)),
            _ => None,
        })
    }

    /// Whether it starts from a position.
    pub fn is_set_up(&self) -> bool {
        self.opening_plies > 0 || self.handicap.is_none() && !self.missing.is_empty()
    }

    /// The computer's opponent and its result, once it has one. Only an even game from the empty
    /// table says something of strength.
    pub fn computer_result(&self) -> Option<(UserId, Computer, ComputerResult)> {
        let (color, computer) =
            self.computer().filter(|_| self.opening_plies == 0 && self.missing.is_empty())?;
        let result = match self.outcome?.into() {
            Verdict::Won(winner) if winner == color => ComputerResult::Won,
            Verdict::Won(_) => ComputerResult::Lost,
            Verdict::Drawn => ComputerResult::Drew,
            Verdict::Aborted => return None,
        };
        Some((self.seats[!color].user()?, computer, result))
    }

    pub fn waits_for(&self, user: UserId) -> bool {
        self.outcome.is_none() && self.color_of(user) == Some(self.turn)
    }

    pub fn waits_for_computer(&self) -> bool {
        self.outcome.is_none() && matches!(self.seats[self.turn], Seat::Computer(_))
    }

    /// The engine keeps out of a running game between people, whoever asks.
    pub fn allows_engine(&self) -> bool {
        self.outcome.is_some() || self.computer().is_some()
    }

    /// Set while the clock waits for its player to be told.
    pub fn untold_turn(&self) -> Option<UntoldTurn> {
        let since = self.clock.untold_since.filter(|_| self.outcome.is_none())?;
        Some(UntoldTurn { game: self.id, version: self.version, since })
    }

    pub fn event(&self, kind: EventKind, audience: Audience) -> Event {
        Event { kind, audience, version: self.version }
    }

    /// A lost move may have been either player's.
    pub fn resumed(&self, cause: Interruption) -> Event {
        let audience = match cause {
            Interruption::LongStop => Audience::One(self.turn),
            Interruption::Restore => Audience::Both,
        };
        self.event(EventKind::Resumed(cause), audience)
    }

    pub fn check_running(&self) -> Result<(), Refusal> {
        self.outcome.map_or(Ok(()), |_| Err(Refusal::GameOver))
    }

    /// Checks that the game is running, and is as the person last saw it.
    pub fn check_version(&self, seen: Version) -> Result<(), Refusal> {
        if seen == self.version { self.check_running() } else { Err(Refusal::Stale(self.id)) }
    }

    pub fn check_turn(&self, color: Color) -> Result<(), Refusal> {
        self.check_running()?;
        let to_move = self.seats[self.turn].user();
        (color == self.turn).then_some(()).ok_or(Refusal::NotYourTurn(to_move))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct GameState {
    pub info: GameInfo,
    pub game: Game,
    pub plans: Plans,
    /// Set once a rated game has ended, for each player who has not been forgotten since.
    pub rating_changes: ByColor<Option<RatingChange>>,
}

/// What a game knows of its league.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct LeagueLabel {
    pub id: LeagueId,
    pub number: LeagueNumber,
    pub name: Option<String>,
    /// The latest end of the game's Swiss round. No vacation or extra time reaches beyond it.
    pub round_ends: Option<Moment>,
}

/// What a new game is made of.
pub(crate) struct Setup {
    pub venue: Venue,
    pub display: DisplaySettings,
    pub seats: ByColor<Seat>,
    pub terms: Terms,
    /// Without moves, it gives only its missing pieces.
    pub opening: Game,
    /// From White's view. A game from a position has none.
    pub handicap: Handicap,
    pub series: Option<Series>,
    pub rematch_of: Option<GameId>,
    pub league: Option<LeagueLabel>,
}

impl GameState {
    pub fn begin(id: GameId, number: GameNumber, setup: Setup, now: Now) -> Self {
        let Setup { venue, display, seats, terms, opening, handicap, series, league, rematch_of } =
            setup;
        let missing = if handicap.is_none() { opening.missing() } else { handicap.missing() };
        let game = if opening.moves().is_empty() {
            Game::without(terms.variant, missing)
        } else {
            opening
        };
        let (turn, round_ends) = (game.turn(), league.as_ref().and_then(|it| it.round_ends));
        let info = GameInfo {
            id,
            venue,
            display,
            number,
            version: Version::FIRST,
            id_floor: IdFloor::default(),
            clock: Clock::new(terms.time_control.period(), &seats[turn], round_ends, now.moment),
            banks: banks::initial(terms.time_control),
            seats,
            terms,
            opening_plies: game.moves().len(),
            missing,
            handicap,
            series,
            league,
            rematch_of,
            started_at: now.wall,
            turn,
            extra_days: 0,
            offers: Offers::default(),
            outcome: None,
        };
        Self { info, game, plans: Plans::default(), rating_changes: ByColor::default() }
    }

    /// Plays a move, and whatever forced passes and conditional moves follow from it.
    pub fn play(
        &mut self,
        mover: Color,
        seen: Version,
        mv: Move,
        now: Moment,
    ) -> Result<Event, Refusal> {
        self.info.check_version(seen)?;
        self.info.check_turn(mover)?;
        if self.info.is_strict() && self.info.is_overdue(now) {
            return Err(Refusal::OutOfTime);
        }
        let first_ply = self.game.moves().len();
        self.advance(mv)?;
        self.info.banks = self.info.banks_as_of(now);
        self.info.add_increment(mover);
        let mut answered = false;
        while let planner = self.game.turn()
            && let Some(answer) = self.plans.answer(planner)
            && self.advance(answer).is_ok()
        {
            self.info.add_increment(planner);
            answered = true;
        }
        match self.game.ending() {
            Some(ending) => self.finish(ending.into()),
            None => self.begin_turn(now),
        }
        let audience = match (answered, self.info.outcome) {
            (false, _) => Audience::One(!mover),
            (true, None) => Audience::One(self.info.turn),
            (true, Some(_)) => Audience::Both,
        };
        Ok(self.info.event(EventKind::Moved { first_ply }, audience))
    }

    /// Plays a line's first move, with the rest as conditional moves. Those are in place before the
    /// opponent's own can answer.
    pub fn play_line(
        &mut self,
        mover: Color,
        seen: Version,
        line: &[Move],
        now: Moment,
    ) -> Result<Event, Refusal> {
        let plan = plan_after_first(line).ok_or(Refusal::PlanNeedsAnswer)?;
        let mut next = self.clone();
        next.plans.saved = next.plans.saved.max(next.info.id_floor.0);
        next.plans.add(mover, &line[..=plan.len()]);
        let event = next.play(mover, seen, line[0], now)?;
        *self = next;
        Ok(event)
    }

    pub fn resign(&mut self, loser: Color) -> Result<Event, Refusal> {
        self.info.check_running()?;
        self.finish(if self.can_be_lost() {
            Outcome::Won(!loser, Victory::Resignation)
        } else {
            Outcome::Aborted(Abort::Resignation)
        });
        Ok(self.info.event(EventKind::Ended, Audience::One(!loser)))
    }

    /// A server's manager or a league's organiser calls the game off.
    pub fn abort(&mut self, cause: Abort) -> Result<Event, Refusal> {
        self.info.check_running()?;
        self.finish(Outcome::Aborted(cause));
        Ok(self.info.event(EventKind::Ended, Audience::Both))
    }

    /// A league's organiser changes how it ended. The league's own notice tells the players.
    pub fn correct(&mut self, verdict: Verdict) -> Result<Event, Refusal> {
        self.info.outcome.ok_or(Refusal::GameRunning)?;
        self.finish(match verdict {
            Verdict::Won(winner) => Outcome::Won(winner, Victory::Correction),
            Verdict::Drawn => Outcome::Drawn(Draw::Correction),
            Verdict::Aborted => Outcome::Aborted(Abort::Correction),
        });
        Ok(self.info.event(EventKind::Ended, Audience::Nobody))
    }

    /// Returns how many saved lines the new one contradicts, and so replaces.
    pub fn save_plan(
        &mut self,
        owner: Color,
        seen: Version,
        line: &[Move],
    ) -> Result<usize, Refusal> {
        self.info.check_version(seen)?;
        if owner == self.info.turn {
            return Err(Refusal::PlanOnOwnTurn);
        }
        self.plans.saved = self.plans.saved.max(self.info.id_floor.0);
        self.plans.save(owner, line)
    }

    pub fn remove_plan(&mut self, owner: Color, plan: PlanId) {
        self.plans.remove(owner, plan);
    }

    /// The moves by which a line goes on from the current position, if it passes through it.
    pub fn continuation<'a>(&self, line: &'a Game) -> Option<&'a [Move]> {
        line.moves().strip_prefix(self.game.moves()).filter(|_| self.info.outcome.is_none())
    }

    /// Whether the move with this index was a conditional one, in a turn that began at `first_ply`.
    pub fn was_planned(&self, first_ply: usize, ply: usize) -> bool {
        ply > first_ply
            && self.game.moves().get(ply).is_some_and(|&mv| mv != Move::Pass)
            && self.info.seats[mover_of(ply)].player().is_some()
    }

    /// Until each player has moved, leaving only calls a game off, unless a league counts on it.
    pub fn can_be_lost(&self) -> bool {
        self.is_under_way() || self.info.league.is_some()
    }

    /// Whether each player has moved.
    pub fn is_under_way(&self) -> bool {
        self.game.moves().len() >= self.info.opening_plies + 2
    }

    fn advance(&mut self, mv: Move) -> Result<(), Refusal> {
        let ply = self.game.moves().len();
        play_through_passes(&mut self.game, mv).map_err(Refusal::Illegal)?;
        self.plans.advance(&self.game.moves()[ply..]);
        self.info.offers.lapse_on_move(mover_of(ply));
        Ok(())
    }

    fn begin_turn(&mut self, now: Moment) {
        self.info.version.advance(self.info.id_floor);
        self.info.turn = self.game.turn();
        self.restart_clock(now);
    }

    fn restart_clock(&mut self, now: Moment) {
        let info = &mut self.info;
        info.clock = Clock::new(info.allowance(), &info.seats[info.turn], info.round_ends(), now);
    }

    fn finish(&mut self, outcome: Outcome) {
        self.info.version.advance(self.info.id_floor);
        self.info.turn = self.game.turn();
        self.info.outcome = Some(outcome);
        self.info.series = self.info.series.map(|series| series.after(outcome));
        self.info.offers = Offers::default();
        self.plans.lines.clear();
    }
}
