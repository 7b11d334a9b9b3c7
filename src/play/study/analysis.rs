//! One person's analysis of one game: its branches, its notes, and where they are in it.

use serde::{Deserialize, Serialize};
use time::Duration;

use super::variations::Variations;
use super::{GameRef, Line, LineKind, NewLine, StudiedGame};
use crate::play::{LineId, Refusal, Version, limits, play_forced_passes, play_through_passes};
use crate::rules::{Game, Move};

/// Its [`Line`] holds the position on the board, and how much of that the game itself has played.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Analysis {
    #[serde(flatten)]
    pub subject: GameRef,
    #[serde(default)]
    variations: Variations,
    /// The version of a stored game when its analysis was last opened.
    #[serde(default)]
    opened_at: Option<Version>,
}

/// Another move than the one that the board has played, or that Forward would play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alternative {
    /// How many of the board's moves come before it.
    pub ply: usize,
    pub mv: Move,
}

impl LineKind for Analysis {
    const NAME: &str = "analysis";

    fn lifetime(&self) -> Option<Duration> {
        self.parent().map(|_| Duration::WEEK)
    }

    fn most_kept(&self) -> usize {
        if self.parent().is_some() { limits::LINES } else { limits::GAME_ANALYSES }
    }

    fn parent(&self) -> Option<LineId> {
        if let GameRef::Line(line) = self.subject { Some(line) } else { None }
    }
}

impl NewLine<Analysis> {
    /// At the game's last position.
    pub fn analysis(studied: &StudiedGame) -> Self {
        let subject = studied.reference();
        let kind = Analysis { subject, variations: Variations::default(), opened_at: None };
        Self::new(kind, studied.game().clone(), studied.source())
    }
}

impl Line<Analysis> {
    /// Takes account of the moves that the game has played or taken back since it was stored.
    pub fn compare_with(&mut self, studied: &StudiedGame) {
        self.base = shared_plies(self.game.moves(), studied.game().moves());
        self.kind.variations.visit(self.game.moves());
    }

    /// Opens at this position, or else where it was left. If the game has gone another way since,
    /// that is the game's own position.
    pub fn open(&mut self, studied: &StudiedGame, at: Option<Game>) -> Result<(), Refusal> {
        let version = studied.state().map(|state| state.info.version);
        let has_changed = std::mem::replace(&mut self.kind.opened_at, version) != version;
        self.compare_with(studied);
        let is_left_behind = has_changed && self.base < studied.game().moves().len();
        match at.or_else(|| is_left_behind.then(|| studied.game().clone())) {
            Some(position) => self.go_to(studied, position),
            None => Ok(()),
        }
    }

    pub fn play(&mut self, studied: &StudiedGame, mv: Move) -> Result<(), Refusal> {
        if self.tried().len() >= limits::ANALYSIS_PLIES {
            return Err(Refusal::AnalysisTooLong);
        }
        let mut next = self.game.clone();
        play_through_passes(&mut next, mv).map_err(Refusal::Illegal)?;
        self.go_to(studied, next)
    }

    /// To before the last move that was a choice.
    pub fn back(&mut self, studied: &StudiedGame) {
        while self.game.undo() == Some(Move::Pass) {}
        self.compare_with(studied);
    }

    /// Along the line that was last visited, or else along the game.
    pub fn forward(&mut self, studied: &StudiedGame) -> Result<(), Refusal> {
        let mv = self.next_move(studied).ok_or(Refusal::LineChanged)?;
        self.switch_to(studied, Alternative { ply: self.game.moves().len(), mv })
    }

    /// To where the line leaves the game.
    pub fn restart(&mut self) {
        self.game = self.game.rewound(self.base);
    }

    pub fn switch_to(&mut self, studied: &StudiedGame, to: Alternative) -> Result<(), Refusal> {
        let line = [&self.game.moves()[..to.ply], &[to.mv]].concat();
        self.follow(studied, &line)
    }

    /// To the end of these moves, which begin at the empty table.
    pub fn follow(&mut self, studied: &StudiedGame, line: &[Move]) -> Result<(), Refusal> {
        let shared = shared_plies(line, self.game.moves());
        let mut position = self.game.rewound(shared);
        for &mv in &line[shared..] {
            position.play_past_repetition(mv).map_err(Refusal::Illegal)?;
        }
        play_forced_passes(&mut position);
        self.go_to(studied, position)
    }

