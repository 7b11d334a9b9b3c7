//! Reads each statement of a review as a player would, from the stacks and the legal moves alone.
//! It shares no code with the restraints or the solver.

use std::collections::HashSet;
use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use crate::engine::Thinker;
use crate::engine::review::*;
use crate::notation::{GameResult, Record};
use crate::rules::{Bug, Ending, Expansions, Game, Hex, Piece, RuleSet, Variant};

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

/// Whether `side` has won, or can force a win in so many plies.
fn wins(game: &mut Game, side: Color, plies: usize) -> bool {
    if game.ending().is_some() || plies == 0 {
        return game.ending().and_then(Ending::winner) == Some(side);
    }
    let (is_attacking, mut moves) = (game.turn() == side, game.legal_moves().into_iter());
    let works = |mv| wins_after(game, mv, side, plies - 1);
    if is_attacking { moves.any(works) } else { moves.all(works) }
}

fn wins_after(game: &mut Game, mv: Move, side: Color, plies: usize) -> bool {
    game.play_unchecked(mv);
    let wins = wins(game, side, plies);
    game.undo();
    wins
}

/// Checks what would be said of a forced win. Returns whether there is one.
fn confirm_win(game: &Game, TurningPoint { ply, better, kind }: TurningPoint) -> bool {
    let (start, played, me) = (&mut game.rewound(ply), game.moves()[ply], mover(ply));
    let (winning, other, side, plies) = match kind {
        Slip::MissedWin { moves } => (better, played, me, 2 * usize::from(moves) - 2),
        Slip::AllowedWin { moves } => (played, better, !me, 2 * usize::from(moves) - 1),
        Slip::LostGround => return false,
    };
    assert!(wins_after(start, winning, side, plies), "{kind:?} at {ply}");
    assert!(!wins_after(start, other, side, plies), "{kind:?} at {ply}");
    true
}

/// Each record's name and what it holds.
fn public_games() -> impl Iterator<Item = (PathBuf, Record)> {
    let folder = PathBuf::from(std::env::var_os("HIVE_RECORDS_DIR").unwrap());
    let paths = std::fs::read_dir(folder.join("records")).unwrap().map(|it| it.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "sgf")).map(|path| {
        let record = Record::read(&std::fs::read(&path).unwrap()).unwrap();
        (path, record)
    })
}

#[test]
#[ignore = "needs other people's records, in the folder that HIVE_RECORDS_DIR names"]
fn every_statement_about_random_moves_in_the_public_records_is_true() {
    let count = |(_, record): (_, Record)| {
        confirm_throughout(&record.game, 3, &mut Rng::with_seed(1)).len()
    };
    let reasons: usize = public_games().map(count).sum();
    assert!(reasons > 100, "{reasons}");
}

#[test]
#[ignore = "long: run it with --release, and with other people's records in HIVE_RECORDS_DIR"]
fn every_statement_in_real_reviews_is_true() {
    let (mut thinker, stop) = (Thinker::new(1), AtomicBool::new(false));
    let (mut games, mut points, mut reasons, mut forced_wins) = (0, 0, 0, 0);
    for (path, Record { game, result, .. }) in public_games() {
        println!("{}", path.display());
        let loser = result.and_then(GameResult::decision).flatten().map(|winner| !winner);
        let mut reviewer =
            Reviewer::new(&game).lost_by(loser).with_effort(Effort::Untimed { times: 1 });
        while reviewer.step(&mut thinker, &stop) {}
        for point in reviewer.finish().turning_points {
            points += 1;
            reasons += usize::from(confirm(&game, point.ply, point.better).is_some());
            forced_wins += usize::from(confirm_win(&game, point));
        }
        games += 1;
    }
    println!(
        "{games} games, {points} turning points, {reasons} reasons, {forced_wins} forced wins"
    );
    assert!(reasons > 0 && forced_wins > 0);
}
