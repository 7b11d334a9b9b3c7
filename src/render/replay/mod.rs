//! A whole game as an animated GIF.

mod camera;

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::canvas::Canvas;
use super::palette::{self, TRANSPARENT};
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

/// The game from its empty table, a frame a move, holding on the last position and then looping.
///
/// A game too long for one upload leaves out positions, evenly. Each frame shows its move's number.
pub(crate) fn replay_gif(game: &Game, captions: impl Fn(&Game) -> Captions) -> Vec<u8> {
    encode(game, &captions, SIZE_BUDGET)
        .expect("a frame has as many pixels as its header says, and a Vec takes any write")
}

fn encode(
    game: &Game,
    captions: &dyn Fn(&Game) -> Captions,
    budget: usize,
) -> Result<Vec<u8>, EncodingError> {
    let (mut extents, mut has_key) = (Vec::new(), false);
    let mut positions = Positions::of(game);
    while let Some(position) = positions.advance() {
        let scene = Scene::new(position, Captions::default());
        extents.push(scene.extent());
        has_key |= scene.has_key();
    }
    let layouts: Vec<_> = camera::layouts(&extents, has_key).collect();

    let (width, height) = (layouts[0].width() as u16, layouts[0].height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, palette::bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;

    let last = game.moves().len();
    let pace = (RUNNING_TIME / last.max(1)).clamp(QUICKEST_MOVE, SLOWEST_MOVE) as u16;
    let mut shown = None::<Canvas>;
    let mut positions = Positions::of(game);
    while let Some(position) = positions.advance() {
        let ply = position.moves().len();
        let allowance = budget / 10 + (budget - budget / 10) * ply / last.max(1);
        if ply < last && encoder.get_ref().len() > allowance {
            continue;
        }
        let scene = Scene::new(position, captions(position));
        let mut canvas = scene.draw(&layouts[ply]);
        panel::draw_note(&mut canvas, &layouts[ply], &scene, &format!("{ply} / {last}"));
        encoder.write_frame(&Frame {
            width,
            height,
            delay: if ply == last { HOLD } else { pace },
            dispose: DisposalMethod::Keep,
            transparent: shown.is_some().then_some(TRANSPARENT),
            buffer: match &shown {
                Some(shown) => Cow::Owned(canvas.changes_since(shown, TRANSPARENT)),
                None => Cow::Borrowed(canvas.pixels()),
            },
            ..Frame::default()
        })?;
        shown = Some(canvas);
    }
    encoder.into_inner()
}

/// Steps through a game from its empty table. It lends each position, as a copy would cost as much
/// as the moves before it.
struct Positions<'a> {
    game: &'a Game,
    current: Option<Game>,
}

impl<'a> Positions<'a> {
    fn of(game: &'a Game) -> Self {
        Self { game, current: None }
    }

    fn advance(&mut self) -> Option<&Game> {
        match &mut self.current {
            None => self.current = Some(Game::new(self.game.variant())),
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
