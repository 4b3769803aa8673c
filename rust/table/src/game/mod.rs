//! A game, as a state machine with no randomness but its seed.
//!
//! ```
//! use table::game::{Game, Seed, Setup};
//!
//! let mut game = Game::new(Setup::new(Seed::new(b"example")?))?;
//! while let Some(seat) = game.waiting_on().next() {
//!     let last_choice = game.legal(seat).moves().last().expect("a seat that is waited on has a move");
//!     game.apply(seat, last_choice)?;
//! }
//! assert_eq!(game.history().len(), 16);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod event;
mod invariants;
mod late_flowers;
mod layout;
mod legal;
mod moves;
mod record;
mod setup;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod turn;
mod wall;
mod window;

pub use board::{Board, Left, Shown, Thrown};
pub(crate) use event::seat_or_sys;
pub use event::{Deed, End, Event, FanCount, HandEnd, KongSort, Opening, Secret, Verdict};
pub use late_flowers::{LateFlowers, Release};
pub use layout::{Layout, Past};
pub use moves::{Legal, Move, Refusal};
pub use record::{Played, SAVE_LIMIT, SaveError, Saved, Sitting, json_fault};
pub use setup::{OWN_WALL, Setup, SetupError, dealer_of, round_of};
pub use table::{Drawn, Table};
pub(crate) use terms::unless_usual;
pub use terms::{TableRules, Terms};
pub use wall::{DEALT, Seed, Wall, WallError};
pub use window::Window;

use mahjong::score::{By, Replacement, Tally, result};
use mahjong::{Bag, Hand, Seat};

