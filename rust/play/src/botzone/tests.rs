use super::*;
use crate::contest::{Contest, Entry, Step, Terms};
use crate::game::{Game, Move, Seed, TableRules};
use crate::players::Level;
use crate::seat::Knowledge;
use mahjong::Seat;
use mahjong::score::RuleSet;
use serde_json::Value;

fn matches_in(bytes: &[u8]) -> Vec<Match> {
    let mut splitter = Splitter::new("log");
    [splitter.feed(bytes), splitter.feed(&[])].concat().iter().map(Unread::replay).collect()
}

fn duplicate(entries: [Entry; 4], games: u64) -> Terms {
    let terms = Terms::new(entries, Seed::new(b"protocol").unwrap(), games);
    Terms { table: TableRules::Duplicate, rules: RuleSet::Botzone, keeps_logs: true, ..terms }
}

#[test]
fn a_level_makes_the_same_moves_through_the_protocol_in_each_of_its_forms() {
    let mut direct = Contest::new(duplicate([Entry::Level(Level::Eager); 4], 60)).unwrap();
    let (standings, logs) = (direct.run(&mut []), direct.take_logs());

    let ways = [(Form::Simple, true), (Form::Simple, false), (Form::Json, true), (Form::Json, false)];
    let mut contest = Contest::new(duplicate(ways.map(|(form, _)| Entry::Program(form)), 60)).unwrap();
    let mut bots = ways.map(|(_, keeps_running)| Bot::new(Level::Eager, keeps_running));
    loop {
        let entry = match contest.advance() {
            Step::Request(entry) => entry,
            Step::Done => break,
            _ => continue,
        };
        let (relay, mut answer) = (contest.relay().unwrap(), String::new());
        let is_running = ways[entry].1 && !relay.is_new();
        if !is_running {
            bots[entry] = Bot::new(Level::Eager, ways[entry].1);
        }
        bots[entry].feed(relay.input(is_running).as_bytes(), &mut answer).unwrap();
        contest.respond(Ok(answer.lines().next().unwrap()));
    }
    assert_eq!((contest.standings().forfeits, contest.standings().mean), ([0; 4], standings.mean));
    assert!(contest.take_logs().iter().map(|log| &log.text).eq(logs.iter().map(|log| &log.text)));
}

#[test]
fn a_log_that_we_write_replays_to_the_same_scores() {
    for rules in [RuleSet::Botzone, RuleSet::Wmo] {
        let entries = [Level::Planner, Level::Eager, Level::Eager, Level::Naive].map(Entry::Level);
        let mut contest = Contest::new(Terms { rules, ..duplicate(entries, 80) }).unwrap();
        let standings = contest.run(&mut []);
        let text: String = contest.take_logs().into_iter().map(|log| log.text).collect();

        let (replayed, mut first_entry) = (matches_in(text.as_bytes()), 0);
        for (number, Match { report, .. }) in replayed.iter().enumerate() {
            assert_eq!(report.problem, None);
            first_entry += report.scores.unwrap()[number % 4];
        }
        assert_eq!(replayed.len(), 80);
        assert!((f64::from(first_entry) / 80.0 - standings.mean[0]).abs() < 0.001);
    }
}

/// Each turn of a JSON log: by seat, the request that it was sent and its response.
fn exchanges(log: &[u8]) -> Vec<[(String, String); 4]> {
    let entries: Vec<Value> = serde_json::from_slice(log).unwrap();
    let exchange = |pair: &[Value], seat: usize| {
        let (request, response) =
            (&pair[0]["output"]["content"][seat.to_string()], &pair[1][seat.to_string()]["response"]);
        (request.as_str().unwrap().to_owned(), response.as_str().unwrap().to_owned())
    };
    entries.chunks_exact(2).map(|pair| [0, 1, 2, 3].map(|seat| exchange(pair, seat))).collect()
}

fn real_logs() -> Vec<Vec<u8>> {
    let folder = std::env::var("GAME_MAHJONG_CORPUS").unwrap() + "/botzone";
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let logs = Vec::from_iter(
        paths.filter(|path| path.extension().unwrap() == "json").map(|path| std::fs::read(path).unwrap()),
    );
    assert!(!logs.is_empty());
    logs
}

#[test]
#[ignore = "needs the outside data; xt/protocol.t runs it"]
fn given_the_real_answers_we_send_the_real_requests() {
    for log in real_logs() {
        let (turns, mut game) = (exchanges(&log), matches_in(&log)[0].opening().unwrap());
        let mut relays = Seat::ALL.map(|_| Relay::new(Form::Simple));
        let tell = |game: &Game, relays: &mut [Relay; 4]| {
            for (seat, event) in game.events().iter().flat_map(|event| Seat::ALL.map(|seat| (seat, event))) {
                event.heard_by(seat).into_iter().for_each(|heard| relays[seat].hear(&heard));
            }
        };
        tell(&game, &mut relays);

        for turn in &turns {
            for seat in Seat::ALL {
                let (request, response) = &turn[seat];
                assert_eq!(relays[seat].unanswered()[0], request.parse().unwrap());
                relays[seat].respond(response, &Knowledge::of(&game, seat)).unwrap();
            }
            while let Some(seat) = game.waiting_on().next().filter(|seat| relays[*seat].unanswered().is_empty()) {
                game.apply(seat, relays[seat].take_move().unwrap()).unwrap();
                tell(&game, &mut relays);
            }
        }
        assert_eq!(Some(game.history()[0].deltas), matches_in(&log)[0].report.scores);
    }
}

#[test]
#[ignore = "needs the outside data; xt/protocol.t runs it"]
fn given_the_real_requests_a_seat_knows_what_it_would_see() {
    // A replayed game has a number for its hand, which the protocol does not tell.
    let seen = |known: &Knowledge| {
        let mut view = serde_json::to_value(known.view()).unwrap();
        view["hand_no"].take();
        view
    };
    for (log, seat) in real_logs().iter().flat_map(|log| Seat::ALL.map(|seat| (log, seat))) {
        let (mut listener, mut heard) = (Listener::default(), Vec::new());
        for (request, response) in exchanges(log).iter().map(|turn| &turn[seat]) {
            listener.hear(request.parse().unwrap()).unwrap();
            heard.extend(listener.knowledge().map(seen));
            listener.answered(response.parse().unwrap());
        }

        let mut compared = 0;
        matches_in(log)[0].each_step(|known, choice, _| {
            // The discard after a chow or pung is part of the same answer, and so has no request.
            if known.seat == seat && !(known.board.claimed_this_turn && matches!(choice, Move::Discard { .. })) {
                assert!(heard.contains(&seen(known)), "{}", seen(known));
                compared += 1;
            }
        });
        assert!(compared > 0);
    }
}
