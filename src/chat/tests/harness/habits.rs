//! What people do, in a word each.

use super::{Member, Seen};
use crate::chat::protocol::{Input, Press, Row};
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

    #[track_caller]
    pub fn choose_person(&self, message: &Seen, chosen: &Self) -> Seen {
        let Some(Row::People { custom_id, .. }) = message.message.rows.first() else {
            panic!("no menu of people in {message:?}")
        };
        let id = chosen.to_string();
        let Input::Press(press) = message.control(custom_id, Some(&id)) else { unreachable!() };
        self.send(Input::Press(Press { person: Some(self.world.account_of(&id)), ..press }))
    }

    pub fn submit(&self, asked: &Seen, text: &str) -> Seen {
        self.send(asked.control(&asked.modal.as_ref().unwrap().custom_id, Some(text)))
    }

    /// Taps a piece and its cell. That leads to the preview, or plays the move where there is none.
    #[track_caller]
    pub fn preview(&self, picker: &Seen, notation: &str) -> Seen {
        self.count_taps(
            picker,
            notation.parse::<WrittenMove>().unwrap().resolve(picker.game()).unwrap(),
        )
        .0
    }

    /// The same, with the number of taps that it took.
    #[track_caller]
    pub fn count_taps(&self, picker: &Seen, mv: Move) -> (Seen, usize) {
        let Move::Piece { piece, to } = mv else { panic!("nobody picks a pass") };
        let button = picker.pieces().into_iter().find(|&(offered, _)| offered == piece);
        let Some((_, press)) = button else { panic!("{piece} is not in {picker:?}") };
        let cells = self.send(press);
        let Some(index) = cells.destinations().iter().position(|&cell| cell == to) else {
            return (cells, 1);
        };
        let number = (index + 1).to_string();
        if cells.labels().contains(&&*number) {
            return (self.press(&cells, &number), 2);
        }
        let first = format!("{}–", index / 20 * 20 + 1);
        let page = cells.labels().into_iter().find(|label| label.starts_with(&first)).unwrap();
        (self.press(&self.press(&cells, page), &number), 3)
    }

    /// Picks each of these moves, and confirms it if asked.
    #[track_caller]
    pub fn tap(&self, picker: &Seen, moves: &str) -> Seen {
        moves.split(';').fold(picker.clone(), |picker, mv| {
            let next = self.preview(&picker, mv);
            if next.labels().contains(&"Confirm") { self.press(&next, "Confirm") } else { next }
        })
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
        assert!(!answer.private || answer.text().contains(" · `"), "{answer:?}");
        answer
    }

    pub fn board(&self) -> Seen {
        self.run("/hive board")
    }

    pub fn resign(&self, options: &str) -> Seen {
        self.press(&self.run(&format!("/hive resign {options}")), "Confirm")
    }
}
