//! A deal in which the first seat is a few tiles from a fan that play seldom gives.

use fastrand::Rng;
use mahjong::score::Fan;
use mahjong::{Bag, Group, Hand, Kind, KindSet, Seat};
use plumbing::luck::shuffle;
use table::game::Layout;
use table::line::{Settings, read_line};

/// How many tiles of the fan's example the seat lacks.
const LACKED: usize = 4;
/// They lie within this many tiles of the wall's start.
const SOON: usize = 24;

/// The tiles of a fan's example, with its suits changed round and each kong cut to a pung.
fn example(fan: Fan, turns: usize) -> Option<Vec<Kind>> {
    let hand = read_line(fan.example(), &Settings::default()).ok()?.hand;
    let suited = Vec::from_iter(Group::SUITS.into_iter().flat_map(Group::kinds));
    let turned =
        |tile| suited.iter().position(|kind| *kind == tile).map_or(tile, |at| suited[(at + 9 * turns) % suited.len()]);
    let melded = hand.melds().iter().flat_map(|meld| meld.tiles().tiles().take(3));
    Some(hand.concealed().tiles().chain(melded).map(turned).collect())
}

pub(super) fn deal(fan: Fan, random: &mut Rng) -> Option<Layout> {
    let mut wanted = example(fan, random.usize(..Group::SUITS.len()))?;
    let mut wall =
        Vec::from_iter(Bag::FULL.only(KindSet::PLAYING).minus(Bag::from_tiles(wanted.clone()).ok()?).tiles());
    shuffle(&mut wanted, random);
    shuffle(&mut wall, random);
    let mut hands = [Hand::default(); 4];
    wanted.drain(LACKED..).try_for_each(|tile| hands[0].add(tile)).ok()?;
    for (hand, extra) in hands.iter_mut().zip([1, 0, 0, 0]) {
        (hand.total()..Hand::FULL + extra).try_for_each(|_| hand.add(wall.pop()?).ok())?;
    }
    wanted.into_iter().for_each(|tile| wall.insert(random.usize(..SOON), tile));
    let (first, drawn) = (Some(Seat::ALL[0]), hands[0].concealed().tiles().last());
    Some(Layout { hands, wall, turn: first, dealer: first, drawn, ..Layout::default() })
}
