//! The static library behind Game::Mahjong: the only crate that knows about C.
//!
//! [`boundary`] carries values across, [`api`] lists what Perl can call, and [`abi`] is the public table for other
//! XS modules. `docs/architecture.md` states the one convention that every export follows.

mod abi;
mod api;
mod boundary;
mod classes;
