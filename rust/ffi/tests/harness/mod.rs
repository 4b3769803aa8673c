//! Each parser that we wrote, what must hold of it on any bytes, and good input to start from.

use command::{Batch, Format, Question, Settings, Verb};
use cube::{Algorithm, Grammar};
use mahjong::Named;
use mahjong::notation::{Dialect, parse_hand, print_hand};
use play::botzone::Splitter;
use play::game::Game;

pub struct Parser {
    pub name: &'static str,
    pub check: fn(&[u8]),
    pub samples: &'static [&'static str],
}

pub static PARSERS: [Parser; 5] = [
    Parser {
        name: "notation",
        check: notation,
        samples: &[
            "123m 55p EE chow(234s) ckong(1111s) F1",
            "一二三万 红中 🀄 05z",
            "[123p,1][EEEE5]45mCCab",
            "W1 B2 H5 pung(J1 J1 J1)",
            "m1 we f1",
        ],
    },
    Parser {
        name: "settings",
        check: settings,
        samples: &[
            "123m 456p 789s 234m 55p ; win=5p by=self prevailing=E seat=south last_of_wall flowers=2 seen=1m,2m minimum=6",
            "\"[SSS1][2222m1]345p678s99s|ES1001|ah ; dialect=bracket rules=botzone\"\r\n# note\n2345m",
        ],
    },
    Parser { name: "cube", check: cube, samples: &["(R U2' Fw) x' r", "[F: [R, U’]]x3 (M'2 E)*2' // note\nX"] },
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
];

fn notation(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for &dialect in Dialect::ALL {
        match parse_hand(&text, dialect) {
            Ok(written) => {
                assert_eq!(parse_hand(&print_hand(&written.hand, dialect), dialect).unwrap().hand, written.hand)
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
        let mut batch = Batch::new(Question { verb, defaults: Settings::default(), to: Dialect::Native, format }, 1);
        for passage in [batch.feed(bytes), batch.feed(&[])].concat() {
            assert!(!String::from_utf8(passage.text).unwrap().contains('\x1b'));
        }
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
            assert_eq!(Game::from_json(&game.to_json()).unwrap().to_string(), game.to_string());
        }
        Err(error) => assert!(!error.to_string().contains('\x1b')),
    }
}

fn botzone(bytes: &[u8]) {
    let mut splitter = Splitter::new("log");
    for unread in [splitter.feed(bytes), splitter.feed(&[])].concat() {
        let report = unread.replay().report;
        assert!(if report.ok { report.scores.is_some() } else { !report.problem.unwrap().contains('\x1b') });
    }
}
