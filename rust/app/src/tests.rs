use super::*;
use mahjong::{Named, score::Fan};
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use study::review::{Gathering, Reviewer, Scrutiny, Whose};

fn post(path: &str, body: &[u8]) -> (u16, Value) {
    let response = respond(Request { method: "POST", path, body }, Cores::ONE);
    (response.status, serde_json::from_slice(&response.body).unwrap())
}

fn post_json(path: &str, body: Value) -> (u16, Value) {
    post(path, body.to_string().as_bytes())
}

#[test]
fn each_sort_of_bad_request_has_its_status() {
    let ask = |line: &str| post_json("/api/ask", json!({"verb": "advise", "line": line}));
    assert_eq!(ask("1234m 456p 78s NN pung(999p)").1["data"]["options"][0]["move"]["tile"], "m4");
    assert_eq!((ask("123m 45x").0, &ask("123m 45x").1["column"]), (422, &json!(6)));
    assert_eq!(ask("1234m 456p 78s NN pung(999p) ; minimum=500").0, 413);
    assert_eq!(ask(&" ".repeat(5000)).0, 413);
    assert_eq!(
        [post("/api/ask", b"{").0, post("/api/review", b"hello").0, post("/api/review", b"{}").0],
        [400, 400, 422]
    );
    assert_eq!(
        [post("/api/ask", &vec![b' '; BODY_LIMIT + 1]).0, post("/nowhere", b"").0, post("/", b"").0],
        [413, 404, 405]
    );
    let (status, refusal) = post_json("/api/ask", json!({"verb": "score", "line": "1m", "lang": "fr"}));
    assert!(status == 422 && refusal["error"].as_str().unwrap().contains("zh"));
    assert_eq!(post("/api/review", include_str!("../../../t/fixtures/match.txt").repeat(17).as_bytes()).0, 413);
}

fn play(game: &Value, hands_seen: usize, action: Value) -> Value {
    post_json("/page/play", json!({"game": game, "hands_seen": hands_seen, "action": action})).1
}

#[test]
fn a_game_lives_in_its_saved_text_alone() {
    let mut answer = play(&json!(""), 0, json!({"do": "start", "seed": "s", "level": 2, "hands": 1, "minimum": 8}));
    while answer["view"]["result"].is_null() {
        let choice = post_json("/page/hint", json!({"game": answer["game"], "effort": "quick"})).1["best"].take();
        answer = play(&answer["game"], 0, json!({"do": "move", "choice": choice}));
        assert_eq!(play(&answer["game"], 0, json!({"do": "look"})), answer, "a reload shows the same");
        assert_eq!(post_json("/page/remark", json!({"game": answer["game"], "hands_seen": 0})), (200, Value::Null));
    }
    let (_, reviews) = post("/api/review", answer["game"].as_str().unwrap().as_bytes());
    assert_eq!((&reviews[0]["agreement"], &reviews[0]["hands"]), (&json!(1.0), &json!(1)));
}

#[test]
fn a_review_that_is_checked_a_step_at_a_time_is_the_deep_review() {
    let text = include_str!("../../../t/fixtures/game-format-2.json");
    let files = json!([{"name": "-", "text": text}]);
    let decisions = |checks: &Value| {
        let steps =
            post_json("/page/review", json!({"files": files, "checks": checks})).1["reviews"][0]["steps"].take();
        Vec::from_iter(steps.as_array().unwrap().iter().filter_map(|step| step.get("decision").cloned()))
    };
    let keys = Vec::from_iter(
        decisions(&json!("")).iter().filter_map(|decision| decision["unchecked"].as_str().map(String::from)),
    );
    let mut checked = json!({"checks": ""});
    while checked["left"] != 0 {
        checked = post_json("/page/check", json!({"files": files, "checks": checked["checks"], "keys": keys})).1;
    }
    let findings = checked["checks"].take();

    let reviewer = Reviewer { scrutiny: Scrutiny::Deep, cores: Cores::ALL };
    let matches = limits::matches([("-", text.as_bytes())], speech::Lang::En).unwrap();
    let (deep, _) = Gathering::all(matches, &Whose::Seat(mahjong::Seat::ALL[0]), reviewer);
    let checked =
        Vec::from_iter(decisions(&findings).iter().map(|decision| json!([decision["lost"], decision["unchecked"]])));
    assert_eq!(checked, Vec::from_iter(deep[0].review.decisions.iter().map(|decision| json!([decision.lost, null]))));
    assert!(!keys.is_empty());
}

