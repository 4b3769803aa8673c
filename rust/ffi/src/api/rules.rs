use crate::boundary::{Call, Death, MjValue, Outcome, Package, function, lengthy};
use crate::owned::{Accepted, Referee, Refused};
use command::Lang;
use command::terminal::{events_in_words, read_move};
use mahjong::score::result::HANDS;
use mahjong::{Kind, Seat};
use play::botzone::write_log;
use play::game::{Game, Layout, Phase, Refusal, SAVE_LIMIT, Saved, Seed, Setup, Terms};
use play::seat::{Chronicle, Heard, Knowledge, WindowView};
use serde::Serialize;
use std::cell::Ref;

/// The most bytes of a move in text.
const LONGEST_MOVE: usize = 256;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Rules",
    functions: &[
        function("new", "$class, %options", new),
        function("clone", "$self", |call| call.copy::<Box<Referee>>()),
        function("to_json", "$self", |call| call.one(this(call)?.to_json(None))),
        lengthy("from_json", "$class, $json", from_json),
        function("apply", "$self, $seat, $move", apply),
        function("take_outcomes", "$self", |call| call.list(call.arg(0).object_mut::<Box<Referee>>()?.take())),
        function("events_for", "$self, $seat, $since, $lang", events_for),
        function("text_of", "$self, $move, $lang", |call| {
            let choice = this(call).map(|_| call.arg(1).as_move())?.ok_or(Death("that is not a move".into()))?;
            call.one(call.arg(2).or(Lang::En, MjValue::named)?.word(choice).to_string())
        }),
        function("to_botzone", "$self, $name", |call| {
            let name = call.arg(1).or("game".into(), |name| name.text("the name"))?;
            call.one(write_log(&call.this::<Box<Referee>>()?.chronicle, &name, None)?)
        }),
        function("table", "$self", |call| call.one(this(call)?.board().terms.table)),
        function("last_draw_emptied", "$self", |call| {
            call.one(call.this::<Box<Referee>>()?.chronicle.last_draw_emptied())
        }),
        function("waiting_on", "$self", |call| call.list(this(call)?.waiting_on())),
        function("legal", "$self, $seat", |call| call.list(this(call)?.legal(seat(call)?).moves())),
        function("phase", "$self", |call| call.one(this(call)?.phase())),
        function("turn", "$self", |call| call.one(this(call)?.board().turn)),
        function("window", "$self", |call| call.one(WindowView::of(&*this(call)?))),
        function("hand_no", "$self", |call| call.one(this(call)?.board().hand_no)),
        function("round", "$self", |call| call.one(this(call)?.board().round())),
        function("prevailing", "$self", |call| call.one(this(call)?.board().prevailing)),
        function("dealer", "$self", |call| call.one(this(call)?.board().dealer)),
        function("seat_wind", "$self, $seat", |call| call.one(this(call)?.board().wind_of(seat(call)?))),
        function("players", "$self", |call| {
            this(call).and_then(|game| call.one(game.setup().players(game.board().hand_no)))
        }),
        function("next_seat", "$self, $seat", |call| call.one(this(call).and(seat(call))?.next())),
        function("hand_of", "$self, $seat", |call| call.object(this(call)?.table().hands[seat(call)?])),
        function("hands", "$self", |call| call.array(this(call)?.table().hands, |hand| call.object(hand))),
        function("pool_of", "$self, $seat", |call| call.one(this(call)?.board().pool_of(seat(call)?))),
        function("pools", "$self", |call| {
            let game = this(call)?;
            call.one(Seat::ALL.map(|seat| game.board().pool_of(seat)))
        }),
        function("wall", "$self", |call| call.object(this(call)?.table().wall().clone())),
        function("drawn", "$self", |call| call.one(this(call)?.table().drawn.map(|drawn| drawn.tile))),
        function("drawn_from", "$self", |call| call.one(this(call)?.table().drawn.map(|drawn| drawn.end()))),
        function("replacement", "$self", |call| {
            call.one(this(call)?.table().drawn.and_then(|drawn| drawn.replacement))
        }),
        function("claimed_this_turn", "$self", |call| call.one(this(call)?.board().claimed_this_turn)),
        function("totals", "$self", |call| call.one(this(call)?.board().totals)),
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
        function("rules", "$self", |call| call.one(this(call)?.setup().terms.rules)),
        function("minimum", "$self", |call| call.one(this(call)?.setup().terms.minimum)),
        function("line_for", "$self, $seat", |call| {
            let (game, seat) = (this(call)?, seat(call)?);
            call.one((game.phase() != Phase::Finished).then(|| Knowledge::of(&game, seat).to_string()))
        }),
        function("to_string", "$self", |call| call.one(this(call)?.to_string())),
        function("check_invariants", "$self", |call| call.list(this(call)?.broken_invariants())),
    ],
};

