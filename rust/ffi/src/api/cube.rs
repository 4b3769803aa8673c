use super::overloads::{text, value_functions};
use crate::boundary::{Call, Death, MjValue, Outcome, Package, function, guard};
use cube::{Algorithm, Direction, Fault, Grammar, Length, Metric, ParseError, State, TEXT_LIMIT, Turn, Turnable};
use plumbing::Named;
use serde::Serialize;

pub const TURN: Package = Package {
    name: "Game::Cube::Turn",
    functions: value_functions![Turn;
        function("new", "$class, $turnable, $length, $direction", |call| {
            // Case matters here: a lower-case face is a wide turn.
            let name = call.arg(1).text_within("the turnable", 256)?;
            let turnable = Turnable::with_name(name.as_bytes()).ok_or_else(|| Turnable::unknown(&name))?;
            call.construct(Turn { turnable, length: call.arg(2).named()?, direction: call.arg(3).named()? })
        }),
        function("turnable", "$self", |call| call.one(call.this::<Turn>()?.turnable)),
        function("length", "$self", |call| call.one(call.this::<Turn>()?.length)),
        function("direction", "$self", |call| call.one(call.this::<Turn>()?.direction)),
        function("inverse", "$self", |call| call.construct(call.this::<Turn>()?.inverse())),
        text::<Turn>("TO_JSON", "$self"),
    ],
};

pub const ALGORITHM: Package = Package {
    name: "Game::Cube::Algorithm",
    functions: value_functions![Algorithm;
        function("empty", "$class", |call| call.construct(Algorithm::default())),
        function("from_string", "$class, $text, %options", from_string),
        function("from_turn_list", "$class, @turns", |call| {
            let turns: Vec<Turn> = call.rest(1).iter().map(|turn| turn.object().map(|turn| *turn)).collect::<Result<_, _>>()?;
            call.construct(Algorithm::try_from(turns)?)
        }),
        function("to_turn_list", "$self", |call| call.each(call.this::<Algorithm>()?.turns(), |turn| call.object(*turn))),
        function("inverse", "$self", |call| call.construct(call.this::<Algorithm>()?.inverse())),
        function("append", "$self, $other", |call| call.construct(call.this::<Algorithm>()?.append(&*call.arg(1).object()?)?)),
        function("reverse_append", "$self, $other", |call| {
            call.construct(call.arg(1).object::<Algorithm>()?.append(&*call.this()?)?)
        }),
        function("simplify", "$self", |call| call.construct(call.this::<Algorithm>()?.simplify())),
        function("mirror", "$self, $plane", |call| call.construct(call.this::<Algorithm>()?.mirror(call.arg(1).named()?))),
        function("count", "$self, $metric", |call| {
            call.one(call.this::<Algorithm>()?.count(call.arg(1).or(Metric::Half, MjValue::named)?))
        }),
        function("order", "$self", |call| call.one(call.this::<Algorithm>()?.order())),
        function("effect", "$self", |call| call.one(call.this::<Algorithm>()?.effect())),
        function("same_effect", "$self, $other, %options", |call| {
            let [up_to_auf] = call.options(2, ["up_to_auf"])?;
            let is_same = if up_to_auf.read("up_to_auf")? { Algorithm::same_effect_up_to_auf } else { Algorithm::same_effect };
            call.one(is_same(&*call.this()?, &*call.arg(1).object()?))
        }),
        function("error", "$self", |call| call.one(call.this::<Algorithm>().map(|_| false)?)),
        function("all_cube_angles", "$class", |call| call.each(Algorithm::cube_angles(), |angle| call.construct(angle))),
        function("all_turns", "$class", |call| call.each(Turn::all(), |turn| call.object(turn))),
        function("all_turnables", "$class", |call| call.list(Turnable::ALL)),
        function("all_turn_lengths", "$class", |call| call.list(Length::ALL)),
        function("all_turn_directions", "$class", |call| call.list(Direction::ALL)),
        function("debug_from_string_error", "$class, $error", |call| {
            let error = call.rest(0).last().unwrap_or(MjValue::UNDEF).object::<ParseError>()?;
            call.one(format!("{} in {}: {error}", error.fault, plumbing::Excerpt::of(&error.input)))
        }),
        text::<Algorithm>("TO_JSON", "$self"),
    ],
};

pub const ERROR: Package = Package {
    name: "Game::Cube::Error",
    functions: value_functions![ParseError;
        function("error", "$self", |call| call.one(call.this::<ParseError>().map(|_| true)?)),
        function("code", "$self", |call| call.one(call.this::<ParseError>()?.fault)),
        function("input", "$self", |call| call.one(&call.this::<ParseError>()?.input)),
        function("index", "$self", |call| call.one(call.this::<ParseError>()?.index)),
        function("end", "$self", |call| call.one(call.this::<ParseError>()?.end)),
        function("found", "$self", |call| call.one(call.this::<ParseError>()?.found())),
        function("pointer", "$self", |call| call.one(call.this::<ParseError>()?.pointer())),
        function("TO_JSON", "$self", error_fields),
        text::<ParseError>("message", "$self"),
    ],
};

pub const STATE: Package = Package {
    name: "Game::Cube::State",
    functions: value_functions![State;
        function("solved", "$class", |call| call.construct(State::SOLVED)),
        function("apply", "$self, $algorithm", |call| call.construct(applied(*call.this()?, call.arg(1))?)),
        function("is_solved", "$self", |call| call.one(call.this::<State>()?.is_solved())),
        function("facelets", "$self", |call| call.one(call.this::<State>()?.facelets())),
        function("to_svg", "$self", |call| call.one(call.this::<State>()?.to_svg())),
        text::<State>("TO_JSON", "$self"),
    ],
};

fn from_string(call: &Call) -> Outcome {
    let text = call.arg(1).text_within("the algorithm", TEXT_LIMIT)?;
    let [lenient] = call.options(2, ["lenient"])?;
    let grammar = if lenient.read("lenient")? { Grammar::Lenient } else { Grammar::Strict };
    match guard(|| Algorithm::parse(&text, grammar)) {
        Some(Ok(algorithm)) => call.construct(algorithm),
        Some(Err(error)) => call.object(error),
        None => call.object(ParseError::new(Fault::Unexpected, &text, 0..0)),
    }
}

/// Text here is the programmer's own, so a fault in it dies.
fn applied(state: State, algorithm: &MjValue) -> Result<State, Death> {
    match algorithm.stored() {
        Some(_) => Ok(state.apply(&Algorithm::parse(&algorithm.text_within("", TEXT_LIMIT)?, Grammar::Strict)?)),
        None => Ok(state.apply(&*algorithm.object()?)),
    }
}

fn error_fields(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Fields<'a> {
        code: Fault,
        message: String,
        input: &'a str,
        index: usize,
        end: usize,
        found: String,
    }
    let error = call.this::<ParseError>()?;
    let ParseError { fault: code, ref input, index, end, .. } = *error;
    call.one(Fields { code, message: error.to_string(), input, index, end, found: error.found() })
}
