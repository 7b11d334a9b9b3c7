//! The evaluation's network in floating point, and a step of gradient descent on it.

use std::array;

use fastrand::Rng;

use crate::engine::eval::{UNITS, WIDTH, features};
use crate::engine::score::logistic;

/// The outputs take part in every step, so they take smaller ones.
const OUTPUT_RATE: f32 = 0.1;
/// Pulls weights towards zero, so that a rare feature does not learn its few games by heart.
const DECAY: f32 = 1e-3;

/// The features of the side to move, and of the other side.
pub(super) type Sides<'a> = [&'a [u16]; 2];

pub(super) struct Network {
    inputs: Vec<[f32; WIDTH]>,
    outputs: [f32; WIDTH],
}

impl Network {
    /// Small random weights, but for one unit, which holds the first guess.
    pub fn new(rng: &mut Rng) -> Self {
        let mut noise = |size: f32| size * (2.0 * rng.f32() - 1.0);
        let mut inputs = vec![[0.0; WIDTH]; features::COUNT];
        for (feature, row) in inputs.iter_mut().enumerate() {
            *row = array::from_fn(|_| noise(0.03));
            (row[0], row[UNITS]) =
                (features::first_guess(feature), -features::first_guess(feature));
        }
        let mut outputs = [0.0; WIDTH];
        for unit in 0..UNITS {
            let worth = if unit == 0 { 1.0 } else { noise(0.3) };
            (outputs[unit], outputs[UNITS + unit]) = (worth, -worth);
        }
        Self { inputs, outputs }
    }

    /// The weights, in the order of the file.
    pub fn weights(&self) -> impl Iterator<Item = f32> {
        self.inputs.iter().flatten().chain(&self.outputs).copied()
    }

    /// The expected score of the side to move.
    pub fn predict(&self, sides: Sides) -> f32 {
        self.output(&self.activities(sides))
    }

    /// Moves the prediction towards the target, by the gradient of their cross-entropy.
    pub fn learn(&mut self, sides: Sides, target: f32, rate: f32) {
        let activities = self.activities(sides);
        let step = rate * (target - self.output(&activities));
        let ours: [f32; WIDTH] =
            array::from_fn(
                |unit| if activities[unit] > 0.0 { step * self.outputs[unit] } else { 0.0 },
            );
        for (worth, activity) in self.outputs.iter_mut().zip(activities) {
            *worth += OUTPUT_RATE * step * activity;
        }
        let kept = 1.0 - rate * DECAY;
        for (features, steps) in sides.into_iter().zip([ours, swapped(ours)]) {
            for &feature in features {
                let row = &mut self.inputs[usize::from(feature)];
                *row = array::from_fn(|unit| row[unit] * kept + steps[unit]);
            }
        }
    }

    fn activities(&self, sides: Sides) -> [f32; WIDTH] {
        let [ours, theirs] = sides.map(|features| {
            let rows = features.iter().map(|&feature| &self.inputs[usize::from(feature)]);
            rows.fold([0.0; WIDTH], |sums, row| array::from_fn(|unit| sums[unit] + row[unit]))
        });
        let theirs = swapped(theirs);
        array::from_fn(|unit| (ours[unit] + theirs[unit]).max(0.0))
    }

    fn output(&self, activities: &[f32; WIDTH]) -> f32 {
        logistic(
            activities.iter().zip(&self.outputs).map(|(activity, worth)| activity * worth).sum(),
        )
    }
}

/// The same units from the other side's point of view.
fn swapped(units: [f32; WIDTH]) -> [f32; WIDTH] {
    array::from_fn(|unit| units[(unit + UNITS) % WIDTH])
}
