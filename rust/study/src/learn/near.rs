//! A deal in which the first seat is a few tiles from a fan that play seldom gives.

use super::Usage;
use fastrand::Rng;
use mahjong::score::Fan;
use mahjong::{Bag, Hand, KindSet, Seat};
use plumbing::luck::{number_of, shuffle};
use table::game::{Game, Layout, Seed, Setup, Terms};
use table::line::{Settings, read_line};

/// How many tiles of the fan's example the seat usually lacks.
pub(super) const USUALLY_LACKED: usize = 4;

/// Whether a fan counts in under a fiftieth of wins.
pub(super) fn is_rare(fan: Fan) -> bool {
    Usage::counted().share(Usage::counted().fan(fan).counted) < 0.02
}

/// Whether a hand can be built toward a fan, which does not then come by luck alone.
pub fn can_aim_at(fan: Fan) -> bool {
    use Fan::{FlowerTiles, LastTile, LastTileClaim, LastTileDraw, OutWithReplacementTile, RobbingTheKong};
    !matches!(fan, FlowerTiles | LastTile | LastTileClaim | LastTileDraw | OutWithReplacementTile | RobbingTheKong)
}

/// A fan's example, with its suits changed round unless the fan minds that.
fn example(fan: Fan, random: &mut Rng) -> Option<Hand> {
    let turns = if matches!(fan, Fan::AllGreen | Fan::ReversibleTiles) { 0 } else { random.usize(..3) };
    let text = fan.example().split(';').next()?.as_bytes();
    let turned = |at: usize| match b"mps".iter().position(|suit| *suit == text[at]) {
        Some(suit) if at > 0 && text[at - 1].is_ascii_digit() => b"mps"[(suit + turns) % 3],
        _ => text[at],
    };
    Some(read_line(&String::from_iter((0..text.len()).map(turned).map(char::from)), &Settings::default()).ok()?.hand)
}

/// The tiles that the seat lacks are among its own first draws, if nobody claims. With the usual number lacking it has
/// no meld yet, and with fewer it has those of the example.
pub(super) fn deal(fan: Fan, lacked: usize, random: &mut Rng) -> Option<Layout> {
    let (whole, mut hands) = (example(fan, random)?, [Hand::default(); 4]);
    let mut wanted = Vec::from_iter(whole.concealed().tiles());
    for meld in whole.melds() {
        match lacked {
            USUALLY_LACKED => wanted.extend(meld.tiles().tiles().take(3)),
            _ => _ = hands[0].add_meld(*meld).ok()?,
        }
    }
    let used = Bag::from_tiles(wanted.clone()).ok()?.plus(hands[0].melded());
    let mut wall = Vec::from_iter(Bag::FULL.only(KindSet::PLAYING).minus(used).tiles());
    shuffle(&mut wanted, random);
    shuffle(&mut wall, random);
    wanted.drain(lacked.min(wanted.len() - 1)..).try_for_each(|tile| hands[0].add(tile)).ok()?;
    for (hand, extra) in hands.iter_mut().zip([1, 0, 0, 0]) {
        (hand.total()..Hand::FULL + extra).try_for_each(|_| hand.add(wall.pop()?).ok())?;
    }
    for (number, tile) in wanted.into_iter().enumerate() {
        wall.insert(4 * (2 * number + random.usize(..2)) + 3, tile);
    }
    let (first, drawn) = (Some(Seat::ALL[0]), hands[0].concealed().tiles().last());
    Some(Layout { hands, wall, turn: first, dealer: first, drawn, ..Layout::default() })
}

/// A game of one hand, which the first seat begins near this fan.
pub fn practice_hand(fan: Fan, seed: Seed) -> Option<Game> {
    let position = Some(deal(fan, USUALLY_LACKED, &mut Rng::with_seed(number_of(&format!("{seed:?}"))))?);
    Game::new(Setup { position, terms: Terms { last_hand: 1, ..Terms::USUAL }, ..Setup::new(seed) }).ok()
}
