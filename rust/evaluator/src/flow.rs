//! How readily each kind of tile comes.

use mahjong::tiles::KINDS;

/// The chance that one unseen copy of a kind comes in one go-round, by each way, and what it risks to throw one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flow {
    /// From the wall. It must be above 0.
    pub drawn: f32,
    /// Thrown by the seat on the left.
    pub from_left: f32,
    /// Thrown by either other seat.
    pub from_others: f32,
    /// The chance that it is won on, if this seat throws it.
    pub danger: f32,
    /// The same, in the next few turns.
    pub later: f32,
}

/// The flow of each playing kind, by its index.
pub type Flows = [Flow; KINDS];
