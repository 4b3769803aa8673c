//! Each parser that we wrote, what must hold of it on any bytes, and good input to start from.

use command::{Batch, BotStream, Format, Question, Stream, Verb, sheet};
use cube::{Algorithm, Grammar};
use mahjong::Named;
use mahjong::notation::{Dialect, parse_hand, print_hand};
use play::game::Game;
use play::players::Level;
use play::records::{Splitter, Unread};
use plumbing::parallel::Cores;

pub struct Parser {
    pub name: &'static str,
    pub check: fn(&[u8]),
    pub samples: &'static [&'static str],
}

pub static PARSERS: [Parser; 9] = [
    Parser {
        name: "notation",
        check: notation,
        samples: &[
            "123m 55p EE chow(234s) ckong(1111s) F1",
            "一二三万 红中 🀄 05z",
            "[123p,1][EEEE5]45mCCab",
            "W1 B2 H5 pung(J1 J1 J1)",
            "m1 we f1",
            "1C 2C 3C 456D 7b 8b 9b east wind Gr Rd + 5d",
            "123w 456b 789t pon(white) 吃789条 暗杠东东东东",
            "2-3-4 dots, 3 bams (789s) 1 2 3 characters red dragon",
        ],
    },
    Parser {
        name: "settings",
        check: settings,
        samples: &[
            "123m 456p 789s 234m 55p ; win=5p by=self prevailing=E seat=south last_of_wall flowers=2 seen=1m,2m minimum=6",
            "\"[SSS1][2222m1]345p678s99s|ES1001|ah ; dialect=bracket rules=botzone\"\r\n# note\n2345m",
            "12m 456p 789s 55s RR N ; offer=3m hand_no=3/4 left=9m E chow(345p) across=3p* ckong(?) order=WNN turns=0,0,1,2",
            "12m 456p 789s 55s RR N ; offer=3m from=left left=9m, E chow(345p) across=1s mine=W B turn=5 wall=60 round=南",
        ],
    },
    Parser {
        name: "cube",
        check: cube,
        samples: &["(R U2' Fw) x' r", "[F: [R, U’]]x3 (M'2 E)*2' // note\nX", "[U: R' D R, U2] (U+D')^3 ↑R"],
    },
    Parser {
        name: "save",
        check: save,
        samples: &[
            r#"{"format":1,"seed_hex":"73","hand_no":16,"totals":[0,0,0,0],"rules":"wmo","position":{"hands":["5p 1199m 19p 19s ESWNR","123456789s 46p GG","55p 2468m 28p 2468s B","ckong(3333m) 456789m 67p BB"],"wall":["f1","we","ws"],"pools":[["s2"],[],[],[]],"turn":0,"dealer":1,"drawn":"p5","claimed_this_turn":false},"moves":[{"seat":0,"kind":"discard","tile":"p5"},{"seat":1,"kind":"chow","tiles":["p4","p6"]},{"seat":2,"kind":"pung"}]}"#,
        ],
    },
    Parser {
        name: "botzone",
        check: botzone,
        samples: &[
            include_str!("../../../../t/fixtures/match.txt"),
            r#"[{"output":{"display":{"action":"INIT","quan":0}}},{"output":{"display":{"action":"CHI","player":1,"tile":"W1","tileCHI":"W2","canHu":[0,9,0,0]}}}]"#,
        ],
    },
    Parser { name: "tziakcha", check: botzone, samples: &[include_str!("../../../../t/fixtures/tziakcha.json")] },
    Parser { name: "salasasa", check: botzone, samples: &[include_str!("../../../../t/fixtures/salasasa.json")] },
    Parser {
        name: "requests",
        check: requests,
        samples: &[
            "2\n0 1 0\nPASS\n1 0 0 0 0 W1 W2 W3 W3 W3 B5 B5 B5 B5 T7 T8 J1 J1\n3 0 DRAW\n3 0 PLAY T9\n3 1 CHI T8 W1\n\
             3 2 DRAW\n3 2 PLAY J1\n3 3 PENG F1\n3 0 DRAW\n3 0 GANG\n3 0 DRAW\n3 0 PLAY W9\n2 W3\n3 1 GANG\n2 B1\n",
            r#"{"requests":["0 0 2","1 0 0 0 0 W1 W1 W1 B2 B3 B4 T5 T5 T6 T7 F1 F1 J2","2 W1"],"responses":["PASS","PASS"]}
"3 0 PLAY J2"
"3 1 BUGANG J2""#,
        ],
    },
    Parser {
        name: "sheet",
        check: score_sheet,
        samples: &[
            "Club\r\nplayers;A;\"B b\";=C;东\r\nwin;A;self;12\r\n\r\ndraw;;\r\nshort;a\r\nfalse;=C\r\npenalty;东;5\r\n",
            "\u{feff}players,A,B,C,D\nwin,D,C,\"123m 456p 789s 234m 55p ; win=5p\"\n# note\nwin,b,a,8.0",
            "Week 1\nTable,Team,Player,Score\n1,X,A,30\n,Y,B,-20\n,X,C,-30\n,Y,D,-20\ndeduct,A,0.5\n",
            "players,A,B,C,D\nwin,B,A,\"Mixed Straight, Flower Tiles x2\"\ndeduct,C,1\nend\n",
            "players,A,B,C,D,# note\npenalty,A,5\ntotal,120,-40,-30,-50\nTable 2\nplayers,A,B,C,E\ndraw\n",
        ],
    },
];