named_enum! {
    /// What the game is waiting for.
    #[derive(Default)]
    pub enum Phase as "phase" {
        #[default]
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
    /// The tiles with which this hand began.
    tiles_in_play: Bag,
    history: Vec<HandEnd>,
    last_hands: [Hand; 4],
    played: Vec<Played>,
    events: Vec<Event>,
    /// How many of the position's late flowers have left their hands.
    releases_made: usize,
}

impl Game {
    /// Deals the first hand, or lays out the written position.
    pub fn new(setup: Setup) -> Result<Game, SetupError> {
        let table = setup.first_table()?;
        let (tiles_in_play, last_hands) = (table.every_tile()?, table.hands);
        let (history, played, events) = (Vec::new(), Vec::with_capacity(128), Vec::new());
        let mut game = Game { setup, table, tiles_in_play, history, last_hands, played, events, releases_made: 0 };
        game.open_hand(game.setup.position.is_some());
        game.release_those_due();
        game.bar_those_due();
        Ok(game)
    }

    /// Announces the table, replaces a deal's bonus tiles seat by seat from the dealer, and makes any first draw.
    fn open_hand(&mut self, is_written: bool) {
        let Table { ref board, hands, drawn, .. } = self.table;
        let Board { hand_no: hand, prevailing, dealer, turn, is_dealing, .. } = *board;
        let winds = Seat::ALL.map(|seat| board.wind_of(seat));
        let deal = Deed::Deal { hand, round: board.round(), prevailing, dealer, winds };
        let opening = Opening { board: board.clone(), hands, drawn: drawn.map(|drawn| drawn.tile) };
        self.tell(None, if is_written { Deed::Position } else { deal }, Secret::Opening(Box::new(opening)));

        for seat in dealer.around().into_iter().filter(|_| is_dealing) {
            for tile in hands[seat].flowers() {
                self.report(Deed::Flower { seat, tile });
                self.draw(seat, Some(Replacement::Flower));
                self.table.waits[seat] = self.table.waits_of(seat);
            }
        }
        if self.table.size_of(turn) == Hand::FULL {
            self.start_turn(turn, None);
        }
    }

    fn settle(&self, win: Option<(Seat, Tally)>) -> HandEnd {
        let Table { board, hands, .. } = &self.table;
        let hidden_kongs =
            |hand: Hand| hand.melds().iter().filter(|meld| meld.is_concealed()).map(|meld| meld.tile()).collect();
        let mut end = HandEnd { hand: board.hand_no, concealed_kongs: hands.map(hidden_kongs), ..HandEnd::default() };
        if let Some((winner, tally)) = win {
            let (hand, tile, context) = tally.inputs();
            (end.winner, end.by, end.tile, end.winning_hand) = (Some(winner), context.by, tile, Some(*hand));
            end.from = Some(board.turn).filter(|_| context.by != Some(By::SelfDraw));
            end.fans = tally
                .fans()
                .iter()
                .map(|fan| FanCount { key: fan.key, points: fan.points, times: fan.times })
                .collect();
            (end.points, end.flowers) = (tally.points(), tally.flowers());
            end.deltas = result::settle(winner, end.from, end.points);
        }
        end.totals = Seat::ALL.map(|seat| board.totals[seat] + end.deltas[seat]);
        end
    }

    fn end_hand(&mut self, win: Option<(Seat, Tally)>) {
        let end = self.settle(win);
        self.history.push(end.clone());
        self.report(Deed::HandEnd(Box::new(end)));
        (self.last_hands, self.table.window) = (self.table.hands, None);

        let Board { hand_no, totals, moves, terms, .. } = self.table.board;
        if hand_no < terms.last_hand && terms.table == TableRules::Standard {
            (self.table, self.tiles_in_play) = (self.setup.deal(hand_no + 1), Bag::FULL);
            (self.table.board.totals, self.table.board.moves) =
                (self.setup.carried(totals, hand_no, hand_no + 1), moves);
            self.open_hand(false);
        } else if let Some(result) = self.verdict() {
            self.report(Deed::GameEnd { winner: self.winner(), result, totals, places: result::places(totals) });
        }
    }

    fn tell(&mut self, actor: Option<Seat>, deed: Deed, secret: Secret) {
        self.table.board.hear(&deed);
        self.events.push(Event { actor, deed, secret });
    }

    fn report(&mut self, deed: Deed) {
        self.tell(None, deed, Secret::Nothing);
    }

    fn announce(&mut self, seat: Seat, deed: Deed) {
        self.tell(Some(seat), deed, Secret::Nothing);
    }

    /// Makes a move, and does all that follows without a choice. A refused move changes nothing.
    pub fn apply(&mut self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        let (choice, earlier_events) = (choice.sorted(), self.events.len());
        match self.table.window {
            _ if self.phase() == Phase::Finished => Err(Refusal::GameOver),
            Some(window) => self.answer(window, seat, choice),
            None => self.play_turn(seat, choice),
        }?;
        self.events.drain(..earlier_events);
        self.played.push(Played { seat, choice });
        self.release_those_due();
        self.bar_those_due();
        Ok(())
    }

    /// Whether the game needs a move from this seat.
    pub fn waits_on(&self, seat: Seat) -> bool {
        match &self.table.window {
            Some(window) => window.waits_on(seat),
            None => seat == self.table.board.turn && self.phase() != Phase::Finished,
        }
    }

    /// The seats from which the game needs a move, lowest first.
    pub fn waiting_on(&self) -> impl Iterator<Item = Seat> + use<> {
        let waiting = Seat::ALL.map(|seat| self.waits_on(seat));
        Seat::ALL.into_iter().filter(move |seat| waiting[*seat])
    }

    /// The first of those, until the game's first hand has ended. It is how a single hand is played out.
    pub fn next_in_first_hand(&self) -> Option<Seat> {
        self.waiting_on().next().filter(|_| self.history().is_empty())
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
    pub const fn phase(&self) -> Phase {
        self.table.board.phase
    }

    /// The hand in play, or the last one, with every seat's tiles. A player gets [`crate::seat::Knowledge`].
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The part of that which everybody sees.
    pub const fn board(&self) -> &Board {
        &self.table.board
    }

    /// How the game began.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How each finished hand ended.
    pub fn history(&self) -> &[HandEnd] {
        &self.history
    }

    /// Each seat's tiles as the latest finished hand ended.
    pub fn last_hands(&self) -> Option<&[Hand; 4]> {
        self.history.last().map(|_| &self.last_hands)
    }

    /// Every move so far.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The events of the latest move, or of the opening. A [`crate::seat::Chronicle`] keeps them all.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The game with the rest of its wall in another order, to see how else the hand could go. Its moves no longer
    /// follow from its setup, so it must not be saved.
    pub fn with_wall_reordered(&self, reorder: impl FnOnce(&mut [mahjong::Kind])) -> Game {
        let mut game = self.clone();
        game.table.walls.reorder(reorder);
        game.table.kept_flowers = mahjong::KindSet::EMPTY;
        game
    }

    /// The game before its first move.
    pub fn opening(&self) -> Game {
        Game::new(self.setup.clone()).expect("it began this way before")
    }

    /// The seat that is first alone in a finished game.
    pub fn winner(&self) -> Option<Seat> {
        result::winner(self.board().totals).filter(|_| self.phase() == Phase::Finished)
    }

    /// How a finished game ended.
    pub fn verdict(&self) -> Option<Verdict> {
        (self.phase() == Phase::Finished).then(|| self.winner().map_or(Verdict::Draw, |_| Verdict::Score))
    }
}
