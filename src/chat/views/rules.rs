//! For each topic of `/hive rules`, a small position that shows its point.

use super::games::board::destinations;
use crate::chat::protocol::Topic;
use crate::notation::parse_game_string;
use crate::rules::{Game, Hex, Piece, RuleSet, StuckPiece};

/// A position under classic rules.
pub(crate) struct Diagram {
    pub game: Game,
    /// The piece to look at, and every cell that it may go to, in reading order.
    pub choice: Option<(Piece, Vec<Hex>)>,
    /// The piece to look at instead, if it cannot move.
    pub stuck: Vec<StuckPiece>,
}

/// Six pieces around an empty cell, so that every way in is a gate.
const RING: &str = r"wS1;bS1 wS1-;wB1 /wS1;bG1 bS1\;wQ /wB1;bQ bG1\;wQ wB1\;bQ /bG1";
const ROW_OF_FOUR: &str = "wA1;bG1 wA1-;wQ -wA1;bQ bG1-";

impl Topic {
    pub fn diagram(self) -> Diagram {
        let (game_type, chosen, moves) = self.script();
        let text = format!("{game_type};InProgress;White[1];{moves}");
        let game = parse_game_string(&text, RuleSet::Classic).expect("every script is legal");
        let chosen = chosen.map(|name| name.parse().expect("every script names a piece"));
        let choice = chosen
            .map(|piece| (piece, destinations(&game, piece)))
            .filter(|(_, cells)| !cells.is_empty());
        let mut stuck = game.stuck_pieces();
        stuck.retain(|it| Some(it.piece) == chosen && choice.is_none());
        Diagram { game, choice, stuck }
    }

