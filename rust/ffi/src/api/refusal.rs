//! What `apply` returns.

use crate::boundary::{Call, MjValue, Outcome, Package, function};
use mahjong::Named;
use play::game::{Move, Refusal};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Serialize, Deserialize)]
pub struct Accepted;

#[derive(Clone, Serialize, Deserialize)]
pub struct Refused {
    code: Refusal,
    message: String,
    legal: Vec<Move>,
}

impl Refused {
    pub fn new(code: Refusal, legal: Vec<Move>) -> Refused {
        Refused { code, message: code.message().into(), legal }
    }
}

pub const ACCEPTED: Package = Package {
    name: "Game::Mahjong::Accepted",
    functions: &[function("error", "$self", |call| call.one(call.this::<Accepted>().map(|_| false)?))],
};

/// The class's own functions, and a reader for each of these codes.
macro_rules! with_readers {
    ($($code:ident)*; $($own:expr,)*) => {
        &[$($own,)* $(function(Refusal::$code.as_str(), "$self", |call| call.one(call.this::<Refused>()?.code == Refusal::$code))),*]
    };
}

pub const ERROR: Package = Package {
    name: "Game::Mahjong::Error",
    functions: with_readers![
        NotYourTurn WrongPhase TileNotHeld CannotClaim NotAMeld NoKong NotAWin TooFewPoints NoWindow AlreadyAnswered
        GameOver BadMove;
        function("_new", "$class, $code, $message, $legal", new),
        function("error", "$self", |call| call.one(call.this::<Refused>().map(|_| true)?)),
        function("code", "$self", |call| call.one(call.this::<Refused>()?.code)),
        function("message", "$self", |call| call.one(&call.this::<Refused>()?.message)),
        function("legal", "$self", |call| call.one(&call.this::<Refused>()?.legal)),
        function("flags", "$class", |call| call.list(Refusal::ALL)),
        function("messages", "$class", |call| {
            call.one(Refusal::ALL.iter().map(|code| (code, code.message())).collect::<BTreeMap<_, _>>())
        }),
    ],
};

fn new(call: &Call) -> Outcome {
    let usual = Refused::new(call.arg(1).named()?, call.arg(3).or(Vec::new(), MjValue::moves)?);
    call.construct(Refused {
        message: call.arg(2).or(usual.message, |text| Ok(text.text("the message")?.into()))?,
        ..usual
    })
}
