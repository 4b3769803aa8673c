//! What the terminal game asks in private, so that it holds no rule of its own.

use crate::boundary::{Call, Outcome, Package, cores, function, lengthy};
use crate::owned::Referee;
use command::coach;
use play::game::{Saved, Sitting};
use play::seat::Chronicle;
use std::collections::BTreeMap;

pub const COACH: Package = Package {
    name: "Game::Mahjong::Terminal::Coach",
    functions: &[
        lengthy("hint", "$view, $format", |call| {
            call.list(coach::hint(&call.arg(0).knowledge()?, call.arg(1).format()?))
        }),
        lengthy("distances", "$view", |call| {
            let by_kind =
                coach::distances(&call.arg(0).knowledge()?).into_iter().map(|(kind, distance)| (kind.id(), distance));
            call.one(by_kind.collect::<BTreeMap<_, _>>())
        }),
        function("fans", "$rules, $format", |call| call.list(coach::fans(call.arg(0).named()?, call.arg(1).format()?))),
        lengthy("lesson", "$game, $seat, $hand_no, $format", |call| {
            let (seat, hand_no) = (call.arg(1).seat()?, call.arg(2).read("the hand")?);
            call.list(coach::lesson(&*call.arg(0).game()?, seat, hand_no, cores(0), call.arg(3).format()?))
        }),
        function("last_hands", "$game", |call| call.list(call.arg(0).game()?.last_hands().into_iter().flatten())),
        lengthy("undone", "$game, $seat", undone),
    ],
};

pub const SAVE: Package = Package {
    name: "Game::Mahjong::Terminal::Save",
    functions: &[
        lengthy("_decode", "$bytes", decode),
        function("_encode", "$game, %sitting", |call| {
            call.one(call.arg(0).game()?.to_json(Some(call.read_options::<Sitting>(1)?)))
        }),
    ],
};

/// The game as it was before the seat's latest move, with no events waiting; undef if it has made none.
fn undone(call: &Call) -> Outcome {
    let (game, seat) = (call.arg(0).game()?, call.arg(1).seat()?);
    let rewound = |moves| {
        let mut referee = Referee::new(Chronicle::rewound(&game, moves));
        referee.take();
        referee
    };
    call.maybe_object(game.played().iter().rposition(|played| played.seat == seat).map(rewound))
}

/// Returns the game, and who played it.
fn decode(call: &Call) -> Outcome {
    let saved = Saved::read(&call.arg(0).shown()?)?;
    call.object(Referee::from_saved(&saved, 0)?)?;
    call.list([saved.sitting])
}
