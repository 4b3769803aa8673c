//! Where a rival sits.

use mahjong::{Named, Seat};

named_enum! {
    /// Where another seat sits. The seat on the left plays just before this one.
    #[derive(Default)]
    pub enum Side as "side" {
        #[default]
        Left = "left",
        Across = "across",
        Right = "right",
    }
}

impl Side {
    /// The seat on this side of another.
    pub fn of(self, seat: Seat) -> Seat {
        seat.around()[3 - self as usize]
    }

    /// Where a rival sits, for this seat.
    pub fn seen_from(seat: Seat, rival: Seat) -> Side {
        Side::ALL[(3 - rival.turns_after(seat)) % 3]
    }
}