#[test]
fn the_review_of_one_seat_is_that_seats_part_of_the_whole() {
    let own = play(&json!(""), 0, json!({"do": "start", "seed": "own", "level": 1, "hands": 1, "minimum": 8}));
    let texts = [own["game"].as_str().unwrap(), include_str!("../../../t/fixtures/match.txt")];
    let files = texts.map(|text| json!({"name": "-", "text": text}));
    let chapters = |seat: Value| {
        let mut answer = post_json("/page/review", json!({"files": files, "checks": "", "seat": seat})).1;
        std::mem::take(answer["reviews"].as_array_mut().unwrap())
    };
    let all = chapters(json!(null));
    assert_eq!(all.len(), 5, "the saved game has one player's");
    for seat in [0, 1] {
        assert_eq!(
            chapters(json!(seat)),
            Vec::from_iter(all.iter().filter(|chapter| chapter["seat"] == seat).cloned())
        );
    }
}

#[test]
fn a_deep_question_with_a_high_minimum_is_refused_with_the_limit() {
    let (status, refusal) = post_json(
        "/api/ask",
        json!({"verb": "advise", "line": "1234m 456p 78s NN pung(999p) ; effort=deep minimum=24"}),
    );
    assert!(status == 413 && refusal["error"].as_str().unwrap().contains("limited to 8"));
}

fn draft_of(line: &str) -> Value {
    post_json("/page/line", json!({"line": line, "defaults": {}})).1
}

#[test]
fn a_draft_asks_what_the_line_that_it_was_read_from_asks() {
    let examples = Fan::ALL.iter().map(|fan| ("score", fan.example()));
    let others = [
        ("score", "123m 456p 789s 234m 5p + 5p ; seat=south flowers=2 waits=5p 8p"),
        ("score", "1C 2C 3C 456D 789B 234C 5D F1 ; win=5D by=self round=西"),
        (
            "advise",
            "12m 456p 789s 55s RR N ; offer=3m from=left left=9m, 1m, E, chow(345p) mine=B W totals=1,-2,3,4 why=pass",
        ),
    ];
    for (verb, line) in examples.chain(others) {
        let (draft, data) = (json!({"draft": draft_of(line)}), |line: &Value| {
            post_json("/api/ask", json!({"verb": verb, "line": line})).1["data"].take()
        });
        let (wanted, card) = (data(&json!(line)), post_json("/page/card", draft.clone()).1);
        assert_eq!(data(&post_json("/page/draft", draft).1["line"]), wanted, "{line}");
        let figure = |score: &Value, advice: &Value| {
            if verb == "score" { &score["points"] } else { &advice["options"][0]["value"] }.clone()
        };
        assert_eq!(figure(&card["score"], &card["advice"]), figure(&wanted, &wanted), "{line}");
    }
}

#[test]
fn a_complete_hand_has_one_verdict() {
    let card = |line: &str| post_json("/page/card", json!({"draft": draft_of(line)})).1;
    let (taken, drawn) = (card("123m 567p 345s 678s 88m"), card("123m 567p 345s 678s 88m ; by=self"));
    assert_eq!((&taken["score"]["can_win"], &taken["advice"]), (&json!(false), &Value::Null));
    assert_eq!((&drawn["score"]["can_win"], &drawn["advice"]), (&json!(true), &Value::Null));
    assert!(taken["score"]["outcome"].to_string().contains("Self-drawn, it would win"));
}

