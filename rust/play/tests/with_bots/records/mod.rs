//! Hands that are written as each site would must come back the same, and each oddity of a real record is followed.

mod gathering;
mod sites;

use base64::Engine;
use mahjong::samples::{hand, kind};
use mahjong::score::{By, RuleSet};
use mahjong::{Bag, KindSet, Seat};
use play::players::Level;
use play::records::*;
use plumbing::parallel::Cores;
use serde_json::{Value, json};
use sites::{dealt, played, salasasa, tziakcha};
use study::review::Review;
use table::game::{Game, Move};
use table::seat::Chronicle;

const TICKS: &str = "/game_round/round_index_1/action_ticks";

fn replay(text: &str) -> Vec<Match> {
    let mut splitter = Splitter::new("made");
    let unread = [splitter.feed(text.as_bytes()), splitter.feed(&[])].concat();
    unread.into_iter().flat_map(Unread::parts).map(|part| part.replay()).collect()
}

fn problem(record: &Value) -> String {
    replay(&record.to_string())[0].report.problem.clone().unwrap_or_default()
}

fn assert_comes_back(chronicle: &Chronicle) {
    for record in [salasasa(chronicle), tziakcha(chronicle)] {
        let replayed = replay(&record.to_string()).remove(0);
        assert_eq!(replayed.report.problem, None, "{record}");
        assert_eq!(replayed.game.unwrap().history(), chronicle.game().history());
    }
}

#[test]
fn won_and_drawn_hands_come_back_from_both_formats() {
    let hands =
        Vec::from_iter((1..=120).map(|number| dealt(number, [Level::Naive, Level::Planner][number as usize % 2])));
    hands.iter().for_each(assert_comes_back);
    let drawn = hands.iter().filter(|hand| hand.game().history()[0].winner.is_none()).count();
    assert!((20..100).contains(&drawn));
}

#[test]
fn a_kong_is_robbed_in_both_formats() {
    let hands =
        ["5p 1199m 19p 19s ESWNR", "123456789s 46p GG", "55p 2468m 28p 2468s B", "333m 456789m 77p BB"].map(hand);
    let mut rest = hands.iter().fold(Bag::FULL, |rest, hand| rest.minus(hand.held()));
    let first = ["E", "S", "W", "5p"].map(kind);
    first.iter().for_each(|tile| rest = rest.without(KindSet::of(*tile)));
    let wall = first.into_iter().chain(rest.tiles()).collect();
    let chronicle = played(hands, wall, |known| {
        let is_wanted = |choice: &Move| match choice {
            Move::Win => known.board.phase == table::game::Phase::Rob,
            Move::Discard { tile } => {
                known.drawn.map_or(*tile == kind("5p") || *tile == kind("2m"), |drawn| drawn == *tile)
            }
            other => {
                matches!(other, Move::Kong { tile: Some(_) })
                    || *other == Move::Pung && known.board.offered == Some(kind("5p"))
            }
        };
        let kong = known.legal.moves().find(|choice| matches!(choice, Move::Kong { tile: Some(_) }));
        kong.or(known.legal.moves().find(is_wanted)).unwrap_or(Move::Pass)
    });
    assert_eq!(chronicle.game().history()[0].by, Some(mahjong::score::By::Rob));
    assert_comes_back(&chronicle);
}

fn edited(mut record: Value, pointer: &str, value: Value) -> Value {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match record.pointer_mut(parent).unwrap() {
        Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
        object => object[key] = value,
    }
    record
}

#[test]
fn a_fault_is_named_with_its_hand_and_action_and_the_moves_before_it_stand() {
    let (won, ticks) = (dealt(1, Level::Planner), TICKS);
    assert_eq!(
        problem(&edited(salasasa(&won), &format!("{ticks}/3"), json!(["c", 99]))),
        "hand 1, action 4: '99' is no tile"
    );
    assert!(
        problem(&edited(tziakcha(&won), "/step/s", json!([1, 2, 3, -6])))
            .contains("the record pays +1 +2 +3 -6, and we count")
    );
    assert!(problem(&edited(salasasa(&won), "/game_title/hepai_limit", json!(32))).contains("too_few_points"));
    assert!(
        problem(&edited(salasasa(&won), "/game_title/sub_rule", json!("guobiao/xiaolin")))
            .contains("'guobiao/xiaolin'")
    );
    assert!(problem(&json!({"log": [[1, 2]], "title": "riichi"})).contains("tziakcha or salasasa"));
}

fn ticks_of(record: &mut Value) -> &mut Vec<Value> {
    record.pointer_mut(TICKS).unwrap().as_array_mut().unwrap()
}

