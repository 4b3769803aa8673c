//! A game of 16 hands, as a state machine with no randomness but its seed.
//!
//! ```
//! use play::game::{Game, Seed, Setup};
//!
//! let mut game = Game::new(Setup::new(Seed::new(b"example")?))?;
//! while let Some(seat) = game.waiting_on().next() {
//!     let last_choice = game.legal(seat).moves().last().expect("a seat that is waited on has a move");
//!     game.apply(seat, last_choice).expect("it is legal");
//! }
//! assert_eq!(game.history().len(), 16);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod event;
mod invariants;
mod moves;
mod record;
mod setup;
mod table;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod wall;
mod window;

pub use event::{Deed, End, Event, FanCount, HandEnd, KongSort, Verdict};
pub use moves::{Legal, Move, Refusal};
pub(crate) use record::json_fault;
pub use record::{Played, SAVE_LIMIT, SaveError};
pub use setup::{Position, Setup, SetupError};
pub use table::{Drawn, Table};
pub use view::{FullView, View, WindowView};
pub use wall::{DEALT, Seed, Wall, WallError};
pub use window::Window;

use mahjong::score::{By, Replacement, Tally, result};
use mahjong::{Bag, Hand, Seat};

named_enum! {
    /// What the game is waiting for.
    pub enum Phase as "phase" {
        Discard = "discard",
        Claim = "claim",
        Rob = "rob",
        Finished = "finished",
    }
}

/// A game in progress, or finished.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    table: Table,
    hand_no: u8,
    /// The tiles with which this hand began.
    tiles_in_play: Bag,
    totals: [i32; 4],
    is_finished: bool,
    history: Vec<HandEnd>,
    played: Vec<Played>,
    events: Vec<Event>,
}

impl Game {
    /// Deals the first hand, or lays out the written position.
    pub fn new(setup: Setup) -> Result<Game, SetupError> {
        setup.check()?;
        let table = setup
            .position
            .as_ref()
            .map_or_else(|| Ok(setup.deal(setup.hand_no)), |position| setup.lay_out(position))?;
        let (hand_no, totals, tiles_in_play) = (setup.hand_no, setup.totals, table.every_tile()?);
        let (history, played, events) = (Vec::new(), Vec::with_capacity(128), Vec::with_capacity(256));
        let mut game =
            Game { setup, table, hand_no, tiles_in_play, totals, is_finished: false, history, played, events };
        if game.setup.position.is_none() {
            game.open_hand();
        } else if game.table.hands[game.table.turn].total() == Hand::FULL {
            game.start_turn(game.table.turn, None);
        }
        Ok(game)
    }

    /// Announces the deal, and replaces its bonus tiles seat by seat from the dealer.
    fn open_hand(&mut self) {
        let Table { prevailing, dealer, .. } = self.table;
        let winds = Seat::ALL.map(|seat| self.table.wind_of(seat));
        self.report(Deed::Deal { hand: self.hand_no, round: self.round(), prevailing, dealer, winds });
        for seat in dealer.around() {
            for tile in self.table.hands[seat].flowers() {
                self.report(Deed::Flower { seat, tile });
                self.draw(seat, Some(Replacement::Flower));
            }
            self.table.waits[seat] = self.table.waits_of(seat);
        }
    }

