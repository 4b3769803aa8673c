//! A plain scorer for the `wmo` rules, from the fans' definitions: lists and loops, with none of the scorer's masks or
//! tables of links. It knows the standard form, and takes the readings, the points and the exclusions as given.

use super::Fan::{self, *};
use super::{By, Context};
use crate::decompose::{Part, Reading, Wait, decompose};
use crate::tiles::Flag;
use crate::{Form, Hand, Kind, KindSet, Wind};

#[derive(Clone, Copy)]
struct Set {
    low: Kind,
    is_chow: bool,
    is_kong: bool,
    is_concealed: bool,
}

/// The fan that these sets make together, if any.
fn link(sets: &[Set]) -> Option<Fan> {
    let mut ranks: Vec<_> = sets.iter().map(|set| set.low.rank()).collect();
    ranks.sort();
    let steps: Vec<_> = ranks.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let is_even = steps.iter().all(|step| *step == steps[0]);
    let is_alike = sets.iter().all(|set| set.is_chow == sets[0].is_chow && set.low.is(Flag::Suit));
    let suits = ["m", "p", "s"].iter().filter(|suit| sets.iter().any(|set| set.low.code().starts_with(*suit))).count();

    Some(match (is_even && is_alike, sets[0].is_chow, sets.len(), suits, steps[0]) {
        (false, ..) => return None,
        (_, true, 4, 1, 0) => QuadrupleChow,
        (_, true, 4, 1, 1 | 2) => FourPureShiftedChows,
        (_, true, 3, 1, 0) => PureTripleChow,
        (_, true, 3, 1, 1 | 2) => PureShiftedChows,
        (_, true, 3, 1, 3) => PureStraight,
        (_, true, 3, 3, 0) => MixedTripleChow,
        (_, true, 3, 3, 1) => MixedShiftedChows,
        (_, true, 3, 3, 3) => MixedStraight,
        (_, true, 2, 1, 0) => PureDoubleChow,
        (_, true, 2, 1, 3) => ShortStraight,
        (_, true, 2, 1, 6) => TwoTerminalChows,
        (_, true, 2, 2, 0) => MixedDoubleChow,
        (_, false, 4, 1, 1) => FourPureShiftedPungs,
        (_, false, 3, 1, 1) => PureShiftedPungs,
        (_, false, 3, 3, 0) => TriplePung,
        (_, false, 3, 3, 1) => MixedShiftedPungs,
        (_, false, 2, 2, 0) => DoublePung,
        _ => return None,
    })
}

/// The best links in which no two sets are joined twice. `families` gives each set a number that joined sets share.
fn best_links(sets: &[Set], families: [usize; 4]) -> Vec<Fan> {
    let with = |chosen: usize| {
        let members: Vec<usize> = (0..4).filter(|place| chosen >> place & 1 == 1).collect();
        let are_apart = members.iter().all(|a| members.iter().all(|b| a == b || families[*a] != families[*b]));
        let fan =
            (members.len() > 1 && are_apart).then(|| link(&Vec::from_iter(members.iter().map(|at| sets[*at]))))??;
        let joined = families
            .map(|family| if members.iter().any(|at| families[*at] == family) { families[members[0]] } else { family });
        Some([vec![fan], best_links(sets, joined)].concat())
    };
    (0..16).filter_map(with).max_by_key(|fans| total(fans)).unwrap_or_default()
}

fn total(fans: &[Fan]) -> u16 {
    fans.iter().map(|fan| fan.points()).sum()
}

