//! A position as text, with tiles that are four characters wide and two lines high.
//!
//! ```text
//!  / \ /*\
//! |wQ |bB1|
//!  \ / \2/
//! ```

use std::collections::BTreeMap;

use clap::builder::styling::{AnsiColor, Style};

use crate::chat::protocol::ShownBoard;
use crate::i18n::Language;
use crate::rules::{Color, Game, Hex, Move, Piece};

const DESTINATION: Style = AnsiColor::Green.on_default().bold();
const LAST_MOVE: Style = AnsiColor::Yellow.on_default().bold();

/// The hive, what lies in its stacks, and both hands.
pub(super) fn draw(board: &ShownBoard, language: Language, colored: bool) -> Vec<String> {
    let game = &board.game;
    let names = |pieces: &mut dyn Iterator<Item = Piece>, separator| {
        let name = |piece: Piece| paint(&piece.to_string(), style(piece), colored);
        pieces.map(name).collect::<Vec<_>>().join(separator)
    };
    let mut lines = hive(game, &board.destinations).lines(colored);
    lines.push(String::new());
    for (_, stack) in game.stacks().into_iter().filter(|(_, stack)| stack.len() > 1) {
        let stack = names(&mut stack.into_iter().rev(), " > ");
        lines.push(format!("{}: {stack}", language.text("local-stack")));
    }
    for (color, id) in [(Color::White, "local-hand-white"), (Color::Black, "local-hand-black")] {
        let hand = names(&mut game.hand(color).into_iter(), " ");
        lines.push(format!("{}: {}", language.text(id), if hand.is_empty() { "–" } else { &hand }));
    }
    lines
}

fn hive(game: &Game, destinations: &[Hex]) -> Sheet {
    let mut sheet = Sheet::default();
    if game.moves().is_empty() && destinations.is_empty() {
        sheet.outline(Hex::ORIGIN);
    }
    for (cell, stack) in game.stacks() {
        let Some(&top) = stack.last() else { continue };
        sheet.outline(cell);
        sheet.write(cell, (-1, 0), &format!("{:3}", top.to_string()), style(top));
        if stack.len() > 1 {
            sheet.write(cell, (0, 1), &stack.len().to_string(), Style::new());
        }
    }
    let last_piece = game.moves().iter().rev().find(|&&mv| mv != Move::Pass);
    if let (Some(&Move::Piece { to, .. }), []) = (last_piece, destinations) {
        sheet.write(to, (0, -1), "*", LAST_MOVE);
    }
    for (number, &cell) in (1..).zip(destinations) {
        let label = if number < 10 { format!("[{number}]") } else { format!("{number:3}") };
        sheet.write(cell, (-1, 0), &label, DESTINATION);
    }
    sheet
}

fn style(piece: Piece) -> Style {
    match piece.color() {
        Color::White => AnsiColor::Black.on(AnsiColor::BrightWhite),
        Color::Black => AnsiColor::BrightWhite.on(AnsiColor::Blue),
    }
}

fn paint(text: &str, style: Style, colored: bool) -> String {
    if colored { format!("{style}{text}{style:#}") } else { text.to_owned() }
}

/// Characters by line and column.
#[derive(Default)]
struct Sheet(BTreeMap<i32, BTreeMap<i32, (char, Style)>>);

impl Sheet {
    /// Writes from `right` and `down` of a cell's centre. Spaces leave what is there.
    fn write(&mut self, cell: Hex, (right, down): (i32, i32), text: &str, style: Style) {
        let line = self.0.entry(2 * cell.r + down).or_default();
        let columns = (2 * cell.column() + right..).zip(text.chars());
        let inked = columns.filter(|&(_, c)| c != ' ' || !style.is_plain());
        line.extend(inked.map(|(column, c)| (column, (c, style))));
    }

    fn outline(&mut self, cell: Hex) {
        for (down, text) in [(-1, r" / \ "), (0, "|   |"), (1, r" \ / ")] {
            self.write(cell, (-2, down), text, Style::new());
        }
    }

    fn lines(&self, colored: bool) -> Vec<String> {
        let (Some(&top), Some(&bottom)) = (self.0.keys().next(), self.0.keys().last()) else {
            return Vec::new();
        };
        let left = self.0.values().filter_map(|line| line.keys().next()).min().unwrap_or(&0);
        let draw = |line: &BTreeMap<_, _>| {
            let right = line.keys().last().unwrap_or(left);
            let at = |column| line.get(&column).copied().unwrap_or((' ', Style::new()));
            let cells: Vec<_> = (left - 2..=*right).map(at).collect();
            let runs = cells.chunk_by(|a, b| a.1 == b.1);
            runs.map(|run| {
                paint(&String::from_iter(run.iter().map(|cell| cell.0)), run[0].1, colored)
            })
            .collect()
        };
        (top..=bottom).map(|line| self.0.get(&line).map(draw).unwrap_or_default()).collect()
    }
}