#[test]
fn a_refusal_is_in_the_language_of_its_screen_and_names_its_control() {
    let robbing = draft_of("123m 456p 789s 234m 55p ; by=rob");
    let short_win = json!([{"players": ["甲", "乙", "丙", "丁"], "entries": [{"kind": "win", "player": 0, "from": 1, "points": 7}]}]);
    let refused = [
        ("card", json!({"draft": robbing}), Some("by")),
        ("line", json!({"line": "123万 4猫", "defaults": {}}), Some("line")),
        ("sheet", json!({"games": short_win}), Some("points")),
        ("play", json!({"game": "{}", "hands_seen": 0, "action": {"do": "look"}}), Some("game")),
        ("review", json!({"files": [{"name": "甲", "text": "{\"log\":{\"entries\":[]}}"}], "checks": ""}), None),
    ];
    for (route, mut question, about) in refused {
        question["lang"] = json!("zh");
        let complaint = post_json(&format!("/page/{route}"), question).1["complaint"].take();
        assert!(
            !complaint["message"][0].as_str().unwrap().is_ascii() && complaint["about"].as_str() == about,
            "{complaint}"
        );
    }
}

/// That each label which a script names exists is checked by `tsc`, against the generated types.
#[test]
fn every_label_is_used_and_every_import_is_served() {
    let text = |name: &str| String::from_utf8(files::file(&format!("/{name}")).unwrap().body.into()).unwrap();
    let others = [include_str!("../../../web/site/host.js"), include_str!("../../../web/review/page.js")];
    let scripts =
        String::from_iter(file_names().filter(|name| name.ends_with(".js")).map(text).chain(others.map(String::from)));
    let is_unused = |name: &&str| !scripts.contains(&format!("\"{name}\"")) && !scripts.contains(&format!(".{name}"));
    assert_eq!(
        Vec::from_iter(views::vocabulary::labels(speech::Lang::En).map(|(name, _)| name).filter(is_unused)),
        [""; 0]
    );
    for import in scripts.split("from \"web/").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(file_names().any(|name| name == import), "{import}");
    }
}

fn exchange(address: SocketAddr, request: &str) -> String {
    let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn idle_slow_and_malformed_requests_and_a_panic_leave_the_server_answering() {
    let address = server::serve(([127, 0, 0, 1], 0).into(), |request| {
        assert_ne!(request.path, "/panic");
        respond(request, Cores::ONE)
    });
    let (address, get) =
        (address.unwrap(), |path| format!("GET {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n"));
    let mut waiting = Vec::from_iter((0..40).map(|_| TcpStream::connect(address).unwrap()));
    waiting[0].write_all(b"POST /api/ask HTTP/1.1\r\nHost: here\r\nContent-Length: 99\r\n\r\n{").unwrap();
    assert!(exchange(address, "\x01\x02 nonsense\r\n\r\n").starts_with("HTTP/1.1 400"));
    assert!(exchange(address, &get("/panic")).starts_with("HTTP/1.1 500"));
    let page = exchange(address, &get("/?query"));
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("default-src 'none'"));
    assert_eq!(server::start(address).unwrap_err().kind(), std::io::ErrorKind::AddrInUse);
}

fn serving(respond: server::Respond) -> SocketAddr {
    server::serve(([127, 0, 0, 1], 0).into(), respond).unwrap()
}

#[test]
fn the_server_speaks_http_as_it_is_written() {
    let address = serving(|request| respond(request, Cores::ONE));
    let request = |start: &str, header: &str| format!("{start} HTTP/1.1\r\nHost: here\r\n{header}\r\n\r\n");
    let last = "Connection: close";

    let length = files::file("/icon.svg").unwrap().body.len();
    let head = exchange(address, &request("HEAD /icon.svg", last));
    assert!(head.contains(&format!("content-length: {length}\r\n")) && head.ends_with("\r\n\r\n"), "{head}");

    let cookies = format!("Cookie: a={}", "b".repeat(9000));
    let both = exchange(address, &(request("GET /icon.svg", &cookies) + &request("GET /nowhere", last)));
    assert!(both.starts_with("HTTP/1.1 200") && both.contains("HTTP/1.1 404"), "{both}");

    assert_eq!(exchange(address, ""), "", "an idle connection is closed without an answer");
}

