//! Each move's chance of a win, expected gain and expected loss, from two small networks. One reads the [`rivals`], and
//! the other values the 13 tiles that a move leaves. `docs/evaluator.md` gives the method, and `tools/train` the weights.

pub mod branch;
mod estimate;
mod flow;
pub mod hand;
pub mod lanes;
mod look;
mod model;
pub mod net;
pub mod rivals;
mod scene;
#[cfg(test)]
mod tests;
mod worth;

pub use estimate::{Estimate, ranked};
pub use flow::{Flow, Flows};
pub use look::Look;
pub use model::{Model, WeightsError};
pub use scene::{Next, Scene};
pub use worth::{USUAL_GAIN, USUAL_LOSS, Worth, gain};
