//! The questions that are asked of whole matches: Botzone's logs, the sites' records, and our own saved games.

mod players;
mod replay;
mod review;
mod stats;
mod stream;

pub use review::Commentary;
pub use stats::{PlayerStats, Stats};
pub use stream::{Logs, Outlet, Task};