fn only(record: &Value) -> Match {
    let [replayed] = replay(&record.to_string()).try_into().unwrap();
    assert_eq!(replayed.report.problem, None, "{record}");
    replayed
}

#[test]
fn a_salasasa_record_is_read_as_the_site_serves_it_today() {
    let mut record = salasasa(&dealt(1, Level::Planner));
    let plain = only(&record).report;
    ticks_of(&mut record).insert(0, json!(["reset", 0]));
    record["game_title"]["sub_rule"] = json!("guobiao");
    let wrapped = json!({"success": true, "data": record});
    for served in
        [json!([record]), json!({"success": true, "data": {"record": record}}), json!([wrapped]), wrapped, record]
    {
        assert_eq!(only(&served).report, plain);
    }
}

#[test]
fn a_hand_goes_on_after_a_false_win_and_pays_what_the_record_says() {
    let (chronicle, caller) = (dealt(1, Level::Planner), Seat::ALL[2]);
    let (mut listed, mut packed, end) = (salasasa(&chronicle), tziakcha(&chronicle), &chronicle.game().history()[0]);
    let paid = Seat::ALL.map(|seat| end.deltas[seat] + if seat == caller { -30 } else { 10 });
    ticks_of(&mut listed).insert(8, json!(["hu_self", 2, 4, ["错和"], [10, 10, -30, 10]]));
    packed["step"]["a"].as_array_mut().unwrap().insert(8, json!([38, 0]));
    assert_eq!(only(&packed).report.false_wins, [], "a call of 0 is not false by itself");
    (packed["step"]["b"], packed["step"]["s"]) = (json!(1 << end.winner.unwrap().index() | 1 << 10), json!(paid));
    let decisions = |replayed: &Match, seat| Review::of_match(replayed, seat, Cores::ONE).decisions.len();
    let plain = only(&salasasa(&chronicle));
    for replayed in [only(&listed), only(&packed)] {
        let Report { winner, scores, false_wins, .. } = &replayed.report;
        assert_eq!((*winner, *scores, &false_wins[..]), (end.winner, Some(paid), &[caller][..]));
        assert_eq!(Review::of_match(&replayed, caller, Cores::ONE).closes[0].end.totals, paid);
        assert!(decisions(&replayed, caller) < decisions(&plain, caller));
        assert_eq!(decisions(&replayed, caller.next()), decisions(&plain, caller.next()));
        let last = Review::of_match(&replayed, caller.next(), Cores::ONE).decisions.pop().unwrap();
        assert!(last.advice.threats[2].ready == 0.0 && last.line().contains("barred=left"));
    }
}

/// East draws a flower at once, and does this with it. All the others throw what they draw, until the wall is empty.
fn with_kept_flower(afterwards: &[Value]) -> Match {
    let deal = [[11, 14, 17, 21, 24, 27], [12, 15, 18, 22, 25, 28], [13, 16, 19, 23, 26, 29], [31, 34, 37, 32, 35, 38]];
    let [mut east, south, west, north] = [0, 1, 2, 3].map(|seat| [&deal[seat][..], &deal[seat], &[41 + seat]].concat());
    east.push(45);
    let go_round = |tile| (0..3).flat_map(move |_| [json!(["d", tile]), json!(["c", tile])]);
    let first_turns = [json!(["c", 45])].into_iter().chain(go_round(46)).chain([json!(["d", 51]), json!(["c", 41])]);
    let ticks = first_turns.chain(go_round(47)).chain([json!(["d", 33])]).chain(afterwards.iter().cloned());
    let mut wall = Vec::from_iter([46, 46, 46, 51, 47, 47, 47, 33, 36, 36, 39].map(|tile| json!(tile)));
    let held = [&east[..], &south, &west, &north].concat();
    let set = (11..48).filter(|tile| tile % 10 != 0).flat_map(|tile| [tile; 4]).chain(51..59);
    let mut rest: Vec<usize> = set.collect();
    for tile in held.iter().copied().chain(wall.iter().map(|tile| tile.as_u64().unwrap() as usize)) {
        rest.remove(rest.iter().position(|other| *other == tile).unwrap());
    }
    wall.extend(rest.into_iter().rev().map(|tile| json!(tile)));
    let round = json!({"p0_tiles": east, "p1_tiles": south, "p2_tiles": west, "p3_tiles": north, "tiles_list": wall,
"action_ticks": Vec::from_iter(ticks)});
    let record = json!({"game_round": {"round_index_1": round}, "game_title": {"rule": "guobiao"}});
    replay(&record.to_string()).remove(0)
}