    /// The game's type, the piece to look at, and the moves.
    const fn script(self) -> (&'static str, Option<&'static str>, &'static str) {
        match self {
            Self::Goal => (
                "Base",
                None,
                r"wG1;bQ wG1-;wQ -wG1;bB1 bQ/;wA1 \wG1;bS1 bQ-;wB1 /wG1;bG1 bQ\;wA1 \bQ;bA1 bS1-;
                  wB1 /bQ",
            ),
            Self::Placing => ("Base", Some("wA1"), "wS1;bG1 wS1-;wB1 -wS1;bS1 bG1-"),
            Self::OneHive => ("Base", Some("wA1"), ROW_OF_FOUR),
            Self::Gates => ("Base", Some("wQ"), RING),
            Self::Queen => ("Base", Some("wQ"), ROW_OF_FOUR),
            Self::Beetle => {
                ("Base", Some("wB1"), r"wS1;bG1 wS1-;wQ -wS1;bQ bG1-;wB1 \wS1;bA1 bG1\")
            }
            Self::Spider => ("Base", Some("wS1"), "wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wS1 -wQ;bA1 bQ-"),
            Self::Grasshopper => {
                ("Base", Some("wG1"), r"wS1;bS1 wS1-;wQ \wS1;bQ bS1-;wG1 -wS1;bA1 bS1\")
            }
            Self::Ant => ("Base", Some("wA1"), r"wS1;bG1 wS1-;wQ \wS1;bQ bG1\;wA1 -wS1;bB1 bG1-"),
            Self::Mosquito => {
                ("Base+M", Some("wM"), r"wG1;bS1 wG1-;wQ \wG1;bQ bS1-;wM -wG1;bA1 bS1\")
            }
            Self::Ladybug => ("Base+L", Some("wL"), "wS1;bG1 wS1-;wQ -wS1;bQ bG1-;wL -wQ;bA1 bQ-"),
            Self::Pillbug => {
                ("Base+P", Some("bQ"), r"wP;bS1 wP-;wQ -wP;bQ bS1/;wS1 -wQ;bQ wP/;wG1 /wQ;bG1 bS1-")
            }
            Self::Endings => (
                "Base",
                None,
                r"wQ;bQ wQ-;wS1 -wQ;bS1 bQ-;wG1 \wQ;bG1 bQ/;wB1 /wQ;bB1 bQ\;wA1 -wS1;bA1 /bB1;
                  wA1 wQ/;bA1 wQ\",
            ),
            Self::Picture => {
                ("Base+P", None, r"wP;bS1 wP-;wQ -wP;bQ bS1/;wB1 -wQ;bQ wP/;wB1 wQ;bG1 bS1-;bQ wP\")
            }
            Self::Notation => ("Base", Some("bA1"), "wQ"),
            Self::RuleSets => ("Base", Some("wB1"), RING),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::protocol::Topic;
    use crate::notation::{WrittenMove, game_string};
    use crate::rules::{Action, Color, Ending, IllegalMove, Move};

    fn read(game: &Game, text: &str) -> Move {
        text.parse::<WrittenMove>().unwrap().resolve(game).unwrap()
    }

    /// The moves that a diagram numbers, from 1.
    fn numbered(diagram: &Diagram) -> Vec<Move> {
        let (piece, cells) = diagram.choice.clone().unwrap();
        cells.into_iter().map(|to| Move::Piece { piece, to }).collect()
    }

    #[test]
    fn topics_are_found_by_name() {
        let first = Vec::from_iter(Topic::ALL[..4].iter().map(|topic| topic.name()));
        assert_eq!(first, ["goal", "placing", "one-hive", "gates"]);
        assert!(Topic::ALL.iter().all(|&topic| Topic::from_name(topic.name()) == Some(topic)));
        assert_eq!(Topic::from_name("wasp"), None);
    }

    /// The captions refer to these numbers.
    #[test]
    fn each_diagram_numbers_the_moves_that_it_teaches() {
        for (topic, moves) in [
            (Topic::Placing, r"wA1 \wB1;wA1 wB1/;wA1 -wB1;wA1 /wB1;wA1 wB1\"),
            (Topic::Gates, r"wQ -wQ;wQ wQ\"),
            (Topic::Queen, r"wQ \wA1;wQ /wA1"),
            (Topic::Beetle, r"wB1 -wB1;wB1 wB1-;wB1 wQ;wB1 wS1"),
            (Topic::Spider, r"wS1 wG1/;wS1 wG1\"),
            (Topic::Grasshopper, r"wG1 wQ/;wG1 bQ-"),
            (
                Topic::Ant,
                r"wA1 \wQ;wA1 wQ/;wA1 -wQ;wA1 wQ-;wA1 \bB1;wA1 bB1/;wA1 bB1-;wA1 /wS1;wA1 -bQ;
                  wA1 bQ-;wA1 /bQ;wA1 bQ\",
            ),
            (Topic::Mosquito, r"wM wQ/;wM -wQ;wM bQ-;wM /wG1"),
            (Topic::Ladybug, r"wL \wS1;wL wS1/;wL /wS1;wL wS1\"),
            (Topic::Pillbug, r"bQ \wP;bQ /wP;bQ wP\"),
            (Topic::Notation, r"bA1 \wQ;bA1 wQ/;bA1 -wQ;bA1 wQ-;bA1 /wQ;bA1 wQ\"),
            (Topic::RuleSets, r"wB1 -wS1;wB1 wS1;wB1 wB1-;wB1 -wQ;wB1 wQ"),
        ] {
            let diagram = topic.diagram();
            let moves = moves.split(';').map(|text| read(&diagram.game, text.trim()));
            assert_eq!(numbered(&diagram), moves.collect::<Vec<_>>(), "{topic:?}");
        }
    }

    #[test]
    fn the_finished_games_end_in_a_win_and_a_draw() {
        let ending = |topic: Topic| topic.diagram().game.ending();
        assert_eq!(ending(Topic::Goal), Some(Ending::Surrounded { winner: Color::White }));
        assert_eq!(ending(Topic::Endings), Some(Ending::BothSurrounded));
    }

    #[test]
    fn the_pinned_ant_has_no_move() {
        let diagram = Topic::OneHive.diagram();
        assert!(diagram.choice.is_none());
        assert_eq!(diagram.stuck[0].piece.to_string(), "wA1");
        let verdict = diagram.game.check(read(&diagram.game, "wA1 bQ-"));
        assert_eq!(verdict, Err(IllegalMove::SplitsHive));
    }

    #[test]
    fn a_gate_stops_the_queen_always_and_the_beetle_only_in_a_tournament() {
        let classic = Topic::RuleSets.diagram().game;
        let tournament = parse_game_string(&game_string(&classic), RuleSet::Tournament).unwrap();
        let [queen, beetle] = ["wQ wB1-", "wB1 wB1-"].map(|text| read(&classic, text));
        assert_eq!(classic.check(queen), Err(IllegalMove::GapTooNarrow));
        assert_eq!(classic.check(beetle), Ok(()));
        assert_eq!(tournament.check(beetle), Err(IllegalMove::GapTooNarrow));
    }

    #[test]
    fn the_pillbug_throws() {
        let diagram = Topic::Pillbug.diagram();
        for throw in numbered(&diagram) {
            assert!(matches!(diagram.game.action(throw), Action::Throw { .. }));
        }
    }
}
