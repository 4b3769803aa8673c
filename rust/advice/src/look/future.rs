//! The table as the look imagines it a few turns on, and what each hand that it meets there would do.
//!
//! The rivals are read once, and a hand's value does not depend on the way to it. So samples and options share their
//! work: most draws leave a hand as it was, and two options often lead to the same hand.

use super::chance::{Odds, Source};
use crate::endgame::Endgame;
use crate::model::Model;
use crate::model::worth::Worth;
use crate::reach::gain;
use crate::reading::{Reading, Risk};
use crate::{Estimator, Waiting, Way};
use mahjong::score::result::BASE;
use mahjong::{Bag, Hand, KindSet, Seat};
use plumbing::parallel::Cores;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use table::game::{Board, Legal, Phase};
use table::seat::Knowledge;

/// How many of its own draws the seat looks ahead, unless the wall is too short.
const MOST_TURNS: usize = 3;

/// What tells two hands apart, whoever gave their melds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    concealed: Bag,
    melded: Bag,
    pungs: KindSet,
}

impl Key {
    fn of(hand: &Hand) -> Key {
        let pungs = hand.melds().iter().filter(|meld| meld.is_pung()).map(|meld| meld.tile()).collect();
        Key { concealed: hand.concealed(), melded: hand.melded(), pungs }
    }
}

/// The best that can be made of a hand: of 13 tiles as they are, or of 14 by a discard.
#[derive(Clone, Debug)]
pub(super) struct Settled {
    /// The 13 tiles.
    pub hand: Hand,
    /// What the discard risks.
    pub risk: Risk,
    /// What the tiles are then worth.
    pub worth: Worth,
    /// The copies that they can still get.
    pub supply: Bag,
    /// By source: the kinds that win, and the chance and the expected gain of its next tile being one.
    pub wins: [(KindSet, Worth); 4],
}

impl Settled {
    /// With the risk of the discard.
    pub fn value(&self) -> f32 {
        self.worth.unless(self.risk.danger, Worth::lost(self.risk.cost)).value()
    }
}

pub(super) struct Future<'a> {
    now: &'a Knowledge<'a>,
    model: &'a Model,
    /// How many turns ahead the look goes.
    pub turns: usize,
    /// The table and the rivals at the end of those, where hands are valued, and the rivals half way there.
    board: Board,
    reading: Reading,
    midway: Reading,
    pub odds: Odds,
    settled: FxHashMap<Key, Option<Settled>>,
    /// How many complete hands have been weighed, which is what takes the time.
    pub work: usize,
}

/// The table after so many go-rounds, whose discards are not known.
fn later(known: &Knowledge, turns: usize) -> Option<Knowledge<'static>> {
    let mut board =
        Board { turn: known.seat, phase: Phase::Discard, offered: None, ..known.board.clone().into_owned() };
    for seat in std::iter::repeat_n(Seat::ALL, turns).flatten() {
        (board.left, board.unlisted[seat]) = (board.left.after_draw(seat)?, board.unlisted[seat] + 1);
    }
    let later = Knowledge { board: Cow::Owned(board), ..known.clone().into_owned() };
    (!Endgame::begins_within(known, known.seat.next(), 4 * turns)).then_some(later)
}

impl<'a> Future<'a> {
    /// `None` if so few tiles are left that the quick estimates have counted them.
    pub fn new(&Estimator { known: now, model, .. }: &Estimator<'a>) -> Option<Future<'a>> {
        let (turns, end) = (1..=MOST_TURNS).rev().find_map(|turns| Some((turns, later(now, turns)?)))?;
        let (midway, reading) = (Reading::of(&later(now, turns.div_ceil(2))?, model), Reading::of(&end, model));
        let odds = Odds::of(now, &midway);
        Some(Future {
            now,
            model,
            turns,
            board: end.board.into_owned(),
            reading,
            midway,
            odds,
            settled: FxHashMap::default(),
            work: 0,
        })
    }

    /// The chance that a rival wins on this source's turn, by its draw or on another rival's discard, and what the
    /// seat then pays.
    pub fn ending(&self, source: Source) -> (f32, Worth) {
        let Some(mover) = self.midway.rivals.get(source as usize) else { return (0.0, Worth::default()) };
        let chance = self.midway.threat();
        (chance, Worth::lost(BASE as f32 + mover.size * mover.threat / chance.max(1e-9)))
    }

    fn wins(&self, known: &Knowledge, hand: &Hand, supply: Bag) -> [(KindSet, Worth); 4] {
        let waiting = Waiting::of(known, hand, false);
        Source::ALL.map(|source| {
            let way = if source == Source::Wall { Way::Draw } else { Way::Discard };
            let worth = waiting.winning(way).fold(Worth::default(), |sum, (wait, tally)| {
                let gained = gain(tally.basic() + hand.flowers().len() as u16, way == Way::Draw);
                sum.moved(self.odds.of_kind(source, wait.tile, supply), Worth::default(), Worth::won(gained))
            });
            (waiting.kinds(way), worth)
        })
    }

    /// Gives the work that it took too.
    fn settle(&self, hand: &Hand) -> (Option<Settled>, usize) {
        let now = self.now;
        // Whatever the seat held and holds no longer has been thrown, and a claimed tile has left its pool.
        let claimed = hand.melded().minus(now.hand.held()).only(now.board.offered.into_iter().collect());
        let visible = now.seen().minus(claimed).plus(now.hand.held().minus(hand.held())).plus(hand.melded());
        let legal = Legal { discards: hand.concealed().kinds().when(hand.total() > Hand::FULL), ..Legal::default() };
        let board = Cow::Owned(Board { visible, ..self.board.clone() });
        let known = Knowledge { seat: now.seat, hand: *hand, drawn: None, legal, answer: None, board };
        let estimator = Estimator::with_reading(&known, self.model, self.reading.clone());
        let settled = estimator.hands(&known, 3).into_iter().next().map(|best| {
            let (kept, supply) = (best.kept(&known), known.unseen());
            Settled { hand: kept, risk: best.risk, worth: best.if_safe, supply, wins: self.wins(&known, &kept, supply) }
        });
        (settled, estimator.work.get())
    }

    /// Settles whichever of these hands are new, on all the cores at once.
    pub fn prepare(&mut self, hands: impl IntoIterator<Item = Hand>, cores: Cores) {
        let is_new = |hand: &Hand| {
            !self.settled.contains_key(&Key::of(hand)) && self.settled.insert(Key::of(hand), None).is_none()
        };
        let new = Vec::from_iter(hands.into_iter().filter(is_new));
        for (hand, (settled, work)) in new.iter().zip(cores.map(&new, |hand| self.settle(hand))) {
            self.work += work;
            self.settled.insert(Key::of(hand), settled);
        }
    }

    /// What has been prepared for this hand.
    pub fn settled(&self, hand: &Hand) -> Option<&Settled> {
        self.settled.get(&Key::of(hand))?.as_ref()
    }
}
