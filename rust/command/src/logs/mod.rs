//! The questions that are asked of whole matches, from Botzone's logs or our own saved games.

mod html;
mod replay;
mod review;
mod stream;

pub use html::ReviewPage;
pub use review::Reviewed;
pub use stream::{Logs, Task};
