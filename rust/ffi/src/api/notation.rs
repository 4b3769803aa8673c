use super::meld;
use crate::boundary::{Call, Death, MjValue, Outcome, Package, function};
use mahjong::notation::{Dialect, HandLists, parse_hand, parse_tiles, print_hand, print_meld, print_tiles};
use mahjong::{Hand, KindSet};
use serde::Serialize;
use std::collections::BTreeMap;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Notation",
    functions: &[
        function("parse", "$text, %options", |call| {
            call.list(parse_tiles(&call.arg(0).notation()?, call.dialect(1)?)?)
        }),
        function("parse_hand", "$text, %options", |call| {
            call.one(HandLists::from(parse_hand(&call.arg(0).notation()?, call.dialect(1)?)?))
        }),
        function("print", "@kinds", |call| {
            let kinds: Vec<_> = call.rest(0).iter().map(MjValue::kind).collect::<Result<_, _>>()?;
            call.one(print_tiles(kinds, Dialect::Native))
        }),
        function("print_meld", "$meld, %options", |call| {
            call.one(print_meld(meld::read(call.arg(0))?, call.dialect(1)?))
        }),
        function("print_hand", "$hand, %options", |call| {
            call.one(print_hand(&listed_hand(call.arg(0))?, call.dialect(1)?))
        }),
        function("letters", "", |call| {
            let letters = KindSet::HONOURS.into_iter().map(|kind| (KindSet::of(kind).to_string(), kind.code()));
            call.one(letters.collect::<BTreeMap<_, _>>())
        }),
        function("check", "$text, %options", check),
        function("convert", "$text, %options", |call| {
            let [from, to] = call.options(1, ["from", "to"])?;
            call.one(print_hand(&parse_hand(&call.arg(0).notation()?, from.dialect()?)?.hand, to.dialect()?))
        }),
    ],
};

fn listed_hand(value: &MjValue) -> Result<Hand, Death> {
    if let Some(hand) = value.as_object() {
        return Ok(*hand);
    }
    let [concealed, melds, flowers, _] = value.fields("the hand", ["concealed", "melds", "flowers", "winning"])?;
    let mut hand = Hand::from_bag(concealed.bag("concealed")?);
    for meld in melds.or(&[][..], |melds| melds.list("melds"))? {
        hand.add_meld(meld::read(meld)?)?;
    }
    flowers.bag("flowers")?.tiles().try_for_each(|flower| hand.add_flower(flower))?;
    Ok(hand)
}

fn check(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Problem {
        message: String,
        column: usize,
    }
    let error = parse_hand(&call.arg(0).notation()?, call.dialect(1)?).err();
    call.one(error.map(|error| Problem { message: error.to_string(), column: error.column }))
}