fn this<'a>(call: &Call<'a>) -> Result<Ref<'a, Game>, Death> {
    call.arg(0).game()
}

fn seat(call: &Call) -> Result<Seat, Death> {
    call.arg(1).seat()
}

fn position(value: &MjValue) -> Result<Layout, Death> {
    let [hands, wall, walls, pools, turn, dealer, drawn, claimed_this_turn] = value
        .fields("the position", ["hands", "wall", "walls", "pools", "turn", "dealer", "drawn", "claimed_this_turn"])?;
    let tiles =
        |list: &MjValue| -> Result<Vec<Kind>, Death> { list.or(Vec::new(), |list| list.tiles("a wall or pool")) };
    Ok(Layout {
        hands: hands.by_seat("the hands", MjValue::hand)?,
        wall: tiles(wall)?,
        own_walls: walls.optional(|walls| walls.by_seat("the walls", tiles))?,
        pools: pools.or(Default::default(), |pools| pools.by_seat("the pools", tiles))?,
        turn: turn.optional(MjValue::seat)?,
        dealer: dealer.optional(MjValue::seat)?,
        drawn: drawn.optional(MjValue::tile)?,
        claimed_this_turn: claimed_this_turn.read("claimed_this_turn")?,
        ..Layout::default()
    })
}

fn new(call: &Call) -> Outcome {
    let [seed, hand_no, totals, rules, written, table, prevailing, minimum, change_seats] = call.options(
        1,
        ["seed", "hand_no", "totals", "rules", "position", "table", "prevailing", "minimum", "change_seats"],
    )?;
    let position = written.optional(position)?;
    let usual =
        Setup::new(if position.is_some() { seed.or(Seed::new(b"position")?, MjValue::seed)? } else { seed.seed()? });
    let setup = Setup {
        hand_no: hand_no.or(usual.hand_no, |number| number.whole("hand_no", 1..=HANDS))?,
        totals: totals.or(usual.totals, MjValue::totals)?,
        terms: Terms {
            rules: rules.or(usual.terms.rules, MjValue::named)?,
            table: table.or(usual.terms.table, MjValue::named)?,
            minimum: minimum.or(usual.terms.minimum, |points| points.whole("minimum", 0..=usual.terms.minimum))?,
            ..usual.terms
        },
        position,
        prevailing: prevailing.read("prevailing")?,
        changes_seats: change_seats.read("change_seats")?,
        ..usual
    };
    if setup.position.as_ref().is_some_and(|position| position.own_walls.is_some())
        && setup.terms.table == usual.terms.table
    {
        return Err(Death("a position with walls needs table => 'duplicate'".into()));
    }
    call.construct(Referee::new(Chronicle::new(Game::new(setup)?)))
}

fn from_json(call: &Call) -> Outcome {
    // A byte order mark may come as a character or, from a file read raw, as its three bytes.
    let text = call.arg(1).text_within("the saved game", SAVE_LIMIT + 6)?;
    call.construct(Referee::from_saved(&Saved::read(text.trim_start_matches("\u{ef}\u{bb}\u{bf}"))?, 0)?)
}

fn apply(call: &Call) -> Outcome {
    let (seat, chronicle) = (call.arg(1).seat().ok(), &mut call.arg(0).object_mut::<Box<Referee>>()?.chronicle);
    let choice = call.arg(2).as_move().or_else(|| {
        let (text, game) = (call.arg(2).text_within("a move", LONGEST_MOVE).ok()?, chronicle.game());
        read_move(&text, game.legal(seat?), game.board().offered).filter(|_| text.len() <= LONGEST_MOVE)
    });
    match seat.zip(choice).map_or(Err(Refusal::BadMove), |(seat, choice)| chronicle.apply(seat, choice)) {
        Ok(()) => call.object(Accepted),
        Err(code) => call.object(Refused::new(
            code,
            chronicle.game().board().terms,
            seat.into_iter().flat_map(|seat| chronicle.game().legal(seat).moves()).collect(),
        )),
    }
}

fn events_for(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Numbered {
        n: usize,
        #[serde(flatten)]
        heard: Heard,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    }
    let since = call.arg(2).or(0, |index| index.whole("the index", 0..=u32::MAX as usize))?;
    let (referee, seat) = (call.this::<Box<Referee>>()?, seat(call)?);
    let numbered = |((heard, text), n)| Numbered { n, heard, text };
    match call.arg(3).optional(MjValue::named)? {
        // The seats' names come from the hand's deal, which may be before the index.
        Some(lang) => {
            call.list(events_in_words(referee.chronicle.events_for(seat, 0), lang).zip(0..).skip(since).map(numbered))
        }
        None => {
            call.list(referee.chronicle.events_for(seat, since).map(|heard| (heard, None)).zip(since..).map(numbered))
        }
    }
}
