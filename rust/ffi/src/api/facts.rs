//! The functions of one kind whose answers are small. They are one table, which `perl/facts.h` reads directly.

use super::tiles::{NAME, suit_rank};
use crate::boundary::{Package, function};
use crate::exports::{MJ_FACT_FUNCTIONS, MJ_NO_NUMBER, MjFact};
use mahjong::Kind;
use mahjong::tiles::{Flag, PATTERNS};
use serde::{Serialize, Serializer};

const NOTHING: MjFact = MjFact { number: MJ_NO_NUMBER, length: 0, text: [0; 3] };

const fn id_of(kind: Option<Kind>) -> MjFact {
    if let Some(kind) = kind { number(Some(kind.id())) } else { number(None) }
}

const fn number(number: Option<u8>) -> MjFact {
    if let Some(number) = number { MjFact { number: number as i16, ..NOTHING } } else { NOTHING }
}

const fn text(text: Option<&str>) -> MjFact {
    let Some(text) = text else { return NOTHING };
    let mut fact = NOTHING;
    while (fact.length as usize) < text.len() {
        fact.text[fact.length as usize] = text.as_bytes()[fact.length as usize];
        fact.length += 1;
    }
    fact
}

const fn is(kind: Kind, flag: Flag) -> MjFact {
    number(Some(kind.is(flag) as u8))
}

const fn index_among(kind: Kind, family: Flag) -> MjFact {
    number(if kind.is(family) { Some(kind.rank() - 1) } else { None })
}

impl Serialize for MjFact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match std::str::from_utf8(&self.text[..self.length.into()]) {
            Ok(text) if !text.is_empty() => serializer.serialize_str(text),
            _ => Some(self.number).filter(|number| *number != MJ_NO_NUMBER).serialize(serializer),
        }
    }
}

macro_rules! facts {
    ($kind:ident; $($name:literal => $fact:expr,)+) => {
        /// It must be the first package, so that a function's handle is its row in [`FACTS`].
        pub const PACKAGE: Package = Package {
            name: NAME,
            functions: &[$(function($name, "$kind", |call| { let $kind = call.arg(0).kind()?; call.one($fact) })),+],
        };

        /// By function, and by kind from 1.
        pub static FACTS: [[MjFact; PATTERNS]; MJ_FACT_FUNCTIONS] = [$({
            let (mut row, mut id) = ([NOTHING; PATTERNS], 1);
            while let Some($kind) = Kind::new(id) {
                (row[$kind.index()], id) = ($fact, id + 1);
            }
            row
        }),+];
    };
}

facts! {
    kind;
    "code_of" => text(Some(kind.code())),
    "suit_of" => text(kind.suit().letter()),
    "rank_of" => number(suit_rank(kind)),
    "flags_of" => MjFact { number: kind.flags() as i16, ..NOTHING },
    "next_in_suit" => id_of(kind.next_in_suit()),
    "wind_index" => index_among(kind, Flag::Wind),
    "dragon_index" => index_among(kind, Flag::Dragon),
    "bonus_index" => index_among(kind, Flag::Bonus),
    "is_suit" => is(kind, Flag::Suit),
    "is_honour" => is(kind, Flag::Honour),
    "is_wind" => is(kind, Flag::Wind),
    "is_dragon" => is(kind, Flag::Dragon),
    "is_terminal" => is(kind, Flag::Terminal),
    "is_simple" => is(kind, Flag::Simple),
    "is_bonus" => is(kind, Flag::Bonus),
    "is_flower" => is(kind, Flag::Flower),
    "is_season" => is(kind, Flag::Season),
    "is_green" => is(kind, Flag::Green),
    "is_reversible" => is(kind, Flag::Reversible),
}
