//! Adam, run in the axes along which a layer's slopes vary independently. The method is known as SOAP.
//!
//! The inputs rise and fall together, and two moves differ only in the little that is left. Plain Adam learns those
//! directions last.

use ndarray::{Array2, ArrayView2, Axis, Zip, linalg::general_mat_mul};

const DECAY: f32 = 0.1;
/// The steps over which the rate rises, while the sizes of the slopes are not yet known.
const WARM_UP: f32 = 60.0;
/// So many steps apart the slopes are noted, and the axes are turned toward them.
const NOTED: u32 = 4;
const TURNED: u32 = 64;
/// A direction in which the slopes vary less than this part of the mean is taken for noise, and moves less.
const DAMPING: f32 = 1e-4;

/// The inputs of a layer, or its outputs.
struct Side {
    covariance: Array2<f32>,
    /// One to a row.
    axes: Array2<f32>,
}

impl Side {
    fn new(size: usize) -> Side {
        Side { covariance: Array2::zeros((size, size)), axes: Array2::eye(size) }
    }

    fn note(&mut self, slopes: ArrayView2<f32>) {
        general_mat_mul(1.0, &slopes, &slopes.t(), 0.97, &mut self.covariance);
        // This keeps what a dead unit forgets out of the range where arithmetic is slow.
        self.covariance.mapv_inplace(|each| if each.abs() < 1e-15 { 0.0 } else { each });
    }

    /// One step of the power method. Gives the new axes in terms of the old.
    fn turn(&mut self) -> Array2<f32> {
        let mut axes = self.axes.dot(&self.covariance) / (self.covariance.diag().sum() + 1e-10) + 1e-6 * &self.axes;
        for done in 0..axes.nrows() {
            let (mut earlier, mut later) = axes.view_mut().split_at(Axis(0), done + 1);
            let mut axis = earlier.row_mut(done);
            axis /= axis.dot(&axis).sqrt();
            later.rows_mut().into_iter().for_each(|mut other| other.scaled_add(-other.dot(&axis), &axis));
        }
        let earlier = std::mem::replace(&mut self.axes, axes);
        self.axes.dot(&earlier.t())
    }
}

/// Moves the weights of one layer.
pub struct Optimiser {
    sides: [Side; 2],
    /// The running means of the slopes and of their squares, along the axes.
    means: Array2<f32>,
    squares: Array2<f32>,
    steps: u32,
}

impl Optimiser {
    pub fn new(size @ (inputs, outputs): (usize, usize)) -> Optimiser {
        let sides = [Side::new(inputs), Side::new(outputs)];
        Optimiser { sides, means: Array2::zeros(size), squares: Array2::zeros(size), steps: 0 }
    }

    pub fn step(&mut self, weights: &mut Array2<f32>, slopes: &Array2<f32>, rate: f32) {
        self.steps += 1;
        let [inputs, outputs] = &mut self.sides;
        if self.steps < TURNED || self.steps.is_multiple_of(NOTED) {
            inputs.note(slopes.view());
            outputs.note(slopes.t());
        }
        if self.steps.is_power_of_two() || self.steps.is_multiple_of(TURNED) {
            let (left, right) = (inputs.turn(), outputs.turn());
            self.means = left.dot(&self.means).dot(&right.t());
            self.squares = left.pow2().dot(&self.squares).dot(&right.pow2().t());
        }

        let mut moves = inputs.axes.dot(slopes).dot(&outputs.axes.t());
        Zip::from(&mut self.means).and(&mut self.squares).and(&moves).for_each(|mean, square, slope| {
            (*mean, *square) = (0.9 * *mean + 0.1 * slope + 1e-20, 0.99 * *square + 0.01 * slope * slope + 1e-20);
        });
        let floor = DAMPING * self.squares.mean().unwrap_or(0.0);
        Zip::from(&mut moves).and(&self.means).and(&self.squares).for_each(|own, mean, square| {
            *own = mean / (square + floor).sqrt();
        });
        let rate = rate * (self.steps as f32 / WARM_UP).powi(2).min(1.0);
        general_mat_mul(-rate, &inputs.axes.t().dot(&moves), &outputs.axes, 1.0 - rate * DECAY, weights);
    }
}
