//! The small parsers behind buttons, menus and options.

use super::released::custom_ids;
use crate::chat::protocol::{Command, Control, Invocation, Value, game_value};
use crate::chat::views::picker::PieceMove;
use crate::fuzz;

#[test]
fn fuzz_custom_ids() {
    fuzz::texts(&custom_ids().collect::<Vec<_>>(), |id| {
        if let Some(control) = Control::from_id(id).ok().filter(Control::fits) {
            assert_eq!(Control::from_id(&control.id()), Ok(control));
        }
    });
}

#[test]
fn fuzz_menu_values() {
    fuzz::texts(&["wA1 -2 3"], |value| {
        if let Ok(choice) = value.parse::<PieceMove>() {
            let again: PieceMove = choice.to_string().parse().unwrap();
            assert_eq!(again.into_move(), choice.into_move());
        }
    });
}

#[test]
fn fuzz_game_options() {
    let game = |option: &str, text: &str| {
        let options = vec![(option.to_owned(), Value::Text(text.to_owned()))];
        let key = Invocation { command: Some(Command::Move), options }.game();
        key.ok().flatten().map(game_value)
    };
    fuzz::texts(&["#12", "id:7", "Game 12 · Ana vs Bo", "wA1 -bQ · id:3"], |text| {
        for value in ["game", "move"].into_iter().filter_map(|option| game(option, text)) {
            assert_eq!(game("game", &value), Some(value));
        }
    });
}
