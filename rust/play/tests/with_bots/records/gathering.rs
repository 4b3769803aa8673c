//! Each hand counts once, in its own game.

use super::sites::{dealt, salasasa, tziakcha};
use super::{edited, replay};
use play::contest::{Contest, Entrant, Programme};
use play::players::Level;
use plumbing::parallel::Cores;
use serde_json::json;
use study::review::{Gathering, Whose};
use table::game::{Game, Seed, Setup, Terms};
use table::seat::Knowledge;

/// The numbers of the hands of each game that the files hold.
fn games(files: &[&str]) -> Vec<Vec<u8>> {
    let matches = files.iter().flat_map(|text| replay(text)).collect();
    let reviews = Gathering::all(matches, &Whose::Seat(Default::default()), Cores::up_to(2).into()).0;
    reviews.iter().map(|game| game.review.closes.iter().map(|close| close.end.hand).collect()).collect()
}

fn played_on(mut game: Game, level: Level, hands: usize) -> Game {
    while let Some(seat) = game.waiting_on().next().filter(|_| game.history().len() < hands) {
        game.apply(seat, level.choose(&Knowledge::of(&game, seat)).unwrap()).unwrap();
    }
    game
}

#[test]
fn saves_of_one_game_count_each_hand_once() {
    let first = played_on(Game::new(Setup::new(Seed::new(b"twice").unwrap())).unwrap(), Level::Eager, 1);
    let [later, other] = [Level::Eager, Level::Naive].map(|level| played_on(first.clone(), level, 2).to_json(None));
    let first = first.to_json(None);
    assert_eq!([games(&[&first, &later]), games(&[&later, &first])], [[[1, 2]], [[1, 2]]]);
    assert_eq!(games(&[&later, &other]), [vec![1, 2], vec![2]]);
}

#[test]
fn a_session_is_one_game_whatever_lies_between_its_files_and_no_other_sites_hand_joins_it() {
    let nameless = |number, index: u8| {
        edited(edited(tziakcha(&dealt(number, Level::Planner)), "/step/i", json!(index)), "/step/p", json!([]))
    };
    let [first, second] = [(1, 1), (3, 2)].map(|(number, index)| nameless(number, index).to_string());
    let mut other = salasasa(&dealt(5, Level::Planner));
    other["game_title"] = json!({"rule": "guobiao"});
    let found = games(&[&first, &other.to_string(), &second]);
    assert_eq!(found.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn the_logs_of_a_contest_name_each_seats_player() {
    for terms in [Terms::BOTZONE, Terms { last_hand: 1, ..Terms::USUAL }] {
        let entries = [Level::Eager, Level::Naive, Level::Naive, Level::Naive].map(Entrant::Level);
        let programme = Programme::new(entries, Seed::new(b"names").unwrap(), 2);
        let mut contest = Contest::new(Programme { terms, keeps_logs: true, ..programme }).unwrap();
        contest.run(&mut []);
        let players = Vec::from_iter(contest.take_logs().iter().map(|log| replay(&log.text).remove(0).players));
        assert_eq!(
            [&players[0][0], &players[1][1], &players[1][0]],
            ["player 1 (level 2)", "player 1 (level 2)", "player 4 (level 1)"]
        );
    }
}