#[test]
fn a_flower_may_be_kept_and_then_replaced_or_thrown() {
    let next_turn = [json!(["d", 36]), json!(["c", 36])];
    let replaced = [json!(["bh", 51, 0]), json!(["bd", 11, 0]), json!(["c", 33])];
    for (release, judged) in [(&replaced[..], 2), (&[json!(["c", 51])], 1)] {
        let replayed = with_kept_flower(&[release, &next_turn].concat());
        assert!(
            replayed.report.problem.as_ref().unwrap().ends_with("the record stops before the hand ends"),
            "{replayed:?}"
        );
        let decisions = |seat: usize| Review::of_match(&replayed, Seat::ALL[seat], Cores::ONE).decisions;
        let discards = |seat| decisions(seat).iter().filter(|made| matches!(made.choice, Move::Discard { .. })).count();
        assert_eq!([discards(0), discards(1)], [judged, 3]);
        let game = replayed.game.as_ref().unwrap();
        assert_eq!(Game::from_json(&game.to_json(None)).unwrap().board(), game.board());
    }
}

#[test]
fn an_older_salasasa_record_pays_each_player_by_their_first_seat() {
    let chronicle = dealt(1, Level::Planner);
    let (mut record, [east, south, west, north]) = (salasasa(&chronicle), chronicle.game().history()[0].deltas);
    let round = record.pointer_mut("/game_round/round_index_1").unwrap();
    (round["seats"], round["current_round"]) = (Value::Null, json!(2));
    ticks_of(&mut record).last_mut().unwrap()[4] = json!([north, east, south, west]);
    assert_eq!(only(&record).report.scores, Some([east, south, west, north]));
}

#[test]
fn a_record_gives_the_length_of_its_game_and_its_minimum() {
    let drawn =
        (1..).map(|number| dealt(number, Level::Naive)).find(|hand| hand.game().history()[0].winner.is_none()).unwrap();
    let short =
        edited(edited(salasasa(&drawn), "/game_title/max_round", json!(1)), "/game_title/hepai_limit", json!(64));
    for record in [short, edited(tziakcha(&drawn), "/step/g", json!({"n": 4, "l": 64}))] {
        let replayed = replay(&record.to_string()).remove(0);
        let opening = replayed.opening().unwrap();
        assert_eq!((opening.board().terms.last_hand, opening.board().terms.minimum), (4, 64));
    }
    assert!(problem(&edited(tziakcha(&drawn), "/step/g", json!({"l": 65}))).contains("from 0 to 64"));
}

#[test]
fn blessings_and_duplicate_walls_are_refused_by_name() {
    let chronicle = dealt(1, Level::Planner);
    let (mut record, winner) = (salasasa(&chronicle), chronicle.game().history()[0].winner.unwrap());
    assert!(problem(&edited(record.clone(), "/game_title/room_type", json!("duplicate"))).contains("duplicate walls"));
    ticks_of(&mut record).last_mut().unwrap()[3] = json!(["天和"]);
    let results = Seat::ALL.map(|seat| (seat == winner).then(|| json!({"t": {"86": 8}})));
    for blessed in [record, edited(tziakcha(&chronicle), "/step/y", json!(results))] {
        assert!(problem(&blessed).contains("blessing"));
    }
}

