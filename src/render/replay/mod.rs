//! A whole game as an animated GIF.

mod camera;
mod patch;

use gif::{Encoder, EncodingError, Frame, Repeat};

use super::canvas::Canvas;
use super::layout::Layout;
use super::palette::TableColors;
use super::{Captions, Scene, panel};
use crate::rules::Game;

/// The bytes to spread over a game. The last two frames may add theirs, which still leaves a file
/// well within Discord's 10 MiB.
const SIZE_BUDGET: usize = 7_000_000;

// In hundredths of a second.
const SLOWEST_MOVE: usize = 80;
const QUICKEST_MOVE: usize = 20;
/// Moves speed up to end within this time.
const RUNNING_TIME: usize = 12_000;
const HOLD: u16 = 500;

/// The game from the position after `first_ply` moves, a frame a move, holding on the last position and then looping.
///
/// A game too long for one upload leaves out positions, evenly. Each frame shows its move's number,
/// and only the last one shows the captions' status.
pub(crate) fn replay_gif(
    game: &Game,
    first_ply: usize,
    captions: impl Fn(&Game) -> Captions,
) -> Vec<u8> {
    encode(game, first_ply.min(game.moves().len()), &captions, SIZE_BUDGET)
        .expect("a frame has as many pixels as its header says, and a Vec takes any write")
}

fn encode(
    game: &Game,
    first_ply: usize,
    captions: &dyn Fn(&Game) -> Captions,
    budget: usize,
) -> Result<Vec<u8>, EncodingError> {
    let mut extents = Vec::new();
    let mut positions = Positions::of(game, first_ply);
    while let Some(position) = positions.advance() {
        extents.push(Scene::new(position, Captions::default()).extent());
    }
    let layouts: Vec<_> = camera::layouts(&extents).collect();

    let (width, height) = (layouts[0].width() as u16, layouts[0].height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &TableColors::GREEN.palette_bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;

    let last = game.moves().len();
    let count = (last - first_ply).max(1);
    let pace = (RUNNING_TIME / count).clamp(QUICKEST_MOVE, SLOWEST_MOVE) as u16;
    let mut shown = None::<Canvas>;
    let mut positions = Positions::of(game, first_ply);
    while let Some(position) = positions.advance() {
        let ply = position.moves().len();
        let allowance = budget / 10 + (budget - budget / 10) * (ply - first_ply) / count;
        if ply < last && encoder.get_ref().len() > allowance {
            continue;
        }
        let canvas = draw(position, last, captions(position), &layouts[ply - first_ply]);
        let delay = if ply == last { HOLD } else { pace };
        encoder.write_frame(&Frame { delay, ..patch::between(shown.as_ref(), &canvas) })?;
        shown = Some(canvas);
    }
    encoder.into_inner()
}

fn draw(position: &Game, last: usize, mut captions: Captions, layout: &Layout) -> Canvas {
    let ply = position.moves().len();
    if ply < last {
        // Whose turn it is would flash from one panel to the other at every frame.
        captions.status.clear();
    }
    let mut canvas = Scene::new(position, captions).draw(layout);
    panel::draw_label(&mut canvas, layout, &format!("{ply} / {last}"));
    canvas
}

/// Steps through a game from one of its positions. It lends each position, as a copy would cost as much
/// as the moves before it.
struct Positions<'a> {
    game: &'a Game,
    first_ply: usize,
    current: Option<Game>,
}

impl<'a> Positions<'a> {
    fn of(game: &'a Game, first_ply: usize) -> Self {
        Self { game, first_ply, current: None }
    }

    fn advance(&mut self) -> Option<&Game> {
        match &mut self.current {
            None => self.current = Some(self.game.rewound(self.first_ply)),
            Some(current) => {
                let next = *self.game.moves().get(current.moves().len())?;
                current.play_past_repetition(next).expect("a game's own moves are legal");
            }
        }
        self.current.as_ref()
    }
}

#[cfg(test)]
mod tests;