    fn end_hand(&mut self, win: Option<(Seat, Tally)>) {
        let concealed_kongs = self
            .table
            .hands
            .map(|hand| hand.melds().iter().filter(|meld| meld.is_concealed()).map(|meld| meld.tile()).collect());
        let mut end = HandEnd { hand: self.hand_no, concealed_kongs, ..HandEnd::default() };
        if let Some((winner, tally)) = win {
            let (hand, tile, context) = tally.inputs();
            (end.winner, end.by, end.tile, end.winning_hand) = (Some(winner), context.by, tile, Some(*hand));
            end.from = Some(self.table.turn).filter(|_| context.by != Some(By::SelfDraw));
            end.fans = tally
                .fans()
                .iter()
                .map(|fan| FanCount { key: fan.key, points: fan.points, times: fan.times })
                .collect();
            (end.points, end.flowers, end.deltas) =
                (tally.points(), tally.flowers(), result::settle(winner, end.from, tally.points()));
        }
        self.totals = Seat::ALL.map(|seat| self.totals[seat] + end.deltas[seat]);
        end.totals = self.totals;
        self.history.push(end.clone());
        self.report(Deed::HandEnd(Box::new(end)));
        self.table.window = None;
        self.is_finished = self.hand_no == result::HANDS || self.table.walls.all().len() > 1;
        if let Some(result) = self.verdict() {
            return self.report(Deed::GameEnd {
                winner: self.winner(),
                result,
                totals: self.totals,
                places: result::places(self.totals),
            });
        }
        self.hand_no += 1;
        (self.table, self.tiles_in_play) = (self.setup.deal(self.hand_no), Bag::FULL);
        self.open_hand();
    }

    fn report(&mut self, deed: Deed) {
        self.events.push(Event { actor: None, deed });
    }

    fn announce(&mut self, seat: Seat, deed: Deed) {
        self.events.push(Event { actor: Some(seat), deed });
    }

    /// Makes a move, and does all that follows without a choice. A refused move changes nothing.
    pub fn apply(&mut self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        let choice = match choice {
            Move::Chow { tiles: [a, b] } => Move::Chow { tiles: [a.min(b), a.max(b)] },
            _ => choice,
        };
        match self.table.window {
            _ if self.is_finished => Err(Refusal::GameOver),
            Some(window) => self.answer(window, seat, choice),
            None => self.play_turn(seat, choice),
        }?;
        self.played.push(Played { seat, choice });
        Ok(())
    }

    /// Whether the game needs a move from this seat.
    pub fn waits_on(&self, seat: Seat) -> bool {
        !self.is_finished && self.table.window.as_ref().map_or(seat == self.table.turn, |window| window.waits_on(seat))
    }

    /// The seats from which the game needs a move, lowest first.
    pub fn waiting_on(&self) -> impl Iterator<Item = Seat> + use<> {
        let waiting = Seat::ALL.map(|seat| self.waits_on(seat));
        Seat::ALL.into_iter().filter(move |seat| waiting[*seat])
    }

    /// The moves that [`Self::apply`] would accept from this seat.
    pub fn legal(&self, seat: Seat) -> Legal {
        match &self.table.window {
            _ if !self.waits_on(seat) => Legal::default(),
            Some(window) => window.may[seat],
            None => self.table.legal_on_turn(),
        }
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        match &self.table.window {
            _ if self.is_finished => Phase::Finished,
            None => Phase::Discard,
            Some(window) if window.by == By::Rob => Phase::Rob,
            Some(_) => Phase::Claim,
        }
    }

    /// The hand in play, or the last one. It shows every seat's tiles; [`Self::view`] does not.
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// How the game began.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The number of the hand, from 1.
    pub const fn hand_no(&self) -> u8 {
        self.hand_no
    }

    /// The number of the round, from 1.
    pub const fn round(&self) -> u8 {
        self.table.prevailing as u8 + 1
    }

    /// Each seat's points.
    pub const fn totals(&self) -> [i32; 4] {
        self.totals
    }

    /// How each finished hand ended.
    pub fn history(&self) -> &[HandEnd] {
        &self.history
    }

    /// Every move so far.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The events that have not been taken.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Takes the events, all but this many of the latest.
    pub fn take_events(&mut self, kept: usize) -> impl Iterator<Item = Event> {
        self.events.drain(..self.events.len().saturating_sub(kept))
    }

    /// The seat that is first alone in a finished game.
    pub fn winner(&self) -> Option<Seat> {
        result::winner(self.totals).filter(|_| self.is_finished)
    }

    /// How a finished game ended.
    pub fn verdict(&self) -> Option<Verdict> {
        self.is_finished.then(|| self.winner().map_or(Verdict::Draw, |_| Verdict::Score))
    }
}
