use super::tiles::suit_rank;
use crate::boundary::{Call, Death, MjRole, MjValue, Package, function};
use mahjong::notation::print_meld;
use mahjong::tiles::Flag;
use mahjong::{Meld, MeldKind};

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Meld",
    functions: &[
        function("new", "$class, %fields", |call| call.construct(call.read_options::<Meld>(1)?)),
        function("kind", "$self", |call| call.one(this(call)?.kind())),
        function("tiles", "$self", |call| call.one(this(call)?.tiles())),
        function("concealed", "$self", |call| call.one(this(call)?.is_concealed())),
        function("claimed_from", "$self", |call| call.one(this(call)?.claimed_from())),
        function("claimed_tile", "$self", |call| call.one(this(call)?.claimed_tile())),
        function("promoted", "$self", |call| call.one(this(call)?.is_promoted())),
        function("is_chow", "$self", |call| call.one(!this(call)?.is_pung())),
        function("is_pung", "$self", |call| call.one(this(call)?.is_pung())),
        function("is_kong", "$self", |call| call.one(this(call)?.kind() == MeldKind::Kong)),
        function("size", "$self", |call| call.one(this(call)?.kind().size())),
        function("counts_as", "$self", |call| call.one(this(call).map(|_| MeldKind::Pung.size())?)),
        function("tile", "$self", |call| call.one(this(call)?.tile())),
        function("suit", "$self", |call| call.one(this(call)?.tile().suit().letter())),
        function("rank", "$self", |call| call.one(suit_rank(this(call)?.tile()))),
        function("is_honour", "$self", |call| call.one(this(call)?.tile().is(Flag::Honour))),
        function("has_terminal", "$self", |call| call.one(this(call)?.has_terminal())),
        function("is_outside", "$self", |call| call.one(this(call)?.is_outside())),
        function("is_exposed", "$self", |call| call.one(!this(call)?.is_concealed())),
        function("promote", "$self", |call| call.construct(this(call)?.promote()?)),
        function("equals", "$self, $other", |call| {
            let meld = this(call)?;
            call.one(call.arg(1).as_object().is_some_and(|other| meld.is_like(*other)))
        })
        .with_role(MjRole::Incurious),
        function("to_hash", "$self", |call| call.one(this(call)?)),
        function("TO_JSON", "$self", |call| call.one(this(call)?)),
        function("to_notation", "$self, %options", |call| call.one(print_meld(this(call)?, call.dialect(1)?))),
    ],
};

fn this(call: &Call) -> Result<Meld, Death> {
    Ok(*call.this()?)
}

/// A meld, as an object or a hash.
pub fn read(value: &MjValue) -> Result<Meld, Death> {
    value.as_object().map_or_else(|| value.read("a meld"), |meld| Ok(*meld))
}
