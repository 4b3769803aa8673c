use super::*;
use crate::Named;
use crate::samples::{Dealer, hand, seeded};
use crate::tiles::Flag;
use proptest::prelude::*;

fn read(text: &str, dialect: Dialect) -> String {
    parse_hand(text, dialect).map_or_else(|error| error.to_string(), |written| written.hand.to_string())
}

#[test]
fn printing_and_parsing_round_trip_in_every_dialect() {
    let mut dealer = Dealer::new(4);
    for round in 0..5000 {
        let mut hand = dealer.hand(round % 15);
        for _ in 0..round % 4 {
            let _ = hand.add_flower(dealer.pick(Flag::Bonus.kinds()));
        }
        for &dialect in Dialect::ALL {
            let text = print_hand(&hand, dialect);
            assert_eq!(parse_hand(&text, dialect).map(|written| written.hand), Ok(hand), "{text}");
        }
    }
}

#[test]
fn each_dialect_has_its_own_spelling() {
    let hand = hand("19m 5p 2s EB kong(RRRR) F1 T2");
    for (dialect, text) in [
        (Dialect::Unicode, "🀇🀏 🀝 🀑 🀀🀆 kong(🀄🀄🀄🀄) 🀢 🀧"),
        (Dialect::Chinese, "一九万 五筒 二条 东白 kong(中中中中) 梅 夏"),
        (Dialect::Codes, "m1 m9 p5 s2 we dw kong(dr dr dr dr) f1 t2"),
        (Dialect::Mpsz, "19m5p2s15z kong(7777z) F1 T2"),
        (Dialect::Botzone, "W1 W9 B5 T2 F1 J3 kong(J1 J1 J1 J1) H5 H2"),
        (Dialect::Bracket, "[CCCC1]19m5p2sEPaf"),
        (Dialect::Western, "19C 5D 2B E Wh kong(R R R R) F1 T2"),
        (Dialect::Pinyin, "19w 5b 2t EB kong(RRRR) F1 T2"),
    ] {
        assert_eq!(print_hand(&hand, dialect), text);
    }
}

#[test]
fn the_default_reads_whatever_has_one_meaning() {
    for (text, canonical) in [
        ("123m456pEEE", "123m 456p EEE"),
        ("\u{feff}１２３Ｍ，\tｅ\r\n", "123m E"),
        ("123S 123sS", "112233s S"),
        ("1234567z", "ESWNRGB"),
        ("55z", "BB"),
        ("🀄\u{fe0f}🀐🀙", "1p 1s R"),
        ("一二三萬 123万 五饼 九索 東發 红中 白板 蘭", "112233m 5p 9s ERGB F2"),
        ("WW eeeCHOW (321m)f1t4", "EEEWW chow(123m) F1 T4"),
    ] {
        assert_eq!(read(text, Dialect::Native), canonical);
    }
    assert_eq!(read("[123p,1][EEEE][9999s6]45mCC", Dialect::Bracket), "45m RR chow(123p) ckong(EEEE) kong(9999s)");
    assert_eq!(read("05m", Dialect::Mpsz), "55m");
}

