use super::*;
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};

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

#[test]
fn a_game_lives_in_its_saved_text_alone() {
    let mut answer = post_json("/page/play", json!({"action": {"do": "start", "seed": "s", "level": 2, "hands": 1}})).1;
    while answer["standing"]["result"].is_null() {
        let choice =
            post_json("/page/play", json!({"game": answer["game"], "action": {"do": "hint"}})).1["hint"]["best"].take();
        answer = post_json(
            "/page/play",
            json!({"game": answer["game"], "action": {"do": "move", "choice": choice, "is_coached": true}}),
        )
        .1;
        assert!(answer["remark"].is_null() && answer["standing"].is_object(), "{answer}");
    }
    let (_, reviews) = post("/api/review", answer["game"].as_str().unwrap().as_bytes());
    assert_eq!((&reviews[0]["agreement"], &answer["standing"]["hands_played"]), (&json!(1.0), &json!(1)));
}

#[test]
fn every_label_that_a_script_names_is_in_both_languages_and_every_import_is_served() {
    assert_eq!(speech::language::untranslated(labels::Label::TABLE), [""; 0]);
    let text = |name: &str| String::from_utf8(files::file(&format!("/{name}")).unwrap().body.into()).unwrap();
    let page = text("index.html");
    for script in file_names().map(text) {
        let quoted_after = |start| script.split(start).skip(1).map(|rest: &str| rest.split('"').next().unwrap());
        quoted_after("label(\"").for_each(|label| assert!(page.contains(&format!("\"{label}\":")), "{label}"));
        quoted_after("from \"./").for_each(|import| assert!(file_names().any(|name| name == import), "{import}"));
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
fn a_review_keeps_no_question_waiting_and_is_dropped_when_its_client_has_gone() {
    static GATE: std::sync::RwLock<()> = std::sync::RwLock::new(());
    static BEGUN: AtomicUsize = AtomicUsize::new(0);
    let address = serving(|request| {
        if request.path == "/api/review" {
            BEGUN.fetch_add(1, Ordering::SeqCst);
            drop(GATE.read());
        }
        respond(request, Cores::ONE)
    });
    let post =
        |path| format!("POST {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{{}}");

    let closed = GATE.write();
    for _ in 0..10 {
        TcpStream::connect(address).unwrap().write_all(post("/api/review").as_bytes()).unwrap();
    }
    assert!(exchange(address, &post("/api/ask")).starts_with("HTTP/1.1 400"));
    drop(closed);
    assert!(exchange(address, &post("/api/review")).starts_with("HTTP/1.1 422"));
    assert_eq!(BEGUN.load(Ordering::SeqCst), 2);
}

#[test]
fn the_allowance_for_unpacking_is_that_of_the_whole_request() {
    use base64::Engine;
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 9 << 20], 1);
    let hand = json!({"script": base64::engine::general_purpose::STANDARD.encode(packed)});
    assert_eq!(post_json("/api/review", json!([hand])).0, 422);
    assert_eq!(post_json("/api/review", json!([hand, hand])).0, 413);
}
