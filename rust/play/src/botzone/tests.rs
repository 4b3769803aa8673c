use super::*;
use crate::contest::{Contest, Entrant, Programme, Step};
use crate::players::Level;
use mahjong::Seat;
use mahjong::score::RuleSet;
use records::*;
use serde_json::Value;
use table::game::{Game, Move, Seed, Terms};
use table::seat::Knowledge;

fn matches_in(bytes: &[u8]) -> Vec<Match> {
    let mut splitter = Splitter::new("log");
    [splitter.feed(bytes), splitter.feed(&[])]
        .concat()
        .into_iter()
        .flat_map(Unread::parts)
        .map(|part| part.replay())
        .collect()
}

fn duplicate(entries: [Entrant; 4], games: u64) -> Programme {
    let programme = Programme::new(entries, Seed::new(b"protocol").unwrap(), games);
    Programme { terms: Terms::BOTZONE, keeps_logs: true, ..programme }
}

#[test]
fn a_level_makes_the_same_moves_through_the_protocol_in_each_of_its_forms() {
    let mut direct = Contest::new(duplicate([Entrant::Level(Level::Eager); 4], 60)).unwrap();
    let (standings, logs) = (direct.run(&mut []), direct.take_logs());

    let ways = [(Form::Simple, true), (Form::Simple, false), (Form::Json, true), (Form::Json, false)];
    let mut contest = Contest::new(duplicate(ways.map(|(form, _)| Entrant::Program(form)), 60)).unwrap();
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
        bots[entry].feed(relay.input(is_running, 1.0).as_bytes(), &mut answer).unwrap();
        contest.respond(Ok(&answer));
    }
    assert_eq!((contest.standings().forfeits, contest.standings().mean), ([0; 4], standings.mean));
    let without_names =
        |text: &str| String::from_iter(text.lines().map(|line| line.split('#').next().unwrap().trim_end()));
    assert!(
        contest
            .take_logs()
            .iter()
            .map(|log| without_names(&log.text))
            .eq(logs.iter().map(|log| without_names(&log.text)))
    );
}

#[test]
fn a_log_that_we_write_replays_to_the_same_scores() {
    for rules in [RuleSet::Botzone, RuleSet::Wmo] {
        let entries = [Level::Planner, Level::Eager, Level::Eager, Level::Naive].map(Entrant::Level);
        let mut contest =
            Contest::new(Programme { terms: Terms { rules, ..Terms::BOTZONE }, ..duplicate(entries, 80) }).unwrap();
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

/// Plays four programs that answer as level 2 does, but where `meddle` gives other output. Returns the logs.
fn meddled(form: Form, games: u64, mut meddle: impl FnMut(&Knowledge, &str) -> Option<String>) -> Vec<String> {
    let mut contest = Contest::new(duplicate([Entrant::Program(form); 4], games)).unwrap();
    let mut listeners = [(); 4].map(|()| Listener::default());
    loop {
        let entry = match contest.advance() {
            Step::Request(entry) => entry,
            Step::Done => return contest.take_logs().into_iter().map(|log| log.text).collect(),
            _ => continue,
        };
        let (relay, listener) = (contest.relay().unwrap(), &mut listeners[entry]);
        listener.hear(relay.input(true, 1.0).trim_end().parse().unwrap()).unwrap();
        let usual = listener.answer(&mut Level::Eager).to_string();
        let wrapped =
            if form == Form::Json { serde_json::json!({ "response": usual }).to_string() } else { usual.clone() };
        let output = listener.knowledge().and_then(|known| meddle(known, &usual)).unwrap_or(wrapped);
        contest.respond(Ok(&output));
    }
}

#[test]
fn what_the_site_would_refuse_forfeits_with_its_verdict() {
    let on_turn = |form, output: fn(&str) -> String| {
        let logs = meddled(form, 1, |known, usual| known.drawn.map(|_| output(usual)));
        logs[0].lines().find_map(|line| line.strip_prefix("Forfeit 0 ")).map(String::from)
    };
    assert_eq!(on_turn(Form::Simple, |_| "HU".into()).unwrap(), "WH");
    assert_eq!(on_turn(Form::Simple, |usual| format!("{usual} ")).unwrap(), "WA");
    assert_eq!(on_turn(Form::Simple, |usual| usual[..5].to_owned() + &usual[5..].to_lowercase()).unwrap(), "WA");
    assert_eq!(on_turn(Form::Simple, |usual| format!("{usual}\r\ndebug\r\n")), None);
    assert_eq!(on_turn(Form::Json, |usual| usual.into()).unwrap(), "NJ");
    assert_eq!(on_turn(Form::Json, |usual| format!("[\"{usual}\"]")).unwrap(), "NJ");
    assert_eq!(on_turn(Form::Json, |usual| format!("{{\n   \"response\" : \"{usual}\"\n}}\n\n")), None);
}

#[test]
fn an_illegal_claim_forfeits_unless_it_loses_to_another() {
    let is_offered = |known: &Knowledge| known.board.offered.is_some() && known.board.turn != known.seat;
    let usual_logs = meddled(Form::Simple, 12, |_, _| None);
    let mut punged = Vec::new();
    meddled(Form::Simple, 12, |known, usual| {
        punged.extend(usual.starts_with("PENG").then(|| known.board.discards.clone()));
        None
    });
    assert!(punged.len() > 3);

    let chow = |wanted: &dyn Fn(&Knowledge) -> bool| {
        meddled(Form::Simple, 12, |known, usual| {
            (usual == "PASS" && is_offered(known) && wanted(known)).then(|| "CHI F1 F1".into())
        })
    };
    assert_eq!(chow(&|known| punged.contains(&known.board.discards)), usual_logs);
    assert!(chow(&|_| true).iter().all(|log| log.contains("Forfeit")));
}

#[test]
fn a_kong_with_an_empty_wall_stands_and_draws_the_hand() {
    let mut kongs = 0;
    let logs = meddled(Form::Simple, 150, |known, usual| {
        let holds_three = known.board.offered.is_some_and(|tile| known.hand.concealed().count(tile) == 3);
        if known.legal.pung && holds_three && known.board.left.of(known.seat) == 0 {
            kongs += 1;
            return Some("GANG".into());
        }
        // Nobody wins, and each throws a tile that is alone or one too many, so that pungs stay to the end.
        let spare = known.legal.discards.into_iter().min_by_key(|tile| known.hand.concealed().count(*tile) % 4);
        Some(spare.map_or("PASS".into(), |tile| Act::Discard(tile).to_string())).filter(|answer| answer != usual)
    });
    let drawn_by_kong = |log: &&String| log.lines().rev().nth(2).is_some_and(|line| line.contains(" Gang "));
    assert!(kongs > 0 && logs.iter().filter(drawn_by_kong).count() == kongs, "{kongs}");
    assert!(matches_in(logs.concat().as_bytes()).iter().all(|replayed| replayed.report.ok));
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
        let mut relays = Seat::ALL.map(|_| Relay::new(Form::Simple, None));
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