    pub fn next_move(&self, studied: &StudiedGame) -> Option<Move> {
        self.moves_after(studied, self.game.moves()).first().copied()
    }

    /// The moves that Forward would go through, unless they are only the game's own.
    pub fn ahead(&self, studied: &StudiedGame) -> Vec<Move> {
        let ahead = self.kind.variations.rest_of(self.game.moves());
        let is_played = studied.game().moves().starts_with(&[self.game.moves(), &ahead].concat());
        if is_played { Vec::new() } else { ahead }
    }

    /// Those at the board's position, or else at the last fork since the line left the game.
    pub fn alternatives(&self, studied: &StudiedGame) -> Vec<Alternative> {
        let line = self.game.moves();
        let at = |ply| {
            let others = self.moves_after(studied, &line[..ply]).into_iter().skip(1);
            Vec::from_iter(others.map(|mv| Alternative { ply, mv }))
        };
        (self.base..=line.len()).rev().map(at).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// Each line that leaves the game, from the empty table to its end. The last visited is first.
    pub fn branches(&self, studied: &StudiedGame) -> Vec<Vec<Move>> {
        branches(&self.kind.variations, studied.game().moves())
    }

    /// Removes the move that led to the board's position and all that follows, and steps back.
    pub fn delete_move(&mut self, studied: &StudiedGame) -> Result<(), Refusal> {
        let last = self.tried().iter().rposition(|&mv| mv != Move::Pass);
        let ply = self.base + last.ok_or(Refusal::LineChanged)?;
        self.kind.variations.remove(&self.game.moves()[..=ply]);
        self.go_to(studied, self.game.rewound(ply))
    }

    pub fn note(&self) -> Option<&str> {
        self.kind.variations.note(self.game.moves())
    }

    /// On the board's position, in place of any that it has.
    pub fn write_note(&mut self, text: String) -> Result<(), Refusal> {
        if text.chars().count() > limits::NOTE_LENGTH {
            return Err(Refusal::NoteTooLong);
        }
        if self.note().is_none() && self.kind.variations.count_notes(&[]) >= limits::NOTES {
            return Err(Refusal::TooManyNotes);
        }
        self.kind.variations.set_note(self.game.moves(), Some(text));
        Ok(())
    }

    pub fn delete_note(&mut self) {
        self.kind.variations.set_note(self.game.moves(), None);
    }

    /// The one last visited comes first.
    fn moves_after(&self, studied: &StudiedGame, line: &[Move]) -> Vec<Move> {
        let mut moves = self.kind.variations.moves_after(line);
        let played = studied.game().moves().strip_prefix(line).and_then(<[Move]>::first);
        moves.extend(played.filter(|mv| !moves.contains(mv)));
        moves
    }

    fn go_to(&mut self, studied: &StudiedGame, position: Game) -> Result<(), Refusal> {
        let (played, mut variations) = (studied.game().moves(), self.kind.variations.clone());
        let before = branches(&variations, played).len();
        variations.visit(position.moves());
        // A takeback can put it over the limit, which must not lock anyone out.
        if branches(&variations, played).len() > before.max(limits::BRANCHES) {
            let outdated = outdated_branch(&variations, studied).ok_or(Refusal::TooManyBranches)?;
            variations.remove(&outdated);
        }
        (self.base, self.game) = (shared_plies(position.moves(), played), position);
        self.kind.variations = variations;
        Ok(())
    }
}

/// How many moves two lines begin with alike.
pub(crate) fn shared_plies(one: &[Move], other: &[Move]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

fn branches(variations: &Variations, played: &[Move]) -> Vec<Vec<Move>> {
    let mut lines = variations.lines();
    lines.retain(|line| !played.starts_with(line));
    lines
}

/// The first move of the earliest branch that a running game has left behind. The branch last
/// visited is spared, and so is any with a note.
fn outdated_branch(variations: &Variations, studied: &StudiedGame) -> Option<Vec<Move>> {
    let played = studied.state().filter(|state| state.info.outcome.is_none())?.game.moves();
    let branches = branches(variations, played);
    let (latest, others) = branches.split_first()?;
    let behind = others.iter().filter(|line| !line.starts_with(played));
    behind
        .map(|line| &line[..=shared_plies(line, played)])
        .filter(|start| !latest.starts_with(start) && variations.count_notes(start) == 0)
        .min_by_key(|start| start.len())
        .map(<[Move]>::to_vec)
}
