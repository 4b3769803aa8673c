use crate::boundary::{Call, Outcome, Package, constant, function};
use mahjong::Seat;
use mahjong::score::By;
use mahjong::score::result::{self, BASE, HANDS, ROUNDS};

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Result",
    functions: &[
        constant("BASE", |call| call.one(BASE)),
        constant("SEATS", |call| call.one(Seat::ALL.len())),
        constant("HANDS", |call| call.one(HANDS)),
        constant("ROUNDS", |call| call.one(ROUNDS)),
        function("settle", "%win", settle),
        function("places", "$totals", |call| call.one(result::places(call.arg(0).totals()?))),
        function("needs", "$totals, $player", |call| {
            call.list(sheet::needs(call.arg(0).totals()?, call.arg(1).seat()?))
        }),
        function("winner", "$totals", |call| call.one(result::winner(call.arg(0).totals()?))),
        function("finished", "$hands", |call| call.one(call.arg(0).whole("the hands", 0..=u32::MAX)? >= HANDS.into())),
    ],
};

fn settle(call: &Call) -> Outcome {
    let [winner, by, from, points] = call.options(0, ["winner", "by", "from", "points"])?;
    if by.stored() == Some(b"exhausted") {
        return call.one([0; 4]);
    }
    let (winner, giver) = (winner.seat()?, if by.named::<By>()? == By::SelfDraw { None } else { Some(from.seat()?) });
    if giver == Some(winner) {
        return Err(from.wrong("from", "another seat than the winner"));
    }
    call.one(result::settle(winner, giver, points.whole("points", 0..=u16::MAX)?))
}
