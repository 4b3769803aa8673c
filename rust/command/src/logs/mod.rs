//! The questions that are asked of whole matches: Botzone's logs, the sites' records, and our own saved games.

mod gathering;
mod html;
mod players;
mod replay;
mod review;
mod stream;

pub use gathering::{Gathering, Omission, Whose};
pub use html::ReviewPage;
pub use review::{Commentary, Reviewed};
pub use stream::{Logs, Task};