#[test]
fn the_default_reads_hands_as_people_write_them() {
    for (text, canonical) in [
        ("1C 2C 3C 456D 7b 8b 9b", "123m 456p 789s"),
        ("123b 456w 789t B", "456m 123p 789s B"),
        ("2-3-4 dots, 3 bams, 5 crak, 1 2 3 characters, 7 Circles, 9 of bamboo", "1235m 2347p 39s"),
        ("east, South Wind, west north-wind red GREEN dragon white", "ESWNRGB"),
        ("Wh Gr Rd RD GD WD WhWh", "RRGGBBBB"),
        ("green", "G"),
        ("GR gr", "RRGG"),
        ("Ew Ew Ew Rd Rd", "EEERR"),
        ("SwSw WwNw EEGrGr 1sGr", "1s EESSWNGGG"),
        ("EW WW egg nesw", "EEESWWWWNGG"),
        ("chi(123m) pon(EEE) ankan(1111s) gang(5555p)", "chow(123m) pung(EEE) ckong(1111s) kong(5555p)"),
        ("east (789s) SS(555p) pong(red red red) kan (9999m)", "ESS chow(789s) pung(555p) pung(RRR) kong(9999m)"),
        ("吃789条 碰东东东 暗槓1111万杠(5555筒)中中", "RR chow(789s) pung(EEE) ckong(1111m) kong(5555p)"),
        ("[123p1]45m678sCC6m", "456m 678s RR chow(123p)"),
    ] {
        assert_eq!(read(text, Dialect::Native), canonical, "{text}");
    }
    assert_eq!(read("C1 D4 B7 d56 9B Wh", Dialect::Western), "1m 456p 79s B");
    assert_eq!(read("EW SW WW NW ww EWEWRD", Dialect::Western), "EEESWWNR");
    assert_eq!(read("WWW EE", Dialect::Western), "EEWWW");
    assert_eq!((read("123b", Dialect::Western), read("123b", Dialect::Pinyin)), ("123s".into(), "123p".into()));
    let written = parse_hand("46s EE+5s pung(111m) F1", Dialect::Native).unwrap();
    assert_eq!((written.hand, written.winning), (hand("456s EE pung(111m) F1"), Some(crate::samples::kind("5s"))));
}

#[test]
fn a_word_is_never_spelt_out_as_honours() {
    for word in ["greens", "Greens", "GREENS", "Grn", "grn", "gren", "news", "Wren", "seen", "123m beer", "1sgreens"] {
        let fault = parse_hand(word, Dialect::Native).unwrap_err().fault;
        assert!(matches!(fault, Fault::Word(_)), "{word}: {fault}");
    }
}

/// The grammar before everyday spellings, as pieces that may run together, each with the tiles that it means.
fn older_piece(dealer: &mut Dealer) -> (String, Vec<Kind>) {
    let kinds = [KindSet::HONOURS, KindSet::ALL][dealer.below(2)];
    let kind = dealer.pick(kinds);
    let run: Vec<_> = (0..=dealer.below(3)).map(|_| dealer.pick(kind.suit().kinds())).collect();
    let dialect =
        [Dialect::Native, Dialect::Native, Dialect::Unicode, Dialect::Chinese, Dialect::Mpsz][dealer.below(5)];
    let text = print_tiles(run.iter().copied(), dialect);
    ([text.to_lowercase(), text.to_uppercase(), text][dealer.below(3)].clone(), run)
}

#[test]
fn whatever_the_older_grammar_read_still_reads_the_same() {
    let mut dealer = Dealer::new(14);
    for _ in 0..100_000 {
        let (mut text, mut tiles) = (String::new(), Vec::new());
        for _ in 0..4 {
            let (piece, run) = older_piece(&mut dealer);
            text += &(piece + ["", "", " ", ","][dealer.below(4)]);
            tiles.extend(run);
        }
        let is_exception = |word: &str| {
            let letters: Vec<_> = word.chars().collect();
            let has_initials = letters.windows(2).any(|pair| everyday::of_initials(pair[0], pair[1]).is_some());
            has_initials || (0..letters.len().min(2)).any(|start| everyday::is_a_word(&letters[start..]))
        };
        let is_code = |token: &str| ["we", "ws", "ww", "wn"].contains(&token);
        if !text.split(|c: char| !c.is_ascii_alphabetic()).any(is_exception) && !text.split([' ', ',']).any(is_code) {
            let found = parse_hand(&text, Dialect::Native).ok().map(|written| written.hand);
            assert_eq!(found, Bag::from_tiles(tiles).ok().map(Hand::from_bag), "{text}");
        }
    }
}

