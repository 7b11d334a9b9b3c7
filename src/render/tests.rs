//! Tests of what a scene can show only within the crate.

use std::collections::{BTreeMap, BTreeSet};

use super::palette::Ink;
use super::reference::{assert_matches_reference, decode};
use super::{Captions, Mode, Scene};
use crate::notation::parse_game_string;
use crate::rules::{Bug, Color, Game, Gate, Hex, Move, Piece, RuleSet, StuckPiece, StuckReason};

const MODES: [Mode; 3] = [Mode::Preview, Mode::Analysis, Mode::Puzzle];

fn positions() -> impl Iterator<Item = (&'static str, Game)> {
    include_str!("../../tests/data/positions.tsv").lines().skip(1).map(|row| {
        let row: Vec<_> = row.split('\t').collect();
        (row[0], parse_game_string(row[2], row[1].parse().unwrap()).unwrap())
    })
}

fn listed(name: &str) -> Game {
    let mut rows = include_str!("../../tests/data/pictures/games.tsv").lines();
    let text = rows.find_map(|row| row.strip_prefix(name)?.strip_prefix('\t'));
    parse_game_string(text.unwrap(), RuleSet::Classic).unwrap()
}

fn scene(game: &Game) -> Scene {
    Scene::new(game, Captions::english(game))
}

fn destinations(game: &Game) -> BTreeMap<Piece, Vec<Hex>> {
    let mut destinations = BTreeMap::<_, Vec<_>>::new();
    for legal in game.legal_moves() {
        if let Move::Piece { piece, to } = legal {
            destinations.entry(piece).or_default().push(to);
        }
    }
    destinations
}

/// Palette indices, which are the same whatever the colour of the table.
fn pixels(scene: &Scene) -> Vec<u8> {
    scene.draw(&scene.layout()).pixels().to_vec()
}

#[test]
fn every_step_of_every_move_has_the_frame_of_the_live_board() {
    for (case, game) in positions() {
        let live = scene(&game).layout();
        assert_eq!(scene(&game).with_stuck(game.stuck_pieces()).layout(), live, "{case}");
        for (piece, cells) in destinations(&game) {
            assert_eq!(scene(&game).with_choice(piece, &cells).layout(), live, "{case}: {piece}");
            assert!(cells.iter().all(|&cell| live.shows(cell)), "{case}: {piece}");
        }
        let mut after = game.clone();
        for legal in game.legal_moves() {
            after.play(legal).unwrap();
            let preview = scene(&after).framed_as(&game).marked_as(Mode::Preview, "Preview".into());
            assert_eq!(preview.layout(), live, "{case}: {legal:?}");
            after.undo();
        }
    }
}

#[test]
fn the_fullest_picture_of_each_position_is_within_budget() {
    for ((case, game), mode) in positions().zip(MODES.into_iter().cycle()) {
        let mut scene = scene(&game).marked_as(mode, format!("{mode:?}"));
        if let Some((piece, cells)) = destinations(&game).into_iter().max_by_key(|it| it.1.len()) {
            scene = scene.with_choice(piece, &cells);
        }
        let bytes = scene.png().len();
        assert!(bytes <= 60_000, "{case}: {bytes}");
    }
}

#[test]
fn swapping_two_covered_pieces_changes_only_their_cell() {
    let before = scene(&listed("stack-of-7"));
    let tallest = before.stacks.iter().position(|(_, pieces)| pieces.len() == 7).unwrap();
    let (layout, unchanged) = (before.layout(), pixels(&before));
    let center = layout.center_of(before.stacks[tallest].0);
    for level in 0..5 {
        let mut after = before.clone();
        let pieces = &mut after.stacks[tallest].1;
        pieces.swap(level, level + 1);
        let kind = |piece: Piece| (piece.color(), piece.bug());
        let are_alike = kind(pieces[level]) == kind(pieces[level + 1]);

        let pairs = (0..).zip(pixels(&after)).zip(&unchanged);
        let changed: Vec<i32> =
            pairs.filter(|((_, a), b)| a != *b).map(|((at, _), _)| at).collect();
        assert_eq!(changed.is_empty(), are_alike, "level {level}");
        for (x, y) in changed.into_iter().map(|at| (at % layout.width(), at / layout.width())) {
            assert!((x - center.x).abs().max((y - center.y).abs()) < layout.pitch() * 3 / 4);
        }
    }
}

