use super::*;
use crate::contest::{Contest, Entrant, Programme};
use mahjong::samples::{hand, kind};
use plumbing::parallel::Cores;
use table::game::{Legal, Seed};

fn view(text: &str, offered: Option<&str>, legal: Legal) -> Knowledge<'static> {
    let known = format!("{text} ; {}", offered.map_or(String::new(), |tile| format!("offer={tile}")))
        .parse::<Knowledge>()
        .unwrap();
    Knowledge { legal, ..known }
}

fn thrown(level: Level, text: &str) -> Option<Move> {
    let tiles = hand(text).concealed();
    level.choose(&view(text, None, Legal { discards: tiles.kinds(), kongs: tiles.at_least(4), ..Legal::default() }))
}

fn answer(level: Level, text: &str, tile: &str, claim: Move) -> bool {
    level.choose(&view(text, Some(tile), [claim, Move::Pass].into_iter().collect())) == Some(claim)
}

#[test]
fn each_level_discards_by_its_own_measure() {
    let discard = |tile| Some(Move::Discard { tile: kind(tile) });
    assert_eq!(thrown(Level::Naive, "123m 567p 34678s 99s E"), discard("E"));
    assert_eq!(thrown(Level::Eager, "123m 567p 34678s 99s E"), discard("E"));
    // Throwing 1m also leaves the hand ready, but only throwing 4m keeps the mixed straight.
    assert_eq!(thrown(Level::Planner, "1234m 456p 78s NN pung(999p)"), discard("4m"));
    assert_eq!(thrown(Level::Eager, "1111m 567p 34678s 99s"), Some(Move::Kong { tile: Some(kind("1m")) }));
}

#[test]
fn level_two_claims_only_what_leads_to_points() {
    let chow = |low, high| Move::Chow { tiles: [kind(low), kind(high)] };
    assert!(answer(Level::Eager, "RR 139m 2457p 2399s", "R", Move::Pung));
    assert!(!answer(Level::Naive, "RR 139m 2457p 2399s", "R", Move::Pung));
    assert!(!answer(Level::Eager, "55m 19m 2457p 2399s N", "5m", Move::Pung));
    assert!(answer(Level::Eager, "12m 456p 78s 222p NN W", "3m", chow("1m", "2m")));
    assert!(!answer(Level::Eager, "12m 567p 78s 999p 22s W", "3m", chow("1m", "2m")));
}

#[test]
fn a_contest_has_the_same_result_on_any_number_of_threads() {
    let standings = |jobs| {
        let entries = [Level::Planner, Level::Eager, Level::Eager, Level::Naive].map(Entrant::Level);
        let programme =
            Programme { cores: Cores::up_to(jobs), ..Programme::new(entries, Seed::new(b"test").unwrap(), 9) };
        Contest::new(programme).unwrap().run(&mut [])
    };
    let alone = standings(1);
    assert_eq!(alone, standings(3));
    assert!(alone.mean[0] > alone.mean[1] && alone.mean.iter().sum::<f64>().abs() < 0.01);
}

#[test]
fn a_contest_of_slow_levels_stops_for_its_caller_long_before_a_game_ends() {
    let mut contest =
        Contest::new(Programme::new([Entrant::Level(Level::Advised); 4], Seed::new(b"test").unwrap(), 99)).unwrap();
    (0..3).for_each(|_| assert_eq!(contest.advance(), crate::contest::Step::Played));
    assert_eq!(contest.played(), 0);
}
