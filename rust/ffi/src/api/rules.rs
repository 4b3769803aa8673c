use super::refusal::{Accepted, Refused};
use crate::boundary::{Call, Death, MjValue, Outcome, Package, function};
use crate::classes::Freeze;
use mahjong::score::result::HANDS;
use mahjong::{Kind, Seat};
use play::game::{Game, Move, Phase, Position, Refusal, SAVE_LIMIT, Seed, Setup};
use std::cell::Ref;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Rules",
    functions: &[
        function("new", "$class, %options", new),
        function("clone", "$self", |call| call.construct(Box::new(this(call)?.clone()))),
        function("to_json", "$self", |call| call.one(this(call)?.to_json())),
        function("from_json", "$class, $json", from_json),
        function("apply", "$self, $seat, $move", apply),
        function("take_outcomes", "$self", |call| call.list(call.arg(0).object_mut::<Box<Game>>()?.take_events(0))),
        function("waiting_on", "$self", |call| call.list(this(call)?.waiting_on())),
        function("legal", "$self, $seat", |call| call.list(this(call)?.legal(seat(call)?).moves())),
        function("phase", "$self", |call| call.one(this(call)?.phase())),
        function("turn", "$self", |call| call.one(this(call)?.table().turn)),
        function("window", "$self", |call| call.one(this(call)?.window_view(|_| true))),
        function("hand_no", "$self", |call| call.one(this(call)?.hand_no())),
        function("round", "$self", |call| call.one(this(call)?.round())),
        function("prevailing", "$self", |call| call.one(this(call)?.table().prevailing)),
        function("dealer", "$self", |call| call.one(this(call)?.table().dealer)),
        function("seat_wind", "$self, $seat", |call| call.one(this(call)?.table().wind_of(seat(call)?))),
        function("next_seat", "$self, $seat", |call| call.one(this(call).and(seat(call))?.next())),
        function("hand_of", "$self, $seat", |call| call.object(this(call)?.table().hands[seat(call)?])),
        function("hands", "$self", |call| call.array(this(call)?.table().hands, |hand| call.object(hand))),
        function("pool_of", "$self, $seat", |call| call.one(&this(call)?.table().pools[seat(call)?])),
        function("pools", "$self", |call| call.one(&this(call)?.table().pools)),
        function("wall", "$self", |call| call.object(this(call)?.table().wall().clone())),
        function("drawn", "$self", |call| call.one(this(call)?.table().drawn.map(|drawn| drawn.tile))),
        function("drawn_from", "$self", |call| call.one(this(call)?.table().drawn.map(|drawn| drawn.end()))),
        function("replacement", "$self", |call| {
            call.one(this(call)?.table().drawn.and_then(|drawn| drawn.replacement))
        }),
        function("claimed_this_turn", "$self", |call| call.one(this(call)?.table().claimed_this_turn)),
        function("totals", "$self", |call| call.one(this(call)?.totals())),
        function("history", "$self", |call| call.one(this(call)?.history())),
        function("last", "$self", |call| call.one(this(call)?.history().last())),
        function("moves", "$self", |call| call.one(this(call)?.played().len())),
        function("status", "$self", |call| {
            call.one(if this(call)?.phase() == Phase::Finished { "finished" } else { "active" })
        }),
        function("is_active", "$self", |call| call.one(this(call)?.phase() != Phase::Finished)),
        function("winner", "$self", |call| call.one(this(call)?.winner())),
        function("result", "$self", |call| call.one(this(call)?.verdict())),
        function("seed", "$self", |call| call.seed(Some(&this(call)?.setup().seed))),
        function("rules", "$self", |call| call.one(this(call)?.setup().rules)),
        function("to_string", "$self", |call| call.one(this(call)?.to_string())),
        function("check_invariants", "$self", |call| call.list(this(call)?.broken_invariants())),
    ],
};