#[test]
fn a_covered_queen_of_either_colour_shows_in_gold() {
    let mut scene = scene(&listed("covered-queens"));
    let gold = |scene: &Scene| pixels(scene).iter().filter(|&&it| it == Ink::GOLD.index()).count();
    for color in Color::ALL {
        let with_queen = gold(&scene);
        let queen = Piece::first(color, Bug::Queen);
        let (_, pieces) = scene.stacks.iter_mut().find(|(_, pieces)| pieces[0] == queen).unwrap();
        pieces[0] = Piece::first(color, Bug::Ant);
        assert!(with_queen - gold(&scene) > 200, "{color:?}");
    }
}

#[test]
fn modes_differ_from_the_board_and_each_other_in_colour_and_in_pattern() {
    let live = scene(&listed("middle-game"));
    let marked = MODES.map(|mode| live.clone().marked_as(mode, String::new()));
    let scenes: Vec<_> = marked.into_iter().chain([live]).collect();
    let corner = |scene: &Scene| decode(&scene.png()).samples[..3].to_vec();
    assert_eq!(scenes.iter().map(corner).collect::<BTreeSet<_>>().len(), 4);

    let patterns: Vec<_> = scenes.iter().map(pixels).collect();
    for (index, one) in patterns.iter().enumerate() {
        for other in &patterns[..index] {
            let different = one.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(different > one.len() / 10);
        }
    }
}

#[test]
fn modes_look_like_their_references() {
    for (mode, game) in MODES.into_iter().zip(["throw", "tall", "queen-due"]) {
        let label = format!("{mode:?}");
        let name = label.to_lowercase();
        assert_matches_reference(&scene(&listed(game)).marked_as(mode, label).png(), &name);
    }
}

#[test]
fn each_reason_for_being_stuck_has_its_own_mark() {
    let game = listed("covered-queens");
    let queen = Piece::first(Color::White, Bug::Queen);
    let gate = Gate { from: Hex::ORIGIN, to: Hex::new(0, 1) };
    let reasons = [
        StuckReason::QueenNotPlaced,
        StuckReason::Covered,
        StuckReason::Resting,
        StuckReason::SplitsHive,
        StuckReason::Gates(vec![gate]),
        StuckReason::NoDestination,
    ];
    let top = *game.stack(Hex::ORIGIN).last().unwrap();
    let mut seen = BTreeSet::from([pixels(&scene(&game).with_stuck(Vec::new()))]);
    for reason in reasons {
        let piece = if reason == StuckReason::Covered { queen } else { top };
        let stuck = StuckPiece { piece, reason };
        assert!(seen.insert(pixels(&scene(&game).with_stuck(vec![stuck.clone()]))), "{stuck:?}");
    }
}

#[test]
fn gates_look_like_their_reference() {
    let game = listed("gates");
    assert_matches_reference(&scene(&game).with_stuck(game.stuck_pieces()).png(), "gates");
}

#[test]
fn a_finished_game_marks_the_six_pieces_around_each_surrounded_queen() {
    for name in ["won", "drawn"] {
        assert_matches_reference(&scene(&listed(name)).png(), name);
    }
}

#[test]
fn a_forced_pass_keeps_the_marks_of_the_move_before_it() {
    let (_, mut game) = positions().find(|(_, game)| game.legal_moves() == [Move::Pass]).unwrap();
    let marked = scene(&game).last_action;
    game.play(Move::Pass).unwrap();
    assert!(marked.is_some() && scene(&game).last_action == marked);
}
