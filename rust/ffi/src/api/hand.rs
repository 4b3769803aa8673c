use crate::boundary::{Call, Death, MjValue, Outcome, Package, constant, function};
use mahjong::hand::HandError;
use mahjong::notation::{parse_hand, print_hand};
use mahjong::shanten::Analysis;
use mahjong::{Hand, Kind, KindSet, Meld, picture};

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Hand",
    functions: &[
        constant("FULL", |call| call.one(Hand::FULL)),
        function("new", "$class", |call| call.construct(Hand::default())),
        function("from_tiles", "$class, $kinds", from_tiles),
        function("from_notation", "$class, $text, %options", |call| {
            call.construct(parse_hand(&call.arg(1).notation()?, call.dialect(2)?)?.hand)
        }),
        function("clone", "$self", |call| call.copy::<Hand>()),
        function("TO_JSON", "$self", |call| call.one(this(call)?)),
        function("to_notation", "$self, %options", |call| call.one(print_hand(&this(call)?, call.dialect(1)?))),
        function("to_svg", "$self, %options", |call| {
            call.one(picture::to_svg(&this(call)?, call.options(1, ["win"])?[0].optional(MjValue::tile)?)?)
        }),
        function("add", "$self, $kind", |call| change(call, Hand::add)),
        function("remove", "$self, $kind", |call| change(call, Hand::remove)),
        function("add_flower", "$self, $kind", |call| change(call, Hand::add_flower)),
        function("count", "$self, $kind", |call| call.one(count(call)?)),
        function("size", "$self", |call| call.one(this(call)?.size())),
        function("meld_count", "$self", |call| call.one(this(call)?.melds().len())),
        function("total", "$self", |call| call.one(this(call)?.total())),
        function("expects", "$self", |call| call.one(this(call)?.expects())),
        function("tiles", "$self", |call| call.list(this(call)?.concealed().tiles())),
        function("kinds", "$self", |call| call.list(this(call)?.concealed().kinds())),
        function("counts", "$self", |call| call.one(this(call)?.concealed().counts())),
        function("melds", "$self", |call| call.array(this(call)?.melds(), |meld| call.object(*meld))),
        function("flowers", "$self", |call| call.one(this(call)?.flowers())),
        function("concealed_kongs", "$self", |call| {
            call.array(this(call)?.melds().iter().filter(|meld| meld.is_concealed()), |meld| call.object(*meld))
        }),
        function("waits", "$self", |call| {
            let hand = this(call)?;
            call.one(hand.require_thirteen().and_then(|()| Analysis::of(&hand)).ok().map(|analysis| analysis.waits()))
        }),
        function("is_concealed", "$self", |call| call.one(this(call)?.is_concealed())),
        function("holds_pair", "$self, $kind", |call| call.one(count(call)? >= 2)),
        function("holds_pung_of", "$self, $kind", |call| call.one(count(call)? >= 3)),
        function("holds_kong_of", "$self, $kind", |call| call.one(count(call)? == 4)),
        function("exposed_pung_of", "$self, $kind", |call| {
            call.maybe_object(this(call)?.exposed_pung_of(call.arg(1).tile()?))
        }),
        function("chow_shapes", "$self, $kind", |call| call.list(this(call)?.chow_shapes(call.arg(1).tile()?))),
        function("claim_chow", "$self, $kind, $low, $high, $from", |call| {
            let (held, from) = ([call.arg(2).tile()?, call.arg(3).tile()?], call.arg(4).optional(MjValue::seat)?);
            lay_down(call, |hand, kind| hand.claim_chow(kind, held, from))
        }),
        function("claim_pung", "$self, $kind, $from", |call| {
            let from = call.arg(2).optional(MjValue::seat)?;
            lay_down(call, |hand, kind| hand.claim_pung(kind, from))
        }),
        function("claim_kong", "$self, $kind, $from", |call| {
            let from = call.arg(2).optional(MjValue::seat)?;
            lay_down(call, |hand, kind| hand.claim_kong(kind, from))
        }),
        function("concealed_kong", "$self, $kind", |call| lay_down(call, Hand::concealed_kong)),
        function("promote_kong", "$self, $kind", |call| lay_down(call, Hand::promote_kong)),
    ],
};

fn this(call: &Call) -> Result<Hand, Death> {
    Ok(*call.this()?)
}

fn from_tiles(call: &Call) -> Outcome {
    let mut hand = Hand::default();
    for kind in call.arg(1).tiles("the tiles")? {
        if KindSet::PLAYING.contains(kind) { hand.add(kind) } else { hand.add_flower(kind) }?;
    }
    call.construct(hand)
}

fn count(call: &Call) -> Result<usize, Death> {
    Ok(this(call)?.concealed().count(call.arg(1).tile()?))
}

fn change(call: &Call, apply: fn(&mut Hand, Kind) -> Result<(), HandError>) -> Outcome {
    let kind = call.arg(1).tile()?;
    apply(&mut *call.arg(0).object_mut()?, kind)?;
    call.invocant()
}

fn lay_down(call: &Call, make: impl FnOnce(&mut Hand, Kind) -> Result<Meld, HandError>) -> Outcome {
    let kind = call.arg(1).tile()?;
    call.object(make(&mut *call.arg(0).object_mut()?, kind)?)
}
