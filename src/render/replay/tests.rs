use super::*;
use crate::notation::parse_game_string;
use crate::render::extent::Extent;
use crate::render::palette::{self, Ink};
use crate::rules::{Bug, Color, Hex, Move, Piece, RuleSet};

fn load(text: &str) -> Game {
    parse_game_string(text, RuleSet::Classic).unwrap()
}

/// What a viewer shows at each frame, and for how long.
fn watch(file: &[u8]) -> Vec<(Vec<u8>, u16)> {
    let mut decoder = gif::DecodeOptions::new().read_info(file).unwrap();
    assert_eq!(decoder.repeat(), Repeat::Infinite);
    assert!(decoder.global_palette().unwrap().starts_with(&TableColors::GREEN.palette_bytes()));
    let width = usize::from(decoder.width());
    let mut screen = vec![palette::TRANSPARENT; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let rows = screen.chunks_mut(width).skip(frame.top.into());
        for (row, patch) in rows.zip(frame.buffer.chunks(frame.width.into())) {
            for (pixel, &index) in row[frame.left.into()..].iter_mut().zip(patch) {
                if frame.transparent != Some(index) {
                    *pixel = index;
                }
            }
        }
        frames.push((screen.clone(), frame.delay));
    }
    frames
}

/// Two queens that walk each other ever further to the right.
fn wandering(moves: usize) -> Game {
    let mut game = load("Base;InProgress;White[2];wQ;bQ wQ-");
    while game.moves().len() < moves {
        let [queen, other] = [game.turn(), !game.turn()].map(|side| Piece::first(side, Bug::Queen));
        let around = |piece| game.cell_of(piece).unwrap().neighbors();
        let steps = around(queen).into_iter().filter(|cell| around(other).contains(cell));
        let to = steps.max_by_key(|cell| cell.column()).unwrap();
        game.play_past_repetition(Move::Piece { piece: queen, to }).unwrap();
    }
    game
}

#[test]
fn each_frame_is_the_picture_of_its_position_and_the_last_one_holds() {
    let mut game = load(r"Base;InProgress;White[4];wB1;bQ wB1-;wQ \wB1;bQ wB1/;wB1 bQ;pass");
    let visited = [(0, 0), (1, 0), (0, -1), (1, -1)].map(|(q, r)| Hex::new(q, r));
    let layout = Layout::fit(Extent::of(visited.into_iter()));
    let frames = watch(&replay_gif(&game, 0, Captions::english));
    let delays: Vec<_> = frames.iter().map(|&(_, delay)| delay).collect();
    assert_eq!(delays, [80, 80, 80, 80, 80, 80, 500]);
    for (ply, (screen, _)) in frames.iter().enumerate().rev() {
        let captions = if ply == 6 { Captions::english(&game) } else { Captions::default() };
        let mut canvas = Scene::new(&game, captions).draw(&layout);
        panel::draw_label(&mut canvas, &layout, &format!("{ply} / 6"));
        assert!(screen == canvas.pixels(), "frame {ply}");
        game.undo();
    }
}

#[test]
fn a_game_without_moves_is_one_frame() {
    assert_eq!(watch(&replay_gif(&load("Base"), 0, Captions::english)).len(), 1);
}

#[test]
fn a_long_wandering_game_keeps_to_its_budget_in_view_and_to_its_end() {
    let game = wandering(2_500);
    assert!(game.stacks()[0].0.q > 500);
    let file = encode(&game, 0, &Captions::english, 200_000).unwrap();
    assert!(file.len() <= 240_000, "{} bytes", file.len());

    let frames = watch(&file);
    assert!(frames.len() > 10);
    assert_eq!(frames.last().unwrap().1, HOLD);
    // Queens that have left the hands are drawn nowhere but on the table.
    for (screen, _) in &frames[2..] {
        assert!(
            Color::ALL.iter().all(|&side| screen.contains(&Ink::bug(side, Bug::Queen).index()))
        );
    }
}
