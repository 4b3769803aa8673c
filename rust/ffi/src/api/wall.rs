use crate::boundary::{Call, Death, MjValue, Outcome, Package, constant, function};
use mahjong::{Bag, Seat};
use play::game::{DEALT, Wall};
use serde::Serialize;
use std::collections::BTreeMap;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Wall",
    functions: &[
        constant("DEALT", |call| call.one(DEALT)),
        function("order_for", "$seed, $hand", |call| call.list(call.arg(0).seed()?.order(hand_number(call.arg(1))?))),
        function("new", "$class, %options", new),
        function("deal", "$self, $dealer", deal),
        function("draw", "$self", |call| call.one(call.arg(0).object_mut::<Wall>()?.draw()?)),
        function("replace", "$self", |call| call.one(call.arg(0).object_mut::<Wall>()?.replace()?)),
        function("remaining", "$self", |call| call.one(call.this::<Wall>()?.remaining().len())),
        function("is_empty", "$self", |call| call.one(call.this::<Wall>()?.remaining().is_empty())),
        function("peek", "$self", |call| call.one(call.this::<Wall>()?.remaining().first())),
        function("drawn", "$self", |call| call.one(call.this::<Wall>()?.drawn())),
        function("replaced", "$self", |call| call.one(call.this::<Wall>()?.replaced())),
        function("dealt", "$self", |call| call.one(call.this::<Wall>()?.is_dealt())),
        function("seed", "$self", |call| call.seed(call.this::<Wall>()?.seed.as_ref())),
        function("hand", "$self", |call| call.one(call.this::<Wall>()?.hand)),
    ],
};

fn hand_number(value: &MjValue) -> Result<u32, Death> {
    value.or(1, |number| number.whole("the hand's number", 1..=u32::MAX))
}

fn new(call: &Call) -> Outcome {
    let [seed, hand, tiles] = call.options(1, ["seed", "hand", "tiles"])?;
    call.construct(match tiles.defined() {
        Some(tiles) => Wall::written(tiles.tiles("tiles")?, seed.optional(MjValue::seed)?, hand_number(hand)?)?,
        None => Wall::shuffled(&seed.seed()?, hand_number(hand)?),
    })
}

fn deal(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Deal {
        hands: BTreeMap<Seat, Bag>,
        dealer: Seat,
    }
    let dealer = call.arg(1).seat()?;
    let hands = call.arg(0).object_mut::<Wall>()?.deal(dealer)?;
    call.one(Deal { hands: Seat::ALL.into_iter().zip(hands).collect(), dealer })
}
