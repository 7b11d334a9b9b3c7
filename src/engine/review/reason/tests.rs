use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::*;
use crate::engine::review::mover;
use crate::notation::{Record, parse_game_string};
use crate::rules::{Bug, Expansions, Hex, Piece, RuleSet, Variant};

/// One row: `wA1 wQ wG1 bG1 bQ bA1`.
const ROW: &str = "wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 -wQ;bA1 bQ-";

fn game(moves: &str) -> Game {
    let plies = moves.split(';').count();
    let text = format!("Base;InProgress;{:?}[{}];{moves}", mover(plies), plies / 2 + 1);
    parse_game_string(&text, RuleSet::Classic).unwrap()
}

fn reason(start: &str, played: &str, better: &str) -> Option<(RestraintChange, Restraint)> {
    let ply = game(start).moves().len();
    let [played, better] = [played, better].map(|line| game(&format!("{start};{line}")));
    Reason::find(&played, ply, better.moves()[ply]).map(|found| (found.change, found.restraint))
}

fn pinned(piece: &str) -> Restraint {
    Restraint::Pinned(piece.parse().unwrap())
}

#[test]
fn a_reason_is_what_the_better_move_makes_sure_of() {
    use RestraintChange::{NotImposed, Released};
    assert_eq!(reason(ROW, r"wA1 \wG1", "wA1 bA1-"), Some((NotImposed, pinned("bA1"))));
    assert_eq!(
        reason(&format!("{ROW};wA1 bA1-;bS1 bQ/"), r"wA1 \wG1", r"wS1 \wG1"),
        Some((Released, pinned("bA1")))
    );
}

#[test]
fn a_move_does_not_avoid_what_another_reply_to_it_would_bring_about() {
    // Black's ant can pin White's after either move.
    assert_eq!(reason(ROW, r"wS1 \wQ;bA1 -wA1", r"wS1 /wQ"), None);
}

#[test]
fn a_beetle_on_the_queen_is_avoided_only_by_taking_her_out_of_its_reach() {
    let start = r"wG1;bG1 wG1-;wQ \wG1;bQ bG1\;wS1 -wG1;bB1 bG1/;wS2 -wS1;bB1 bG1;wA1 -wS2;bB1 wG1";
    let covered = Some((RestraintChange::Suffered, Restraint::QueenCovered));
    assert_eq!(reason(start, "wA2 -wA1;bB1 wQ", r"wQ \wS1"), covered);
    assert_eq!(reason(start, "wA2 -wA1;bB1 wQ", r"wA2 \wA1"), None);
}

#[test]
fn there_is_none_for_the_same_move_or_for_one_that_cannot_be_played() {
    assert_eq!(reason(ROW, r"wS1 \wQ;bA1 -wA1", r"wS1 \wQ"), None);
    let game = game(&format!(r"{ROW};wS1 \wQ;bA1 -wA1"));
    for (ply, better) in [(6, Move::Pass), (99, game.moves()[6])] {
        assert_eq!(Reason::find(&game, ply, better), None);
    }
}

#[test]
fn a_gain_is_what_no_reply_undoes() {
    let gain = |mv: &str| Gain::of(&game(ROW), game(&format!("{ROW};{mv}")).moves()[6]);
    assert_eq!(gain("wA1 bA1-"), Some(Gain::Imposes(pinned("bA1"))));
    assert_eq!(gain(r"wS1 \wQ"), None);
}

// What follows reads each statement as a player would, from the stacks alone. It shares no code
// with the restraints.

fn splits_hive(game: &Game, piece: Piece) -> bool {
    let stacks = game.stacks().into_iter().filter(|(_, stack)| stack[..] != [piece]);
    let mut unreached: Vec<Hex> = stacks.map(|(cell, _)| cell).collect();
    let mut open = Vec::from_iter(unreached.pop());
    while let Some(cell) = open.pop() {
        open.extend(unreached.extract_if(.., |other| cell.neighbors().contains(other)));
    }
    !unreached.is_empty()
}

