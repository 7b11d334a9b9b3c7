//! What people do, in a word each.

use super::{Member, Seen};
use crate::notation::WrittenMove;
use crate::rules::Move;

impl Member {
    /// Runs a line such as `/hive move move:wA1 -bQ game:2`.
    pub fn run(&self, line: &str) -> Seen {
        self.send(self.command(line))
    }

    #[track_caller]
    pub fn press(&self, message: &Seen, label: &str) -> Seen {
        self.send(message.button(label))
    }

    /// Chooses the first menu entry whose label holds these words.
    #[track_caller]
    pub fn choose(&self, message: &Seen, words: &str) -> Seen {
        let found = message.entries().find(|(_, entry)| entry.label.contains(words));
        let Some((menu, entry)) = found else { panic!("no entry {words:?} in {message:?}") };
        self.send(message.control(&menu.custom_id, Some(&entry.value)))
    }

    pub fn submit(&self, asked: &Seen, text: &str) -> Seen {
        self.send(asked.control(&asked.modal.as_ref().unwrap().custom_id, Some(text)))
    }

    /// Taps through a picker as far as the preview of a move.
    #[track_caller]
    pub fn preview(&self, picker: &Seen, notation: &str) -> Seen {
        let mv = notation.parse::<WrittenMove>().unwrap().resolve(picker.game()).unwrap();
        let Move::Piece { piece, to } = mv else { panic!("nobody picks a pass") };
        let piece = picker.entries().find(|(_, entry)| entry.value == piece.to_string());
        let Some((menu, piece)) = piece else { panic!("{notation} is not in {picker:?}") };
        let cells = self.send(picker.control(&menu.custom_id, Some(&piece.value)));
        let numbered = &cells.message.board.as_ref().unwrap().destinations;
        let number = numbered.iter().position(|&cell| cell == to).unwrap() + 1;
        self.choose(&cells, &format!("{number} · "))
    }

    /// Picks and confirms each of these moves.
    #[track_caller]
    pub fn tap(&self, picker: &Seen, moves: &str) -> Seen {
        let pick = |picker, mv| self.press(&self.preview(&picker, mv), "Confirm");
        moves.split(';').fold(picker.clone(), pick)
    }

    /// Begins a game as White. Returns the answer to Accept.
    pub fn begin(&self, black: &Self, options: &str) -> Seen {
        let challenge =
            self.run(&format!("/hive challenge opponent:{black} color:white {options}"));
        black.press(&challenge, "Accept")
    }

    pub fn try_move(&self, text: &str) -> Seen {
        self.run(&format!("/hive move move:{text}"))
    }

    /// Types a move that must be played.
    #[track_caller]
    pub fn play(&self, text: &str) -> Seen {
        let answer = self.try_move(text);
        assert!(!answer.private || answer.text().contains("The game is in"), "{answer:?}");
        answer
    }

    pub fn board(&self) -> Seen {
        self.run("/hive board")
    }

    pub fn resign(&self, options: &str) -> Seen {
        self.press(&self.run(&format!("/hive resign {options}")), "Confirm")
    }
}