fn assert_harmless(passages: Vec<command::Passage>) {
    for passage in passages {
        assert!(!String::from_utf8(passage.text).unwrap().contains('\x1b'));
    }
}

fn requests(bytes: &[u8]) {
    assert_harmless(BotStream::new(Level::Eager, true).answer_all(bytes));
}

fn score_sheet(bytes: &[u8]) {
    for csv in [false, true] {
        let mut sheets = sheet::Sheets::new(
            Format::default(),
            sheet::SheetsOptions { csv, ..Default::default() },
            Some(::sheet::Rank::Mean),
        );
        assert_harmless([sheets.add("sheet", bytes), sheets.standings()].concat());
    }
    if let Some(sheet) = sheet::read(bytes, Default::default()).ok().filter(|sheet| !sheet.summary().hands.is_empty()) {
        let summary = sheet.summary();
        let penalties: i32 = summary.hands.iter().flat_map(|hand| hand.penalties).sum();
        assert_eq!(summary.totals.iter().sum::<i32>(), -penalties);
        assert!((summary.table_points.iter().chain(&summary.deducted).sum::<f64>() - 7.0).abs() < 1e-9);
    }
}

fn notation(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for &dialect in Dialect::ALL {
        match parse_hand(&text, dialect) {
            Ok(written) => {
                // Only the bracket dialect can print that a kong was promoted, but the default reads it too.
                let reread = parse_hand(&print_hand(&written.hand, dialect), dialect).unwrap().hand;
                assert_eq!(reread.to_string(), written.hand.to_string());
                assert!(reread == written.hand || dialect.is_default());
            }
            Err(error) => {
                assert!((1..=text.chars().count()).contains(&error.column) && !error.to_string().contains('\x1b'))
            }
        }
    }
}

fn settings(bytes: &[u8]) {
    for verb in [Verb::Score, Verb::Draw, Verb::Analyse] {
        // People's analysis also runs the plan, whose worst case would leave no time for anything else.
        let format = Format { json: verb == Verb::Analyse, ..Format::default() };
        assert_harmless(Batch::new(Question::new(verb, format), Cores::ONE).answer_all(bytes));
    }
    if bytes.windows(6).any(|word| word == b"offer=") {
        assert_harmless(Question::new(Verb::Advise, Format::default()).answer_one(bytes));
    }
}

fn cube(bytes: &[u8]) {
    for grammar in [Grammar::Strict, Grammar::Lenient] {
        match Algorithm::parse(&String::from_utf8_lossy(bytes), grammar) {
            Ok(algorithm) if algorithm.turns().len() > 1000 => {}
            Ok(algorithm) => assert_eq!(Algorithm::parse(&algorithm.to_string(), Grammar::Lenient), Ok(algorithm)),
            Err(error) => assert!(!format!("{error}{}", error.pointer()).contains('\x1b')),
        }
    }
}

fn save(bytes: &[u8]) {
    match Game::from_json(&String::from_utf8_lossy(bytes)) {
        Ok(game) => {
            assert_eq!(game.broken_invariants(), [""; 0]);
            assert_eq!(Game::from_json(&game.to_json(None)).unwrap().to_string(), game.to_string());
        }
        Err(error) => assert!(!error.to_string().contains('\x1b')),
    }
}

fn botzone(bytes: &[u8]) {
    let mut splitter = Splitter::new("log");
    for part in [splitter.feed(bytes), splitter.feed(&[])].concat().into_iter().flat_map(Unread::parts) {
        let report = part.replay().report;
        assert!(if report.ok { report.scores.is_some() } else { !report.problem.unwrap().contains('\x1b') });
    }
}
