//! What one seat may know.

use super::{Game, Legal, Move, Phase, Window};
use mahjong::hand::MeldParts;
use mahjong::plan::Goal;
use mahjong::score::RuleSet;
use mahjong::{Bag, Hand, Kind, KindSet, Meld, Seat, Wind};
use serde::Serialize;
use std::collections::BTreeMap;

/// All that a bot is given.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The seat's own tiles.
    pub hand: Hand,
    /// The tiles of the pools and of all exposed melds.
    pub visible: Bag,
    /// The tile on offer.
    pub offered: Option<Kind>,
    /// The round's wind.
    pub prevailing: Wind,
    /// The seat's wind.
    pub seat_wind: Wind,
    /// Whose scoring applies.
    pub rules: RuleSet,
    /// The seat's moves.
    pub legal: Legal,
}

impl View {
    /// The visible tiles but for the seat's own melds.
    pub fn seen(&self) -> Bag {
        self.visible.minus(self.hand.melded())
    }

    /// The goal of a legal win, with no targets listed.
    pub fn goal(&self) -> Goal {
        Goal {
            prevailing: Some(self.prevailing),
            seat: Some(self.seat_wind),
            rules: self.rules,
            seen: self.seen(),
            targets: 0,
            ..Goal::default()
        }
    }
}

/// A claim window as plain data.
#[derive(Clone, Debug, Serialize)]
pub struct WindowView {
    kind: Phase,
    tile: Kind,
    from: Seat,
    may: BTreeMap<Seat, Vec<&'static str>>,
    answers: BTreeMap<Seat, Move>,
}

/// The rest of what a seat may know, beside its own hand, for people and for bots in other languages.
#[derive(Clone, Debug, Serialize)]
pub struct FullView<'a> {
    seat: Seat,
    phase: Phase,
    turn: Seat,
    dealer: Seat,
    window: Option<WindowView>,
    prevailing: Wind,
    seat_wind: Wind,
    rules: RuleSet,
    wall: usize,
    pools: &'a [Vec<Kind>; 4],
    melds: [Vec<MeldParts>; 4],
    flowers: [KindSet; 4],
    visible: Vec<usize>,
    seen: Bag,
    totals: [i32; 4],
    hand_no: u8,
    moves: usize,
    drawn: Option<Kind>,
    legal: Legal,
}

impl Game {
    /// What a bot in this seat is given.
    #[inline]
    pub fn view(&self, seat: Seat) -> View {
        let table = &self.table;
        View {
            hand: table.hands[seat],
            visible: table.visible,
            offered: table.window.as_ref().map(|window| window.tile),
            prevailing: table.prevailing,
            seat_wind: table.wind_of(seat),
            rules: table.rules,
            legal: self.legal(seat),
        }
    }

    /// The open window, with the options and answers of the seats that `shows` allows.
    pub fn window_view(&self, shows: impl Fn(Seat) -> bool) -> Option<WindowView> {
        let Window { tile, from, may, answers, .. } = self.table.window?;
        let seats = || Seat::ALL.into_iter().filter(|seat| may[*seat].pass && shows(*seat));
        let words = |seat: Seat| {
            let mut words: Vec<_> = may[seat].moves().filter(|claim| *claim != Move::Pass).map(Move::word).collect();
            words.dedup();
            (seat, words)
        };
        let answers = seats().filter_map(|seat| Some((seat, answers[seat]?))).collect();
        Some(WindowView { kind: self.phase(), tile, from, may: seats().map(words).collect(), answers })
    }

    /// All that this seat may know, but for its own hand.
    pub fn full_view(&self, seat: Seat) -> FullView<'_> {
        let (table, view) = (&self.table, self.view(seat));
        let shown = |owner: Seat, meld: &Meld| {
            let parts = MeldParts::from(*meld);
            if meld.is_concealed() && owner != seat { MeldParts { tiles: Vec::new(), ..parts } } else { parts }
        };
        FullView {
            seat,
            phase: self.phase(),
            turn: table.turn,
            dealer: table.dealer,
            window: self.window_view(|other| other == seat),
            prevailing: view.prevailing,
            seat_wind: view.seat_wind,
            rules: view.rules,
            wall: table.tiles_left(),
            pools: &table.pools,
            melds: Seat::ALL.map(|owner| table.hands[owner].melds().iter().map(|meld| shown(owner, meld)).collect()),
            flowers: table.hands.map(|hand| hand.flowers()),
            visible: view.visible.counts(),
            seen: view.seen(),
            totals: self.totals,
            hand_no: self.hand_no,
            moves: self.played.len(),
            drawn: table.drawn.filter(|_| seat == table.turn).map(|drawn| drawn.tile),
            legal: view.legal,
        }
    }
}
