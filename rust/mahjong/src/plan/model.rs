//! Two plain models of the plan, which use nothing but the public scorer. The benchmark times the second.

use mahjong::plan::Goal;
use mahjong::score::{Fan, score};
use mahjong::{Bag, Hand, Kind, KindSet};

/// The distance, and the useful kinds.
pub type Answer = Option<(u8, KindSet)>;

/// Whether a hand of 14 reaches the minimum on this tile, without flowers and without the luck that melds imply.
pub fn reaches(hand: &Hand, win: Kind, goal: &Goal) -> bool {
    let Some(tally) = score(hand, Some(win), &goal.context()).unwrap() else { return false };
    let luck = if hand.melded().count(win) == 3 { goal.rules.points(Fan::LastTile) } else { 0 };
    let earned = tally.basic() - luck;
    (if earned == 0 { goal.rules.points(Fan::ChickenHand) } else { earned }) >= goal.minimum
}

fn with_concealed(hand: &Hand, tiles: Bag) -> Hand {
    let mut target = Hand::from_bag(tiles);
    for meld in hand.melds() {
        target.add_meld(*meld).unwrap();
    }
    target
}

fn each_choice(from: Bag, count: usize, chosen: Bag, visit: &mut dyn FnMut(Bag)) {
    let mut from = from;
    if count == 0 {
        return visit(chosen);
    }
    while let Some(kind) = from.kinds().first() {
        each_choice(from.without(KindSet::of(kind)), count - 1, chosen.checked_with(kind).unwrap(), visit);
        from = from.only(KindSet::ALL - KindSet::of(kind));
    }
}

/// Tries every way to throw and draw up to this many tiles.
pub fn by_exchanges(hand: &Hand, goal: &Goal, most: u8) -> Answer {
    let unseen = hand.unseen(goal.seen).unwrap().only(KindSet::PLAYING);
    (0..=most).find_map(|distance| {
        let mut useful = KindSet::EMPTY;
        each_choice(hand.concealed(), distance.into(), Bag::EMPTY, &mut |thrown| {
            each_choice(unseen.only(KindSet::PLAYING - thrown.kinds()), distance.into(), Bag::EMPTY, &mut |drawn| {
                let ready = hand.concealed().minus(thrown).checked_plus(drawn).unwrap();
                for win in unseen.minus(drawn).kinds() {
                    let tiles = ready.checked_with(win).unwrap();
                    let target = with_concealed(hand, tiles);
                    if mahjong::decompose::is_complete(&target) && reaches(&target, win, goal) {
                        useful |= tiles.minus(hand.concealed()).kinds();
                    }
                }
            });
        });
        (!useful.is_empty()).then_some((distance, useful))
    })
}

fn each_sum(parts: &[Bag], count: usize, tiles: Bag, visit: &mut dyn FnMut(Bag)) {
    if count == 0 {
        return visit(tiles);
    }
    for (index, part) in parts.iter().enumerate() {
        if let Ok(tiles) = tiles.checked_plus(*part) {
            each_sum(&parts[index..], count - 1, tiles, visit);
        }
    }
}

/// Goes through every complete hand, for each of these hands of 13, which have the same melds.
pub fn by_enumeration(hands: &[(Hand, Goal)]) -> Vec<Answer> {
    let bag = |tiles: &[Kind]| Bag::from_tiles(tiles.iter().copied()).unwrap();
    let pairs: Vec<_> = KindSet::PLAYING.into_iter().map(|kind| bag(&[kind; 2])).collect();
    let chows = KindSet::CHOW_STARTS.into_iter().map(|low| bag(&[0, 1, 2].map(|up| low.shifted(up).unwrap())));
    let sets: Vec<_> = chows.chain(KindSet::PLAYING.into_iter().map(|kind| bag(&[kind; 3]))).collect();
    let unseen: Vec<_> = hands.iter().map(|(hand, goal)| hand.unseen(goal.seen).unwrap()).collect();
    let mut answers: Vec<Answer> = vec![None; hands.len()];
    let mut visit = |tiles: Bag| {
        for (((hand, goal), unseen), answer) in hands.iter().zip(&unseen).zip(&mut answers) {
            let needs = tiles.minus(hand.concealed());
            let is_near = |distance| answer.is_none_or(|(best, _)| distance <= best);
            let lacked = needs.len() as u8;
            if is_near(lacked - 1) && needs.minus(*unseen).is_empty() {
                let target = with_concealed(hand, tiles);
                let ways = [(lacked - 1, needs.kinds()), (lacked, (tiles.kinds() - needs.kinds()) & unseen.kinds())];
                let wins = |(distance, kinds): &(u8, KindSet)| {
                    is_near(*distance) && kinds.into_iter().any(|win| reaches(&target, win, goal))
                };
                if let Some((distance, _)) = ways.into_iter().find(wins) {
                    let known =
                        answer.filter(|(best, _)| *best == distance).map_or(KindSet::EMPTY, |(_, useful)| useful);
                    *answer = Some((distance, known | needs.kinds()));
                }
            }
        }
    };
    let needed = 4 - hands[0].0.melds().len();
    for pair in &pairs {
        each_sum(&sets, needed, *pair, &mut visit);
        for knitting in KindSet::KNITTINGS.into_iter().filter(|_| needed >= 3) {
            each_sum(&sets, needed - 3, pair.checked_plus(knitting.into()).unwrap(), &mut visit);
        }
    }
    if needed == 4 {
        each_sum(&pairs, 7, Bag::EMPTY, &mut visit);
        each_choice(KindSet::ORPHANS.into(), 1, KindSet::ORPHANS.into(), &mut visit);
        KindSet::KNITTINGS
            .into_iter()
            .for_each(|knitting| each_choice((knitting | KindSet::HONOURS).into(), 14, Bag::EMPTY, &mut visit));
    }
    answers
}