#[test]
fn long_requests_keep_no_question_waiting_fill_a_bounded_queue_and_are_dropped_when_their_clients_have_gone() {
    static GATE: std::sync::RwLock<()> = std::sync::RwLock::new(());
    static BEGUN: AtomicUsize = AtomicUsize::new(0);
    const DEEP: &str = r#"{"line": "effort=deep"}"#;
    let address = serving(|request| {
        if request.path == "/api/review" || request.body == DEEP.as_bytes() {
            BEGUN.fetch_add(1, Ordering::SeqCst);
            drop(GATE.read());
        }
        respond(request, Cores::ONE)
    });
    let post = |path, body: &str| {
        format!(
            "POST {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
    };

    let (closed, long) = (GATE.write(), [post("/api/review", "{}"), post("/api/ask", DEEP)]);
    let clients = Vec::from_iter(long.iter().cycle().take(server::MOST_QUEUED + 1).map(|request| {
        let mut client = TcpStream::connect(address).unwrap();
        client.write_all(request.as_bytes()).unwrap();
        client.set_nonblocking(true).unwrap();
        client
    }));
    let mut status = [0; 12];
    while !clients.iter().any(|client| client.peek(&mut status).is_ok()) {
        std::thread::yield_now();
    }
    assert_eq!(&status, b"HTTP/1.1 503");
    assert!(exchange(address, &post("/api/ask", "{}")).starts_with("HTTP/1.1 400"));
    drop((clients, closed));
    while exchange(address, &long[0]).starts_with("HTTP/1.1 503") {}
    assert_eq!(BEGUN.load(Ordering::SeqCst), 2);
}

#[test]
fn a_crowd_of_requests_shares_a_few_threads() {
    let address = serving(|request| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        Response {
            body: format!("{:?}", std::thread::current().id()).into_bytes().into(),
            ..respond(request, Cores::ONE)
        }
    });
    let most = server::THREADS_A_CORE * Cores::ALL.count();
    let ask = move || exchange(address, "GET / HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n");
    let clients = Vec::from_iter((0..most + 40).map(|_| std::thread::spawn(ask)));
    let thread_of = |reply: String| reply.split_once("ThreadId").unwrap().1.to_string();
    let threads =
        std::collections::HashSet::<_>::from_iter(clients.into_iter().map(|client| thread_of(client.join().unwrap())));
    assert!(threads.len() <= most, "{threads:?}");
}

#[test]
fn a_csv_has_the_limit_of_an_evening() {
    let status = |tables| post_json("/page/csv", json!({"text": "players,A,B,C,D\ndraw\n".repeat(tables)})).0;
    assert_eq!([limits::MOST_ROWS / 2, limits::MOST_ROWS / 2 + 1].map(status), [200, 413]);
}

#[test]
fn a_fan_that_no_drill_has_is_refused_in_one_sentence() {
    for (kind, fan) in [("throw", "flower_tiles"), ("score", "flower_tiles"), ("sing", "all_pungs")] {
        let (status, refusal) =
            post_json("/page/drill", json!({"kind": kind, "fan": fan, "run": {"seed": "s", "steps": 0}}));
        assert_eq!((status, refusal["error"].as_str().unwrap().matches('.').count()), (422, 1));
    }
}

#[test]
fn the_allowance_for_unpacking_is_that_of_the_whole_request() {
    use base64::Engine;
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 250_000], 1);
    let hand = json!({"script": base64::engine::general_purpose::STANDARD.encode(packed)});
    assert_eq!(post_json("/api/review", json!([hand])).0, 422);
    let (status, refusal) = post_json("/api/review", json!(vec![hand; 70]));
    assert!(status == 413 && refusal["error"].as_str().unwrap().contains("unpack"), "{refusal}");
}
