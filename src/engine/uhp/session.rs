//! What each command does.

use super::best_move::{Limit, Player};
use super::options::Options;
use super::{Interrupt, Refusal};
use crate::notation::{MoveError, WrittenMove, parse_spelled_game_string, spelled_game_string};
use crate::rules::{Game, RuleSet};

const INFO: &str =
    concat!("id hivebot ", env!("CARGO_PKG_VERSION"), "\n", "Mosquito;Ladybug;Pillbug");

/// All that one client has set up.
pub(super) struct Session<'a> {
    interrupt: &'a Interrupt,
    options: Options,
    record: Option<Record>,
    player: Player,
}

impl<'a> Session<'a> {
    pub fn new(interrupt: &'a Interrupt) -> Self {
        Self { interrupt, options: Options::default(), record: None, player: Player::default() }
    }

    /// Carries out one line, and returns what is printed before `ok`.
    pub fn answer(&mut self, line: &str) -> Result<String, Refusal> {
        let line = line.trim();
        let (command, arguments) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (command.to_ascii_lowercase().as_str(), arguments.trim_start()) {
            ("info", "") => Ok(INFO.to_owned()),
            ("newgame", "") => self.new_game("Base"),
            ("newgame", text) => self.new_game(text),
            ("play", text) => self.record()?.play(text),
            ("pass", "") => self.record()?.play("pass"),
            ("validmoves", "") => self.record()?.valid_moves(),
            ("bestmove", limit) => self.best_move(limit.parse()?),
            ("undo", "") => self.record()?.undo("1"),
            ("undo", count) => self.record()?.undo(count),
            ("options", arguments) => self.options(arguments),
            _ => Err(Refusal::Usage(
                "info, newgame [GAME], play MOVE, pass, validmoves, bestmove LIMIT, \
                 undo [COUNT], options or exit",
            )),
        }
    }

    fn record(&mut self) -> Result<&mut Record, Refusal> {
        self.record.as_mut().ok_or(Refusal::NoGame)
    }

    fn new_game(&mut self, text: &str) -> Result<String, Refusal> {
        let record = Record::parse(text, self.options.rules)?;
        self.player.prepare(&self.options);
        Ok(self.record.insert(record).game_string())
    }

    fn best_move(&mut self, limit: Limit) -> Result<String, Refusal> {
        let game = &self.record.as_ref().ok_or(Refusal::NoGame)?.game;
        let mv =
            self.interrupt.search(|stop| self.player.best_move(game, limit, &self.options, stop));
        let mv = mv.ok_or(Refusal::GameOver)?;
        Ok(WrittenMove::of(game, mv).to_string())
    }

    /// New rules also apply to the current game, unless it has already broken them.
    fn options(&mut self, arguments: &str) -> Result<String, Refusal> {
        let before = self.options;
        let answer = self.options.answer(arguments)?;
        if (self.options.rules, self.options.table_mib) != (before.rules, before.table_mib) {
            self.player.prepare(&self.options);
        }
        if let Some(record) = &mut self.record
            && record.game.variant().rules != self.options.rules
            && let Ok(replayed) = Record::parse(&record.game_string(), self.options.rules)
        {
            *record = replayed;
        }
        Ok(answer)
    }
}

/// A game, and its moves as the client spelled them: clients compare game strings as text.
struct Record {
    game: Game,
    spellings: Vec<WrittenMove>,
}

impl Record {
    fn parse(text: &str, rules: RuleSet) -> Result<Self, Refusal> {
        let (game, spellings) = parse_spelled_game_string(text, rules)?;
        Ok(Self { game, spellings })
    }

    fn game_string(&self) -> String {
        spelled_game_string(&self.game, &self.spellings)
    }

    fn require_in_progress(&self) -> Result<(), Refusal> {
        self.game.ending().map_or(Ok(()), |_| Err(Refusal::GameOver))
    }

    fn play(&mut self, text: &str) -> Result<String, Refusal> {
        self.require_in_progress()?;
        let written: WrittenMove = text.parse().map_err(MoveError::from)?;
        let mv = written.resolve(&self.game).map_err(MoveError::from)?;
        self.game.play(mv).map_err(MoveError::from)?;
        self.spellings.push(written);
        Ok(self.game_string())
    }

    fn valid_moves(&self) -> Result<String, Refusal> {
        self.require_in_progress()?;
        let moves = self.game.legal_moves().into_iter();
        let written: Vec<_> = moves.map(|mv| WrittenMove::of(&self.game, mv).to_string()).collect();
        Ok(written.join(";"))
    }

    fn undo(&mut self, count: &str) -> Result<String, Refusal> {
        let asked = count.parse().ok().filter(|&count| count > 0);
        let asked = asked.ok_or(Refusal::Usage("a number of moves to undo, from 1"))?;
        let played = self.spellings.len();
        let kept = played.checked_sub(asked).ok_or(Refusal::TooFewMoves { asked, played })?;
        for _ in self.spellings.drain(kept..) {
            self.game.undo();
        }
        Ok(self.game_string())
    }
}