fn of_tiles(kinds: KindSet) -> Vec<(Fan, bool)> {
    let all = |holds: &dyn Fn(Kind) -> bool| kinds.into_iter().all(holds);
    let any = |flag| kinds.into_iter().any(|kind| kind.is(flag));
    let ranked = |low, high| all(&|kind| kind.is(Flag::Suit) && (low..=high).contains(&kind.rank()));
    let suits =
        ["m", "p", "s"].iter().filter(|suit| kinds.into_iter().any(|kind| kind.code().starts_with(*suit))).count();
    vec![
        (AllGreen, all(&|kind| kind.is(Flag::Green))),
        (ReversibleTiles, all(&|kind| kind.is(Flag::Reversible))),
        (AllTerminals, all(&|kind| kind.is(Flag::Terminal))),
        (AllHonours, suits == 0),
        (AllTerminalsAndHonours, !any(Flag::Simple) && any(Flag::Terminal) && any(Flag::Honour)),
        (FullFlush, suits == 1 && !any(Flag::Honour)),
        (HalfFlush, suits == 1 && any(Flag::Honour)),
        (OneVoidedSuit, suits == 2),
        (AllTypes, suits == 3 && any(Flag::Wind) && any(Flag::Dragon)),
        (NoHonours, !any(Flag::Honour)),
        (UpperTiles, ranked(7, 9)),
        (MiddleTiles, ranked(4, 6)),
        (LowerTiles, ranked(1, 3)),
        (UpperFour, ranked(6, 9)),
        (LowerFour, ranked(1, 4)),
        (AllSimples, ranked(2, 8)),
    ]
}

fn of_pungs(pungs: &[Set], pair: Kind, context: &Context) -> Vec<(Fan, bool)> {
    let count = |holds: &dyn Fn(&Set) -> bool| pungs.iter().filter(|pung| holds(pung)).count();
    let (winds, dragons) = (count(&|pung| pung.low.is(Flag::Wind)), count(&|pung| pung.low.is(Flag::Dragon)));
    let (kongs, hidden_kongs) = (count(&|pung| pung.is_kong), count(&|pung| pung.is_kong && pung.is_concealed));
    let (hidden, is_of) =
        (count(&|pung| pung.is_concealed), |pung: &Set, wind: Option<Wind>| wind.map(Wind::kind) == Some(pung.low));
    let is_plain_wind = |pung: &Set| {
        pung.low.is(Flag::Wind) && winds < 3 && !is_of(pung, context.seat) && !is_of(pung, context.prevailing)
    };

    let mut fans = vec![
        (BigFourWinds, winds == 4),
        (LittleFourWinds, winds == 3 && pair.is(Flag::Wind)),
        (BigThreeWinds, winds == 3),
        (BigThreeDragons, dragons == 3),
        (LittleThreeDragons, dragons == 2 && pair.is(Flag::Dragon)),
        (TwoDragonPungs, dragons == 2),
        (DragonPung, dragons > 0),
        (PrevalentWind, count(&|pung| is_of(pung, context.prevailing)) == 1),
        (SeatWind, count(&|pung| is_of(pung, context.seat)) == 1),
        (FourKongs, kongs == 4),
        (ThreeKongs, kongs == 3),
        (TwoConcealedKongs, hidden_kongs == 2),
        (ConcealedAndMeldedKong, (kongs, hidden_kongs) == (2, 1)),
        (TwoMeldedKongs, (kongs, hidden_kongs) == (2, 0)),
        (ConcealedKong, hidden_kongs == 1 && kongs != 2),
        (MeldedKong, (kongs, hidden_kongs) == (1, 0)),
        (FourConcealedPungs, hidden == 4),
        (ThreeConcealedPungs, hidden == 3),
        (TwoConcealedPungs, hidden == 2 && hidden_kongs != 2),
        (AllPungs, pungs.len() == 4),
        (AllChows, pungs.is_empty() && pair.is(Flag::Suit)),
    ];
    fans.extend(
        pungs.iter().map(|pung| (PungOfTerminalsOrHonours, pung.low.is(Flag::Terminal) || is_plain_wind(pung))),
    );
    fans
}

