//! The static library behind Game::Mahjong: the only crate that knows about C.
//!
//! The modules stand in order, and none imports a later one. `owned` has the values that only Perl objects hold, and
//! `classes` gives every such value its class. `boundary` carries values across, `abi` is the public table for other
//! XS modules, `api` lists what Perl can call, and `exports` is what our XS links to. `docs/architecture.md` states
//! the one convention that every export follows.

mod abi;
mod api;
mod boundary;
mod classes;
mod death;
mod exports;
mod owned;