impl MjValue {
    pub fn game(&self) -> Result<Ref<'_, Game>, Death> {
        Ok(Ref::map(self.object::<Box<Game>>()?, |game| &**game))
    }

    /// The move that a hash stands for. It may have come from a network, so nothing here dies.
    pub fn as_move(&self) -> Option<Move> {
        let tile = || self.field("tile").kind().ok();
        Some(match self.field("kind").stored()? {
            b"discard" => Move::Discard { tile: tile()? },
            b"kong" => Move::Kong { tile: self.field("tile").optional(MjValue::kind).ok()? },
            b"chow" => Move::Chow { tiles: self.field("tiles").kinds("").ok()?.try_into().ok()? },
            b"pung" => Move::Pung,
            b"pass" => Move::Pass,
            b"win" => Move::Win,
            _ => return None,
        })
    }

    pub fn moves(&self) -> Result<Vec<Move>, Death> {
        self.list("legal")?
            .iter()
            .map(|choice| choice.as_move().ok_or_else(|| choice.wrong("each of legal", "a move")))
            .collect()
    }
}

fn this<'a>(call: &Call<'a>) -> Result<Ref<'a, Game>, Death> {
    call.arg(0).game()
}

fn seat(call: &Call) -> Result<Seat, Death> {
    call.arg(1).seat()
}

fn four<T>(value: &MjValue, what: &str, read: impl Fn(&MjValue) -> Result<T, Death>) -> Result<[T; 4], Death> {
    let [a, b, c, d] = value.list(what)? else {
        return Err(Death(format!("{what} must be four, one for each seat").into()));
    };
    Ok([read(a)?, read(b)?, read(c)?, read(d)?])
}

fn position(value: &MjValue) -> Result<Position, Death> {
    let [hands, wall, pools, turn, dealer, drawn, claimed_this_turn] =
        value.fields("the position", ["hands", "wall", "pools", "turn", "dealer", "drawn", "claimed_this_turn"])?;
    let tiles = |list: &MjValue| -> Result<Vec<Kind>, Death> {
        list.or(Vec::new(), |list| list.kinds_or_codes("a wall or pool"))
    };
    Ok(Position {
        hands: four(hands, "the hands", MjValue::hand)?,
        wall: tiles(wall)?,
        own_walls: None,
        pools: pools.or(Default::default(), |pools| four(pools, "the pools", tiles))?,
        turn: turn.optional(MjValue::seat)?,
        dealer: dealer.optional(MjValue::seat)?,
        drawn: drawn.optional(MjValue::kind_or_code)?,
        claimed_this_turn: claimed_this_turn.flag("claimed_this_turn")?,
    })
}

fn new(call: &Call) -> Outcome {
    let [seed, hand_no, totals, rules, written] =
        call.options(1, ["seed", "hand_no", "totals", "rules", "position"])?;
    let position = written.optional(position)?;
    let usual =
        Setup::new(if position.is_some() { seed.or(Seed::new(b"position")?, MjValue::seed)? } else { seed.seed()? });
    let setup = Setup {
        hand_no: hand_no.or(usual.hand_no, |number| number.whole("hand_no", 1..=HANDS))?,
        totals: totals.or(usual.totals, MjValue::totals)?,
        rules: rules.or(usual.rules, MjValue::named)?,
        position,
        ..usual
    };
    call.construct(Box::new(Game::new(setup)?))
}

fn from_json(call: &Call) -> Outcome {
    // A byte order mark may come as a character or, from a file read raw, as its three bytes.
    let text = call.arg(1).text_within("the saved game", SAVE_LIMIT + 6)?;
    call.construct(Box::new(Game::from_json(text.trim_start_matches("\u{ef}\u{bb}\u{bf}"))?))
}

fn apply(call: &Call) -> Outcome {
    let (seat, choice) = (call.arg(1).seat().ok(), call.arg(2).as_move());
    let mut game = call.arg(0).object_mut::<Box<Game>>()?;
    match seat.zip(choice).map_or(Err(Refusal::BadMove), |(seat, choice)| game.apply(seat, choice)) {
        Ok(()) => call.object(Accepted),
        Err(code) => {
            call.object(Refused::new(code, seat.into_iter().flat_map(|seat| game.legal(seat).moves()).collect()))
        }
    }
}

/// The saved game, and how many of its events have not been taken.
impl Freeze for Box<Game> {
    type Frozen = (String, usize);

    fn freeze(&self) -> Self::Frozen {
        (self.to_json(), self.events().len())
    }

    fn thaw((json, waiting): Self::Frozen) -> Result<Self, Death> {
        let mut game = Game::replayed(&json)?;
        game.take_events(waiting).count();
        Ok(Box::new(game))
    }
}
