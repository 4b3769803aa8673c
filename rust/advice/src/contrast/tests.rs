//! Each ground is a claim. These check it with the exact functions, over the decisions of real play.

use super::Ground;
use crate::route::main_fan;
use crate::{Advice, Aim, Brief, Choice, Why};
use mahjong::plan::{Goal, Plan, plan};
use mahjong::score::{self, Fan};
use mahjong::{Hand, KindSet};
use plumbing::parallel::Cores;
use std::collections::HashMap;
use std::mem::discriminant;
use table::game::{Game, Move, Seed, Setup};
use table::seat::Knowledge;

fn goal_of(known: &Knowledge, kept: &Hand) -> Goal {
    Goal { seen: known.hand.held().plus(known.seen()).minus(kept.held()), targets: 300, ..known.goal() }
}

/// The kinds that win on a discard, and self-drawn.
fn wins(known: &Knowledge, kept: &Hand) -> [KindSet; 2] {
    let goal = goal_of(known, kept);
    let waits = score::waits(kept, &goal.context(), goal.seen).unwrap();
    let live = || waits.iter().filter(|wait| known.unseen().kinds().contains(wait.tile));
    let thrown = live().filter(|wait| wait.discard.minimum_met()).map(|wait| wait.tile).collect();
    [thrown, live().filter(|wait| wait.drawn.minimum_met()).map(|wait| wait.tile).collect()]
}

fn is_so(ground: Ground, known: &Knowledge, advice: &Advice, other: &Choice) -> bool {
    let best = &advice.options[0];
    if let Ground::Win | Ground::Place = ground {
        return ground == Ground::Win && known.legal.win && other.choice != Some(Move::Win);
    }
    let [own, theirs]: [Plan; 2] =
        [best, other].map(|option| plan(&option.kept, &goal_of(known, &option.kept)).unwrap());
    let [own_wins, their_wins] = [best, other].map(|option| wins(known, &option.kept));
    let far = |plan: &Plan| plan.distance.unwrap_or(u8::MAX);
    let has = |plan: &Plan, fan| plan.targets.iter().any(|target| main_fan(target.fans.iter().copied()) == fan);
    let threat = |side| advice.threats.iter().find(|threat| threat.side == side).unwrap();
    // A plan knows nothing of the fans of luck, which a hand may be ready by.
    let is_lucky =
        matches!(best.choice, Some(Move::Kong { .. })) || best.is_late || far(&own) > 0 && best.waiting.way().is_some();
    match ground {
        Ground::Win | Ground::Place => unreachable!(),
        Ground::Close => best.value - other.value < 1.0,
        Ground::Ready { .. } => is_lucky || (0..2).any(|way| !own_wins[way].is_empty() && their_wins[way].is_empty()),
        Ground::Minimum => theirs.distance.is_none() && their_wins == [KindSet::EMPTY; 2],
        Ground::Concealment => best.kept.is_concealed() && !other.kept.is_concealed() && far(&theirs) > far(&own),
        Ground::SetsBack { fan } => {
            let distance = best.routes.iter().find(|route| route.fan == Some(fan)).unwrap().distance;
            far(&theirs) > distance || !has(&theirs, Some(fan))
        }
        Ground::Distance => far(&theirs) > far(&own) || theirs.distance.is_none(),
        Ground::OtherRoute { fan } => other.routes[0].fan == fan && best.routes[0].fan != fan,
        Ground::Useful { tiles } if best.waiting.way().is_some() => {
            is_lucky || (0..2).any(|way| tiles == own_wins[way] - their_wins[way])
        }
        Ground::Useful { tiles } => {
            far(&theirs) == far(&own) && theirs.left < own.left && tiles == own.useful - theirs.useful
        }
        Ground::Chance => other.win < best.win,
        Ground::Size { fan } => other.gain < best.gain && fan.is_none_or(|fan| !other.aim().contains(&fan)),
        Ground::Danger { side, fan } => {
            let fits = |fan| threat(side).routes.iter().any(|route| route.fan == fan && route.wants.len() <= 16);
            other.danger > best.danger && fan.is_none_or(fits)
        }
        Ground::Cost { .. } => other.cost > best.cost,
    }
}

/// How much of the gap in value the ground's own figure makes.
fn share_of_gap(ground: Ground, best: &Choice, other: &Choice) -> Option<f64> {
    let points = match ground {
        Ground::Close | Ground::Win | Ground::Place => return None,
        Ground::Size { .. } => best.win * (best.gain - other.gain),
        Ground::Danger { .. } | Ground::Cost { .. } => other.stake() - best.stake(),
        _ => (best.win_if_safe() - other.win_if_safe()) * (best.gain + 12.0),
    };
    Some(points / (best.value - other.value))
}

