//! What a screen shows, as data: for the app, the review page and the terminal.
//!
//! A number stays a number, and a sentence is a [`speech::Message`]. With the feature `types` each view also
//! describes itself to TypeScript, from which `web/types.d.ts` is generated.

#[macro_use]
extern crate speech;
#[macro_use]
extern crate plumbing;

pub mod card;
pub mod closing;
pub mod complaint;
pub mod counsel;
pub mod draft;
pub mod drill;
pub mod fan;
pub mod game;
pub mod lesson;
pub mod progress;
pub mod review;
pub mod route;
pub mod scene;
pub mod score;
pub mod sheet;
pub mod stand;
pub mod vocabulary;
