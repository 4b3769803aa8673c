//! Corrects the chance of a win. Exploration weakens the rivals that the network learns against, so it expects too much.

use crate::hands::Path;
use play::advice::model::net::{Activations, Net, chance_of};

const STEPS: usize = 300;
const RATE: f64 = 2.0;

/// The line through the stated log-odds that best gives the true ones.
#[derive(Clone, Copy, Debug)]
struct Line {
    scale: f32,
    shift: f32,
}

impl Line {
    /// One step of logistic regression on stated log-odds, each with whether the hand was won.
    fn improved(self, examples: &[(f32, bool)]) -> Line {
        let (mut by_scale, mut by_shift) = (0.0, 0.0);
        for &(stated, won) in examples {
            let error = chance_of(self.scale * stated + self.shift) - f32::from(u8::from(won));
            by_scale += f64::from(error * stated);
            by_shift += f64::from(error);
        }
        let step = |sum: f64| (RATE * sum / examples.len() as f64) as f32;
        Line { scale: self.scale - step(by_scale), shift: self.shift - step(by_shift) }
    }
}

/// Fits that line to hands played without exploration, and folds it into the weights of the first output.
pub fn fit(net: &mut Net, paths: &[Path]) {
    let (mut examples, values) = (Vec::new(), &mut Activations::default());
    for Path { positions, change } in paths {
        examples
            .extend(positions.iter().map(|position| (net.run::<3>(&position.inputs.groups(), values)[0], *change > 0)));
    }
    let line = (0..STEPS).fold(Line { scale: 1.0, shift: 0.0 }, |line, _| line.improved(&examples));
    println!("log-odds: times {:.3}, plus {:.3}", line.scale, line.shift);

    let rows = &mut net.layers.last_mut().expect("a network has a layer").weights;
    rows.iter_mut().for_each(|row| row[0] *= line.scale);
    rows[0][0] += line.shift;
}
