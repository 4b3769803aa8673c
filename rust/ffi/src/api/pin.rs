use super::overloads::{agree, text, value_functions};
use crate::boundary::{Call, Death, Function, MjRole, MjValue, Outcome, Package, constant, function};
use pin::{Identifier, Invalid, Side, State, Type};
use plumbing::Named;

pub const PACKAGE: Package = Package {
    name: "Game::PIN::Identifier",
    functions: value_functions![Identifier;
        constant("_PATTERN", |call| call.one(pin::PATTERN)),
        constant("ENHANCED_PREFIX", |call| call.one(State::Enhanced.prefix())),
        constant("DIMINISHED_PREFIX", |call| call.one(State::Diminished.prefix())),
        constant("NORMAL_PREFIX", |call| call.one(State::Normal.prefix())),
        constant("ENHANCED_STATE", |call| call.one(State::Enhanced)),
        constant("DIMINISHED_STATE", |call| call.one(State::Diminished)),
        constant("NORMAL_STATE", |call| call.one(State::Normal)),
        constant("FIRST_PLAYER", |call| call.one(Side::First)),
        constant("SECOND_PLAYER", |call| call.one(Side::Second)),
        constant("ERROR_INVALID_PIN", |call| call.one(Invalid::Pin.format())),
        constant("ERROR_INVALID_TYPE", |call| call.one(Invalid::Type.format())),
        constant("ERROR_INVALID_SIDE", |call| call.one(Invalid::Side.format())),
        constant("ERROR_INVALID_STATE", |call| call.one(Invalid::State.format())),
        function("VALID_TYPES", "$class", |call| call.list(Type::all().map(Type::letter))).with_role(MjRole::ConstantList),
        function("VALID_SIDES", "$class", |call| call.list(Side::ALL)).with_role(MjRole::ConstantList),
        function("VALID_STATES", "$class", |call| call.list(State::ALL)).with_role(MjRole::ConstantList),
        function("new", "$class, $type, $side, $state", |call| {
            let (piece, side) = (piece(call.arg(1))?, side(call.arg(2))?);
            call.construct(Identifier { piece, side, state: if call.rest(3).is_empty() { State::Normal } else { state(call.arg(3))? } })
        }),
        function("parse", "$class, $text", |call| match call.arg(1).as_object::<Identifier>() {
            Some(identifier) => call.construct(*identifier),
            None => call.construct(part(call.arg(1), Identifier::from_bytes, Invalid::Pin)?),
        }),
        function("all", "$class", |call| call.each(Identifier::all(), |identifier| call.construct(identifier))),
        incurious("is_valid", "$class, @text", |call| call.one(call.arg(1).stored().and_then(Identifier::from_bytes).is_some())),
        function("validate_type", "$class, $type", |call| call.one(piece(call.arg(1)).map(|_| true)?)),
        function("validate_side", "$class, $side", |call| call.one(side(call.arg(1)).map(|_| true)?)),
        function("validate_state", "$class, $state", |call| call.one(state(call.arg(1)).map(|_| true)?)),
        function("type", "$self", |call| call.one(this(call)?.piece.letter())),
        function("side", "$self", |call| call.one(this(call)?.side)),
        function("state", "$self", |call| call.one(this(call)?.state)),
        function("letter", "$self", |call| call.one(this(call)?.letter())),
        function("prefix", "$self", |call| call.one(this(call)?.state.prefix())),
        function("hash", "$self", |call| call.one(this(call)?.index())),
        text::<Identifier>("to_s", "$self"),
        text::<Identifier>("TO_JSON", "$self"),
        function("enhance", "$self", |call| changed_to(call, this(call)?.in_state(State::Enhanced))),
        function("diminish", "$self", |call| changed_to(call, this(call)?.in_state(State::Diminished))),
        function("normalize", "$self", |call| changed_to(call, this(call)?.in_state(State::Normal))),
        function("unenhance", "$self", |call| changed_to(call, this(call)?.out_of_state(State::Enhanced))),
        function("undiminish", "$self", |call| changed_to(call, this(call)?.out_of_state(State::Diminished))),
        function("flip", "$self", |call| changed_to(call, this(call)?.flipped())),
        function("with_type", "$self, $type", |call| changed_to(call, Identifier { piece: piece(call.arg(1))?, ..this(call)? })),
        function("with_side", "$self, $side", |call| changed_to(call, Identifier { side: side(call.arg(1))?, ..this(call)? })),
        function("with_state", "$self, $state", |call| changed_to(call, this(call)?.in_state(state(call.arg(1))?))),
        function("is_enhanced", "$self", |call| call.one(this(call)?.state == State::Enhanced)),
        function("is_diminished", "$self", |call| call.one(this(call)?.state == State::Diminished)),
        function("is_normal", "$self", |call| call.one(this(call)?.state == State::Normal)),
        function("is_first_player", "$self", |call| call.one(this(call)?.side == Side::First)),
        function("is_second_player", "$self", |call| call.one(this(call)?.side == Side::Second)),
        incurious("same_type", "$self, $other", |call| agree::<Identifier>(call, |a, b| a.piece == b.piece, true)),
        incurious("same_side", "$self, $other", |call| agree::<Identifier>(call, |a, b| a.side == b.side, true)),
        incurious("same_state", "$self, $other", |call| agree::<Identifier>(call, |a, b| a.state == b.state, true)),
    ],
};

const fn incurious(name: &'static str, parameters: &'static str, run: fn(&Call) -> Outcome) -> Function {
    function(name, parameters, run).with_role(MjRole::Incurious)
}

fn this(call: &Call) -> Result<Identifier, Death> {
    Ok(*call.this()?)
}

#[inline]
fn part<T>(value: &MjValue, read: fn(&[u8]) -> Option<T>, invalid: Invalid) -> Result<T, Death> {
    let found = || value.text_within("", 256).map_or_else(|_| value.to_string(), String::from);
    value.stored().and_then(read).ok_or_else(|| invalid.error(&found()).into())
}

fn piece(value: &MjValue) -> Result<Type, Death> {
    part(value, Type::with_name, Invalid::Type)
}

fn side(value: &MjValue) -> Result<Side, Death> {
    part(value, Side::with_name, Invalid::Side)
}

fn state(value: &MjValue) -> Result<State, Death> {
    part(value, State::with_name, Invalid::State)
}

/// Returns the invocant itself if nothing changes.
fn changed_to(call: &Call, changed: Identifier) -> Outcome {
    if changed == this(call)? { call.invocant() } else { call.construct(changed) }
}