fn of_reading(hand: &Hand, winning: Kind, reading: &Reading, context: &Context) -> u16 {
    let (is_drawn, pair, place) = (context.by == Some(By::SelfDraw), reading.pair.unwrap(), reading.placement);
    let set = |(index, set): (usize, &crate::decompose::ReadSet)| Set {
        low: set.tiles.tiles().next().unwrap(),
        is_chow: set.kind == "chow",
        is_kong: set.kind == "kong",
        is_concealed: set.concealed && (is_drawn || place.index != Some(index)),
    };
    let sets: Vec<_> = reading.sets.iter().enumerate().map(set).collect();
    let pungs: Vec<_> = sets.iter().copied().filter(|set| !set.is_chow).collect();
    let each_has =
        |holds: &dyn Fn(Kind) -> bool| holds(pair) && reading.sets.iter().all(|set| set.tiles.tiles().any(holds));
    let is_even = |kind: Kind| kind.is(Flag::Suit) && kind.rank() % 2 == 0;

    let exposed = hand.melds().iter().filter(|meld| !meld.is_concealed()).count();
    let before = hand.without(winning).unwrap();
    let is_only_wait = KindSet::PLAYING
        .into_iter()
        .filter(|kind| before.with(*kind).is_ok_and(|full| crate::decompose::is_complete(&full)))
        .count()
        == 1;
    let mut present = vec![
        (AllEvenPungs, pungs.len() == 4 && each_has(&is_even)),
        (AllFives, each_has(&|kind| kind.is(Flag::Suit) && kind.rank() == 5)),
        (OutsideHand, each_has(&|kind| !kind.is(Flag::Simple))),
        (MeldedHand, exposed == 4 && !is_drawn),
        (FullyConcealedHand, exposed == 0 && is_drawn),
        (ConcealedHand, exposed == 0 && !is_drawn),
        (SelfDrawn, is_drawn),
        (RobbingTheKong, context.by == Some(By::Rob)),
        (LastTile, hand.melded().count(winning) == 3),
        (EdgeWait, is_only_wait && place.wait == Some(Wait::Edge)),
        (ClosedWait, is_only_wait && place.wait == Some(Wait::Closed)),
        (SingleWait, is_only_wait && place.part == Some(Part::Pair)),
    ];
    present.extend(of_tiles(hand.held().kinds()).into_iter().chain(of_pungs(&pungs, pair, context)));
    present.extend(
        hand.held()
            .at_least(4)
            .into_iter()
            .map(|kind| (TileHog, !pungs.iter().any(|pung| pung.is_kong && pung.low == kind))),
    );

    let mut fans: Vec<_> = present
        .into_iter()
        .filter_map(|(fan, holds)| holds.then_some(fan))
        .chain(best_links(&sets, [0, 1, 2, 3]))
        .collect();
    fans.sort();
    for fan in fans.clone() {
        if fans.contains(&fan) {
            fans.retain(|other| !fan.drops().contains(*other));
        }
    }
    if fans.is_empty() { ChickenHand.points() } else { total(&fans) }
}

/// The points without flowers. `None` for what the model leaves out: another form, a wait that would need a fifth
/// copy, and the hands of nine gates and of terminal chows.
pub(super) fn points(hand: &Hand, winning: Kind, context: &Context) -> Option<u16> {
    let readings = decompose(hand, Some(winning)).unwrap();
    let (held, before) = (hand.held(), hand.without(winning).unwrap());
    let could_wait_on_fifth = before.held().at_least(4).into_iter().any(|kind| {
        (-2..=2).filter_map(|away| kind.shifted(away)).chain([kind]).any(|near| before.concealed().count(near) > 0)
    });
    let is_around_fives = |reading: &Reading| {
        reading.pair.is_some_and(|pair| pair.rank() == 5)
            && reading.sets.iter().all(|set| set.kind == "chow" && set.tiles.kinds().meets(KindSet::ORPHANS))
    };
    let may_be_nine_gates = held.kinds().len() == 9 && hand.melds().is_empty() && held.at_least(3).len() >= 2;
    let is_known = |reading: &Reading| reading.form == Form::Standard && !is_around_fives(reading);
    let is_modelled = readings.iter().all(is_known) && !could_wait_on_fifth && !may_be_nine_gates;
    readings.iter().filter(|_| is_modelled).map(|reading| of_reading(hand, winning, reading, context)).max()
}