#[test]
fn a_file_that_is_no_record_is_told_what_it_is() {
    let record = salasasa(&dealt(1, Level::Planner)).to_string();
    let (before, after) = record.split_once("\"A\"").unwrap();
    let in_gbk = [before.as_bytes(), b"\"\xd5\xc5\xc8\xfd\"", after.as_bytes()].concat();
    let files: [(&[u8], &str); 10] = [
        (br#"{"format": "tenhou", "log": []}"#, "JSON, but no record"),
        (br#"{"format":1,"seed_h"#, "saved game is damaged"),
        (b" \n", "the file is empty"),
        (b"PK\x03\x04 and no more", "the ZIP is damaged"),
        (br#"{"log": {"version": "1.2", "entries": []}}"#, "a HAR file"),
        (br#"{"sessionId": "x", "records": [{"id": "a"}]}"#, "none of its hands"),
        (br#"{"success": false, "message": "log in"}"#, "a site's refusal"),
        (b"<!DOCTYPE html><p>", "a web page"),
        (&in_gbk, "save it as UTF-8"),
        (&record.as_bytes()[..record.len() - 9], "cut off before its end"),
    ];
    for (bytes, what) in files {
        let mut splitter = Splitter::new("file");
        let parts = [splitter.feed(bytes), splitter.feed(&[])].concat().into_iter().flat_map(Unread::parts);
        let problem = parts.last().unwrap().replay().report.problem.unwrap();
        assert!(problem.contains(what), "{problem}");
    }
}

#[test]
fn a_packed_record_is_read_unless_it_unpacks_past_the_limit() {
    let packed = |bytes: &[u8]| json!({"script": base64::prelude::BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1))});
    assert_eq!(problem(&packed(format!("{}\0", tziakcha(&dealt(1, Level::Planner))["step"]).as_bytes())), "");
    assert!(problem(&packed(&vec![b' '; 17 << 20])).contains("unpacks past the limit"));
}

#[test]
fn a_list_that_is_cut_short_keeps_its_whole_hands() {
    let list = json!([tziakcha(&dealt(1, Level::Planner)), tziakcha(&dealt(3, Level::Planner))]).to_string();
    let reports = Vec::from_iter(replay(&list[..list.len() - 400]).into_iter().map(|hand| hand.report));
    assert!(reports[0].ok && reports.last().unwrap().problem.as_ref().unwrap().contains("the JSON is damaged"));
}

#[test]
fn a_hand_of_very_many_actions_is_refused_before_they_are_read() {
    let mut step = tziakcha(&dealt(1, Level::Planner))["step"].clone();
    step["a"] = json!(vec![[0, 0]; 3000]);
    assert!(problem(&step).contains("more than 2000 actions"));
    step["a"] = json!(vec![[0, 0]; 100_000]);
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(step.to_string().as_bytes(), 1);
    assert!(
        problem(&json!({"script": base64::prelude::BASE64_STANDARD.encode(packed)})).contains("limit of 262144 bytes")
    );
}

#[test]
fn a_step_alone_is_read_as_its_hand() {
    let record = tziakcha(&dealt(1, Level::Planner));
    assert_eq!(only(&record["step"]).report, only(&record).report);
}

#[test]
fn the_sites_score_as_botzone_does_unless_other_rules_are_asked_for() {
    let hands =
        ["1133m 5577p 2244s E B", "2468m 2468p 1368s N", "2579m 1349p 5789s S", "24689m 1368p 369s W"].map(hand);
    let rest = hands.iter().fold(Bag::FULL, |rest, hand| rest.minus(hand.held()));
    let first = ["R", "R", "R", "E"].map(kind);
    let wall = first.into_iter().chain(rest.minus(Bag::from_tiles(first).unwrap()).tiles()).collect();
    let chronicle = played(hands, wall, |known| match known.drawn.unwrap_or(kind("B")) {
        _ if known.legal.win => Move::Win,
        _ if known.legal.pass => Move::Pass,
        tile => Move::Discard { tile },
    });
    for record in [salasasa(&chronicle), tziakcha(&chronicle)] {
        let Report { rules, by, points, .. } = only(&record).report;
        assert_eq!((rules, by, points), (Some(RuleSet::Botzone), Some(By::SelfDraw), Some(25)));
        let part = Splitter::whole("made", record.to_string().as_bytes()).remove(0).parts().remove(0);
        let problem = part.replay_under(Some(RuleSet::Wmo)).report.problem.unwrap();
        let differences = ["gives the win 25 points, and we count 28", "pays +99 -33 -33 -33, and we count +108"];
        assert!(differences.iter().any(|difference| problem.contains(difference)), "{problem}");
    }
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    use std::io::Write;
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, text) in files {
        let (mut entry, config) =
            archive.new_file(*name).compression_method(rawzip::CompressionMethod::DEFLATE).start().unwrap();
        let mut counted = config.wrap(std::io::sink());
        counted.write_all(text).unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(text, 1)).unwrap();
        entry.finish(counted.finish().unwrap().1).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

#[test]
fn a_zip_is_read_file_by_file_within_the_limit() {
    let reports = |zip: &[u8]| {
        let mut splitter = Splitter::new("all");
        let texts = Vec::from_iter(zip.chunks(1000).chain([&[][..]]).flat_map(|piece| splitter.feed(piece)));
        Vec::from_iter(texts.into_iter().flat_map(Unread::parts).map(|part| part.replay().report))
    };
    let [a, b] = [1, 3].map(|number| salasasa(&dealt(number, Level::Planner)).to_string());
    let read =
        reports(&zipped(&[("games/b.json", b.as_bytes()), ("__MACOSX/._a.json", b"\0"), ("a.json", a.as_bytes())]));
    assert!(read.iter().map(|report| (report.id.as_deref().unwrap(), report.ok)).eq([("a#1", true), ("b#1", true)]));
    let large = vec![b' '; 9 << 20];
    for (zip, cause) in [
        (zipped(&[("a.json", &large), ("b.json", &large)]), "unpacks past the limit"),
        (zipped(&[("a.png", b"x")]), "holds no record"),
    ] {
        assert!(reports(&zip)[0].problem.as_ref().unwrap().contains(cause));
    }
}