#[test]
fn each_fault_is_named_with_its_column() {
    for (text, message) in [
        ("1m W1", "'W1' is not a tile (column 4)"),
        ("W1 W2", "'W1' is not a tile (column 1); for Botzone's codes, use dialect 'botzone'"),
        ("0m", "'0m' is not a tile (column 1); for red fives, use dialect 'mpsz'"),
        ("123m CC", "use dialect 'bracket'"),
        ("C1 D4 B7", "for C, D or B before the digit, use dialect 'western'"),
        ("B1 B2", "use dialect 'botzone'; for C, D or B"),
        ("123b 55b E", "'123b' could be bamboo or dots (column 1); use dialect 'western' for bamboo or 'pinyin'"),
        ("123m 456d", "'456d' has a suit letter of another family (column 6); use only m p s"),
        ("123c 456b 789t", "'789t' has a suit letter of another family (column 11)"),
        ("123c 11111d", "more than four of p1"),
        ("123 456p", "'123' is not a tile (column 1); digits need their suit"),
        ("1-9 dots", "'1-9' could be two tiles, or all from one to the other"),
        ("123m + 456p", "'+' marks the winning tile (column 6); put one tile after it"),
        ("1m eest", "'eest' is not a tile (column 4); write 1 to 9"),
        ("2 red dragons", "'2' is not a tile"),
        ("(124m)", "consecutive"),
        ("123p m1 dr", "'m1' is not a tile (column 6)"),
        ("东 5x", "'5x' is not a tile (column 3)"),
        ("1m ww", "'ww' could be the code of the west wind or the two winds WW (column 4)"),
        ("55p pung(555p)", "more than four of p5 (column 12)"),
        ("F1 f1", "more than one f1 (column 4)"),
        ("chow(891m)", "consecutive"),
        ("chow(89m1p)", "consecutive"),
        ("chow(ESW)", "three suit tiles"),
        ("pung(112m)", "identical"),
        ("kong(111m)", "kong is 4 tiles"),
        ("set(123m)", "'set' is not a meld (column 1)"),
        ("pung(111m", "not closed (column 5)"),
        ("pung(EEE)pung(SSS)pung(WWW)pung(NNN)pung(RRR)", "fifth meld (column 37)"),
        ("ä¸\u{9c}", "never decoded"),
    ] {
        let found = read(text, Dialect::Native);
        assert!(found.contains(message), "{text}: {found}");
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_is_read_or_refused_within_itself(text in r"([0-9mpszwbdtEFTHCc ,()\[\]万东红碰+-]|c?kong\(|chow\(|dots|east|of|\PC){0,24}") {
        for &dialect in Dialect::ALL {
            if let Err(error) = parse_hand(&text, dialect) {
                prop_assert!((1..=text.chars().count()).contains(&error.column));
            }
        }
    }
}

#[test]
fn a_tile_that_is_read_quickly_is_what_the_whole_reader_finds() {
    let words: Vec<String> = (' '..='~').flat_map(|a| (' '..='~').map(move |b| format!("{a}{b}"))).collect();
    for &dialect in Dialect::ALL {
        let quick: Vec<_> = words.iter().filter_map(|word| Some((word, parse_tile(word, dialect)?))).collect();
        assert!(quick.len() >= 27, "{dialect}");
        for (word, tile) in quick {
            assert_eq!(parse_tiles(word, dialect), Ok(vec![tile]), "{word} in {dialect}");
        }
    }
}

#[test]
fn whatever_a_tile_prints_is_read_by_default() {
    let forms: [fn(Kind) -> String; 5] = [
        |kind| kind.code().into(),
        |kind| kind.name().into(),
        |kind| kind.name().to_uppercase(),
        |kind| kind.chinese_name().into(),
        |kind| kind.glyph().into(),
    ];
    let read = |text: &str| parse_tiles(text, Dialect::Native).map_err(|error| error.fault);
    for form in forms {
        KindSet::ALL.into_iter().for_each(|kind| assert_eq!(read(&form(kind)), Ok(vec![kind])));
        assert_eq!(
            read(&Vec::from_iter(KindSet::ALL.into_iter().map(form)).join(", ")),
            Ok(Vec::from_iter(KindSet::ALL))
        );
    }
    assert_eq!("pung(we we we) m1 + m1".parse::<Hand>().unwrap().to_string(), "11m pung(EEE)");
    assert_eq!([read("①②⑨ 5 bamboo bamboo"), read("WE")], [read("129p 5s F3"), read("W E")]);
    assert!(matches!(read("123m we"), Err(Fault::CodeOrWinds { .. })) && read("M5").is_err());
    assert!(Kind::from_code("5m").unwrap_err().to_string().ends_with("the code of the five of characters is 'm5'"));
}