#[test]
fn every_ground_is_so_and_accounts_for_most_of_its_gap() {
    let found = Cores::ALL.map(&Vec::from_iter(0..50), |number| {
        let mut game = Game::new(Setup::new(Seed::new(format!("grounds {number}").as_bytes()).unwrap())).unwrap();
        let mut found = Vec::new();
        while let Some(seat) = game.next_in_first_hand() {
            let known = Knowledge::of(&game, seat);
            let why = known.legal.moves().nth(game.played().len() % 20).map(Why::Move);
            let advice = Advice::toward(&known, &Brief { why, targets: 1, ..Brief::default() }).unwrap();
            if let Some((other, ground)) = advice.compared() {
                assert!(
                    is_so(ground, &known, &advice, other),
                    "{ground:?}: {}",
                    Brief { why, ..Brief::default() }.line(&known)
                );
                found.push((ground, share_of_gap(ground, &advice.options[0], other)));
            }
            game.apply(seat, advice.options[0].choice.unwrap()).unwrap();
        }
        found
    });
    let mut by_sort = HashMap::<_, (Ground, usize, usize)>::new();
    for (ground, share) in found.concat() {
        let (_, count, most) = by_sort.entry(discriminant(&ground)).or_insert((ground, 0, 0));
        (*count, *most) = (*count + 1, *most + usize::from(share.is_none_or(|share| share > 0.5)));
    }
    assert!(by_sort.len() >= 11 && by_sort.values().map(|sort| sort.1).sum::<usize>() > 2000, "{by_sort:?}");
    assert!(by_sort.values().all(|(_, count, most)| *count < 10 || 10 * most >= 8 * count), "{by_sort:?}");
}

fn advice(line: &str, aim: Aim) -> Advice {
    Advice::toward(&line.parse().unwrap(), &Brief { aim, ..Brief::default() }).unwrap()
}

#[test]
fn a_chow_that_breaks_a_ready_hand_is_said_to() {
    let reason = advice("12356789m 22p 456s ; offer=5m turn=8", Aim::Points).reason.unwrap();
    assert_eq!((reason.choice.word(), reason.ground), ("chow", Ground::Ready { fan: Some(Fan::PureStraight) }));
}

#[test]
fn a_pung_from_many_pairs_is_set_against_seven_pairs() {
    let (mut dealer, mut ended) = (mahjong::samples::Dealer::new(7), 0);
    for pairs in (0..120).map(|round| 3 + round % 2) {
        let mut hand = mahjong::samples::hand("RR");
        while hand.total() < Hand::FULL {
            let tile = dealer.pick(KindSet::PLAYING - hand.held().kinds());
            (0..1 + usize::from(hand.total() <= 2 * pairs)).for_each(|_| hand.add(tile).unwrap());
        }
        let advice = advice(&format!("{hand} ; offer=R turn=3"), Aim::Points);
        let is_for_pairs = |route: &crate::route::Route| route.fan == Some(Fan::SevenPairs) && route.share >= 0.25;
        let ends_them =
            advice.options[0].choice == Some(Move::Pung) && advice.options[1].routes.iter().any(is_for_pairs);
        assert_eq!(advice.reason.unwrap().given_up == Some(Fan::SevenPairs), ends_them, "{hand}");
        ended += usize::from(ends_them);
    }
    assert!(ended >= 5, "{ended}");
}

#[test]
fn a_win_that_is_passed_is_what_the_first_option_is_compared_with() {
    let reason = advice("123m 456p 78s NN pung(999p) ; offer=9s totals=-45,15,15,15", Aim::Place).reason.unwrap();
    assert_eq!((reason.choice, reason.ground), (Move::Win, Ground::Place));
}

#[test]
fn a_fan_that_needs_one_tile_to_come_last_is_not_said_to_be_set_back() {
    let known: Knowledge = "pung(333p) 456m 66p 556s SS 6m ; seat=W turn=5 seen=6m 6s 6s 4p".parse().unwrap();
    let throwing = Why::throw(mahjong::samples::kind("6s"));
    let advice = Advice::toward(&known, &Brief { why: Some(throwing), ..Brief::default() }).unwrap();
    assert!(advice.compared().is_some_and(|(other, ground)| is_so(ground, &known, &advice, other)));
}