fn is_so(game: &Game, side: Color, restraint: Restraint) -> bool {
    let queen = Piece::first(side, Bug::Queen);
    let top = |cell| game.stack(cell).pop();
    let top_of = |piece| game.cell_of(piece).and_then(top);
    let around = game.cell_of(queen).map_or(Vec::new(), |cell| cell.neighbors().into());
    match restraint {
        Restraint::QueenCovered => is_so(game, side, Restraint::Covered(queen)),
        Restraint::Covered(piece) => top_of(piece).is_some_and(|top| top.color() != side),
        Restraint::Pinned(piece) => top_of(piece) == Some(piece) && splits_hive(game, piece),
        Restraint::QueenSidesTaken(sides) => {
            around.iter().filter_map(|&cell| top(cell)).count() >= sides.into()
        }
        Restraint::QueenTrapped => {
            let can_slide_to = |cell: &Hex| {
                let gate = around.iter().filter(|it| cell.neighbors().contains(it));
                top(*cell).is_none() && gate.filter_map(|&it| top(it)).count() == 1
            };
            let can_throw =
                |it: Piece| it.color() == side && matches!(it.bug(), Bug::Pillbug | Bug::Mosquito);
            top_of(queen) == Some(queen)
                && (splits_hive(game, queen) || !around.iter().any(can_slide_to))
                && !around.iter().filter_map(|&cell| top(cell)).any(can_throw)
        }
    }
}

fn assert_after_every_reply(start: &Game, mv: Move, side: Color, restraint: Restraint, is: bool) {
    let mut game = start.clone();
    game.play_past_repetition(mv).unwrap();
    assert_eq!(is_so(&game, side, restraint), is, "{restraint:?}");
    for reply in game.legal_moves() {
        game.play_unchecked(reply);
        assert_eq!(is_so(&game, side, restraint), is, "{restraint:?} after {reply:?}");
        game.undo();
    }
}

/// Checks all that would be said of a move and a better one. Returns the reason.
fn confirm(game: &Game, ply: usize, better: Move) -> Option<Reason> {
    let (start, me) = (game.rewound(ply), mover(ply));
    if let Some(gain) = Gain::of(&start, better) {
        let (side, restraint) = match gain {
            Gain::Imposes(restraint) => (!me, restraint),
            Gain::Ends(restraint) => (me, restraint),
        };
        assert_eq!(is_so(&start, side, restraint), side == me, "{gain:?}");
        assert_after_every_reply(&start, better, side, restraint, side != me);
    }
    let reason = Reason::find(game, ply, better)?;
    let side = reason.change.side(me);
    let [before, after, replied] =
        [0, 1, 2].map(|plies| is_so(&game.rewound(ply + plies), side, reason.restraint));
    let is_true = match reason.change {
        RestraintChange::Suffered => replied,
        RestraintChange::NotEscaped => before && after,
        RestraintChange::Released => before && !after,
        RestraintChange::NotImposed => !before && !after,
    };
    assert!(is_true, "{reason:?} at {ply}");
    assert_after_every_reply(&start, better, side, reason.restraint, side != me);
    Some(reason)
}

/// Sets a random move against every so many of the game's.
fn confirm_throughout(game: &Game, step: usize, rng: &mut Rng) -> Vec<Reason> {
    let at = |ply| confirm(game, ply, rng.choice(game.rewound(ply).legal_moves())?);
    (0..game.moves().len()).step_by(step).filter_map(at).collect()
}

#[test]
fn every_statement_about_random_games_is_true() {
    let (mut rng, mut reasons) = (Rng::with_seed(1), Vec::new());
    for _ in 0..4 {
        let mut game =
            Game::new(Variant { expansions: Expansions::ALL, rules: RuleSet::Tournament });
        for _ in 0..60 {
            rng.choice(game.legal_moves()).into_iter().for_each(|mv| game.play_unchecked(mv));
        }
        reasons.extend(confirm_throughout(&game, 1, &mut rng));
    }
    let kinds: HashSet<_> = reasons.iter().map(|it| discriminant(&it.restraint)).collect();
    let changes: HashSet<_> = reasons.iter().map(|it| discriminant(&it.change)).collect();
    assert!(kinds.len() >= 3 && changes.len() >= 3, "the games are too alike: {reasons:?}");
}

#[test]
#[ignore = "needs other people's records, in the folder that HIVE_RECORDS_DIR names"]
fn every_statement_about_the_public_records_is_true() {
    let folder = std::path::PathBuf::from(std::env::var_os("HIVE_RECORDS_DIR").unwrap());
    let paths = std::fs::read_dir(folder.join("records")).unwrap().map(|it| it.unwrap().path());
    let mut reasons = 0;
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "sgf")) {
        let Record { game, .. } = Record::read(&std::fs::read(path).unwrap()).unwrap();
        reasons += confirm_throughout(&game, 3, &mut Rng::with_seed(1)).len();
    }
    assert!(reasons > 100, "{reasons}");
}
