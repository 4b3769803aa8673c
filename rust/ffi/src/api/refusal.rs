//! What `apply` returns.

use crate::boundary::{Call, Death, MjValue, Outcome, Package, function};
use crate::owned::{Accepted, Refused};
use mahjong::Named;
use play::game::{Move, Refusal, Terms};
use std::collections::BTreeMap;

pub const ACCEPTED: Package = Package {
    name: "Game::Mahjong::Accepted",
    functions: &[
        function("error", "$self", |call| call.one(call.this::<Accepted>().map(|_| false)?)),
        function("TO_JSON", "$self", |call| {
            call.one(call.this::<Accepted>().map(|_| BTreeMap::from([("error", false)]))?)
        }),
    ],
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
        function("TO_JSON", "$self", |call| call.hash(&*call.this::<Refused>()?, &[("error", &|| call.one(true))])),
        function("flags", "$class", |call| call.list(Refusal::ALL)),
        function("messages", "$class", |call| {
            call.one(Refusal::ALL.iter().map(|code| (code, code.message(Terms::USUAL))).collect::<BTreeMap<_, _>>())
        }),
    ],
};

fn new(call: &Call) -> Outcome {
    let usual = Refused::new(call.arg(1).named()?, Terms::USUAL, call.arg(3).or(Vec::new(), moves)?);
    call.construct(Refused {
        message: call.arg(2).or(usual.message, |text| Ok(text.text("the message")?.into()))?,
        ..usual
    })
}

fn moves(list: &MjValue) -> Result<Vec<Move>, Death> {
    let read = |choice: &MjValue| choice.as_move().ok_or_else(|| choice.wrong("each of legal", "a move"));
    list.list("legal")?.iter().map(read).collect()
}
